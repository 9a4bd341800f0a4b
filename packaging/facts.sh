# shellcheck shell=sh disable=SC2034
# The version and the file names. Set $root to the checkout, then source this.

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' "${root:?}/Cargo.toml")
major=${version%%.*}
rustc=${RUSTC:-${CARGO_BUILD_RUSTC:-rustc}}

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

# is_older VERSION OTHER: by their first two numbers.
is_older() {
    echo "$1 $2" | awk '{ split($1, a, "."); split($2, b, "."); exit !(a[1] < b[1] || a[1] == b[1] && a[2] < b[2]) }'
}

# require_recent cargo|rustc
require_recent() {
    # rustup chooses a toolchain by the directory, and cargo runs in this one.
    said=$(cd "$root/packaging" && "$1" --version) || exit
    found=$(echo "$said" | sed -n 's/^[a-z]* \([0-9]*\.[0-9]*\.[0-9]*\).*/\1/p')
    if [ -n "$found" ] && is_older "$found" "$(oldest_rust)"; then
        echo "frogjump: found $1 $found, but needs Rust $(oldest_rust) or later. Get it from https://rustup.rs," >&2
        echo "or run \`rustup update\` if you have rustup. Only building needs it." >&2
        exit 1
    fi
}

# Left to itself, an old Rust would complain of the manifest or of the source instead.
require_rust() {
    if ! command -v cargo >/dev/null; then
        echo "frogjump: cargo was not found. Install Rust $(oldest_rust) or later from https://rustup.rs," >&2
        echo "then open a new shell so that cargo is on PATH. Only building needs it." >&2
        exit 1
    fi
    require_recent cargo
    # Cargo's settings may name a rustc that is not on the PATH.
    if command -v "$rustc" >/dev/null; then require_recent "$rustc"; fi
}

rust_host() {
    said=$("$rustc" -vV) || return
    echo "$said" | sed -n 's/^host: //p'
}

# linker_variable TARGET: the name of the variable that chooses cargo's linker.
linker_variable() {
    echo "CARGO_TARGET_$1_LINKER" | LC_ALL=C tr 'a-z.-' 'A-Z__'
}

# link_or_copy TARGET LINK: a virtual machine's shared folder may have no symbolic links. A relative
# target lies beside the link.
link_or_copy() {
    rm -f "$2"
    if ln -s "$1" "$2" 2>/dev/null; then return; fi
    if is_absolute "$1"; then cp "$1" "$2"; else cp "$(dirname "$2")/$1" "$2"; fi
}

explain_no_shared_library() {
    echo "frogjump: no shared library, since crt-static allows none. RUSTFLAGS=-Ctarget-feature=-crt-static gives one." >&2
}
