#!/bin/sh
# `make test`: the library's own tests, in Rust, C and C++, and the demonstration's.
set -eu
root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
cd "$root"
. scripts/cargo-environment.sh

"${MAKE:-make}" --quiet all target/demo
cargo test --locked --no-fail-fast --lib --test '*'
cargo test --locked --doc
