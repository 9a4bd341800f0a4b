# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# Builds as packagers and parent projects set them up. tests/builds/cross has those for other machines.
. tests/common/planted_panic.sh

# Puts the source in workspace/frogjump, below a Cargo workspace that does not list it.
source_below_a_workspace() {
    build_quickly
    copy_source workspace/frogjump
    printf '[workspace]\nresolver = "2"\nmembers = []\n' >workspace/Cargo.toml
}

# Leaves cargo nothing but the vendored crates, which it finds by the settings in this directory.
vendor_for() {
    mkdir -p "$1/.cargo"
    cargo vendor --locked --manifest-path workspace/frogjump/packaging/Cargo.toml "$PWD/vendor" >"$1/.cargo/config.toml"
    prints libc ls vendor
    export CARGO_NET_OFFLINE=true CARGO_HOME=$PWD/empty-home
}

# The library does not compile unless it unwinds, so a build that succeeds has overruled these.
ask_to_abort() {
    export CARGO_PROFILE_RELEASE_PANIC=abort RUSTFLAGS='-C panic=abort'
}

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
    OBJCOPY=$(type -P false) install_by "$1" workspace/frogjump
    grep "the archive is not sealed" said.txt
    runs_the_example prefix/lib/libfrogjump.a "${system_libs[@]}"
}

without_symbolic_links() {
    source_below_a_workspace
    "$CC" -shared -fPIC "$root/tests/builds/no_symlinks.c" -o no_symlinks.so
    LD_PRELOAD=$PWD/no_symlinks.so install_by "$1" workspace/frogjump
    equal "$(find build prefix -type l)" ""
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

# catches_the_panic LIBDIR
catches_the_panic() {
    local compile=("$CC" -I"$root/include" "$root/tests/c-abi/planted_panic.c")
    sealed "$1/libfrogjump.a"
    "${compile[@]}" -L"$1" -lfrogjump -Wl,-rpath,"$1" -o shared
    "${compile[@]}" "$1/libfrogjump.a" "${system_libs[@]}" -o static
    "${compile[@]}" -static "$1/libfrogjump.a" "${system_libs[@]}" -o all-static
    linked shared shared
    for program in shared static all-static; do meets_each_panic "./$program"; done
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
    check "$1: panic=abort in cargo's settings is refused" abort_in_cargos_settings "$1"
    check "$1: crt-static" crt_static "$1"
    check "$1: an archive that cannot be sealed still links" without_binutils "$1"
    check "$1: a folder with no symbolic links" without_symbolic_links "$1"
    if needs "a sanitizer" clang; then check "$1: a sanitizer in CC stays out of the archive" with_a_sanitizer "$1"; fi
    check "$1: a planted panic comes back as a status" a_planted_panic "$1"
}

# in_a_cmake_project CMAKE_OPTION...: builds a program with the copy of frogjump as a subdirectory.
in_a_cmake_project() {
    cat >workspace/CMakeLists.txt <<CODE
cmake_minimum_required(VERSION 3.16)
project(parent C)
add_subdirectory(frogjump)
add_executable(minimal "$root/examples/c/minimal.c")
target_link_libraries(minimal PRIVATE frogjump::frogjump)
install(TARGETS minimal)
CODE
    cmake -S workspace -B build "$@"
    cmake --build build
    prints true build/minimal
    cmake --install build --prefix "$PWD/prefix"
}

a_parent_project_with_no_shell() {
    source_below_a_workspace
    vendor_for workspace
    ask_to_abort
    mkdir no-shell
    ln -s /bin/false no-shell/sh
    PATH=$PWD/no-shell:$PATH CC="env $CC" in_a_cmake_project -DFROGJUMP_INSTALL=OFF -DCMAKE_SHARED_LINKER_FLAGS=-Wl,-rpath,/from-cmake
    equal "$(installed_files prefix)" ./bin/minimal
    readelf --dynamic build/frogjump/lib/libfrogjump.so | grep /from-cmake
}

a_parent_project_without_shared_libraries() {
    source_below_a_workspace
    in_a_cmake_project -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_LIBDIR=lib
    linked shared build/minimal
    ls prefix/lib/libfrogjump.{a,so}
}

a_parent_project_with_crt_static() {
    source_below_a_workspace
    RUSTFLAGS=-Ctarget-feature=+crt-static in_a_cmake_project -DCMAKE_INSTALL_LIBDIR=lib
    cmake -S "$root/examples/cmake-project" -B example -DCMAKE_PREFIX_PATH="$PWD/prefix"
    cmake --build example
    linked static example/route
}

make_with_msvc() {
    stand_in rustc 'echo host: x86_64-pc-windows-msvc'
    PATH=$PWD/bin:$PATH fails_saying "use CMake" make -f "$root/Makefile"
    [[ ! -e target ]]
}

a_rustc_that_fails() {
    stand_in rustc 'echo "no toolchain is installed" >&2; exit 1'
    PATH=$PWD/bin:$PATH fails_saying "no toolchain is installed" make -f "$root/Makefile"
    [[ ! -e target ]]
}

# on_msys2 SYSTEM: its tools are stand-ins. Cargo's fails at the real build, and shows what it was given.
# shellcheck disable=SC2016 # For the stand-ins to expand.
on_msys2() {
    stand_in uname "echo $1-10.0-22631"
    stand_in rustc 'echo host: x86_64-pc-windows-gnu'
    stand_in cargo 'case $* in --version | *"--print cfg"*) exit ;; esac; printf "%s\n" "home $CARGO_HOME" "$@"; exit 1'
    stand_in cygpath 'case $1$2 in -w/ucrt64/bin/gcc) printf %s "C:\\msys 64\\gcc" ;; -uC:/frog) echo /c/frog ;; esac'
    PATH=$PWD/bin:$PATH
}

msys2s_linker() {
    on_msys2 MINGW64_NT
    fails_saying "-Clinker=$PWD/target/lib/linker.cmd" make -f "$root/Makefile" CC="ccache gcc"
    prints $'@ccache gcc %*\r' cat target/lib/linker.cmd
    fails_saying linker.cmd make -f "$root/Makefile" CC="/ucrt64/bin/gcc -m64"
    prints $'@"C:\\msys 64\\gcc" -m64 %*\r' cat target/lib/linker.cmd
}

msys2s_paths() {
    on_msys2 MINGW64_NT
    for home in 'C:\Users\frog\.cargo' d:/cargo '\\server\cargo'; do
        CARGO_HOME=$home fails_saying "home $home"$'\n' make -f "$root/Makefile"
    done
    make --quiet -f "$root/Makefile" uninstall PREFIX=C:/frog DESTDIR="$PWD/stage" >said.txt
    grep -x /c/frog/include/frogjump.h said.txt
}

# shell_of_windows SYSTEM
shell_of_windows() {
    on_msys2 "$1"
    make --quiet -f "$root/Makefile" uninstall DESTDIR="$PWD/stage" >said.txt
    grep -x /usr/local/bin/frogjump.dll said.txt
}

a_clone_that_asks_for_crlf() {
    build_quickly
    copy_source upstream
    commit_source upstream
    git -c core.autocrlf=true clone --quiet upstream clone
    make --quiet -C clone run >said.txt
    grep -x true said.txt
}

# With crt-static some of the package's values are empty, as they are for Windows.
no_warning_from_a_recent_cmake() {
    (cd "$root" && python_tools cmake)
    # shellcheck disable=SC2317 # The scenario calls it.
    cmake() {
        if [[ $1 == -S ]]; then set -- -Werror=dev "$@"; fi
        "$root/target/venv/bin/cmake" "$@"
    }
    a_parent_project_with_crt_static
}

a_cargo_off_the_path() {
    source_below_a_workspace
    without_cargo in_a_cmake_project -DFROGJUMP_CARGO="$(rustc --print sysroot)/bin/cargo"
}

# The package's shared library has Zig's unwinder.
a_planted_panic_in_the_package() {
    plant_panics
    (cd "$root" && python_tools maturin ziglang)
    mkdir -p source/target "$XDG_CACHE_HOME"
    ln -s "$root/target/venv" "$XDG_CACHE_HOME" source/target/
    source/scripts/packages.sh c
    tar -xf source/target/packages/*.tar.gz
    catches_the_panic "$PWD"/libfrogjump-*/lib
}

zig_knows_each_machine() {
    local target machine
    (cd "$root" && python_tools ziglang)
    echo 'int frog;' >frog.c
    while read -r target machine; do
        "$root/target/venv/bin/python" -m ziglang cc -target "$(zig_target "$target")" -shared frog.c -o frog.so
        readelf --file-header frog.so | tr -s ' \n' ' ' | grep -E "$machine"
    done <<'MACHINES'
x86_64-unknown-linux-gnu X86-64
i686-unknown-linux-gnu 80386
armv7-unknown-linux-gnueabihf Machine: ARM
powerpc64le-unknown-linux-gnu little endian.*PowerPC64
MACHINES
    prints arm-linux-gnueabihf.2.17 zig_target armv7-unknown-linux-gnueabihf
}

# packages_refuse HOST REASON
packages_refuse() {
    stand_in rustc "echo host: $1"
    PATH=$PWD/bin:$PATH fails_saying "cannot serve $1, since $2" "$root/scripts/packages.sh" c
}

# A macro that is defined twice is a warning to every compiler.
warnings_are_errors_only_in_ci() {
    local example=(cargo test --locked --quiet --manifest-path "$root/Cargo.toml" --test c-abi programs::the_minimal_example)
    export CC="$CC -DTWICE=1 -DTWICE=2"
    CI='' "${example[@]}" >said.txt
    grep "ok. 1 passed" said.txt
    CI=true fails_saying TWICE "${example[@]}"
}

suites_off_linux() {
    stand_in uname 'echo Darwin'
    PATH=$PWD/bin:$PATH CI='' "$root/scripts/test-all.sh" c-abi/libraries builds/install >said.txt
    equal "$(grep -c '^SKIP .*Linux' said.txt)" 2
    PATH=$PWD/bin:$PATH CI=true fails_saying "CI allows no skips" "$root/scripts/test-all.sh" c-abi/libraries
}

# A Rust library that depends on the crate, in a workspace that holds the checkout.
rust_dependent() {
    copy_source frogjump
    mkdir src
    echo '#[unsafe(no_mangle)] pub extern "C" fn mine() -> bool { frogjump::can_cross(&[0, 1]) }' >src/lib.rs
    cat >Cargo.toml <<CODE
[workspace]
[package]
name = "mine"
edition = "2024"
[lib]
crate-type = ["cdylib"]
[features]
c-api = ["frogjump/default"]
[dependencies]
frogjump = { path = "frogjump", default-features = false }
CODE
    export CARGO_TARGET_DIR=$PWD/target
    cargo build
    equal "$(nm -D --defined-only --format=just-symbols target/debug/libmine.so)" mine
    cargo build --features c-api
    nm -D --defined-only target/debug/libmine.so | grep -v mine | exports_only_the_api
}

the_crate() {
    copy_source source
    export CARGO_TARGET_DIR=$PWD/target
    (cd source && cargo package --locked --quiet)
    tar -tf "target/package/frogjump-$version.crate" | cut -d/ -f2 | grep -v '^Cargo\.' | LC_ALL=C sort -u >listed.txt
    equal "$(xargs <listed.txt)" "LICENSE NOTICE README.md src"
}

same_libc() {
    diff <(grep -A 3 'name = "libc"' "$root/Cargo.lock") <(grep -A 3 'name = "libc"' "$root/packaging/Cargo.lock")
}

# cmake_refuses MESSAGE CMAKE_OPTION...
cmake_refuses() {
    unwrapped_failure cmake -S "$root" -B build "${@:2}" | grep -F -- "$1"
}

run_scenarios make
check "make: with MSVC it stops at once, and points to CMake" make_with_msvc
check "make: it stops at once if rustc fails" a_rustc_that_fails
check "make: on MSYS2, CC becomes a linker that Windows can start" msys2s_linker
check "make: on MSYS2, a path with a drive letter is absolute" msys2s_paths
for system in MINGW64_NT MSYS_NT CYGWIN_NT; do check "make: $system is Windows" shell_of_windows $system; done
if needs "a clone" git; then check "make run, in a clone with core.autocrlf" a_clone_that_asks_for_crlf; fi
check "warnings fail the tests only in CI" warnings_are_errors_only_in_ci
check "off Linux, the suites that need it are skipped visibly" suites_off_linux
check "a Rust dependent exports the C API only by default" rust_dependent
check "cargo package builds, and holds only the crate" the_crate
check "the shipped libraries lock the crate's libc" same_libc

provide_cmake
if needs "building through CMake" cmake; then
    run_scenarios cmake
    check "CMake: no shell, offline, below a workspace, and out of the parent's install" a_parent_project_with_no_shell
    check "CMake: with crt-static, frogjump::frogjump is the static library" a_parent_project_with_crt_static
    check "CMake: a parent's BUILD_SHARED_LIBS=OFF leaves both libraries" a_parent_project_without_shared_libraries
    check "CMake: a cargo that is not on the PATH" a_cargo_off_the_path
    check "CMake: an unknown machine" cmake_refuses "pass it as -DFROGJUMP_RUST_TARGET=NAME" \
        -DCMAKE_SYSTEM_NAME=Generic "-DCMAKE_C_FLAGS=-U__linux__"
    check "CMake: a compiler for another system" cmake_refuses 'has target_os="windows"' \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER_WORKS=ON -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    check "CMake: a Rust target for another machine" cmake_refuses "is not the toolchain's machine" \
        -DFROGJUMP_RUST_TARGET=s390x-unknown-linux-gnu
    check "CMake: a misspelt Rust target" cmake_refuses "rustc --print target-list" -DFROGJUMP_RUST_TARGET=frog
fi
if needs "a recent CMake" python; then check "CMake: no policy warning" no_warning_from_a_recent_cmake; fi
if needs "the package for C and C++" python; then
    check "the package catches a planted panic" a_planted_panic_in_the_package
    check "Zig knows the name that it is given for each machine" zig_knows_each_machine
    check "make packages refuses musl" packages_refuse x86_64-unknown-linux-musl "its packages for Linux are for glibc"
    for machine in riscv64gc loongarch64; do
        check "make packages refuses $machine" packages_refuse $machine-unknown-linux-gnu "Zig cannot link"
    done
fi
