# Each reader is compiled once more, with coverage and sanitizers. The tests run a seeded slice.
function(add_fuzzer name source seeds)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/src/")
  add_executable("${name}" "${source}" ${ARGN})
  set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  target_compile_options("${name}" PRIVATE -O1 -fno-rtti ${sanitizers})
  target_link_options("${name}" PRIVATE ${sanitizers})
  target_link_libraries("${name}" PRIVATE inlay-commands inlay-plan)
  add_test(NAME "${name}" COMMAND "${name}" -seed=1 -runs=20000 "-seed_inputs=${seeds}")
  # LLVM's own code does not mark what it takes from its arenas.
  set_tests_properties("${name}" PROPERTIES ENVIRONMENT ASAN_OPTIONS=allow_user_poisoning=0)
endfunction()

add_fuzzer(fuzz-plan PlanFuzzer.cpp "${CMAKE_CURRENT_SOURCE_DIR}/seed.plan"
  plan/Pins.cpp plan/Reader.cpp plan/SiteName.cpp plan/Writer.cpp)
add_fuzzer(fuzz-record RecordFuzzer.cpp "${PROJECT_SOURCE_DIR}/test/lit/record/Inputs/version-1.inlay"
  inspect/Json.cpp record/Names.cpp record/Reader.cpp record/Record.cpp)
