# shellcheck shell=sh
# Keeps what cargo fetches and builds in target/. Set $root to the checkout, go there, and source this.

. packaging/facts.sh
require_rust

if [ "${CARGO_HOME-}" != "${root:?}/target/cargo-home" ]; then
    mkdir -p target/cargo-home
    # The user's own settings, such as a mirror, still apply.
    for name in config config.toml; do
        settings=${CARGO_HOME:-$HOME/.cargo}/$name
        is_absolute "$settings" || settings=$root/$settings
        # shellcheck disable=SC3013 # Every sh has -ef. CARGO_HOME may be this folder, spelt another way.
        if [ -f "$settings" ] && [ ! "$settings" -ef "target/cargo-home/$name" ]; then
            link_or_copy "$settings" "target/cargo-home/$name"
        fi
    done
    export CARGO_HOME="$root/target/cargo-home"
fi
export CARGO_TARGET_DIR="$root/target"
# The outer make's settings must not reach the makes that the tests run.
unset MAKEFLAGS MFLAGS MAKELEVEL PREFIX LIBDIR INCLUDEDIR DESTDIR RUST_TARGET STONES FILE
