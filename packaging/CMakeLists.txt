# The programs find each other by relative paths, so these folders are fixed and a prefix can move.
install(TARGETS inlay DESTINATION bin)
install(FILES "${PROJECT_BINARY_DIR}/bin/inlay-cc" "${PROJECT_BINARY_DIR}/bin/inlay-c++"
  DESTINATION bin)
install(TARGETS inlay-inspect DESTINATION libexec)
install(FILES "${PROJECT_BINARY_DIR}/libexec/inlay-rustc" DESTINATION libexec)
install(TARGETS inlay-plugin DESTINATION lib)
install(FILES ../src/toolchain/inlay-cache.inc DESTINATION lib)

set(libraries inlay-core inlay-decision inlay-plan inlay-record)
foreach(library IN LISTS libraries)
  string(REPLACE inlay- "" name "${library}")
  set_target_properties("${library}" PROPERTIES EXPORT_NAME "${name}")
endforeach()
install(TARGETS ${libraries} EXPORT InlayTargets DESTINATION lib)
install(DIRECTORY ../src/analysis ../src/cost ../src/decision ../src/policy
  DESTINATION include/inlay FILES_MATCHING PATTERN *.h PATTERN *.def)

include(CMakePackageConfigHelpers)
configure_file(InlayConfig.cmake.in InlayConfig.cmake @ONLY)
write_basic_package_version_file(InlayConfigVersion.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(EXPORT InlayTargets NAMESPACE Inlay:: DESTINATION lib/cmake/Inlay)
install(FILES
  "${CMAKE_CURRENT_BINARY_DIR}/InlayConfig.cmake"
  "${CMAKE_CURRENT_BINARY_DIR}/InlayConfigVersion.cmake"
  DESTINATION lib/cmake/Inlay)

install(FILES inlay.1 DESTINATION share/man/man1)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME inlay)
install(DIRECTORY ../docs DESTINATION share/doc/inlay)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION share/doc/inlay)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME inlay)
set(CPACK_PACKAGE_CONTACT "The Inlay authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "better inliner for LLVM")
set(CPACK_PACKAGE_DESCRIPTION
  "A plugin for clang, lld, opt and rustc that makes programs smaller or faster.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-${LLVM_VERSION_MAJOR}, lld-${LLVM_VERSION_MAJOR}")
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
include(CPack)
