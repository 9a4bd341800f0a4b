#!/bin/bash
# `make fuzz`: compares every function with the oracle, for FUZZ_SECONDS (ten minutes).
set -eu
. "$(dirname "$0")/environment.sh"

PATH=$PATH:$root/target/tools/bin
has cargo-fuzz || cargo install --locked --root target/tools cargo-fuzz
mkdir -p target/fuzz-corpus
# The engine is safe Rust, so no sanitizer is needed, and without one stable Rust will do.
cargo fuzz run --sanitizer none --debug-assertions against-oracle target/fuzz-corpus -- \
    -max_total_time="${FUZZ_SECONDS:-600}" -len_control=0 -max_len=60 -timeout=60
