# shellcheck shell=bash disable=SC2154 # scripts/test-cross.sh sets the variables.
# Linux with musl.

# musl's default is crt-static, as on Alpine.
with_musl() {
    local target
    target=$(uname -m)-unknown-linux-musl
    provide_std "$target"
    printf '#!/bin/sh\nexec "%s" -m ziglang cc -target %s-linux-musl "$@"\n' "$root/target/venv/bin/python" "$(uname -m)" >musl-cc
    chmod +x musl-cc
    export ZIG_GLOBAL_CACHE_DIR=$root/target/zig-cache
    toolchain Linux "$PWD/musl-cc"
    install_by_cmake | tee said.txt
    grep "building for $target" said.txt
    grep "no shared library, since crt-static" said.txt
    run_c_tests "" env
}

if needs "musl with Zig" cmake python; then
    python_tools ziglang
    check "Linux with musl, by CMake and Zig" with_musl
fi
