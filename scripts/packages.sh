#!/bin/bash
# `make packages`: a wheel, an sdist and the jar, in target/packages. For only some of them:
# scripts/packages.sh python|java. On Linux, Zig links their libraries against an old glibc.
set -euo pipefail
. "$(dirname "$0")/environment.sh"

oldest_glibc=2.17
packages=target/packages

python_packages() {
    local portable=()
    if [[ $(uname -s) == Linux ]]; then
        portable=(--zig --compatibility "manylinux_${oldest_glibc/./_}")
        # glibc ends a thread with GCC's unwinder. Zig's own would crash on its frames.
        portable+=(-- "-Clink-arg=$("$CC" -print-file-name=libgcc_s.so.1)")
    fi
    rm -f $packages/*.{whl,tar.gz}
    maturin sdist --out $packages
    maturin build --release --out $packages "${portable[@]}"
}

java_packages() {
    local linker=$CC
    [[ $(uname -s) != Linux ]] || linker="maturin zig cc -- -target $(uname -m)-linux-gnu.$oldest_glibc"
    # The jar needs only the shared library, so it is no matter that Zig cannot seal the archive.
    CC=$linker sh packaging/build.sh target/jar-lib 2>&1 | sed '/not sealed/d; /exports.ld/d'
    rm -f $packages/*.{jar,pom}
    sh scripts/jar.sh target/jar-lib "$packages/frogjump-$version.jar"
}

python_tools maturin ziglang
PATH=$root/target/venv/bin:$PATH
export CARGO_ZIGBUILD_PYTHON_PATH=$root/target/venv/bin/python
mkdir -p $packages
(($# > 0)) || set -- python java
for language; do "${language}_packages"; done
ls -1 $packages/*
