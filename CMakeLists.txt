cmake_minimum_required(VERSION 3.25)
project(Inlay VERSION 0.1.0 LANGUAGES C CXX)

option(INLAY_WERROR "Treat compiler warnings as errors" OFF)
option(INLAY_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(BUILD_TESTING "Build the tests and the benchmark's timer" ON)

find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-22 /usr/lib/llvm-19)
if(NOT LLVM_VERSION_MAJOR MATCHES "^(19|22)$")
  message(FATAL_ERROR "Inlay needs LLVM 22 or 19, and ${LLVM_DIR} has ${LLVM_PACKAGE_VERSION}; "
    "name another with -DLLVM_DIR")
endif()
find_package(CLI11 REQUIRED CONFIG)
# Clang's table of options, which in 19 is part of its driver.
find_library(CLANG_OPTIONS_LIBRARY NAMES libclangOptions.a libclangDriver.a
  PATHS "${LLVM_LIBRARY_DIR}" NO_DEFAULT_PATH REQUIRED)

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
if(INLAY_SANITIZE)
  # The plugin's hosts have no runtime of their own, so the tests preload a shared one.
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}"
      "-print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so"
    OUTPUT_VARIABLE SANITIZER_RUNTIME OUTPUT_STRIP_TRAILING_WHITESPACE)
  cmake_path(GET SANITIZER_RUNTIME PARENT_PATH runtime_folder)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_compile_options(${sanitizers})
  add_link_options(${sanitizers} -shared-libasan "LINKER:-rpath,${runtime_folder}")
endif()

add_subdirectory(src)
add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(test)
  if(LLVM_VERSION_MAJOR EQUAL 22)
    add_subdirectory(bench/probe)
    add_subdirectory(bench/timer)
  endif()
endif()
