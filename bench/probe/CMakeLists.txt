add_library(inlay-probe MODULE Probe.cpp)
target_link_libraries(inlay-probe PRIVATE inlay-core)
set_target_properties(inlay-probe PROPERTIES PREFIX "")

add_executable(inlay-function-sizes PrintSizes.cpp)
target_link_libraries(inlay-function-sizes PRIVATE inlay-measure)
