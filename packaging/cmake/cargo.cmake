# Runs cargo, while configuring and while building. It reads the variables of build.cmake.in.

# _frogjump_cargo(RESULT OUTPUT COMMAND ARGUMENT...): `cargo COMMAND` on the shipped manifest. If OUTPUT
# is empty, what cargo says is shown.
function(_frogjump_cargo result output command)
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${target}_RUSTFLAGS" target_flags)
  string(TOUPPER "${target_flags}" target_flags)
  # Unlike the variable, --target-dir makes `cargo clean` refuse a folder that has lost its CACHEDIR.TAG.
  set(environment "CARGO_TARGET_DIR=${out}/cargo" "FROGJUMP_VERSION=${version}" ${target_environment})
  # Cargo looks for rustc on the PATH, even if it is not there itself.
  if(NOT DEFINED ENV{RUSTC})
    list(APPEND environment "RUSTC=${FROGJUMP_RUSTC}")
  endif()
  # A panic must unwind, to become a status.
  foreach(name RUSTFLAGS CARGO_ENCODED_RUSTFLAGS CARGO_BUILD_RUSTFLAGS ${target_flags})
    if("$ENV{${name}}" MATCHES "panic=abort")
      string(REPLACE "panic=abort" "panic=unwind" flags "$ENV{${name}}")
      list(APPEND environment "${name}=${flags}")
    endif()
  endforeach()
  if(cargo_home AND NOT IS_ABSOLUTE "$ENV{CARGO_HOME}")
    list(APPEND environment "CARGO_HOME=${cargo_home}")
  endif()

  # Cargo runs in the source tree, to find vendored crates. It gets the build tree's settings too.
  set(settings "")
  set(directory "${out}")
  set(previous "")
  string(FIND "${root}/" "${directory}/" place)
  while(NOT place EQUAL 0 AND NOT directory STREQUAL previous)
    if(EXISTS "${directory}/.cargo/config.toml")
      list(PREPEND settings --config "${directory}/.cargo/config.toml")
    endif()
    set(previous "${directory}")
    get_filename_component(directory "${directory}" DIRECTORY)
    string(FIND "${root}/" "${directory}/" place)
  endwhile()

  set(capture "")
  if(output)
    set(capture OUTPUT_VARIABLE said ERROR_VARIABLE said)
  endif()
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env ${environment}
      "${FROGJUMP_CARGO}" ${command} --locked --release --target "${target}"
      ${settings} --config "profile.release.panic='unwind'" ${ARGN}
    WORKING_DIRECTORY "${root}/packaging"
    RESULT_VARIABLE failed ${capture})
  set(${result} "${failed}" PARENT_SCOPE)
  if(output)
    set(${output} "${said}" PARENT_SCOPE)
  endif()
endfunction()

# The target's `--print cfg` and its libraries' folder, after the command line that cargo would give rustc.
function(_frogjump_describe result output)
  _frogjump_cargo(failed said rustc --no-default-features --verbose --color never
    -- --print cfg --print target-libdir)
  set(${result} "${failed}" PARENT_SCOPE)
  set(${output} "${said}" PARENT_SCOPE)
endfunction()
