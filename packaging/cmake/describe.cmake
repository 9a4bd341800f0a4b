# Writes the files that describe the install to find_package and pkg-config. install.sh fills the
# same templates for make.

get_filename_component(full_libdir "${CMAKE_INSTALL_FULL_LIBDIR}" ABSOLUTE)
file(RELATIVE_PATH prefix_to_libdir "${CMAKE_INSTALL_PREFIX}" "${full_libdir}")
file(RELATIVE_PATH prefix_to_include "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

# The prefix is found from where frogjump.pc lies, so `--prefix` and CPack's archives both work.
file(RELATIVE_PATH to_prefix "${full_libdir}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${to_prefix}")
set(pc_libdir "\${prefix}/${prefix_to_libdir}")
set(pc_includedir "\${prefix}/${prefix_to_include}")

# A directory that was given as absolute stays so, as in CMake's own exports.
set(absolute_libdir "")
set(absolute_includedir "")
if(IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
  set(absolute_libdir "${full_libdir}")
  set(pc_prefix "${CMAKE_INSTALL_PREFIX}")
  set(pc_libdir "${absolute_libdir}")
endif()
if(IS_ABSOLUTE "${CMAKE_INSTALL_INCLUDEDIR}")
  set(absolute_includedir "${CMAKE_INSTALL_INCLUDEDIR}")
  set(pc_includedir "${absolute_includedir}")
endif()
foreach(path pc_prefix pc_libdir pc_includedir)
  string(REGEX REPLACE "[ \"#']" "\\\\\\0" ${path} "${${path}}")
endforeach()

# For MSVC rustc says ntdll.lib, which a reader of frogjump.pc would take for a file or an option.
string(REGEX REPLACE "([^ ]+)\\.lib" "-l\\1" pc_static_libs "${static_libs}")
set(pc_libs "-lfrogjump")
if(shared AND kind STREQUAL "macho")
  set(pc_libs "-Wl,-rpath,\${libdir} -lfrogjump")
endif()
# Where -lfrogjump names the archive, even a link without --static needs the system's libraries.
if(NOT shared OR static STREQUAL "frogjump.lib")
  string(APPEND pc_libs " ${pc_static_libs}")
endif()
configure_file(packaging/frogjump.pc.in frogjump.pc @ONLY)

# For libraries outside the prefix, the directory above them stands in for it.
if(prefix_to_libdir MATCHES "^(\\.\\.|$)" OR IS_ABSOLUTE "${prefix_to_libdir}")
  get_filename_component(prefix_to_libdir "${full_libdir}" NAME)
endif()
string(REGEX REPLACE "[^/]+" ".." cmakedir_to_prefix "${prefix_to_libdir}/cmake/frogjump/")
file(RELATIVE_PATH libdir_to_include "${full_libdir}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
set(libdir_to_shared "${shared}")
if(shared AND kind STREQUAL "dll")
  file(RELATIVE_PATH libdir_to_shared "${full_libdir}" "${CMAKE_INSTALL_FULL_BINDIR}/${shared}")
endif()
configure_file(packaging/frogjump-config.cmake.in frogjump-config.cmake @ONLY)

string(REGEX MATCH "target_pointer_width=\"([0-9]+)\"" pointer_size "${described}")
math(EXPR pointer_size "${CMAKE_MATCH_1} / 8")
configure_file(packaging/frogjump-config-version.cmake.in frogjump-config-version.cmake @ONLY)
