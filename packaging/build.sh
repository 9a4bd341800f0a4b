#!/bin/sh
# The shipped build, for make, CMake and pip alike: build.sh OUTPUT_DIR
set -eu
root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/facts.sh"
require_cargo
mkdir -p "$1"
CDPATH='' cd "$1"

if [ "$soname" = "$recorded_name" ]; then
    name_flag=-Wl,-soname,$soname
else
    name_flag=-Wl,-install_name,$recorded_name
fi
# Not `cargo build`: with rlib among the crate types it turns LTO off. Naming the target keeps the
# output in one known place, whatever the user's cargo configuration says.
host=$(rustc -vV | sed -n 's/^host: //p')
cargo rustc --locked --release --lib --crate-type cdylib,staticlib --target "$host" \
    --manifest-path "$root/Cargo.toml" --target-dir cargo -- -C strip=symbols -C "link-arg=$name_flag"
built=cargo/$host/release

# A running program may have the old file mapped, so replace it instead of writing into it.
rm -f "$shared" sealed.a
cp "$built/$link_name" "$shared"
ln -sf "$shared" "$soname"
ln -sf "$soname" "$link_name"
static_libs >static-libs.txt

if [ "$soname" = "$recorded_name" ]; then
    # Rust's archive exposes its whole runtime, which collides with any other Rust library in the
    # same program. Link it into one object, and hide all but frog_*. Section groups must go too,
    # or the linker merges ours with the other library's.
    roots=$(nm -D --defined-only "$shared" | sed -n 's/.* T \(frog_.*\)/-u \1/p')
    # shellcheck disable=SC2086 # One word for each option.
    ld -r --gc-sections $roots "$built/libfrogjump.a" -o frogjump.o
    objcopy --wildcard --keep-global-symbol='frog_*' --strip-debug \
        --remove-section=.llvmbc --remove-section=.llvmcmd --remove-section=.group frogjump.o
    ar crsD sealed.a frogjump.o
    rm frogjump.o
else
    cp "$built/libfrogjump.a" sealed.a
fi
# Last, and in one step: make and CMake take this file to mean that the build is whole.
mv sealed.a libfrogjump.a
