# Hands the toolchain to rustc. Sets link_options for it, and driver: the C compiler with the flags
# that choose its machine.

separate_arguments(driver NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
list(PREPEND driver "${CMAKE_C_COMPILER}")
separate_arguments(link_flags NATIVE_COMMAND "${CMAKE_SHARED_LINKER_FLAGS}")

set(machine_flags "")
if(MSVC OR CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
  set(linker "${CMAKE_LINKER}")
  # Clang's GNU-style flags mean nothing to a linker that is run directly.
  if(NOT MSVC)
    set(link_flags "")
  endif()
else()
  set(linker "${CMAKE_C_COMPILER}")
  separate_arguments(machine_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  list(FILTER machine_flags INCLUDE REGEX "^(-m[^l]|-mlittle|--target=|--sysroot=|--gcc-toolchain=|-B.)")
  foreach(flag TARGET EXTERNAL_TOOLCHAIN)
    if(CMAKE_C_COMPILER_${flag} AND CMAKE_C_COMPILE_OPTIONS_${flag})
      list(APPEND machine_flags "${CMAKE_C_COMPILE_OPTIONS_${flag}}${CMAKE_C_COMPILER_${flag}}")
    endif()
  endforeach()
  if(CMAKE_SYSROOT)
    list(APPEND machine_flags "--sysroot=${CMAKE_SYSROOT}")
  endif()
  if(CMAKE_C_COMPILER_ARG1)
    # The compiler is several words, such as `zig cc`, and rustc takes one.
    set(command "\"${CMAKE_C_COMPILER}\" ${CMAKE_C_COMPILER_ARG1}")
    if(CMAKE_HOST_WIN32)
      set(linker "${out}/linker.cmd")
      file(WRITE "${linker}" "@${command} %*\n")
    else()
      set(linker "${out}/linker")
      file(WRITE "${PROJECT_BINARY_DIR}/linker" "#!/bin/sh\nexec ${command} \"$@\"\n")
      file(COPY "${PROJECT_BINARY_DIR}/linker" DESTINATION "${out}"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    endif()
  endif()
endif()
list(APPEND driver ${machine_flags})

# A linker that is chosen for cargo by name need not understand the C compiler's flags.
string(MAKE_C_IDENTIFIER "CARGO_TARGET_${target}_LINKER" chosen_for_cargo)
string(TOUPPER "${chosen_for_cargo}" chosen_for_cargo)
if(DEFINED ENV{${chosen_for_cargo}})
  set(linker "$ENV{${chosen_for_cargo}}")
  set(machine_flags "")
endif()

set(link_options ${name_options} ${machine_flags} ${link_flags})
list(FILTER link_options EXCLUDE REGEX "^-(static|static-pie|pie)$")
list(TRANSFORM link_options PREPEND "-Clink-arg=")
list(APPEND link_options "-Clinker=${linker}")
