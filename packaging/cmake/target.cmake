# Finds the Rust target, and sets what follows from it: target, kind, static, shared, soname,
# link_name, name_options and static_libs.

# Cargo would look for a relative CARGO_HOME in the directory where it runs.
set(cargo_home "")
if(NOT "$ENV{CARGO_HOME}" STREQUAL "" AND NOT IS_ABSOLUTE "$ENV{CARGO_HOME}")
  get_filename_component(cargo_home "$ENV{CARGO_HOME}" ABSOLUTE BASE_DIR "$ENV{PWD}")
endif()

set(target_environment "")
if(APPLE AND CMAKE_OSX_SYSROOT)
  list(APPEND target_environment "SDKROOT=${CMAKE_OSX_SYSROOT}")
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "iOS" AND CMAKE_OSX_DEPLOYMENT_TARGET)
  list(APPEND target_environment "IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
elseif(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
  list(APPEND target_environment "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
endif()
if(APPLE AND CMAKE_OSX_ARCHITECTURES MATCHES ";")
  message(FATAL_ERROR "frogjump builds for one architecture at a time. Build it once for each of "
    "CMAKE_OSX_ARCHITECTURES, and join the libraries with lipo.")
endif()

# CMAKE_SYSTEM_PROCESSOR is only a label, and knows nothing of -m32 or musl. So ask the compiler.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
try_compile(_frogjump_compiled "${PROJECT_BINARY_DIR}/rust-target"
  "${CMAKE_CURRENT_LIST_DIR}/rust-target.c" OUTPUT_VARIABLE said)
set(compilers_target "")
if(said MATCHES "rust-target=([a-z0-9_]+-[a-z0-9-]+)")
  set(compilers_target "${CMAKE_MATCH_1}")
endif()

execute_process(COMMAND "${FROGJUMP_RUSTC}" -vV WORKING_DIRECTORY "${root}" OUTPUT_VARIABLE said)
string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" host "${said}")
# A distribution's rustc may put its own name in the target, as Alpine's does.
string(REGEX REPLACE "-[a-z]+-linux-" "-unknown-linux-" plain_host "${host}")

if(FROGJUMP_RUST_TARGET)
  set(target "${FROGJUMP_RUST_TARGET}")
elseif(compilers_target STREQUAL plain_host OR (NOT compilers_target AND NOT CMAKE_CROSSCOMPILING))
  set(target "${host}")
elseif(compilers_target)
  set(target "${compilers_target}")
else()
  message(FATAL_ERROR "frogjump cannot tell the Rust target for ${CMAKE_SYSTEM_NAME} on "
    "${CMAKE_SYSTEM_PROCESSOR}. Pick one from `rustc --print target-list`, and pass it as "
    "-DFROGJUMP_RUST_TARGET=NAME.")
endif()

_frogjump_describe(failed described)
if(failed)
  message(FATAL_ERROR "frogjump: cargo cannot build for ${target}. If that is the wrong Rust target, "
    "set FROGJUMP_RUST_TARGET to one from `rustc --print target-list`. Cargo said:\n${described}")
endif()

# Whatever is known of the C compiler's machine must hold for the Rust target too.
set(facts "")
if(CMAKE_SIZEOF_VOID_P)
  math(EXPR pointer_bits "8 * ${CMAKE_SIZEOF_VOID_P}")
  list(APPEND facts "target_pointer_width=\"${pointer_bits}\"")
endif()
if(compilers_target)
  execute_process(COMMAND "${FROGJUMP_RUSTC}" --print cfg --target "${compilers_target}"
    WORKING_DIRECTORY "${root}" OUTPUT_VARIABLE said)
  string(REGEX MATCHALL "target_(arch|endian|os)=\"[a-z0-9_]+\"" compilers_facts "${said}")
  list(APPEND facts ${compilers_facts})
endif()
if(CMAKE_SYSTEM_NAME MATCHES "^(Linux|Windows|Darwin)$")
  string(REPLACE Darwin macos system "${CMAKE_SYSTEM_NAME}")
  string(TOLOWER "target_os=\"${system}\"" system)
  list(APPEND facts "${system}")
endif()
foreach(fact IN LISTS facts)
  if(NOT described MATCHES "${fact}")
    message(FATAL_ERROR "frogjump: the Rust target ${target} is not the toolchain's machine, which "
      "has ${fact}. Correct FROGJUMP_RUST_TARGET, or the toolchain file's compiler.")
  endif()
endforeach()

file(STRINGS "${root}/packaging/platforms.txt" rows REGEX "^[^#]")
set(major "${PROJECT_VERSION_MAJOR}")
foreach(row IN LISTS rows)
  string(REPLACE "@version@" "${version}" row "${row}")
  string(REPLACE "@major@" "${major}" row "${row}")
  string(REGEX MATCHALL "[^ ]+" name_options "${row}")
  list(POP_FRONT name_options pattern kind static shared soname link_name)
  if(target MATCHES "${pattern}")
    break()
  endif()
endforeach()
list(REMOVE_ITEM name_options -)
list(REMOVE_ITEM soname -)

set(crt_static "-crt-static")
if(described MATCHES "target_feature=\"crt-static\"")
  set(crt_static "+crt-static")
  if(NOT WIN32)
    message(STATUS "frogjump: no shared library, since crt-static allows none. "
      "RUSTFLAGS=-Ctarget-feature=-crt-static gives one.")
    set(shared "")
  endif()
endif()

# rustc names the system libraries for any static library, and an empty one is quick to make. If
# that fails, cargo may still have a standard library: one that it builds, or finds by a flag.
set(libs_file "${out}/rustc-libs.txt")
file(WRITE "${out}/empty.rs" "")
execute_process(
  COMMAND "${FROGJUMP_RUSTC}" "${out}/empty.rs" --crate-type staticlib -o "${out}/empty.a"
    --target "${target}" "-Ctarget-feature=${crt_static}" --print "native-static-libs=${libs_file}"
  WORKING_DIRECTORY "${root}" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
file(REMOVE "${out}/empty.rs" "${out}/empty.a")
if(failed)
  _frogjump_cargo(failed said rustc --no-default-features --crate-type staticlib
    -- --print "native-static-libs=${libs_file}")
endif()
if(failed)
  message(FATAL_ERROR "frogjump needs Rust's standard library for ${target}. Run:\n"
    "  rustup target add ${target}\nCargo said:\n${said}")
endif()
# The C compiler adds its own unwinder and C runtime. Naming gcc_s would break -static, and Xcode
# warns of a second System.
file(READ "${libs_file}" static_libs)
string(REGEX REPLACE "(-lgcc_s|-lSystem|/defaultlib:[^ ]+) *" "" static_libs "${static_libs}")
string(STRIP "${static_libs}" static_libs)
message(STATUS "frogjump: building for ${target}")
