#!/bin/bash
# `make lint`. It needs every tool that .ci/run installs, and skips nothing.
set -euo pipefail
. "$(dirname "$0")/environment.sh"

for tool in python jna javac shellcheck go mcs npm; do
    has "$tool" || { echo "make lint needs $tool; .ci/run lists the Debian packages." >&2 && exit 1; }
done
strict+=(-Werror)
python_tools ruff mypy matplotlib
node_tools scripts/js-lint
mapfile -t shell_scripts < <(find .ci/run packaging scripts tests -name '*.sh' -o -name run)

set -x
for manifest in Cargo.toml fuzz/Cargo.toml bindings/python/Cargo.toml scripts/header/Cargo.toml; do
    cargo fmt --check --manifest-path $manifest
    cargo clippy --locked --quiet --all-targets --manifest-path $manifest -- -D warnings
done
cargo clippy --locked --quiet --test '*' -- -D warnings
cargo clippy --locked --quiet --no-default-features -- -D warnings
rustfmt --check --edition 2024 tests/builds/other.rs
clippy-driver --edition 2024 --crate-type lib --emit metadata --out-dir target/lint -D warnings tests/builds/other.rs
RUSTDOCFLAGS='-D warnings' cargo doc --locked --quiet --no-deps

"$CC" -std=c99 "${strict[@]}" -fsyntax-only -Iinclude examples/*/*.c examples/demo/reader/*.c
"$CC" -std=c11 "${strict[@]}" -fsyntax-only -Iinclude tests/*/*.c tests/builds/cross/msvc/*.c packaging/cmake/*.c
"$CXX" -std=c++17 "${strict[@]}" -fsyntax-only -Iinclude examples/*/*.cpp tests/bindings/cpp/*.cpp

target/venv/bin/ruff check .
target/venv/bin/ruff format --check .
target/venv/bin/mypy

javac --release 11 -Xlint:all -Werror -cp "$JNA_JAR" -d target/lint \
    bindings/java/frogjump/*.java examples/java/*.java tests/bindings/java/*.java

unformatted=$(gofmt -l examples/ffi)
[[ -z $unformatted ]]
CGO_CFLAGS=-I$root/include PKG_CONFIG=true GOCACHE=$root/target/go-cache go vet examples/ffi/frog.go
mcs -warn:4 -warnaserror -out:target/lint/Frog.exe examples/ffi/Frog.cs
cp examples/ffi/frog.{js,mjs} target/node/js-lint/
(cd target/node/js-lint && node_modules/.bin/eslint . &&
    node_modules/.bin/tsc --noEmit --allowJs --checkJs --strict --module nodenext --types node frog.js frog.mjs)

shellcheck --external-sources --source-path=SCRIPTDIR "${shell_scripts[@]}"
