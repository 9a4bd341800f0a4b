# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# Real installs, outside the checkout.

route='0 1 3 5 8 12 17 is a shortest route'
project_make=(make --quiet --no-print-directory -C "$root")

expected_files() {
    printf './%s\n' include/frogjump.{h,hpp} lib/cmake/frogjump/frogjump-{config-version,config,targets}.cmake \
        lib/libfrogjump.{a,so,so.1,so."$version"} lib/pkgconfig/frogjump.pc share/doc/frogjump/{LICENSE,NOTICE}
}

install_and_uninstall() {
    (umask 077 && without_cargo "${project_make[@]}" install DESTDIR="$PWD/stage")
    local lib=stage/usr/local/lib
    equal "$(installed_files stage/usr/local)" "$(expected_files)"
    equal "$(find stage ! -perm -444)" ""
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

# header_as COMPILER LANGUAGE STANDARD
header_as() {
    "${project_make[@]}" install PREFIX="$PWD/prefix"
    cat >use.txt <<'CODE'
#include <frogjump.h>
#include <frogjump.h>
int main(void) {
    frog_options options = FROG_OPTIONS_INIT;
    const int32_t stone = 0;
    bool crosses = false;
    return frog_check(&stone, 1, &options, &crosses) != FROG_OK || !crosses;
}
CODE
    "$1" -std="$3" "${strict[@]}" -pedantic-errors -Iprefix/include -x "$2" use.txt -x none \
        prefix/lib/libfrogjump.a "${system_libs[@]}" -o use
    ./use
}

beside_another_rust_library() {
    "${project_make[@]}" install PREFIX="$PWD/prefix"
    rustc --edition 2024 --crate-type staticlib -O -C lto "$root/tests/builds/other.rs" -o libother.a
    local ours=prefix/lib/libfrogjump.a
    "$CC" "${strict[@]}" -Iprefix/include -c "$root/tests/builds/both.c"
    "$CC" both.o $ours libother.a "${system_libs[@]}" -o ours-first
    "$CC" both.o libother.a $ours "${system_libs[@]}" -o other-first
    ./ours-first
    ./other-first
}

# with_pkg_config PREFIX
with_pkg_config() {
    "${project_make[@]}" install PREFIX="$PWD/$1" LIBDIR=lib64
    links_by_pkg_config "$PWD/$1/lib64"
}

# links_by_pkg_config LIBDIR
links_by_pkg_config() {
    export PKG_CONFIG_PATH=$1/pkgconfig
    prints "$version" pkg-config --modversion frogjump
    cp -r "$root/examples/make-project" example
    make -C example
    [[ ! -e example/route-static ]]
    make -C example route-static
    linked shared example/route
    linked static example/route-static
    prints "$route" example/route
    prints "$route" example/route-static
}

# found_by_cmake PREFIX: the example project, against each library.
found_by_cmake() {
    cp -r "$root/examples/cmake-project" project
    cat >>project/CMakeLists.txt <<'CODE'
find_package(frogjump 1.0 CONFIG REQUIRED)
add_executable(route-static main.cpp)
target_compile_features(route-static PRIVATE cxx_std_17)
target_link_libraries(route-static PRIVATE frogjump::static)
CODE
    cmake -S project -B project-build -DCMAKE_PREFIX_PATH="$1"
    grep -F "frogjump_DIR:PATH=$1" project-build/CMakeCache.txt
    built_both_ways project-build
}

built_both_ways() {
    cmake --build "$1" --parallel 2
    linked shared "$1/route"
    linked static "$1/route-static"
    prints "$route" "$1/route"
    prints "$route" "$1/route-static"
}

staged_and_moved() {
    local multiarch
    multiarch=$("$CC" -print-multiarch)
    "${project_make[@]}" install DESTDIR="$PWD/stage" PREFIX=/usr LIBDIR="/usr/lib/$multiarch"
    mv stage/usr moved
    found_by_cmake "$PWD/moved"
}

prefix_with_a_space() {
    "${project_make[@]}" install PREFIX="$PWD/my prefix/"
    found_by_cmake "$PWD/my prefix"
    "${project_make[@]}" uninstall PREFIX="$PWD/my prefix"
    equal "$(installed_files "my prefix")" ""
}

# answers_version_requests PREFIX: and the last request is from a machine with other pointers.
answers_version_requests() {
    mkdir versions
    cat >versions/CMakeLists.txt <<CODE
cmake_minimum_required(VERSION 3.19)
project(versions NONE)
foreach(request "" 1 1.0 "$version;EXACT" 0.9...<2 0.9 1.999 2 0.1...<1)
  find_package(frogjump \${request} CONFIG QUIET PATHS "$1" NO_DEFAULT_PATH)
  file(APPEND found.txt "\${frogjump_FOUND}")
endforeach()
set(CMAKE_SIZEOF_VOID_P 2)
find_package(frogjump CONFIG QUIET PATHS "$1" NO_DEFAULT_PATH)
file(APPEND found.txt " \${frogjump_FOUND}")
CODE
    cmake -S versions -B versions/build
    equal "$(cat versions/found.txt)" "111110000 0"
}

version_requests() {
    "${project_make[@]}" install PREFIX="$PWD/prefix"
    answers_version_requests "$PWD/prefix"
}

gnu_directories() {
    # shellcheck disable=SC2016 # For make to expand.
    local places=(prefix=/opt/frog 'libdir=$(prefix)/lib64' includedir=/usr/include/frog DESTDIR="$PWD/stage")
    "${project_make[@]}" install "${places[@]}"
    ls stage/opt/frog/lib64/libfrogjump.{a,so} stage/usr/include/frog/frogjump.h stage/opt/frog/share/doc/frogjump/NOTICE
    grep -x includedir=/usr/include/frog stage/opt/frog/lib64/pkgconfig/frogjump.pc
    "${project_make[@]}" uninstall "${places[@]}"
    equal "$(installed_files stage)" ""
}

fetch_content() {
    build_quickly
    copy_source upstream
    commit_source upstream
    mkdir project
    cp "$root/examples/cmake-project/main.cpp" project/
    cat >project/CMakeLists.txt <<CODE
cmake_minimum_required(VERSION 3.16)
project(route LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
include(FetchContent)
FetchContent_Declare(frogjump GIT_REPOSITORY "$PWD/upstream" GIT_TAG $(git -C upstream rev-parse HEAD))
FetchContent_MakeAvailable(frogjump)
add_executable(route main.cpp)
target_link_libraries(route PRIVATE frogjump::frogjump)
$(sed -n 's/^\(set_target_properties(\)app /\1route /p' "$root/docs/install.md")
add_executable(route-static main.cpp)
target_link_libraries(route-static PRIVATE frogjump::static)
install(TARGETS route route-static)
CODE
    cmake -S project -B build -DBUILD_SHARED_LIBS=OFF
    built_both_ways build
    # The manual's two ways to make an installed program start.
    cmake --install build --prefix "$PWD/prefix"
    rm -r build
    prints "$route" prefix/bin/route
    prints "$route" prefix/bin/route-static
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

# Root's files would be 0/0 anyway, so for root a stand-in for tar first gives them to another user.
build_the_package() {
    if ((EUID == 0)); then
        stand_in tar "chown -Rh 1234:1234 '$root/target/package-stage' && exec '$(command -v tar)' \"\$@\""
    fi
    PATH=$PWD/bin:$PATH "$root/scripts/packages.sh" c
    equal "$(tar -tvf "$root"/target/packages/libfrogjump-*.tar.gz | awk '{ print $2 }' | sort -u)" 0/0
}

# Unpacks the archive for C and C++ as unpacked/.
unpack_the_package() {
    local name
    name=libfrogjump-$version-$(rust_host)
    mkdir download
    tar -C download -xf "$root/target/packages/$name.tar.gz"
    prints "$name" ls download
    mv "download/$name" unpacked
}

the_packages_files() {
    unpack_the_package
    equal "$(installed_files unpacked)" "$(echo ./README.md && expected_files)"
    sealed unpacked/lib/libfrogjump.a
    nm -D --defined-only unpacked/lib/libfrogjump.so | exports_only_the_api
    readelf --dynamic unpacked/lib/libfrogjump.so | grep -F 'soname: [libfrogjump.so.1]'
    needs_only_glibc_2_17 unpacked/lib/libfrogjump.so
    names_no_path_of_ours unpacked
    grep -q libunwind unpacked/lib/libfrogjump.so
    grep "C package.*libunwind" unpacked/share/doc/frogjump/NOTICE
}

the_package_by_pkg_config() {
    unpack_the_package
    without_cargo links_by_pkg_config "$PWD/unpacked/lib"
}

the_package_by_cmake() {
    unpack_the_package
    without_cargo found_by_cmake "$PWD/unpacked"
}

the_packages_readme() {
    unpack_the_package
    mv unpacked "my downloads"
    cd "my downloads" || return
    code_in README.md c >first.c
    code_in README.md cmake >CMakeLists.txt
    # A line at a time, since the shell goes on after a failure before &&.
    code_in README.md sh | sed 's/$/ || exit/' >lines.sh
    unset LD_LIBRARY_PATH
    without_cargo sh lines.sh >said.txt
    equal "$(grep -cx true said.txt)" 3
    linked shared shared
    linked static static
    linked shared build/first
}

check "install and uninstall, without cargo" install_and_uninstall
check "GNU's names for the directories" gnu_directories
check "only an install in a system directory runs ldconfig" loader_cache
check "a missing cargo says what to install" missing_cargo
check "the header as C99" header_as "$CC" c c99
check "the header as C17" header_as "$CC" c c17
check "the header as C++11" header_as "$CXX" c++ c++11
check "the header as C++20" header_as "$CXX" c++ c++20
check "beside another Rust library, in both orders" beside_another_rust_library

if needs "linking through pkg-config" pkg-config; then
    check "an install where nothing looks says what to set" unsearched_directories
    check "pkg-config, shared and static" with_pkg_config prefix
    check "pkg-config, with a space in the prefix" with_pkg_config "my prefix"
fi

provide_cmake
if needs "linking through CMake" cmake; then
    check "find_package, staged with a multiarch LIBDIR and then moved" staged_and_moved
    check "find_package, with a space in the prefix" prefix_with_a_space
    check "find_package checks the version and the pointer size" version_requests
    check "CMake builds out of tree, rebuilds and installs" cmake_build_and_install
    if needs FetchContent git; then check "FetchContent" fetch_content; fi
fi

if needs "the package for C and C++" python pkg-config cmake; then
    check "the package for C and C++ builds, and all in it is root's" build_the_package
    check "the package holds the install, sealed and for an old glibc" the_packages_files
    check "the package, through pkg-config and without Rust" the_package_by_pkg_config
    check "the package, through CMake and without Rust" the_package_by_cmake
    check "the lines of the package's README, in a folder with a space" the_packages_readme
fi
