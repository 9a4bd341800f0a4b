# The install, in two components: Runtime is what a program needs to start, and Development the rest.

include(CMakePackageConfigHelpers)
set(libdir "${CMAKE_INSTALL_LIBDIR}")
set(cmakedir "${libdir}/cmake/frogjump")

set(libdir_to_shared "${shared}")
if(shared AND kind STREQUAL "dll")
  file(RELATIVE_PATH libdir_to_shared
    "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_BINDIR}/${shared}")
  install(PROGRAMS "${out}/${shared}" DESTINATION "${CMAKE_INSTALL_BINDIR}" COMPONENT Runtime)
elseif(shared)
  install(PROGRAMS "${out}/${shared}" "${out}/${soname}" DESTINATION "${libdir}" COMPONENT Runtime)
endif()
if(shared)
  install(FILES "${out}/${link_name}" DESTINATION "${libdir}" COMPONENT Development)
endif()
install(FILES "${out}/${static}" DESTINATION "${libdir}" COMPONENT Development)
install(FILES include/frogjump.h include/frogjump.hpp
  DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" COMPONENT Development)

# In a parent project, CMAKE_INSTALL_DOCDIR is the parent's own, and may hold its own LICENSE.
set(docdir "${CMAKE_INSTALL_DATAROOTDIR}/doc/frogjump")
if(is_top_project)
  set(docdir "${CMAKE_INSTALL_DOCDIR}")
endif()
install(FILES LICENSE NOTICE DESTINATION "${docdir}" COMPONENT Runtime)

file(RELATIVE_PATH libdir_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_package_config_file(packaging/frogjump-config.cmake.in frogjump-config.cmake
  INSTALL_DESTINATION "${cmakedir}")
string(REGEX MATCH "target_pointer_width=\"([0-9]+)\"" pointer_size "${described}")
math(EXPR pointer_size "${CMAKE_MATCH_1} / 8")
set(version_file "${PROJECT_BINARY_DIR}/frogjump-config-version.cmake")
configure_file(packaging/frogjump-config-version.cmake.in "${version_file}" @ONLY)
install(FILES packaging/frogjump-targets.cmake "${PROJECT_BINARY_DIR}/frogjump-config.cmake"
  "${version_file}" DESTINATION "${cmakedir}" COMPONENT Development)

# The prefix is found from where the file lies, so `--prefix` and CPack's archives both work.
file(RELATIVE_PATH to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${to_prefix}")
file(RELATIVE_PATH pc_libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
string(REPLACE " " "\\ " pc_libdir "\${prefix}/${pc_libdir}")
string(REPLACE " " "\\ " pc_includedir "\${prefix}/${pc_includedir}")
set(pc_libs "-lfrogjump")
if(shared AND kind STREQUAL "macho")
  set(pc_libs "-Wl,-rpath,\${libdir} -lfrogjump")
endif()
# Where -lfrogjump names the archive, even a link without --static needs the system's libraries.
if(NOT shared OR static STREQUAL "frogjump.lib")
  string(APPEND pc_libs " ${static_libs}")
endif()
configure_file(packaging/frogjump.pc.in frogjump.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/frogjump.pc" DESTINATION "${libdir}/pkgconfig" COMPONENT Development)

if(shared AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  install(CODE "set(frogjump_libdir [[${libdir}]])" COMPONENT Runtime)
  install(SCRIPT packaging/cmake/ldconfig.cmake COMPONENT Runtime)
endif()
