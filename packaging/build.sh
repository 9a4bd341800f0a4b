#!/bin/sh
# make's build: build.sh OUTPUT_DIR [LINKER_FLAG...]. It reads RUST_TARGET, CC, AR and OBJCOPY.
# The last three are text for the shell, as in a recipe, so `eval` makes words of them.
set -eu
root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/facts.sh"
require_rust
target=${RUST_TARGET:-$(rust_host)}
case $target in *-msvc)
    echo "frogjump: make does not build for $target. With MSVC, use CMake:" >&2
    echo "  cmake -S . -B build && cmake --build build" >&2
    exit 1
    ;;
esac
mkdir -p "$1"
out=$(CDPATH='' cd "$1" && pwd)
shift

# Prints each flag as rustc takes it, on a line of its own. The linker runs in another directory.
for_rustc() {
    prefix=
    for flag; do
        flag=$prefix$flag
        prefix=
        case $flag in
            -static | -static-pie | -pie) continue ;;
            -L) prefix=-L && continue ;;
            -L[!=]*) is_absolute "${flag#-L}" || flag=-L$PWD/${flag#-L} ;;
        esac
        printf '%s\n' "-Clink-arg=$flag"
    done
}
# shellcheck disable=SC2086 # There may be several options.
link_arguments=$(for_rustc $name_options "$@")

# Builds in one folder take turns, since each deletes files that another may be using. Cargo's lock
# covers only one run of cargo. This one ends with the script, however that ends. Compilers run with
# 9>&-, or a server that they start, such as sccache's, would keep it.
exec 9>>"$out/build.lock"
waiting="frogjump: waiting for another build in $out"
# macOS has perl, but no flock. With neither, or on a disk that has no locks, the build goes ahead.
if command -v flock >/dev/null; then
    status=0
    flock -n 9 2>/dev/null || status=$?
    # To util-linux's flock, 1 means that the lock is taken. Those of BusyBox and toybox give 1 for any failure,
    # so with them this message also appears on a disk that has no locks.
    if [ $status = 1 ]; then
        echo "$waiting" >&2
        flock 9 || true
    fi
elif command -v perl >/dev/null; then
    perl -MFcntl=:flock -e '
        exit if flock(STDOUT, LOCK_EX | LOCK_NB) or not $!{EWOULDBLOCK};
        warn("@ARGV\n");
        flock(STDOUT, LOCK_EX);' "$waiting" >&9
fi

# Cargo runs in the source tree, to find vendored crates. It also gets the settings that it would
# find from the build directory, the nearest last so that they win.
set --
directory=$PWD
while [ "${root#"${directory%/}"/}" = "$root" ] && [ "$directory" != "$root" ]; do
    [ ! -f "$directory/.cargo/config.toml" ] || set -- --config "$directory/.cargo/config.toml" "$@"
    directory=${directory%/*}
done
set -- "$@" --locked --release --target "$target" --config 'profile.release.panic="unwind"'
is_absolute "${CARGO_HOME:-/}" || CARGO_HOME=$PWD/$CARGO_HOME
# A panic must unwind, to become a status.
for name in $(env | sed -n 's/^\([A-Z0-9_]*RUSTFLAGS\)=.*panic=abort.*/\1/p'); do
    export "$name=$(printenv "$name" | sed 's/panic=abort/panic=unwind/g')"
done
# Unlike the variable, --target-dir makes `cargo clean` refuse a folder that has lost its CACHEDIR.TAG.
run_cargo() { (cd "$root/packaging" && CARGO_TARGET_DIR=$out/cargo FROGJUMP_VERSION=$version cargo "$@" 9>&-); }

# CC may be several words, and rustc takes one. This writes a script, and sets $linker to its path.
wrap_compiler() {
    if ! is_windows; then
        linker=$out/linker
        printf '#!/bin/sh\nexec %s "$@"\n' "$CC" >"$linker"
        chmod +x "$linker"
        return
    fi
    # Windows starts no shell script, and knows no path such as /ucrt64/bin/gcc.
    linker=$out/linker.cmd
    eval "set -- $CC"
    case $1 in /*) program=$(cygpath -w "$1") && shift && set -- "$program" "$@" ;; esac
    line=
    for word; do
        case $word in *[!-A-Za-z0-9_=+,./:]*) word=\"$word\" ;; esac
        line="$line$word "
    done
    printf '@%s%%*\r\n' "$line" >"$linker"
}

# An install may be reading the last build's files. So the new ones wait here until all are whole.
new=$out/new
rm -rf "$new"
mkdir "$new"

# Cargo cannot see that the compiler behind a linker's name has changed, so have it link anew.
said=$(run_cargo clean "$@" --package frogjump-c 2>&1) || { printf '%s\n' "$said" >&2; exit 1; }

# A dry run shows the target's facts, and whether anything asks for debug information.
run_cargo rustc "$@" --no-default-features --verbose -- --print cfg --print target-libdir >"$new/cfg.txt" 2>&1 ||
    { cat "$new/cfg.txt" >&2; exit 1; }
strip=yes
if grep -Eq '[^-]debuginfo=[^0n]| -g[ `]' "$new/cfg.txt"; then strip=; fi
set -- "$@" -- --cfg shipped --print "native-static-libs=$out/rustc-libs.txt"
# rustc can misalign a Mach-O file that it strips, and macOS then refuses it. So there the linker strips.
if [ "$kind" = macho ]; then
    set -- "$@" -Cstrip=none ${strip:+-Clink-arg=-Wl,-x,-S}
else
    set -- "$@" ${strip:+-Cstrip=symbols}
fi
# With crt-static, Rust for musl usually needs LLVM's unwinder, which a C compiler lacks. rustup has a
# copy in a private folder, and rustc can put that into the archive.
unwinder=-lunwind has_no_copy=
if grep -q '^target_env="musl"' "$new/cfg.txt" && grep -q '^target_feature="crt-static"' "$new/cfg.txt"; then
    private=$(grep '[/\\]rustlib[/\\].*[/\\]lib$' "$new/cfg.txt")/self-contained
    if [ -f "$private/libunwind.a" ]; then
        set -- "$@" "-Lnative=$private" -lstatic=unwind
        # It finds a program's frames by an index, which not every compiler asks the linker for.
        unwinder=-Wl,--eh-frame-hdr
        if eval "${CC:-cc} '-###' -static -x c /dev/null" 2>&1 9>&- | grep -q -e --eh-frame-hdr; then unwinder=; fi
    else
        has_no_copy=yes
    fi
fi
while IFS= read -r argument; do set -- "$@" ${argument:+"$argument"}; done <<LINES
$link_arguments
LINES
# A linker that is chosen for cargo by name wins over CC.
if [ -n "${CC-}" ] && ! printenv "$(linker_variable "$target")" >/dev/null; then
    wrap_compiler
    set -- "$@" "-Clinker=$linker"
fi
built=$out/cargo/$target/release
# With crt-static, cargo neither cleans nor replaces the shared library of an earlier build.
rm -f "$built/$link_name"
run_cargo rustc "$@"
# Alpine's own Rust has no copy either, but uses GCC's unwinder.
if [ -n "$has_no_copy" ] && grep -q -e -lunwind "$out/rustc-libs.txt"; then
    echo "frogjump: this Rust has no unwinder for musl, so programs link -lunwind. On Alpine, install llvm-libunwind-static." >&2
fi

cd "$new"
# The C compiler adds these two itself. Naming gcc_s would break -static, and Xcode warns of a second System.
sed "s/-lgcc_s *//; s/-lSystem *//; s/-lunwind/$unwinder/" "$out/rustc-libs.txt" >static-libs.txt

# seal_step COMMAND...: if it fails, this quotes it.
seal_step() {
    if said=$("$@" 2>&1); then
        [ -z "$said" ] || printf '%s\n' "$said" >&2
        return 0
    fi
    printf '%s\n' "frogjump: the archive is not sealed, because this command failed:" "$*" ${said:+"$said"} >&2
    if grep -q 'crate-name frogjump .*linker-plugin-lto' cfg.txt; then
        echo "frogjump: -Clinker-plugin-lto fills the archive with LLVM bitcode, which GNU ld cannot read." >&2
        echo "Build without that flag, or link your program with an lld as recent as Rust's LLVM." >&2
    else
        echo 'frogjump: docs/install.md says what sealing needs, under "Beside other libraries".' >&2
    fi
    return 1
}

# exports.ld explains the sealing. Even with -nostdlib, clang would add the runtime of a sanitizer or a
# profiler. So every -f flag is dropped, and sanitizers are overruled in case CC is a script.
seal() {
    eval "set -- ${CC:-cc}"
    objcopy=$("$@" -print-prog-name=objcopy)
    ar=$("$@" -print-prog-name=ar)
    for word; do
        shift
        case $word in -f[a-z]* | --coverage) ;; *) set -- "$@" "$word" ;; esac
    done
    seal_step "$@" -r -nostdlib -fno-sanitize=all -fuse-ld=bfd -Wl,--gc-sections \
        "$root/packaging/exports.ld" "$built/$static" -o sealed.o || return
    if [ -n "${OBJCOPY-}" ]; then eval "set -- $OBJCOPY"; else set -- "$objcopy"; fi
    seal_step "$@" "@$root/packaging/seal.txt" ${strip:+--strip-debug} sealed.o || return
    if [ -n "${AR-}" ]; then eval "set -- $AR"; else set -- "$ar"; fi
    seal_step "$@" crsD sealed.a sealed.o
}

if [ "$kind" != elf ] || ! seal 9>&-; then cp "$built/$static" sealed.a; fi
rm -f sealed.o

if [ ! -f "$built/$link_name" ]; then
    explain_no_shared_library
elif [ "$kind" = dll ]; then
    cp "$built/$shared" "$built/$link_name" .
else
    cp "$built/$link_name" "$shared"
    link_or_copy "$shared" "$soname"
    link_or_copy "$soname" "$link_name"
fi

cd "$out"
set --
for file in *frogjump.*; do
    if [ ! -e "$new/$file" ] && [ "$file" != "$static" ]; then set -- "$@" "$file"; fi
done
# A rename leaves no moment without the file, and spares a program that has the old one mapped.
for file in cfg.txt static-libs.txt "$shared" "$soname" "$link_name"; do
    if [ -f "$new/$file" ] || [ -L "$new/$file" ]; then mv -f "$new/$file" .; fi
done
# These have no successor, as with an older version.
for file; do rm -f "$file"; done
# Last, since make takes this file to mean that the build is whole.
mv -f "$new/sealed.a" "$static"
rm -rf "$new"
