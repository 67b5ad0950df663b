add_library(inlay-timer MODULE Timer.cpp)
target_link_libraries(inlay-timer PRIVATE inlay-core)
set_target_properties(inlay-timer PROPERTIES PREFIX "")
