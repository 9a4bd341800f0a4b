#!/bin/bash
# `make lint`. It needs every tool that .ci/run installs, and skips nothing.
set -euo pipefail
. "$(dirname "$0")/environment.sh"

for tool in python jna javac shellcheck; do
    has "$tool" || { echo "make lint needs $tool; .ci/run lists the Debian packages." >&2 && exit 1; }
done
python_tools ruff mypy hatchling matplotlib
mapfile -t shell_scripts < <(find .ci/run packaging scripts tests -name '*.sh' -o -name run)

set -x
cargo fmt --check
cargo fmt --check --manifest-path fuzz/Cargo.toml
cargo clippy --locked --quiet --all-targets -- -D warnings
cargo clippy --locked --quiet --manifest-path fuzz/Cargo.toml -- -D warnings
rustfmt --check --edition 2024 tests/install/other.rs
clippy-driver --edition 2024 --crate-type lib --emit metadata --out-dir target/lint -D warnings tests/install/other.rs
RUSTDOCFLAGS='-D warnings' cargo doc --locked --quiet --no-deps

"$CC" -std=c99 "${strict[@]}" -fsyntax-only -Iinclude examples/*/*.c
"$CC" -std=c11 "${strict[@]}" -fsyntax-only -Iinclude tests/*/*.c
"$CXX" -std=c++17 "${strict[@]}" -fsyntax-only -Iinclude examples/*/*.cpp tests/*/*.cpp

target/venv/bin/ruff check .
target/venv/bin/ruff format --check .
target/venv/bin/mypy

javac --release 11 -Xlint:all -Werror -cp "$JNA_JAR" -d target/lint \
    bindings/java/frogjump/*.java examples/java/*.java tests/java/*.java

shellcheck --external-sources --source-path=SCRIPTDIR "${shell_scripts[@]}"
