# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# For the suites that install the libraries, and build the example projects against them.

# shellcheck disable=SC2034 # For the suites.
project_make=(make --quiet --no-print-directory -C "$root")
route='0 1 3 5 8 12 17 is a shortest route'

expected_files() {
    printf './%s\n' include/frogjump.{h,hpp} lib/cmake/frogjump/frogjump-{config-version,config,targets}.cmake \
        lib/libfrogjump.{a,so,so.1,so."$version"} lib/pkgconfig/frogjump.pc share/doc/frogjump/{LICENSE,NOTICE}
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
