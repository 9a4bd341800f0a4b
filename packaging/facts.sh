# shellcheck shell=sh disable=SC2034
# What the build, the install and CMake must agree on. Set $root to the checkout, then source this.

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' "${root:?}/Cargo.toml")
major=${version%%.*}

if [ "$(uname -s)" = Darwin ]; then
    link_name=libfrogjump.dylib
    soname=libfrogjump.$major.dylib
    shared=libfrogjump.$version.dylib
    recorded_name=@rpath/$soname
else
    link_name=libfrogjump.so
    soname=$link_name.$major
    shared=$link_name.$version
    recorded_name=$soname
fi

require_cargo() {
    command -v cargo >/dev/null && return
    needed=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' "$root/Cargo.toml")
    echo "frogjump: cargo was not found. Install Rust $needed or later from https://rustup.rs," >&2
    echo "then open a new shell so that cargo is on PATH. Only building needs it." >&2
    exit 1
}

# What a static link needs besides the archive. The C compiler adds its own unwinder, and naming
# gcc_s here would break -static.
static_libs() (
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    rustc - --crate-type staticlib -o "$scratch/empty.a" \
        --print "native-static-libs=$scratch/libs" </dev/null 2>"$scratch/log" ||
        { cat "$scratch/log" >&2; exit 1; }
    sed 's/-lgcc_s *//' "$scratch/libs"
)
