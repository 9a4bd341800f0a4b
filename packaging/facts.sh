# shellcheck shell=sh disable=SC2034
# The version and the file names. Set $root to the checkout, then source this.

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' "${root:?}/Cargo.toml")
major=${version%%.*}

read -r _ kind static shared soname link_name name_options <<ROW
$(awk -v target="${RUST_TARGET:-$(uname -s)}" '!/^#/ && target ~ $1' "$root/packaging/platforms.txt" |
    sed "s/@version@/$version/g; s/@major@/$major/g; s/ -$//")
ROW

# On MSYS2 a path may be in Windows's form too.
is_absolute() {
    case $1 in /* | \\* | [A-Za-z]:[/\\]*) ;; *) return 1 ;; esac
}

is_windows() {
    case $(uname -s) in MINGW* | MSYS* | CYGWIN*) ;; *) return 1 ;; esac
}

oldest_rust() {
    sed -n 's/^rust-version = "\(.*\)"$/\1/p' "$root/Cargo.toml"
}

require_cargo() {
    command -v cargo >/dev/null && return
    echo "frogjump: cargo was not found. Install Rust $(oldest_rust) or later from https://rustup.rs," >&2
    echo "then open a new shell so that cargo is on PATH. Only building needs it." >&2
    exit 1
}

rust_host() {
    "${RUSTC:-rustc}" -vV | sed -n 's/^host: //p'
}

# linker_variable TARGET: the name of the variable that chooses cargo's linker.
linker_variable() {
    echo "CARGO_TARGET_$1_LINKER" | LC_ALL=C tr 'a-z.-' 'A-Z__'
}
