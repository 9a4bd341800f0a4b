#!/bin/bash
# `make packages`: an archive for C and C++, a wheel, an sdist and the jar, in target/packages. For
# only some of them: scripts/packages.sh c|python|java. On Linux, Zig links against an old glibc.
set -euo pipefail
. "$(dirname "$0")/environment.sh"

packages=target/packages
libraries=target/package-lib
host=$(rust_host)

refuse_this_host() {
    echo "frogjump: make packages cannot serve $host, since $1." >&2
    echo "Use make install, pip install . or make java on this machine instead." >&2
    exit 1
}

zig_can_link() {
    echo 'int frog;' >target/zig-probe.c
    python -m ziglang cc -target "$(zig_target "$host")" -shared target/zig-probe.c -o target/zig-probe.so
}

# A panic's message names a source file, which must not show where it lay on this machine.
hide_paths() {
    local separator=$'\x1f' flags=${CARGO_ENCODED_RUSTFLAGS-} flag
    if [[ -z $flags ]]; then
        for flag in ${RUSTFLAGS-}; do flags+=${flags:+$separator}$flag; done
    fi
    # The last that matches counts.
    for flag in "$(rustc --print sysroot)=/rust" "$root=/frogjump" "$(pwd -P)=/frogjump" "$CARGO_HOME=/cargo"; do
        flags+=${flags:+$separator}--remap-path-prefix=$flag
    done
    export CARGO_ENCODED_RUSTFLAGS=$flags
}

# Once for the archive and the jar. CC still seals the static library, which Zig cannot.
build_libraries() {
    [[ -z ${libraries_are_built-} ]] || return 0
    (
        if has Linux; then
            printf '#!/bin/sh\nexec maturin zig cc -- -target %s "$@"\n' "$(zig_target "$host")" >target/zig-linker
            chmod +x target/zig-linker
            export "$(linker_variable "$host")=$root/target/zig-linker"
        fi
        # A shell reads the flags, as in make's own recipe.
        sh -c "sh packaging/build.sh $libraries ${LDFLAGS-}"
    )
    libraries_are_built=yes
}

# Root unpacks a file with the owner that it has in the archive, who would be some other user there.
tar_as_root() {
    case $(tar --version) in
        *GNU*) tar --numeric-owner --owner=0 --group=0 "$@" ;;
        *) tar --numeric-owner --uid 0 --gid 0 "$@" ;;
    esac
}

c_packages() {
    local name=libfrogjump-$version-$host stage=$root/target/package-stage
    local description=$stage/$name/lib/pkgconfig/frogjump.pc
    build_libraries
    rm -rf "$stage" $packages/libfrogjump-*.tar.gz
    DESTDIR=$stage INSTALL_PREFIX=/$name INSTALL_BINDIR=bin INSTALL_DOCDIR=share/doc/frogjump \
        sh packaging/install.sh install $libraries >/dev/null
    # It may be unpacked anywhere.
    # shellcheck disable=SC2016 # For pkg-config to expand.
    sed 's|^prefix=.*|prefix=${pcfiledir}/../..|' "$description" >"$stage/relocatable.pc"
    cp "$stage/relocatable.pc" "$description"
    install -m 644 packaging/README.md "$stage/$name/"
    # The variable keeps macOS from adding its own files.
    COPYFILE_DISABLE=1 tar_as_root -C "$stage" -czf "$packages/$name.tar.gz" "$name"
}

python_packages() {
    set -- --release --out $packages
    if has Linux; then
        set -- "$@" --zig --compatibility "manylinux_$(oldest_glibc "$host" | tr . _)"
        # glibc ends a thread with GCC's unwinder. Zig's own would crash on its frames.
        set -- "$@" -- "-Clink-arg=$(sh -c "$CC -print-file-name=libgcc_s.so.1")"
    fi
    rm -f $packages/frogjump-*.{whl,tar.gz}
    maturin sdist --out $packages
    maturin build "$@"
}

java_packages() {
    build_libraries
    rm -f $packages/frogjump-*.{jar,pom}
    sh scripts/jar.sh $libraries "$packages/frogjump-$version.jar"
}

if has Linux && [[ $host != *-linux-gnu* ]]; then refuse_this_host "its packages for Linux are for glibc"; fi
python_tools maturin ziglang
PATH=$root/target/venv/bin:$PATH
export CARGO_ZIGBUILD_PYTHON_PATH=$root/target/venv/bin/python
if has Linux && ! zig_can_link; then refuse_this_host "Zig cannot link for it with glibc $(oldest_glibc "$host")"; fi
hide_paths
mkdir -p $packages
(($# > 0)) || set -- c python java
for language; do "${language}_packages"; done
ls -1 $packages/*
