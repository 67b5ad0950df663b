cmake_minimum_required(VERSION 3.25)
project(Consumer C CXX)

add_library(twice STATIC twice.c)
target_precompile_headers(twice PRIVATE twice.h)
add_executable(main main.c)
target_link_libraries(main PRIVATE twice)
add_executable(throw throw.cpp)
