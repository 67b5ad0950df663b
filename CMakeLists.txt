cmake_minimum_required(VERSION 3.25)
project(Inlay VERSION 0.1.0 LANGUAGES C CXX)

option(INLAY_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests and the benchmark's timer" ON)

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(CLI11 REQUIRED CONFIG)
find_library(CLANG_OPTIONS_LIBRARY libclangOptions.a HINTS "${LLVM_LIBRARY_DIR}" REQUIRED)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
add_compile_options(-Wall -Wextra $<$<BOOL:${INLAY_WERROR}>:-Werror>)

add_subdirectory(src)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(bench/probe)
  add_subdirectory(bench/timer)
  add_subdirectory(test)
endif()
