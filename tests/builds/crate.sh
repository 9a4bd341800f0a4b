# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The crate, as Cargo packages it and as another crate depends on it.

# A Rust library that depends on the crate, in a workspace that holds the checkout.
rust_dependent() {
    copy_source frogjump
    mkdir src
    echo '#[unsafe(no_mangle)] pub extern "C" fn mine() -> bool { frogjump::can_cross(&[0, 1]) }' >src/lib.rs
    cat >Cargo.toml <<CODE
[workspace]
[package]
name = "mine"
edition = "2024"
[lib]
crate-type = ["cdylib"]
[features]
c-api = ["frogjump/default"]
[dependencies]
frogjump = { path = "frogjump", default-features = false }
CODE
    export CARGO_TARGET_DIR=$PWD/target
    cargo build
    equal "$(nm -D --defined-only --format=just-symbols target/debug/libmine.so)" mine
    cargo build --features c-api
    nm -D --defined-only target/debug/libmine.so | grep -v mine | exports_only_the_api
}

the_crate() {
    copy_source source
    export CARGO_TARGET_DIR=$PWD/target
    (cd source && cargo package --locked --quiet)
    tar -tf "target/package/frogjump-$version.crate" | cut -d/ -f2 | grep -v '^Cargo\.' | LC_ALL=C sort -u >listed.txt
    equal "$(xargs <listed.txt)" "LICENSE NOTICE README.md src"
}

same_libc() {
    diff <(grep -A 3 'name = "libc"' "$root/Cargo.lock") <(grep -A 3 'name = "libc"' "$root/packaging/Cargo.lock")
}

check "a Rust dependent exports the C API only by default" rust_dependent
check "cargo package builds, and holds only the crate" the_crate
check "the shipped libraries lock the crate's libc" same_libc
