# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# Programs that link frogjump: by hand, through pkg-config, and through CMake.
. tests/common/projects.sh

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
    prints "" installed_files "my prefix"
}

version_requests() {
    "${project_make[@]}" install PREFIX="$PWD/prefix"
    answers_version_requests "$PWD/prefix"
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

check "the header as C99" header_as "$CC" c c99
check "the header as C17" header_as "$CC" c c17
check "the header as C++11" header_as "$CXX" c++ c++11
check "the header as C++20" header_as "$CXX" c++ c++20
check "beside another Rust library, in both orders" beside_another_rust_library

if needs "linking through pkg-config" pkg-config; then
    check "pkg-config, shared and static" with_pkg_config prefix
    check "pkg-config, with a space in the prefix" with_pkg_config "my prefix"
fi

provide_cmake
if needs "linking through CMake" cmake; then
    check "find_package, staged with a multiarch LIBDIR and then moved" staged_and_moved
    check "find_package, with a space in the prefix" prefix_with_a_space
    check "find_package checks the version and the pointer size" version_requests
    if needs FetchContent git; then check "FetchContent" fetch_content; fi
fi
