# shellcheck shell=bash
# For the suites that build a copy of the source, as a packager or a parent project would.

# Puts the source in workspace/frogjump, below a Cargo workspace that does not list it.
source_below_a_workspace() {
    build_quickly
    copy_source workspace/frogjump
    printf '[workspace]\nresolver = "2"\nmembers = []\n' >workspace/Cargo.toml
}

# Leaves cargo nothing but the vendored crates, which it finds by the settings in this directory.
vendor_for() {
    mkdir -p "$1/.cargo"
    cargo vendor --locked --manifest-path workspace/frogjump/packaging/Cargo.toml "$PWD/vendor" >"$1/.cargo/config.toml"
    prints libc ls vendor
    export CARGO_NET_OFFLINE=true CARGO_HOME=$PWD/empty-home
}

# The library does not compile unless it unwinds, so a build that succeeds has overruled these.
ask_to_abort() {
    export CARGO_PROFILE_RELEASE_PANIC=abort RUSTFLAGS='-C panic=abort'
}
