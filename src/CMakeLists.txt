# Plain values. They need only LLVM's support library, so the command has them too.
add_library(inlay-decision STATIC
  decision/Budget.cpp
  decision/Ledger.cpp
  decision/Obstacle.cpp
  decision/Options.cpp
  decision/SplitObstacle.cpp)
target_include_directories(inlay-decision PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>" $<INSTALL_INTERFACE:include/inlay>)
target_compile_features(inlay-decision PUBLIC cxx_std_20)
target_include_directories(inlay-decision SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_compile_definitions(inlay-decision PUBLIC INLAY_VERSION="${PROJECT_VERSION}")
target_compile_options(inlay-decision PRIVATE -fno-rtti -fno-exceptions)

# The format of records, for the plugin to write and the commands to read.
add_library(inlay-record STATIC
  record/Build.cpp
  record/Names.cpp
  record/Reader.cpp
  record/Record.cpp
  record/Writer.cpp)
target_link_libraries(inlay-record PUBLIC inlay-decision)
target_compile_options(inlay-record PRIVATE -fno-rtti -fno-exceptions)

# The format of plans.
add_library(inlay-plan STATIC
  plan/Pins.cpp
  plan/Plan.cpp
  plan/Reader.cpp
  plan/SiteName.cpp
  plan/Writer.cpp)
target_link_libraries(inlay-plan PUBLIC inlay-record)
target_compile_options(inlay-plan PRIVATE -fno-rtti -fno-exceptions)

# The library: from call site to verdict, and the advisor on top. It links no
# LLVM, because a plugin must use that of its host, which may lack RTTI.
add_library(inlay-core STATIC
  analysis/Aftermath.cpp
  analysis/Arguments.cpp
  analysis/CallAbi.cpp
  analysis/CalleeFacts.cpp
  analysis/CallRates.cpp
  analysis/Fold.cpp
  analysis/Frame.cpp
  analysis/Frequencies.cpp
  analysis/Growth.cpp
  analysis/Hazards.cpp
  analysis/KnownMemory.cpp
  analysis/Legality.cpp
  analysis/LiveBlocks.cpp
  analysis/PartCounter.cpp
  analysis/Parts.cpp
  analysis/Recursion.cpp
  analysis/Regions.cpp
  analysis/Sharing.cpp
  analysis/Split.cpp
  analysis/SplitHazards.cpp
  analysis/Walk.cpp
  analysis/WalkCalls.cpp
  cost/BenefitTally.cpp
  cost/BodyMeter.cpp
  cost/BytePrices.cpp
  cost/Cuts.cpp
  cost/Estimate.cpp
  cost/Removal.cpp
  cost/Terms.cpp
  plugin/AbiGuard.cpp
  plugin/Advisor.cpp
  plugin/CostPrinter.cpp
  plugin/HostOptions.cpp
  plugin/PartialInliner.cpp
  plugin/Remarks.cpp
  plugin/SecondRound.cpp
  policy/Appraiser.cpp
  policy/Budgets.cpp
  policy/BytePolicy.cpp
  policy/ClassicPolicy.cpp
  policy/ClassicSite.cpp
  policy/Deferral.cpp
  policy/HeadPolicy.cpp
  policy/Policies.cpp
  policy/Worth.cpp
  recording/Allowance.cpp
  recording/Bases.cpp
  recording/Breakdown.cpp
  recording/Conflicts.cpp
  recording/Culprits.cpp
  recording/Heads.cpp
  recording/Pipeline.cpp
  recording/Recorder.cpp
  recording/Remedies.cpp
  recording/Witness.cpp
  split/Outline.cpp
  split/SharedName.cpp
  steering/Pipeline.cpp
  steering/SiteNames.cpp
  steering/Steering.cpp
  trial/Inventory.cpp
  trial/Trial.cpp)
target_link_libraries(inlay-core PUBLIC inlay-decision inlay-plan inlay-record)
target_compile_options(inlay-core PUBLIC -fno-rtti -fno-exceptions)
# Fused arithmetic rounds differently, and every host must decide alike.
target_compile_options(inlay-core PRIVATE -ffp-contract=off)
target_precompile_headers(inlay-core PRIVATE
  <llvm/Analysis/InlineAdvisor.h>
  <llvm/Analysis/TargetTransformInfo.h>
  <llvm/IR/IntrinsicInst.h>
  <llvm/IR/Module.h>)

# One object with weak references to LLVM; plugin/HostVersion.cpp says why.
add_library(inlay-entry OBJECT plugin/Plugin.cpp)
target_link_libraries(inlay-entry PRIVATE inlay-core)
set(parts $<TARGET_OBJECTS:inlay-entry> $<TARGET_FILE:inlay-core> $<TARGET_FILE:inlay-plan>
  $<TARGET_FILE:inlay-record> $<TARGET_FILE:inlay-decision>)
add_custom_command(OUTPUT plugin.o DEPENDS inlay-entry ${parts} VERBATIM
  COMMAND "${CMAKE_LINKER}" -r -o strong.o ${parts}
  COMMAND "${CMAKE_OBJCOPY}" --wildcard "--weaken-symbol=_Z*4llvm*" strong.o plugin.o)

add_library(inlay-plugin MODULE plugin/HostVersion.cpp plugin.o)
target_include_directories(inlay-plugin SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
set_target_properties(inlay-plugin PROPERTIES PREFIX "" OUTPUT_NAME "inlay-${LLVM_VERSION_MAJOR}")

# The command runs once for every file of a build. Loading the shared libLLVM
# would take several times as long as all that it does.
add_library(inlay-toolchain STATIC
  toolchain/Cargo.cpp
  toolchain/Compile.cpp
  toolchain/CompileCommands.cpp
  toolchain/Installation.cpp
  toolchain/Invocation.cpp
  toolchain/Jobs.cpp)
target_link_libraries(inlay-toolchain
  PUBLIC inlay-decision "${CLANG_OPTIONS_LIBRARY}" LLVMOption LLVMTargetParser LLVMSupport)
target_compile_definitions(inlay-toolchain PRIVATE
  INLAY_LLVM_BIN_DIR="${LLVM_TOOLS_BINARY_DIR}"
  INLAY_PLUGIN_FROM_COMMAND="../lib/$<TARGET_FILE_NAME:inlay-plugin>")
configure_file(toolchain/inlay-cache.inc "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/inlay-cache.inc" COPYONLY)

add_executable(inlay cli/Main.cpp)
target_link_libraries(inlay PRIVATE inlay-toolchain CLI11::CLI11)
target_link_options(inlay PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed LINKER:--gc-sections)
add_dependencies(inlay inlay-plugin)
# ccache knows a compiler by its time stamp, so a new plugin must renew that.
set_property(TARGET inlay APPEND PROPERTY LINK_DEPENDS "$<TARGET_FILE:inlay-plugin>")

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/bin" "${PROJECT_BINARY_DIR}/libexec")
file(CREATE_LINK inlay "${PROJECT_BINARY_DIR}/bin/inlay-cc" SYMBOLIC)
file(CREATE_LINK inlay "${PROJECT_BINARY_DIR}/bin/inlay-c++" SYMBOLIC)
file(CREATE_LINK ../bin/inlay "${PROJECT_BINARY_DIR}/libexec/inlay-rustc" SYMBOLIC)

add_library(inlay-measure STATIC measure/FunctionSizes.cpp)
target_link_libraries(inlay-measure PUBLIC inlay-decision LLVM)

# explain, diff and report. LLVM is linked statically here too, or loading it
# would take as long as compiling a small file.
add_library(inlay-commands STATIC
  diff/Changes.cpp
  diff/Diff.cpp
  diff/Match.cpp
  explain/Details.cpp
  explain/Elsewhere.cpp
  explain/Explain.cpp
  explain/Overview.cpp
  explain/Select.cpp
  inspect/Inputs.cpp
  inspect/Json.cpp
  inspect/Sources.cpp
  inspect/Terminal.cpp
  inspect/Wording.cpp
  measure/InlinedBytes.cpp
  report/Page.cpp
  report/Program.cpp
  report/Report.cpp)
add_subdirectory(report/page)
target_link_libraries(inlay-commands PUBLIC inlay-record inlay-toolchain LLVMDebugInfoDWARF LLVMDemangle)
target_precompile_headers(inlay-commands PRIVATE
  <llvm/ADT/StringExtras.h>
  <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h>)

add_library(inlay-tune STATIC
  measure/FunctionSizes.cpp
  tune/Batch.cpp
  tune/Binary.cpp
  tune/Lab.cpp
  tune/LinkModel.cpp
  tune/Linker.cpp
  tune/Membership.cpp
  tune/Memory.cpp
  tune/Moves.cpp
  tune/Parse.cpp
  tune/PlanKeeper.cpp
  tune/Progress.cpp
  tune/Project.cpp
  tune/Rebuild.cpp
  tune/Runner.cpp
  tune/Search.cpp
  tune/Splice.cpp
  tune/State.cpp
  tune/Tune.cpp
  tune/Tuning.cpp
  tune/Workshop.cpp)
target_link_libraries(inlay-tune PUBLIC inlay-commands inlay-plan LLVMObject)
target_compile_options(inlay-tune PRIVATE -ffp-contract=off)
target_precompile_headers(inlay-tune PRIVATE
  <llvm/ADT/DenseSet.h>
  <llvm/ADT/MapVector.h>
  <llvm/ADT/StringExtras.h>
  <llvm/Support/Error.h>
  <llvm/Support/FileSystem.h>)

add_executable(inlay-inspect cli/Inspect.cpp)
target_link_libraries(inlay-inspect PRIVATE inlay-commands inlay-tune CLI11::CLI11)
get_target_property(lean_link inlay LINK_OPTIONS)
target_link_options(inlay-inspect PRIVATE ${lean_link})
set_target_properties(inlay-inspect PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
add_dependencies(inlay inlay-inspect)
