find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_program(LIT NAMES lit lit-22 HINTS "${LLVM_TOOLS_BINARY_DIR}" REQUIRED)

# Twice, because the paths of targets are known only when the build is generated.
configure_file(lit/lit.site.cfg.py.in lit.site.cfg.py.in @ONLY)
file(GENERATE OUTPUT lit/lit.site.cfg.py INPUT "${CMAKE_CURRENT_BINARY_DIR}/lit.site.cfg.py.in")

file(GLOB entries CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" lit/*)
foreach(entry IN LISTS entries)
  if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${entry}")
    add_test(NAME "${entry}" COMMAND "${LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}/${entry}")
  endif()
endforeach()

# The rest measures Inlay against LLVM 22.
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  return()
endif()

add_subdirectory(unit)
if(NOT INLAY_SANITIZE)
  add_subdirectory(fuzz)
endif()

add_test(NAME bench
  COMMAND Python3::Interpreter -m unittest discover -s bench/tests
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# With the interpreter that bench/fit names, since Debian installs SciPy for no other.
add_test(NAME fit
  COMMAND /usr/bin/python3 -m unittest discover -s tests/fit
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/bench")

# Likewise for Selenium.
add_test(NAME page
  COMMAND /usr/bin/python3 -m unittest discover -s "${CMAKE_CURRENT_SOURCE_DIR}/page"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/bench")
set_tests_properties(page PROPERTIES ENVIRONMENT "INLAY=$<TARGET_FILE:inlay>")
