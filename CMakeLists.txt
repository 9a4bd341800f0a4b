# For add_subdirectory, FetchContent and cmake --install. docs/install.md describes the options.
cmake_minimum_required(VERSION 3.16)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml packaging/platforms.txt)
project(frogjump VERSION "${version}" LANGUAGES C)

option(FROGJUMP_INSTALL "Add frogjump to the install" ON)
if(NOT DEFINED FROGJUMP_RUST_TARGET)
  set(FROGJUMP_RUST_TARGET "" CACHE STRING "The Rust target; empty asks the C compiler")
endif()

set(root "${PROJECT_SOURCE_DIR}")
set(out "${PROJECT_BINARY_DIR}/lib")
include(GNUInstallDirs)
include(packaging/cmake/rust.cmake)
include(packaging/cmake/cargo.cmake)
include(packaging/cmake/target.cmake)
include(packaging/cmake/tools.cmake)
include(packaging/cmake/unwinder.cmake)

# In a parent project BUILD_SHARED_LIBS is about the parent's libraries, which may link either of ours.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_project)
if(is_top_project AND DEFINED BUILD_SHARED_LIBS AND NOT BUILD_SHARED_LIBS)
  set(shared "")
endif()

set(outputs "${static}")
if(shared)
  list(APPEND outputs "${shared}" ${soname} "${link_name}")
endif()
list(TRANSFORM outputs PREPEND "${out}/")
configure_file(packaging/cmake/build.cmake.in build.cmake @ONLY)
# Made now, or a `sudo make install` before the first build would leave one that only root can open.
if(NOT EXISTS "${out}/build.lock")
  file(TOUCH "${out}/build.lock")
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/src/*.rs")
add_custom_command(
  OUTPUT ${outputs}
  COMMAND "${CMAKE_COMMAND}" -P build.cmake
  DEPENDS ${sources} "${PROJECT_BINARY_DIR}/build.cmake" packaging/Cargo.toml packaging/Cargo.lock
    packaging/exports.ld packaging/seal.txt packaging/cmake/cargo.cmake
  COMMENT "Building frogjump for ${target} with cargo"
  VERBATIM)
add_custom_target(frogjump_build ALL DEPENDS "${out}/${static}")

include(packaging/frogjump-targets.cmake)
_frogjump_add_targets(
  SCOPE GLOBAL
  KIND "${kind}"
  LIBDIR "${out}"
  INCLUDEDIR "${root}/include"
  STATIC "${static}"
  STATIC_LIBS "${static_libs}"
  SHARED "${shared}"
  SONAME "${soname}"
  LINK_NAME "${link_name}")
add_dependencies(frogjump::frogjump frogjump_build)
add_dependencies(frogjump::static frogjump_build)

if(FROGJUMP_INSTALL)
  include(packaging/cmake/install.cmake)
endif()
