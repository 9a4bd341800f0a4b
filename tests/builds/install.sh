# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# What make and CMake install, where they put it, and what they say about it.
. tests/common/projects.sh

install_and_uninstall() {
    (umask 077 && without_cargo "${project_make[@]}" install DESTDIR="$PWD/stage")
    local lib=stage/usr/local/lib
    equal "$(installed_files stage/usr/local)" "$(expected_files)"
    prints "" find stage ! -perm -444
    equal "$(readlink $lib/libfrogjump.so) $(readlink $lib/libfrogjump.so.1)" "libfrogjump.so.1 libfrogjump.so.$version"
    readelf --dynamic $lib/libfrogjump.so | grep -F 'soname: [libfrogjump.so.1]'
    grep -x prefix=/usr/local $lib/pkgconfig/frogjump.pc
    touch $lib/libother.so
    without_cargo "${project_make[@]}" uninstall DESTDIR="$PWD/stage"
    equal "$(installed_files stage)" ./usr/local/lib/libother.so
}

# A stand-in for ldconfig, whose one system directory is system/lib.
stand_in_for_ldconfig() {
    mkdir bin
    cat >bin/ldconfig <<CODE
#!/bin/sh
if [ \$# = 0 ]; then printf refreshed, >>"$PWD/log"; else echo "$PWD/system/lib: (from a file)"; fi
CODE
    chmod +x bin/ldconfig
    PATH=$PWD/bin:$PATH
}

loader_cache() {
    stand_in_for_ldconfig
    "${project_make[@]}" install PREFIX="$PWD/private"
    "${project_make[@]}" install PREFIX="$PWD/system" DESTDIR="$PWD/stage"
    [[ ! -e log ]]
    "${project_make[@]}" install PREFIX="$PWD/system"
    "${project_make[@]}" uninstall PREFIX="$PWD/system"
    prints refreshed,refreshed, cat log
}

# advises VARIABLES MAKE_ARGUMENT...: the install names these on standard error, and no others.
advises() {
    "${project_make[@]}" install "${@:2}" 2>said.txt
    equal "$(sed 's/.*Add that directory to //' said.txt | xargs)" "$1"
}

unsearched_directories() {
    stand_in_for_ldconfig
    unset LD_LIBRARY_PATH PKG_CONFIG_PATH
    advises "PKG_CONFIG_PATH. LD_LIBRARY_PATH." PREFIX="$PWD/my own"
    grep -F "$PWD/my own/lib/pkgconfig" said.txt
    advises PKG_CONFIG_PATH. PREFIX="$PWD/system"
    PKG_CONFIG_LIBDIR=$PWD/system/lib/pkgconfig advises "" PREFIX="$PWD/system"
    PKG_CONFIG_PATH="/other:$PWD/my own/lib/pkgconfig/" LD_LIBRARY_PATH="$PWD/my own/lib" advises "" PREFIX="$PWD/my own"
    advises "" PREFIX=/opt/frog DESTDIR="$PWD/stage"
}

missing_cargo() {
    copy_source source
    fails_saying "Install Rust" without_cargo make -C source
    fails_saying "Install Rust" without_cargo make -C source test
}

an_incomplete_build() {
    local file
    mkdir -p target/lib
    for file in cfg.txt static-libs.txt; do
        cp "$root"/target/lib/{libfrogjump.*,*.txt} target/lib/
        : >target/lib/$file
        fails_saying "$file is incomplete" make -f "$root/Makefile" install PREFIX="$PWD/prefix"
        [[ ! -e prefix ]]
    done
}

gnu_directories() {
    # shellcheck disable=SC2016 # For make to expand.
    local places=(prefix=/opt/frog 'libdir=$(prefix)/lib64' includedir=/usr/include/frog DESTDIR="$PWD/stage")
    "${project_make[@]}" install "${places[@]}"
    ls stage/opt/frog/lib64/libfrogjump.{a,so} stage/usr/include/frog/frogjump.h stage/opt/frog/share/doc/frogjump/NOTICE
    grep -x includedir=/usr/include/frog stage/opt/frog/lib64/pkgconfig/frogjump.pc
    "${project_make[@]}" uninstall "${places[@]}"
    prints "" installed_files stage
}

cmake_build_and_install() {
    build_quickly
    copy_source "my source"
    local before
    before=$(find "my source")
    fails_saying "Install Rust" without_cargo "$(command -v cmake)" -S "my source" -B no-cargo
    cmake -Werror=dev -S "my source" -B "my build" -DCMAKE_INSTALL_LIBDIR=lib
    cmake --build "my build"
    sed -i 's/c"success"/c"a change in the source"/' "my source/src/ffi.rs"
    cmake --build "my build"
    equal "$(find "my source" | sort)" "$(sort <<<"$before")"
    without_cargo "$(command -v cmake)" --install "my build" --prefix "$PWD/prefix"
    equal "$(installed_files prefix)" "$(expected_files)"
    equal "$(grep -c . "my build/install_manifest.txt")" "$(expected_files | wc -l)"
    grep -q "a change in the source" prefix/lib/libfrogjump.so
    found_by_cmake "$PWD/prefix"
    answers_version_requests "$PWD/prefix"
    sealed prefix/lib/libfrogjump.a

    cmake --install "my build" --prefix "$PWD/runtime" --component Runtime
    cmake --install "my build" --prefix "$PWD/development" --component Development
    equal "$(installed_files runtime)" "$(expected_files | grep -E '\.so\.|share')"
    equal "$(installed_files development)" "$(expected_files | grep -Ev '\.so\.|share')"

    stand_in_for_ldconfig
    DESTDIR=$PWD/stage cmake --install "my build" --prefix "$PWD/system"
    cmake --install "my build" --prefix "$PWD/system"
    prints refreshed, cat log

    # As from CPack's archive, which is unpacked anywhere.
    mv prefix unpacked
    if has pkg-config; then links_by_pkg_config "$PWD/unpacked/lib"; fi
}

# This runs the system's own ldconfig, and DESTDIR keeps it from changing the cache.
cmake_finds_ldconfig_off_the_path() {
    local cmake
    cmake=$(command -v cmake)
    stand_in ldconfig "echo a sysroot"
    PATH=/nowhere CMAKE_PREFIX_PATH=$PWD DESTDIR=$PWD/stage "$cmake" --trace-expand -Dfrogjump_libdir=/usr/lib \
        -P "$root/packaging/cmake/ldconfig.cmake" 2>trace.txt
    grep -E "execute_process\(COMMAND (/usr)?/sbin/ldconfig -N" trace.txt
}

check "install and uninstall, without cargo" install_and_uninstall
check "GNU's names for the directories" gnu_directories
check "only an install in a system directory runs ldconfig" loader_cache
check "an incomplete build is not installed" an_incomplete_build
check "a missing cargo says what to install" missing_cargo

if needs "advice on pkg-config" pkg-config; then
    check "an install where nothing looks says what to set" unsearched_directories
fi

provide_cmake
if needs "installing through CMake" cmake; then
    check "CMake builds out of tree, rebuilds and installs" cmake_build_and_install
    check "CMake finds the system's ldconfig, off the PATH and beside a sysroot's" cmake_finds_ldconfig_off_the_path
fi
