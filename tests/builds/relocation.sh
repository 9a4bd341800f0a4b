# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# What vcpkg, Conan and Nix ask of an install, and do to it afterwards.

# install_with make|cmake PREFIX LIBDIR INCLUDEDIR [CMAKE_OPTION...]
install_with() {
    if [[ $1 == make ]]; then
        make --quiet -C "$root" install PREFIX="$2" LIBDIR="$3" INCLUDEDIR="$4"
        return
    fi
    build_quickly
    # CMake 4.4 warns of any absolute folder, and some packagers must give them.
    local warnings=(-Werror=dev)
    [[ $3 != /* && $4 != /* ]] || warnings=()
    cmake "${warnings[@]}" -S "$root" -B build -DCMAKE_INSTALL_PREFIX="$2" -DCMAKE_INSTALL_LIBDIR="$3" \
        -DCMAKE_INSTALL_INCLUDEDIR="$4" "${@:5}"
    cmake --build build
    cmake --install build
}

# consumed_by_cmake shared|static PREFIX
consumed_by_cmake() {
    cmake -Werror=dev -S "$root/examples/cmake-project" -B consumer -DCMAKE_PREFIX_PATH="$2"
    grep -F "frogjump_DIR:PATH=$2" consumer/CMakeCache.txt
    cmake --build consumer
    linked "$1" consumer/route
    prints "0 1 3 5 8 12 17 is a shortest route" consumer/route
}

# consumed_by_pkg_config shared|static PREFIX
consumed_by_pkg_config() {
    local flags
    export PKG_CONFIG_LIBDIR=$2/lib/pkgconfig
    read -ra flags <<<"$(pkg-config --cflags --libs frogjump)"
    "$CC" "$root/examples/c/minimal.c" "${flags[@]}" -o minimal
    linked "$1" minimal
    LD_LIBRARY_PATH=$(pkg-config --variable=libdir frogjump) prints true ./minimal
}

only_the_archive() {
    install_with cmake "$PWD/prefix" lib include -DBUILD_SHARED_LIBS=OFF
    equal "$(echo prefix/lib/libfrogjump*)" prefix/lib/libfrogjump.a
    sealed prefix/lib/libfrogjump.a
    consumed_by_cmake static "$PWD/prefix"
    consumed_by_pkg_config static "$PWD/prefix"
    # A recent glibc would link without them.
    [[ $(pkg-config --libs frogjump) == *-lfrogjump*-lpthread* ]]

    install_with cmake "$PWD/both" lib include -DBUILD_SHARED_LIBS=ON
    ls both/lib/libfrogjump.{a,so}
}

# like_vcpkg make|cmake LIBDIR
like_vcpkg() {
    install_with "$1" "$PWD/package" "$2" include
    mv "package/$2/cmake/frogjump" package/share/
    # shellcheck disable=SC2016 # For CMake to expand.
    sed -Ei 's|(get_filename_component\(PACKAGE_PREFIX_DIR "\$\{CMAKE_CURRENT_LIST_DIR\}/)(\.\./)+(" ABSOLUTE\))|\1../../\3|' \
        package/share/frogjump/*.cmake
    mv package installed
    lacks -rlF "$PWD" installed/share
    consumed_by_cmake shared "$PWD/installed"
}

# like_nix make|cmake LIBDIR
like_nix() {
    install_with "$1" "$PWD/out" "$PWD/$2" "$PWD/dev/include"
    mkdir dev/lib
    mv "$2"/{cmake,pkgconfig} dev/lib/
    consumed_by_cmake shared "$PWD/dev"
    consumed_by_pkg_config shared "$PWD/dev"
}

# moved_without_the_headers make|cmake
moved_without_the_headers() {
    install_with "$1" "$PWD/prefix" lib "$PWD/headers"
    mkdir deeper
    mv prefix deeper/
    consumed_by_cmake shared "$PWD/deeper/prefix"
}

# A package that depends on frogjump finds it in the middle of its own configuration file.
leaves_the_callers_prefix() {
    install_with make "$PWD/prefix" lib include
    cat >CMakeLists.txt <<'CODE'
cmake_minimum_required(VERSION 3.16)
project(caller NONE)
set(PACKAGE_PREFIX_DIR "/its own")
find_package(frogjump CONFIG REQUIRED)
file(WRITE said.txt "${PACKAGE_PREFIX_DIR}")
CODE
    cmake -S . -B build -DCMAKE_PREFIX_PATH="$PWD/prefix"
    prints "/its own" cat said.txt
}

with_a_recent_cmake() {
    (cd "$root" && python_tools cmake)
    PATH=$root/target/venv/bin:$PATH
    "$@"
}

provide_cmake
if needs "installs for package managers" cmake pkg-config; then
    check "BUILD_SHARED_LIBS=OFF installs only the archive" only_the_archive
    check "find_package leaves its caller's PACKAGE_PREFIX_DIR" leaves_the_callers_prefix
    for tool in make cmake; do
        check "$tool: the CMake files move to share/, as with vcpkg" like_vcpkg $tool lib
        check "$tool: the descriptions move to another prefix, as with Nix" like_nix $tool out/lib
        check "$tool: absolute headers stay behind when the prefix moves" moved_without_the_headers $tool
    done
    check "make: as with vcpkg, from a deeper directory" like_vcpkg make lib/deeper
    check "make: as with Nix, with the libraries outside the prefix" like_nix make libraries/lib
fi
if needs "a recent CMake" python pkg-config; then
    check "a recent CMake: absolute folders, as with Nix" with_a_recent_cmake like_nix cmake out/lib
fi
