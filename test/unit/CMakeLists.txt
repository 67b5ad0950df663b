find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(inlay-unit-tests
  BytePolicyTest.cpp
  ClassicPolicyTest.cpp
  DecisionTest.cpp
  FunctionSizesTest.cpp
  PropertyTest.cpp
  RandomModule.cpp
  SplitTest.cpp)
# The library leaves LLVM to its host, and here the tests are the host.
target_link_libraries(inlay-unit-tests PRIVATE inlay-core inlay-measure LLVM GTest::gmock_main)
gtest_discover_tests(inlay-unit-tests TEST_PREFIX unit/)

# The commands link LLVM statically, so they cannot share a program with the above.
add_executable(inlay-record-tests PlanTest.cpp RecordTest.cpp TuneTest.cpp)
target_link_libraries(inlay-record-tests PRIVATE inlay-commands inlay-tune GTest::gmock_main)
gtest_discover_tests(inlay-record-tests TEST_PREFIX unit/)
