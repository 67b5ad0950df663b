# Puts the page, its scripts and the chart library into one source file.
find_file(D3_HIERARCHY d3-hierarchy.min.js PATHS /usr/share/nodejs/d3-hierarchy/dist REQUIRED)
find_file(D3_HIERARCHY_LICENSE NAMES copyright LICENSE
  PATHS /usr/share/doc/node-d3-hierarchy "${D3_HIERARCHY}/../.." NO_DEFAULT_PATH REQUIRED)

function(read_files into)
  set(all "")
  foreach(name IN LISTS ARGN)
    file(READ "${name}" text)
    string(APPEND all "${text}\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(${into} "${all}" PARENT_SCOPE)
endfunction()

read_files(style Style.css)
read_files(license "${D3_HIERARCHY_LICENSE}")
read_files(page_start Start.html)
string(CONFIGURE "${page_start}" page_start @ONLY)
read_files(page_script "${D3_HIERARCHY}"
  Data.js Elements.js Table.js Treemap.js Ledger.js Overview.js Function.js Source.js Main.js)
configure_file(Assets.cpp.in Assets.cpp @ONLY)

target_sources(inlay-commands PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/Assets.cpp")
