#!/bin/bash
# `make header`: writes include/frogjump.h anew. To write another file: scripts/header.sh FULL_PATH
set -euo pipefail
. "$(dirname "$0")/environment.sh"
file=${1:-include/frogjump.h}

IFS=. read -r major minor patch <<<"$version"
header=$(cargo run --locked --quiet --manifest-path scripts/header/Cargo.toml)
sed "s/@major@/$major/; s/@minor@/$minor/; s/@patch@/$patch/" <<<"$header" >"$file"
