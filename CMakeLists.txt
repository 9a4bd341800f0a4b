# For add_subdirectory, FetchContent and cmake --install. The scripts in packaging/ do the work,
# as they do for make.
cmake_minimum_required(VERSION 3.16)

execute_process(
  COMMAND sh -ec [[
    root=$0; . "$root/packaging/facts.sh"; require_cargo; libs=$(static_libs)
    printf '%s;' "$version" "$shared" "$soname" "$recorded_name" "$libs"
  ]] "${CMAKE_CURRENT_SOURCE_DIR}"
  OUTPUT_VARIABLE facts ERROR_VARIABLE complaint RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "${complaint}")
endif()
list(POP_FRONT facts version shared soname recorded_name static_libs)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)

# C is enabled so that GNUInstallDirs can tell lib from lib64.
project(frogjump VERSION "${version}" LANGUAGES C)
include(GNUInstallDirs)

set(built "${PROJECT_BINARY_DIR}/lib")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.rs")
add_custom_command(
  OUTPUT "${built}/libfrogjump.a" "${built}/${shared}" "${built}/${soname}"
  COMMAND sh "${PROJECT_SOURCE_DIR}/packaging/build.sh" "${built}"
  DEPENDS ${sources} Cargo.toml Cargo.lock packaging/build.sh packaging/facts.sh
  COMMENT "Building frogjump with cargo"
  VERBATIM)
add_custom_target(frogjump_build ALL DEPENDS "${built}/libfrogjump.a")

include(packaging/frogjump-targets.cmake)
_frogjump_add_targets("${built}" "${PROJECT_SOURCE_DIR}/include"
  "${shared}" "${recorded_name}" "${static_libs}" GLOBAL)
add_dependencies(frogjump::frogjump frogjump_build)
add_dependencies(frogjump::static frogjump_build)

# The prefix is read at install time, so that `cmake --install --prefix` works.
install(CODE "
  execute_process(
    COMMAND [[${CMAKE_COMMAND}]] -E env \"PREFIX=\${CMAKE_INSTALL_PREFIX}\"
      [[LIBDIR=${CMAKE_INSTALL_LIBDIR}]] [[INCLUDEDIR=${CMAKE_INSTALL_INCLUDEDIR}]]
      sh [[${PROJECT_SOURCE_DIR}/packaging/install.sh]] install [[${built}]]
    OUTPUT_VARIABLE files OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR \"frogjump could not be installed\")
  endif()
  string(REPLACE \"\\n\" \";\" files \"\${files}\")
  foreach(file IN LISTS files)
    message(STATUS \"Installing: \$ENV{DESTDIR}\${file}\")
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES \"\${file}\")
  endforeach()")
