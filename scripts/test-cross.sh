#!/bin/bash
# `make test-cross`: builds for other machines, and runs what can be run here.
set -u
. "$(dirname "$0")/environment.sh"
. scripts/checks.sh

rust_targets=(aarch64-unknown-linux-gnu powerpc-unknown-linux-gnu x86_64-pc-windows-gnu
    x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin aarch64-apple-ios
    x86_64-unknown-linux-musl wasm32-unknown-unknown)

# The fallback's version, and the targets for which it has a standard library ready made.
fallback_version=1.94.0
fallback_targets=("$(rust_host)" aarch64-unknown-linux-gnu
    x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin wasm32-unknown-unknown)

# from_conda_forge NAME ARGUMENT...: installs packages into target/NAME, once.
from_conda_forge() {
    local place=$root/target/$1
    [[ -f $place/fetched ]] || {
        HOME=$root/target/mamba MAMBA_ROOT_PREFIX=$root/target/mamba micromamba create --quiet --yes \
            --override-channels --channel conda-forge --prefix "$place" "${@:2}" && touch "$place/fetched"
    }
}

fetch_rust() {
    local packages=(rust rust-src "${fallback_targets[@]/#/rust-std-}")
    from_conda_forge cross-rust --no-deps "${packages[@]/%/=$fallback_version}" || return
    PATH=$root/target/cross-rust/bin:$PATH
}

# These need no other target, so they come first.
. tests/builds/cross/pythons.sh
. tests/builds/cross/oldest-rust.sh
. tests/builds/cross/newest-java.sh
. tests/builds/cross/newest-make.sh

if ! rustup target add "${rust_targets[@]}"; then
    echo "rustup could not add the targets, for the reason above. So Rust $fallback_version comes from conda-forge."
    if ! needs "Rust for other machines" micromamba; then
        report
        exit
    fi
    fetch_rust || exit
fi
unset CC CXX

. tests/builds/cross/machines.sh
report
