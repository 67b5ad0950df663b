cmake_minimum_required(VERSION 3.25)
project(Verdicts LANGUAGES C CXX)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(Inlay REQUIRED)

add_executable(verdicts Verdicts.cpp)
target_link_libraries(verdicts PRIVATE Inlay::core LLVM)
