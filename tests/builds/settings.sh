# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# Both builds, under the settings that packagers give to the compiler, the linker and Cargo.
. tests/common/planted_panic.sh
. tests/common/workspace.sh

# runs_the_example LINK_FLAG...
runs_the_example() {
    "$CC" -I"$root/include" "$root/examples/c/minimal.c" "$@" -o minimal
    prints true ./minimal
}

# install_by make|cmake SOURCE: builds in build/ and installs in prefix/. What it says goes to said.txt.
# Both builds take CC, LDFLAGS and cargo's variables from the environment.
install_by() {
    local source=$2
    [[ $source == /* ]] || source=$PWD/$source
    if [[ $1 == make ]]; then
        mkdir -p build
        make -C build -f "$source/Makefile" install PREFIX="$PWD/prefix"
    else
        cmake -S "$source" -B build -DCMAKE_INSTALL_LIBDIR=lib ${OBJCOPY:+-DCMAKE_OBJCOPY="$OBJCOPY"} &&
            cmake --build build && cmake --install build --prefix "$PWD/prefix"
    fi 2>&1 | tee said.txt
}

# Each scenario below takes make or cmake. They have a recipe each, which these hold together.

a_packagers_flags() {
    source_below_a_workspace
    vendor_for workspace/frogjump
    ask_to_abort
    # A linker of the packager's choice, which cannot seal.
    # shellcheck disable=SC2016 # For the stand-in to expand.
    stand_in ld.gold 'case " $* " in *" -r "*) exit 1 ;; esac; exec ld.bfd "$@"'
    local before
    before=$(installed_files workspace)
    CARGO_PROFILE_RELEASE_DEBUG=true LDFLAGS='-Wl,-rpath,/from-ldflags -static' CC="env $CC -B$PWD/bin -fuse-ld=gold" \
        install_by "$1" workspace/frogjump
    equal "$(installed_files workspace)" "$before"
    readelf --dynamic prefix/lib/libfrogjump.so | grep /from-ldflags
    for library in prefix/lib/libfrogjump.{so,a}; do
        readelf --string-dump=.debug_str "$library" >names.txt
        grep -q hop_until_settled names.txt
    done
    sealed prefix/lib/libfrogjump.a
    runs_the_example prefix/lib/libfrogjump.a "${system_libs[@]}"
}

a_relative_cargo_home() {
    source_below_a_workspace
    # It is relative to where the command runs, and make's runs in build/.
    if [[ $1 == make ]]; then vendor_for build/home; else vendor_for home; fi
    CARGO_HOME=home/.cargo install_by "$1" workspace/frogjump
}

# settings_in DIRECTORY make|cmake: the source is not below that directory.
settings_in() {
    source_below_a_workspace
    mkdir -p outer/inner
    vendor_for "$1"
    cd outer/inner || return
    install_by "$2" ../../workspace/frogjump
}

a_linker_for_cargo_beside_cc() {
    source_below_a_workspace
    stand_in linker "exec $CC -Wl,-rpath,/from-cargos-linker \"\$@\""
    export "$(linker_variable "$(rust_host)")=$PWD/bin/linker"
    install_by "$1" workspace/frogjump
    readelf --dynamic prefix/lib/libfrogjump.so | grep /from-cargos-linker
    sealed prefix/lib/libfrogjump.a
}

# build_anew make|cmake: builds again in the folder that install_by left.
build_anew() {
    if [[ $1 == make ]]; then
        make -B -C build -f "$PWD/workspace/frogjump/Makefile"
    else
        cmake --build build --clean-first
    fi
}

# another_compiler make|cmake CARGO_SETTING...: its name stays the same, so cargo cannot tell.
another_compiler() {
    local compiler=$CC
    source_below_a_workspace
    export CC=$PWD/bin/compiler "${@:2}"
    stand_in compiler "exec $compiler -Wl,-rpath,/from-the-first \"\$@\""
    install_by "$1" workspace/frogjump
    readelf --dynamic prefix/lib/libfrogjump.so | grep /from-the-first
    stand_in compiler "exec $compiler -Wl,-rpath,/from-the-second \"\$@\""
    # A recent cargo can refuse to clean a folder without this file.
    find build -name CACHEDIR.TAG -delete
    build_anew "$1"
    find build -name "libfrogjump.so.$version" -exec readelf --dynamic {} + | grep /from-the-second
}

# two_builds_at_once make|cmake: the second starts while the first is at work, as an editor's would.
two_builds_at_once() {
    local compiler=$CC built=build/lib first lib
    [[ $1 == cmake ]] || built=build/target/lib
    source_below_a_workspace
    export CC=$PWD/bin/compiler
    # The first build pauses in its sealing step, until the second has either waited or cleaned.
    stand_in compiler "case \" \$* \" in *' -r '*)
    touch '$PWD/sealing'
    timeout 60 sh -c 'until grep -Eqs \"waiting|Compiling\" \"$PWD/second.txt\"; do sleep 0.1; done' ;;
esac
exec $compiler \"\$@\""
    install_by "$1" workspace/frogjump &
    first=$!
    while [[ ! -e sealing ]]; do
        kill -0 $first
        sleep 0.1
    done
    if [[ $1 == make ]]; then build_anew make; else cmake --build build --parallel 2; fi 2>&1 | tee second.txt
    wait $first
    grep "waiting for another build" second.txt
    lacks -e "not sealed" -e "failed to connect to jobserver" said.txt second.txt
    for lib in prefix/lib "$built"; do
        sealed "$lib/libfrogjump.a"
        runs_the_example -L"$lib" -lfrogjump -Wl,-rpath,"$PWD/$lib"
        linked shared minimal
    done
}

# Before each step of a second build, a stand-in installs, as a first `make install` might just then.
an_install_during_a_build() {
    local tool
    source_below_a_workspace
    install_by make workspace/frogjump
    local install="make -C '$PWD/build' -f '$PWD/workspace/frogjump/Makefile' -o target/lib/libfrogjump.a install"
    for tool in cargo cp ln mv; do
        stand_in $tool "export PATH='$PATH' MAKEFLAGS=
rm -rf '$PWD/stage'
{ $install PREFIX='$PWD/prefix' DESTDIR='$PWD/stage' && diff -r '$PWD/prefix' '$PWD/stage$PWD/prefix'; } >&2
echo \"$tool \$?\" >>'$PWD/steps.txt'
exec $tool \"\$@\""
    done
    PATH=$PWD/bin:$PATH build_anew make
    prints $'cargo 0\ncp 0\nln 0\nmv 0' sort -u steps.txt
}

crt_static_after_a_shared_library() {
    source_below_a_workspace
    install_by make workspace/frogjump
    RUSTFLAGS=-Ctarget-feature=+crt-static build_anew make
    equal "$(echo build/target/lib/libfrogjump*)" build/target/lib/libfrogjump.a
}

abort_in_cargos_settings() {
    source_below_a_workspace
    mkdir workspace/.cargo
    printf '[build]\nrustflags = ["-Cpanic=abort"]\n' >workspace/.cargo/config.toml
    fails_saying "must unwind" install_by "$1" workspace/frogjump
}

crt_static() {
    source_below_a_workspace
    RUSTFLAGS=-Ctarget-feature=+crt-static install_by "$1" workspace/frogjump
    grep "no shared library, since crt-static" said.txt
    equal "$(echo prefix/lib/libfrogjump*)" prefix/lib/libfrogjump.a
    local libs
    read -ra libs < <(sed -n 's/^Libs.private://p' prefix/lib/pkgconfig/frogjump.pc)
    runs_the_example -static prefix/lib/libfrogjump.a "${libs[@]}"
    grep -F -- "-lfrogjump ${libs[*]}" prefix/lib/pkgconfig/frogjump.pc
}

without_binutils() {
    source_below_a_workspace
    stand_in objcopy 'echo "objcopy: no such option" >&2; exit 1'
    OBJCOPY=$PWD/bin/objcopy install_by "$1" workspace/frogjump
    grep -A 2 "the archive is not sealed" said.txt >reason.txt
    grep -F "$PWD/bin/objcopy @" reason.txt
    grep -x "objcopy: no such option" reason.txt
    grep "what sealing needs" said.txt
    lacks bitcode said.txt
    runs_the_example prefix/lib/libfrogjump.a "${system_libs[@]}"
}

# With crt-static there is no shared library, which only some of Rust's linkers could make from bitcode.
an_archive_of_bitcode() {
    source_below_a_workspace
    RUSTFLAGS="-Clinker-plugin-lto -Ctarget-feature=+crt-static" install_by "$1" workspace/frogjump
    grep "the archive is not sealed" said.txt
    grep "linker-plugin-lto fills the archive with LLVM bitcode" said.txt
    lacks "what sealing needs" said.txt
}

without_symbolic_links() {
    source_below_a_workspace
    "$CC" -shared -fPIC "$root/tests/builds/no_symlinks.c" -o no_symlinks.so
    LD_PRELOAD=$PWD/no_symlinks.so install_by "$1" workspace/frogjump
    prints "" find build prefix -type l
    [[ -x prefix/lib/libfrogjump.so ]]
    runs_the_example -Lprefix/lib -lfrogjump -Wl,-rpath,"$PWD/prefix/lib"
    linked shared minimal
}

with_a_sanitizer() {
    local compiler=(clang -fsanitize=address -fsanitize-coverage=trace-pc-guard)
    source_below_a_workspace
    CC=${compiler[*]} install_by "$1" workspace/frogjump
    sealed prefix/lib/libfrogjump.a
    "${compiler[@]}" -Iprefix/include "$root/examples/c/minimal.c" prefix/lib/libfrogjump.a "${system_libs[@]}" -o minimal
    nm --defined-only minimal >symbols.txt
    grep -q __asan_init symbols.txt
    # Clang 14's runtime can crash at its start, where the system randomises addresses widely.
    prints true setarch --addr-no-randomize ./minimal
}

# With the optimisation of a release, which could drop what unwinding needs.
a_planted_panic() {
    plant_panics
    install_by "$1" source
    catches_the_panic "$PWD/prefix/lib"
}

# run_scenarios make|cmake
run_scenarios() {
    check "$1: offline, out of tree, below a workspace, with a packager's flags" a_packagers_flags "$1"
    check "$1: a relative CARGO_HOME" a_relative_cargo_home "$1"
    check "$1: cargo's settings in the build directory" settings_in outer/inner/build "$1"
    check "$1: cargo's settings above the build directory" settings_in outer "$1"
    check "$1: a linker for cargo wins over CC" a_linker_for_cargo_beside_cc "$1"
    check "$1: a forced build relinks, in cargo's old layout" another_compiler "$1" \
        RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT=false
    check "$1: a forced build relinks, in cargo's new layout" another_compiler "$1" \
        RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT=true
    check "$1: a second build waits for one that is running" two_builds_at_once "$1"
    check "$1: panic=abort in cargo's settings is refused" abort_in_cargos_settings "$1"
    check "$1: crt-static" crt_static "$1"
    check "$1: an archive that cannot be sealed still links, and the tool is quoted" without_binutils "$1"
    check "$1: linker-plugin-lto is named as the reason for not sealing" an_archive_of_bitcode "$1"
    check "$1: a folder with no symbolic links" without_symbolic_links "$1"
    if needs "a sanitizer" clang; then check "$1: a sanitizer in CC stays out of the archive" with_a_sanitizer "$1"; fi
    check "$1: a planted panic comes back as a status" a_planted_panic "$1"
}

run_scenarios make
check "make: crt-static leaves no shared library of an earlier build" crt_static_after_a_shared_library
check "make: an install is whole at every step of another build" an_install_during_a_build
if needs "locking with perl" perl; then
    check "make: it waits without flock too, as on macOS" without flock two_builds_at_once make
fi
provide_cmake
if needs "building through CMake" cmake; then run_scenarios cmake; fi
