#!/bin/sh
# Copies a finished build into place, or removes it: install.sh install BUILD_DIR | install.sh uninstall
# It needs no Rust. It reads the Makefile's directories, and prints each file's path.
set -eu
umask 022
root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/facts.sh"
action=$1 built=${2-}

# absolute PATH BASE: with no "//", "/./", "/../" or final slash. The root is the empty string.
absolute() {
    case $1 in
        /* | '') path=$1 ;;
        \~ | \~/*) path=$HOME${1#?} ;;
        *) if is_windows && is_absolute "$1"; then path=$(cygpath -u "$1"); else path=$2/$1; fi ;;
    esac
    printf '%s/\n' "$path" |
        sed -e 's|//*|/|g' -e :dot -e 's|/\./|/|' -e 't dot' -e 's|/[^/]*/\.\./|/|' -e 't dot' -e 's|/$||'
}

# from_libdir PATH: the same path, relative to libdir.
from_libdir() {
    base=$libdir up=
    while [ "${1#"$base"/}" = "$1" ]; do base=${base%/*} up=../$up; done
    printf '%s\n' "$up${1#"$base"/}"
}

# A path as pkg-config wants it: special characters escaped, and from ${prefix} if it lies there.
pc_path() {
    case $1 in "$prefix"/*) printf '%s' "\${prefix}" && set -- "${1#"$prefix"}" ;; esac
    printf '%s\n' "$1" | sed 's/[ "#'\''\\]/\\&/g'
}

# put PATH COMMAND...: removes the file, and if installing, makes it anew with `COMMAND... FILE`.
put() {
    file=$stage$1
    printf '%s\n' "$1"
    shift
    rm -f "$file"
    [ "$action" = install ] || return 0
    mkdir -p "${file%/*}"
    "$@" "$file"
}

# fill TEMPLATE FILE: replaces each @name@ with that variable.
fill() {
    awk '{ while (match($0, /@[a-z_]+@/)) {
        printf "%s%s", substr($0, 1, RSTART - 1), ENVIRON[substr($0, RSTART + 1, RLENGTH - 2)]
        $0 = substr($0, RSTART + RLENGTH) } print }' "$root/packaging/$1" >"$2"
}

# require_fact VALUE FILE
require_fact() {
    [ -z "$1" ] || return 0
    echo "frogjump: $built/$2 is incomplete, so nothing was installed. Run \`make -B\`, and install again." >&2
    exit 1
}

stage=$(absolute "${DESTDIR-}" "$PWD")
prefix=$(absolute "${INSTALL_PREFIX?}" "$PWD")
libdir=$(absolute "${INSTALL_LIBDIR:-lib}" "$prefix")
includedir=$(absolute "${INSTALL_INCLUDEDIR:-include}" "$prefix")
docdir=$(absolute "${INSTALL_DOCDIR:?}" "$prefix")
cmakedir=$libdir/cmake/frogjump
shareddir=$libdir
[ "$kind" != dll ] || shareddir=$(absolute "${INSTALL_BINDIR:?}" "$prefix")

# What the templates are filled with.
if [ "$action" = install ]; then
    static_libs=$(cat "$built/static-libs.txt")
    pointer_size=$(awk -F'"' '/^target_pointer_width/ { print $2 / 8 }' "$built/cfg.txt")
    require_fact "$static_libs" static-libs.txt
    require_fact "$pointer_size" cfg.txt
    [ -f "$built/$shared" ] || shared=
fi
case ${shared:+$kind} in
    macho) pc_libs="-Wl,-rpath,\${libdir} -lfrogjump" ;;
    # It names the archive, so even a link without --static needs the system's libraries.
    '') pc_libs="-lfrogjump $static_libs" ;;
    *) pc_libs=-lfrogjump ;;
esac
pc_static_libs=${static_libs-}
pc_prefix=$(pc_path "$prefix")
pc_libdir=$(pc_path "$libdir")
pc_includedir=$(pc_path "$includedir")
libdir_to_include=$(from_libdir "$includedir")
libdir_to_shared=${shared:+$(from_libdir "$shareddir/$shared")}
# For libraries outside the prefix, the directory above them stands in for it.
case $libdir in "$prefix"/*) prefix_to_libdir=${libdir#"$prefix"/} ;; *) prefix_to_libdir=${libdir##*/} ;; esac
cmakedir_to_prefix=$(printf '%s\n' "$prefix_to_libdir/cmake/frogjump/" | sed 's|[^/]*/|../|g')
absolute_libdir=$(if is_absolute "${INSTALL_LIBDIR-}"; then printf %s "$libdir"; fi)
absolute_includedir=$(if is_absolute "${INSTALL_INCLUDEDIR-}"; then printf %s "$includedir"; fi)
export version major kind static soname link_name static_libs pointer_size \
    pc_prefix pc_libdir pc_includedir pc_libs pc_static_libs libdir_to_include libdir_to_shared \
    prefix_to_libdir cmakedir_to_prefix absolute_libdir absolute_includedir

for name in frogjump.h frogjump.hpp; do put "$includedir/$name" install -m 644 "$root/include/$name"; done
for name in LICENSE NOTICE; do put "$docdir/$name" install -m 644 "$root/$name"; done
put "$libdir/$static" install -m 644 "$built/$static"
if [ -n "$shared" ]; then
    put "$shareddir/$shared" install -m 755 "$built/$shared"
    if [ "$kind" = dll ]; then
        put "$libdir/$link_name" install -m 644 "$built/$link_name"
    else
        put "$libdir/$soname" link_or_copy "$shared"
        put "$libdir/$link_name" link_or_copy "$soname"
    fi
fi
put "$libdir/pkgconfig/frogjump.pc" fill frogjump.pc.in
for name in config config-version; do put "$cmakedir/frogjump-$name.cmake" fill "frogjump-$name.cmake.in"; done
put "$cmakedir/frogjump-targets.cmake" install -m 644 "$root/packaging/frogjump-targets.cmake"
[ "$action" = install ] || rmdir "$stage$cmakedir" "$stage$docdir" 2>/dev/null || true

[ -z "$stage" ] || exit 0

# is_among DIRECTORY LIST: whether it is one of these, which lie between colons or lines.
is_among() {
    printf '%s\n' "$2" | tr : '\n' | {
        # shellcheck disable=SC3013 # Every sh has -ef, and /lib may be a link to /usr/lib.
        while IFS= read -r other; do [ ! "$other" -ef "$1" ] || return 0; done
        return 1
    }
}

# advise PROGRAM DIRECTORY VARIABLE
advise() {
    echo "frogjump: $1 does not look in $2. Add that directory to $3." >&2
}

# In a system directory such as /usr/local/lib, glibc's loader finds only what is in its cache.
PATH=$PATH:/sbin:/usr/sbin
cached=$(ldconfig -N -X -v 2>/dev/null | sed -n 's|^\(/[^:]*\):.*|\1|p')
if is_among "$libdir" "$cached"; then
    ldconfig >&2 || echo "frogjump: run ldconfig as root, to update the loader's cache." >&2
fi

# A program for another machine is not run here.
[ "$action" = install ] && [ -z "${RUST_TARGET-}" ] || exit 0
if searched=$(pkg-config --variable=pc_path pkg-config 2>/dev/null); then
    is_among "$libdir/pkgconfig" "${PKG_CONFIG_PATH-}:${PKG_CONFIG_LIBDIR-$searched}" ||
        advise pkg-config "$libdir/pkgconfig" PKG_CONFIG_PATH
fi
# On macOS the program's rpath does the loader's job. A loader with no cache has fixed directories.
case ${shared:+$kind} in
    elf) is_among "$libdir" "${LD_LIBRARY_PATH-}:${cached:-/lib:/usr/lib:/usr/local/lib}" ||
        advise "the loader" "$libdir" LD_LIBRARY_PATH ;;
    dll) is_among "$shareddir" "$PATH" || advise Windows "$shareddir" PATH ;;
esac
