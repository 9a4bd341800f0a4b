#!/bin/sh
# Copies a finished build into place, or removes it. It needs no Rust.
#   install.sh install BUILD_DIR | install.sh uninstall
# It reads PREFIX, LIBDIR, INCLUDEDIR and DESTDIR, and prints each file's path.
set -eu
umask 022
root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/facts.sh"

# absolute PATH BASE: with no "//", "/./", "/../" or final slash. The root is the empty string.
absolute() {
    case $1 in
        /*) path=$1 ;;
        \~ | \~/*) path=$HOME${1#?} ;;
        *) path=$2/$1 ;;
    esac
    printf '%s/\n' "$path" |
        sed -e 's|//*|/|g' -e :dot -e 's|/\./|/|' -e 't dot' -e 's|/[^/]*/\.\./|/|' -e 't dot' -e 's|/$||'
}

# relative PATH BASE
relative() {
    base=$2 up=
    while [ "${1#"$base"/}" = "$1" ]; do
        base=${base%/*} up=../$up
    done
    printf '%s\n' "$up${1#"$base"/}"
}

# A path as pkg-config wants it: special characters escaped, and from ${prefix} if it lies there.
pc_path() {
    case $1 in
        "$prefix"/*) printf '%s' "\${prefix}" && set -- "${1#"$prefix"}" ;;
    esac
    printf '%s\n' "$1" | sed 's/[ "#'\''\\]/\\&/g'
}

# fill TEMPLATE NAME VALUE...: replaces each @NAME@.
fill() {
    template=$1 script=
    shift
    while [ $# -gt 0 ]; do
        script="${script}s|@$1@|$(printf '%s\n' "$2" | sed 's/[|&\\]/\\&/g')|g;"
        shift 2
    done
    sed "$script" "$root/packaging/$template"
}

# place PATH [MODE]: writes standard input there, as a new file.
place() {
    mkdir -p "$stage${1%/*}"
    rm -f "$stage$1"
    cat >"$stage$1"
    chmod "${2:-644}" "$stage$1"
}

prefix=$(absolute "${PREFIX-/usr/local}" "$PWD")
[ -n "${PREFIX-default}" ] || prefix=
libdir=$(absolute "${LIBDIR:-lib}" "$prefix")
includedir=$(absolute "${INCLUDEDIR:-include}" "$prefix")
cmakedir=$libdir/cmake/frogjump
stage=${DESTDIR:+$(absolute "$DESTDIR" "$PWD")}

files() {
    printf '%s\n' "$includedir/frogjump.h" "$includedir/frogjump.hpp" \
        "$libdir/$shared" "$libdir/$soname" "$libdir/$link_name" "$libdir/libfrogjump.a" \
        "$libdir/pkgconfig/frogjump.pc" "$cmakedir/frogjump-config.cmake" \
        "$cmakedir/frogjump-config-version.cmake" "$cmakedir/frogjump-targets.cmake"
}

case $1 in
    install)
        libs=$(cat "$2/static-libs.txt")
        place "$includedir/frogjump.h" <"$root/include/frogjump.h"
        place "$includedir/frogjump.hpp" <"$root/include/frogjump.hpp"
        place "$libdir/libfrogjump.a" <"$2/libfrogjump.a"
        place "$libdir/$shared" 755 <"$2/$shared"
        ln -sf "$shared" "$stage$libdir/$soname"
        ln -sf "$soname" "$stage$libdir/$link_name"
        fill frogjump.pc.in version "$version" static_libs "$libs" prefix "$(pc_path "$prefix")" \
            libdir "$(pc_path "$libdir")" includedir "$(pc_path "$includedir")" |
            place "$libdir/pkgconfig/frogjump.pc"
        fill frogjump-config.cmake.in shared "$shared" recorded_name "$recorded_name" \
            static_libs "$libs" includedir "$(relative "$includedir" "$libdir")" |
            place "$cmakedir/frogjump-config.cmake"
        fill frogjump-config-version.cmake.in version "$version" major "$major" |
            place "$cmakedir/frogjump-config-version.cmake"
        place "$cmakedir/frogjump-targets.cmake" <"$root/packaging/frogjump-targets.cmake"
        ;;
    uninstall)
        files | while IFS= read -r file; do rm -f "$stage$file"; done
        [ ! -d "$stage$cmakedir" ] || rmdir "$stage$cmakedir"
        ;;
    *) echo "usage: install.sh install BUILD_DIR | install.sh uninstall" >&2 && exit 2 ;;
esac
files

# In a system directory such as /usr/local/lib, the loader finds only what is in its cache.
if [ -z "$stage" ] && ldconfig -N -X -v 2>/dev/null | cut -d: -f1 | grep -qxF "$libdir"; then
    ldconfig >&2 || echo "frogjump: run ldconfig as root, to update the loader's cache." >&2
fi
