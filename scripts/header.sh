#!/bin/bash
# `make header`: writes include/frogjump.h anew. To write another file: scripts/header.sh FILE
set -euo pipefail
file=$PWD/${1:-include/frogjump.h}
. "$(dirname "$0")/environment.sh"

IFS=. read -r major minor patch <<<"$version"
header=$(cargo run --locked --quiet --manifest-path scripts/header/Cargo.toml)
sed "s/@major@/$major/; s/@minor@/$minor/; s/@patch@/$patch/" <<<"$header" >"$file"
