# shellcheck shell=bash
# Sourced by the development scripts. Whatever they fetch goes into target/, with one exception:
# `make test-cross` adds targets to the user's own Rust, through rustup.

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root" || exit
. scripts/cargo-environment.sh
export XDG_CACHE_HOME=$root/target/cache PIP_CACHE_DIR=$root/target/pip-cache
export PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1
export CC=${CC:-cc} CXX=${CXX:-c++} JNA_JAR=${JNA_JAR:-/usr/share/java/jna.jar}

# A newer compiler's new warning must not fail a user's tests.
strict=(-Wall -Wextra -pedantic)
[[ ${CI-} != true ]] || strict+=(-Werror)

# has TOOL: a command, or "python" (with venv and pip), "jna", "Linux" or "bash-4.4".
has() {
    case $1 in
        python) python3 -c 'import ensurepip, venv' 2>/dev/null ;;
        jna) [[ -f $JNA_JAR ]] ;;
        Linux) [[ $(uname -s) == Linux ]] ;;
        bash-4.4) ((100 * BASH_VERSINFO[0] + BASH_VERSINFO[1] >= 404)) ;;
        *) command -v "$1" >/dev/null ;;
    esac
}

# oldest_glibc RUST_TARGET: the packages need no newer one. Zig has no 2.17 for little-endian PowerPC,
# and 2.24 is the next that a wheel can name.
oldest_glibc() {
    if [[ $1 == powerpc64le-* ]]; then echo 2.24; else echo 2.17; fi
}

# zig_target RUST_TARGET: Zig's name for a machine that runs Linux, with that glibc.
zig_target() {
    local architecture=${1%%-*} abi=gnu
    case $architecture in
        i?86) architecture=x86 ;;
        armv7) architecture=arm ;;
    esac
    [[ $1 != *eabi* ]] || abi=gnueabi${1##*eabi}
    echo "$architecture-linux-$abi.$(oldest_glibc "$1")"
}

# Installs these packages into target/venv, at the versions in constraints.txt.
python_tools() {
    [[ -x target/venv/bin/pip ]] || python3 -m venv target/venv
    target/venv/bin/python -m pip install --quiet --constraint scripts/constraints.txt "$@"
}

# Installs what this directory's package.json asks for, into a copy of it in target/node.
node_tools() {
    mkdir -p "$root/target/node"
    cp -r "$1" "$root/target/node/"
    npm install --silent --no-audit --no-fund --no-update-notifier --cache "$root/target/npm-cache" \
        --prefix "$root/target/node/$(basename "$1")"
}

# Copies the source, as it stands in the working tree, into a new directory.
copy_source() {
    mkdir -p "$1"
    tar -C "$root" -cf - --exclude=./{.git,build,dist} --exclude=target . | tar -C "$1" -xf - --no-same-owner
}

# Makes that directory a git repository with one commit.
commit_source() {
    git -C "$1" init --quiet
    git -C "$1" add --all
    git -C "$1" -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false \
        commit --quiet --message 'The working tree'
}
