# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# What is particular to the build by CMake: parent projects, and toolchains that it must refuse.
. tests/common/workspace.sh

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

# Once the archive is sealed, a limit on the size of files kills CMake in the middle of its copy.
killed_in_the_last_copy() {
    build_quickly
    # shellcheck disable=SC2016 # For the stand-in to expand.
    stand_in archiver 'ar "$@" && if [ "$2" = sealed.a ]; then prlimit --pid $PPID --fsize=4096 --core=0; fi'
    cmake -S "$root" -B build -DCMAKE_AR="$PWD/bin/archiver"
    local status=0
    cmake -P build/build.cmake || status=$?
    equal "$status" $((128 + $(kill -l XFSZ)))
    [[ ! -e build/lib/libfrogjump.a ]]
}

# So it is the user's, even if root is the first to build.
configuring_makes_the_lock() {
    cmake -S "$root" -B build
    [[ -f build/lib/build.lock ]]
}

# cmake_refuses MESSAGE CMAKE_OPTION...
cmake_refuses() {
    unwrapped_failure cmake -S "$root" -B build "${@:2}" | grep -F -- "$1"
}

provide_cmake
if needs "building through CMake" cmake; then
    check "CMake: no shell, offline, below a workspace, and out of the parent's install" a_parent_project_with_no_shell
    check "CMake: with crt-static, frogjump::frogjump is the static library" a_parent_project_with_crt_static
    check "CMake: a parent's BUILD_SHARED_LIBS=OFF leaves both libraries" a_parent_project_without_shared_libraries
    check "CMake: a cargo that is not on the PATH" a_cargo_off_the_path
    check "CMake: the lock is made by whoever configures" configuring_makes_the_lock
    check "CMake: an unknown machine" cmake_refuses "pass it as -DFROGJUMP_RUST_TARGET=NAME" \
        -DCMAKE_SYSTEM_NAME=Generic "-DCMAKE_C_FLAGS=-U__linux__"
    check "CMake: a compiler for another system" cmake_refuses 'has target_os="windows"' \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER_WORKS=ON -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
    check "CMake: a Rust target for another machine" cmake_refuses "is not the toolchain's machine" \
        -DFROGJUMP_RUST_TARGET=s390x-unknown-linux-gnu
    check "CMake: a misspelt Rust target" cmake_refuses "rustc --print target-list" -DFROGJUMP_RUST_TARGET=frog
fi
if needs "killing a build" cmake prlimit; then
    check "CMake: a build that is killed leaves no part of an archive" killed_in_the_last_copy
fi
if needs "a recent CMake" python; then check "CMake: no policy warning" no_warning_from_a_recent_cmake; fi
