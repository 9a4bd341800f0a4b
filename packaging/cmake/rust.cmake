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

# An old cargo cannot even read the manifest, so it would never get to the rust-version there.
foreach(tool "${FROGJUMP_CARGO}" "${FROGJUMP_RUSTC}")
  execute_process(COMMAND "${tool}" --version WORKING_DIRECTORY "${root}/packaging" OUTPUT_VARIABLE said)
  string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" found "${said}")
  if(found AND found VERSION_LESS needed)
    # Otherwise the next run would use this Rust again, whatever has been installed since.
    unset(FROGJUMP_CARGO CACHE)
    unset(FROGJUMP_RUSTC CACHE)
    message(FATAL_ERROR "frogjump: found ${tool} ${found}, but needs Rust ${needed} or later. Get it from "
      "https://rustup.rs, or run `rustup update` if you have rustup. Only building needs it.")
  endif()
endforeach()
