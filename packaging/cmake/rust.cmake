# Finds cargo and rustc, and stops unless they are recent enough.

file(STRINGS "${root}/Cargo.toml" needed REGEX "^rust-version = ")
string(REGEX MATCH "[0-9.]+" needed "${needed}")

find_program(FROGJUMP_CARGO cargo NO_CMAKE_FIND_ROOT_PATH)
if(NOT FROGJUMP_CARGO)
  message(FATAL_ERROR "frogjump: cargo was not found. Install Rust ${needed} or later from "
    "https://rustup.rs, then open a new shell so that cargo is on PATH. Only building needs it.")
endif()
get_filename_component(beside_cargo "${FROGJUMP_CARGO}" DIRECTORY)
find_program(FROGJUMP_RUSTC NAMES $ENV{RUSTC} rustc HINTS "${beside_cargo}" NO_CMAKE_FIND_ROOT_PATH)
if(NOT FROGJUMP_RUSTC)
  message(FATAL_ERROR "frogjump: rustc is neither beside ${FROGJUMP_CARGO} nor on PATH. Pass it as "
    "-DFROGJUMP_RUSTC=PATH.")
endif()

# _frogjump_require_recent(TOOL VARIABLE...): the variables leave the cache if the tool is too old, so that
# the next run finds a Rust that has been installed since.
function(_frogjump_require_recent tool)
  execute_process(COMMAND "${tool}" --version WORKING_DIRECTORY "${root}/packaging" OUTPUT_VARIABLE said)
  string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" found "${said}")
  if(found AND found VERSION_LESS needed)
    foreach(variable IN LISTS ARGN)
      unset(${variable} CACHE)
    endforeach()
    message(FATAL_ERROR "frogjump: found ${tool} ${found}, but needs Rust ${needed} or later. Get it from "
      "https://rustup.rs, or run `rustup update` if you have rustup. Only building needs it.")
  endif()
endfunction()

# Left to itself, an old Rust would complain of the manifest or of the source instead.
_frogjump_require_recent("${FROGJUMP_CARGO}" FROGJUMP_CARGO FROGJUMP_RUSTC)
_frogjump_require_recent("${FROGJUMP_RUSTC}" FROGJUMP_RUSTC)
if(DEFINED ENV{RUSTC})
  _frogjump_require_recent("$ENV{RUSTC}")
endif()
