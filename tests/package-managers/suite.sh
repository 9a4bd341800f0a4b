# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# What vcpkg, Conan and Nix ask of an install, and do to it afterwards.

# install_with make|cmake PREFIX LIBDIR INCLUDEDIR [CMAKE_OPTION...]
install_with() {
    if [[ $1 == make ]]; then
        make --quiet -C "$root" install PREFIX="$2" LIBDIR="$3" INCLUDEDIR="$4"
        return
    fi
    build_quickly
    cmake -Werror=dev -S "$root" -B build -DCMAKE_INSTALL_PREFIX="$2" -DCMAKE_INSTALL_LIBDIR="$3" \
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

provide_cmake
if needs "installs for package managers" cmake pkg-config; then
    check "BUILD_SHARED_LIBS=OFF installs only the archive" only_the_archive
fi
