# shellcheck shell=bash disable=SC2154 # scripts/test-cross.sh sets the variables.
# The Rust that Cargo.toml names does everything with no warning, and an older one is turned away.
. tests/common/python.sh

# Ubuntu 24.04's, which cannot read the manifests.
too_old_rust=1.75

# use_rust VERSION
use_rust() {
    from_conda_forge "rust-$1" --no-deps "rust=$1" "rust-std-$(rust_host)=$1"
    PATH=$root/target/rust-$1/bin:$PATH
    [[ $(rustc --version) == "rustc $1."* ]]
    export RUSTFLAGS=-Dwarnings CARGO_TARGET_DIR=$PWD/crate
}

makes_and_tests() {
    use_rust "$(oldest_rust)"
    copy_source source
    make --quiet -C source run >said.txt
    grep -x true said.txt
    make -C source test
    cargo build --locked --manifest-path "$root/Cargo.toml" --no-default-features
}

builds_by_cmake() {
    use_rust "$(oldest_rust)"
    build_quickly
    cmake -S "$root" -B build
    cmake --build build
    "$CC" -I"$root/include" "$root/examples/c/minimal.c" -Lbuild/lib -lfrogjump -o minimal
    LD_LIBRARY_PATH=build/lib prints true ./minimal
}

installs_by_pip() {
    (cd "$root" && python_tools 'pip>=22.3')
    use_rust "$(oldest_rust)"
    build_quickly
    copy_source source
    installs "$root/target/venv/bin/python" ./source
}

# turns_away COMMAND...
turns_away() {
    unwrapped_failure "$@" |
        grep "found .*cargo $too_old_rust\.[0-9]*, but needs Rust $(oldest_rust) or later. Get it from https://rustup.rs"
}

an_older_rust() {
    local usual_path=$PATH
    use_rust $too_old_rust
    turns_away make -f "$root/Makefile"
    [[ ! -e target ]]
    turns_away cmake -S "$root" -B build
    PATH=$usual_path cmake -S "$root" -B build
}

provide_cmake
if needs "the oldest Rust" micromamba cmake python; then
    check "the oldest Rust: make run and make test" makes_and_tests
    check "the oldest Rust: CMake" builds_by_cmake
    check "the oldest Rust: pip install" installs_by_pip
    check "an older Rust is turned away, until a newer one comes" an_older_rust
fi
