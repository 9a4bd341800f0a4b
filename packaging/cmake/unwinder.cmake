# With crt-static, Rust for musl usually needs LLVM's unwinder, which a C compiler lacks. rustup has a copy
# in a private folder, and rustc can put that into the archive. This amends link_options and static_libs.

if(NOT described MATCHES "target_env=\"musl\"" OR NOT crt_static STREQUAL "+crt-static")
  return()
endif()
# Alpine's own Rust uses GCC's unwinder instead.
if(NOT static_libs MATCHES "-lunwind")
  return()
endif()

string(REGEX MATCH "\n([^\r\n]*[/\\]rustlib[/\\][^\r\n]*[/\\]lib)\r?\n" private "${described}")
file(TO_CMAKE_PATH "${CMAKE_MATCH_1}/self-contained" private)
if(NOT EXISTS "${private}/libunwind.a")
  message(STATUS "frogjump: this Rust has no unwinder for musl, so programs link -lunwind. "
    "On Alpine, install llvm-libunwind-static.")
  return()
endif()
list(APPEND link_options "-Lnative=${private}" -lstatic=unwind)

# It finds a program's frames by an index, which not every compiler asks the linker for.
set(unwinder -Wl,--eh-frame-hdr)
execute_process(COMMAND ${driver} "-###" -static "${CMAKE_CURRENT_LIST_DIR}/rust-target.c"
  OUTPUT_QUIET ERROR_VARIABLE said)
if(said MATCHES "--eh-frame-hdr")
  set(unwinder "")
endif()
string(REPLACE -lunwind "${unwinder}" static_libs "${static_libs}")
string(STRIP "${static_libs}" static_libs)
