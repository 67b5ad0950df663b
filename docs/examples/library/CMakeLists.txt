cmake_minimum_required(VERSION 3.25)
project(Verdicts LANGUAGES C CXX)

find_package(Inlay REQUIRED)
find_package(LLVM ${Inlay_LLVM_VERSION} REQUIRED CONFIG HINTS "${Inlay_LLVM_DIR}")

add_executable(verdicts Verdicts.cpp)
target_link_libraries(verdicts PRIVATE Inlay::core LLVM)
