# shellcheck shell=bash disable=SC2154 # scripts/test-cross.sh sets the variables.
# macOS and iOS. Their files are linked and read here, but never run.

# Zig's description of Apple's system library stands in for the SDK.
make_macos_sdk() {
    local description name
    description=$(echo "$root"/target/venv/lib/python*/site-packages/ziglang/lib/libc/darwin/libSystem.tbd)
    mkdir -p sdk/usr/lib
    for name in System c m iconv; do sed 's/arm64e.x1-/arm64-/g' "$description" >sdk/usr/lib/lib$name.tbd; done
    ln -s "${description%/darwin/*}/include/any-darwin-any" sdk/usr/include
    export SDKROOT=$PWD/sdk
    # CMake uses rpaths only if this program names a recent macOS.
    printf '#!/bin/sh\necho 11.0\n' >sdk/sw_vers
    chmod +x sdk/sw_vers
    PATH=$SDKROOT:$PATH
}

# for_macos make|cmake RUST_ARCHITECTURE APPLES_NAME
for_macos() {
    local compiler=(clang "--target=$3-apple-macos11" -fuse-ld=lld) flags
    make_macos_sdk
    toolchain Darwin clang "CMAKE_C_COMPILER_TARGET $3-apple-macos11" "CMAKE_OSX_SYSROOT $SDKROOT" \
        "CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool" \
        CMAKE_{EXE,SHARED}"_LINKER_FLAGS_INIT -fuse-ld=lld"
    if [[ $1 == make ]]; then install_by_make "$2-apple-darwin" CC="${compiler[*]}"; else install_by_cmake; fi
    equal "$(llvm-objdump --macho --dylib-id prefix/lib/libfrogjump.dylib | tail -n 1)" @rpath/libfrogjump.1.dylib
    llvm-readobj --file-headers prefix/lib/libfrogjump.dylib | grep "Arch: $2"
    llvm-nm --extern-only --defined-only prefix/lib/libfrogjump.dylib | sed 's/ _/ /' | exports_only_the_api

    # The compiler adds -lSystem itself, and Xcode warns of a second.
    find . -name rustc-libs.txt -exec cat {} + | grep -e -lSystem
    lacks -r -e -lSystem prefix/lib/{pkgconfig,cmake}

    # The README's example. It starts if its install name leads to the library by its rpath.
    read -ra flags <<<"$(PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig pkg-config --cflags --libs frogjump)"
    "${compiler[@]}" "$root/examples/c/minimal.c" "${flags[@]}" -o minimal
    ls "$(llvm-objdump --macho --private-headers minimal | awk '$1 == "path" { print $2 }')/libfrogjump.1.dylib"
    build_c_tests "$root/examples/c/minimal"
}

# Without Apple's SDK nothing for iOS can be linked, so this stops after configuring.
configures_for_ios() {
    provide_std aarch64-apple-ios
    make_macos_sdk
    mv sdk iPhoneOS17.0.sdk
    toolchain iOS clang "CMAKE_C_COMPILER_TARGET arm64-apple-ios15.1" "CMAKE_OSX_SYSROOT $PWD/iPhoneOS17.0.sdk" \
        "CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool" "CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY"
    cmake -S "$root" -B build -DCMAKE_TOOLCHAIN_FILE="$PWD/toolchain.cmake" -DCMAKE_OSX_DEPLOYMENT_TARGET=15.1 \
        -DFROGJUMP_RUST_TARGET=aarch64-apple-ios
    grep IPHONEOS_DEPLOYMENT_TARGET=15.1 build/build.cmake
}

# load_command FILE FIELD
load_command() {
    llvm-objdump --macho --private-headers "$1" | awk -v field="$2" '$1 == field { print $2 }'
}

# aligned_and_stripped LIBRARY BUILD...: macOS 27 refuses a file whose string table is not on a multiple
# of 8. rustc's stripping leaves it so if the number of indirect symbols is odd. Where the number is
# even, the library is built again with an object that imports one variable more.
aligned_and_stripped() {
    "${@:2}"
    if (($(load_command "$1" nindirectsyms) % 2 == 0)); then
        echo 'extern int opterr; __attribute__((used)) static int import(void) { return opterr; }' |
            clang --target=arm64-apple-macos14 -c -x c - -o import.o
        RUSTFLAGS=-Clink-arg=$PWD/import.o "${@:2}"
    fi
    equal "$(($(load_command "$1" nindirectsyms) % 2))" 1
    equal "$(($(load_command "$1" stroff) % 8))" 0
    equal "$(load_command "$1" nlocalsym)" 0
    (($(wc -c <"$1") < 650000))
}

aim_at_macos_14() {
    make_macos_sdk
    # Rust's own lld, since one before version 15 ignores the option that strips.
    stand_in macos-cc "exec clang --target=arm64-apple-macos14 -B'$(rustc --print target-libdir)/../bin/gcc-ld' \
        -fuse-ld=lld -Wno-unused-command-line-argument \"\$@\""
    export MACOSX_DEPLOYMENT_TARGET=14.0 CARGO_TARGET_AARCH64_APPLE_DARWIN_LINKER=$PWD/bin/macos-cc
    toolchain Darwin "$PWD/bin/macos-cc" "CMAKE_OSX_SYSROOT $SDKROOT" "CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool"
}

# install_for_macos_14 make|cmake
install_for_macos_14() {
    rm -rf build target
    if [[ $1 == make ]]; then install_by_make aarch64-apple-darwin CC="$PWD/bin/macos-cc"; else install_by_cmake; fi
}

# the_dylib_is_aligned make|cmake
the_dylib_is_aligned() {
    aim_at_macos_14
    aligned_and_stripped prefix/lib/libfrogjump.dylib install_for_macos_14 "$1"
    build_quickly
    CARGO_PROFILE_RELEASE_DEBUG=true install_for_macos_14 "$1"
    # A debugger follows these entries to the object files.
    llvm-nm --debug-syms prefix/lib/libfrogjump.dylib >symbols.txt
    grep -q " OSO " symbols.txt
}

# the_make_project_has_one_rpath make|cmake: by Apple's own linker, which warns of a repeated one.
the_make_project_has_one_rpath() {
    local linker
    from_conda_forge ld64 ld64_osx-arm64
    linker=$(echo "$root"/target/ld64/bin/arm64-apple-darwin*-ld)
    aim_at_macos_14
    build_quickly
    install_for_macos_14 "$1"
    cp -r "$root/examples/make-project" example
    PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig make -C example \
        CC="clang --target=arm64-apple-macos14 --ld-path=$linker -mlinker-version=900" 2>&1 | tee said.txt
    lacks -i warning said.txt
    ls "$(load_command example/route path)/libfrogjump.1.dylib"
}

the_python_module_is_aligned() {
    aim_at_macos_14
    export PYO3_NO_PYTHON=1 PYO3_BUILD_EXTENSION_MODULE=1 CARGO_TARGET_DIR=$PWD/target
    aligned_and_stripped target/aarch64-apple-darwin/release/lib_native.dylib \
        cargo rustc --locked --release --target aarch64-apple-darwin --manifest-path "$root/bindings/python/Cargo.toml" \
        -- -Clink-arg=-Wl,-undefined,dynamic_lookup
}

# strips_nothing CARGO_ARGUMENT...: on macOS, the macros and the programs are Mach-O files too.
strips_nothing() {
    (cd "$root" && RUSTC_BOOTSTRAP=1 cargo "$@" --locked -Zunstable-options --unit-graph) >units.json
    python3 - <<'CODE'
import json
units = [unit for unit in json.load(open("units.json"))["units"] if unit["mode"] != "run-custom-build"]
assert any(unit["target"]["kind"] == ["proc-macro"] for unit in units)
stripped = [unit["pkg_id"] for unit in units if list(unit["profile"]["strip"].values()) != ["None"]]
assert not stripped, stripped
CODE
}

if needs "macOS and iOS" cmake clang ld.lld llvm-objdump pkg-config python; then
    python_tools ziglang
    check "macOS on Apple silicon links, by CMake" for_macos cmake aarch64 arm64
    check "macOS on Intel links, by make" for_macos make x86_64 x86_64
    for tool in make cmake; do
        check "$tool: the dylib is small and aligned, and keeps debug information if asked" the_dylib_is_aligned $tool
        if needs "Apple's linker" micromamba; then
            check "$tool: examples/make-project links for macOS with no warning" the_make_project_has_one_rpath $tool
        fi
    done
    check "the Python module for macOS is small and aligned" the_python_module_is_aligned
    check "rustc strips nothing for make test" strips_nothing test
    check "rustc strips nothing for make bench" strips_nothing bench
    check "rustc strips nothing for pip install" strips_nothing build --release --manifest-path bindings/python/Cargo.toml
    check "iOS gets its deployment target" configures_for_ios
fi
