# shellcheck shell=bash disable=SC2154 # scripts/test-cross.sh sets the variables.
# The Rust that Cargo.toml names builds the libraries and the crate, with no warning.

on_the_oldest_rust() {
    local oldest
    oldest=$(oldest_rust)
    from_conda_forge "rust-$oldest" --no-deps "rust=$oldest" "rust-std-$(rust_host)=$oldest"
    PATH=$root/target/rust-$oldest/bin:$PATH
    [[ $(rustc --version) == "rustc $oldest."* ]]
    export RUSTFLAGS=-Dwarnings CARGO_TARGET_DIR=$PWD/crate
    make -f "$root/Makefile" target/demo
    target/demo 0 1 3 >said.txt
    grep -x true said.txt
    cargo build --locked --manifest-path "$root/Cargo.toml"
    cargo build --locked --manifest-path "$root/Cargo.toml" --no-default-features
}

if needs "the oldest Rust" micromamba; then check "the oldest Rust builds with no warning" on_the_oldest_rust; fi
