# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# Builds as packagers and parent projects set them up. tests/cross has those for other machines.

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
    cmake -S workspace -B build "$@" | tee configured.txt
    cmake --build build
    prints true build/minimal
    cmake --install build --prefix "$PWD/prefix"
}

packagers_make() {
    source_below_a_workspace
    vendor_for workspace/frogjump
    ask_to_abort
    local before
    before=$(installed_files workspace)
    mkdir build
    CARGO_PROFILE_RELEASE_DEBUG=true make -C build -f ../workspace/frogjump/Makefile install \
        LDFLAGS='-Wl,-rpath,/from-ldflags -static' CC="env $CC -fuse-ld=gold" PREFIX="$PWD/prefix"
    equal "$(installed_files workspace)" "$before"
    readelf --dynamic prefix/lib/libfrogjump.so | grep /from-ldflags
    for library in prefix/lib/libfrogjump.{so,a}; do
        readelf --string-dump=.debug_str "$library" >names.txt
        grep -q hop_until_settled names.txt
    done
    sealed prefix/lib/libfrogjump.a
    runs_the_example prefix/lib/libfrogjump.a "${system_libs[@]}"
}

packagers_cmake() {
    source_below_a_workspace
    vendor_for workspace
    ask_to_abort
    mkdir no-shell
    ln -s /bin/false no-shell/sh
    PATH=$PWD/no-shell:$PATH CC="env $CC" in_a_cmake_project -DFROGJUMP_INSTALL=OFF -DCMAKE_SHARED_LINKER_FLAGS=-Wl,-rpath,/from-cmake
    equal "$(installed_files prefix)" ./bin/minimal
    readelf --dynamic build/frogjump/lib/libfrogjump.so | grep /from-cmake
}

# relative_cargo_home COMMAND...
relative_cargo_home() {
    source_below_a_workspace
    vendor_for home
    CARGO_HOME=home/.cargo "$@"
}

settings_in_the_build_directory() {
    source_below_a_workspace
    vendor_for .
    mv workspace ../elsewhere.$$
    trap 'rm -rf ../elsewhere.$$' EXIT
    make -f ../elsewhere.$$/frogjump/Makefile
    if has cmake; then cmake -S ../elsewhere.$$/frogjump -B build && cmake --build build; fi
}

abort_in_cargos_settings() {
    source_below_a_workspace
    mkdir workspace/.cargo
    printf '[build]\nrustflags = ["-Cpanic=abort"]\n' >workspace/.cargo/config.toml
    fails_saying "must unwind" make -C workspace/frogjump
}

crt_static_make() {
    source_below_a_workspace
    RUSTFLAGS=-Ctarget-feature=+crt-static make -C workspace/frogjump install PREFIX="$PWD/prefix" 2>said.txt
    grep "no shared library, since crt-static" said.txt
    equal "$(echo prefix/lib/libfrogjump*)" prefix/lib/libfrogjump.a
    local libs
    read -ra libs <workspace/frogjump/target/lib/static-libs.txt || true
    runs_the_example -static prefix/lib/libfrogjump.a "${libs[@]}"
}

crt_static_cmake() {
    source_below_a_workspace
    RUSTFLAGS=-Ctarget-feature=+crt-static in_a_cmake_project -DCMAKE_INSTALL_LIBDIR=lib
    grep "no shared library, since crt-static" configured.txt
    equal "$(echo prefix/lib/libfrogjump*)" prefix/lib/libfrogjump.a
    cmake -S "$root/examples/cmake-project" -B example -DCMAKE_PREFIX_PATH="$PWD/prefix"
    cmake --build example
    linked static example/route
}

without_binutils() {
    source_below_a_workspace
    make -C workspace/frogjump OBJCOPY=false 2>said.txt
    grep "the archive is not sealed" said.txt
    runs_the_example workspace/frogjump/target/lib/libfrogjump.a "${system_libs[@]}"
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

same_libc() {
    diff <(grep -A 3 'name = "libc"' "$root/Cargo.lock") <(grep -A 3 'name = "libc"' "$root/packaging/Cargo.lock")
}

# cmake_refuses MESSAGE CMAKE_OPTION...: its messages are wrapped, so they are joined first.
cmake_refuses() {
    if cmake -S "$root" -B build "${@:2}" >said.txt 2>&1; then return 1; fi
    tr -s ' \n' ' ' <said.txt | grep -F -- "$1"
}

check "make: offline, out of tree, below a workspace, with a packager's flags" packagers_make
check "make: a relative CARGO_HOME" relative_cargo_home make -f workspace/frogjump/Makefile
check "cargo's settings in the build directory" settings_in_the_build_directory
check "panic=abort in cargo's settings is refused" abort_in_cargos_settings
check "make: crt-static" crt_static_make
check "make: an archive that cannot be sealed still links" without_binutils
check "a Rust dependent exports the C API only by default" rust_dependent
check "the shipped libraries lock the crate's libc" same_libc

provide_cmake
if needs "building through CMake" cmake; then
    check "CMake: no shell, offline, below a workspace, and out of the parent's install" packagers_cmake
    check "CMake: a relative CARGO_HOME" relative_cargo_home in_a_cmake_project
    check "CMake: crt-static" crt_static_cmake
    check "CMake: an unknown machine" cmake_refuses "pass it as -DFROGJUMP_RUST_TARGET=NAME" \
        -DCMAKE_SYSTEM_NAME=Generic "-DCMAKE_C_FLAGS=-U__linux__"
    check "CMake: a compiler for another system" cmake_refuses 'has target_os="windows"' \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER_WORKS=ON -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    check "CMake: a Rust target for another machine" cmake_refuses "is not the toolchain's machine" \
        -DFROGJUMP_RUST_TARGET=s390x-unknown-linux-gnu
    check "CMake: a misspelt Rust target" cmake_refuses "rustc --print target-list" -DFROGJUMP_RUST_TARGET=frog
fi
