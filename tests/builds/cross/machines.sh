# shellcheck shell=bash disable=SC2154 # scripts/test-cross.sh sets the variables.
. tests/common/pages.sh

# address_limit is left out: an emulator ignores the limit, and it would take all the memory there is.
c_tests=(vectors arguments threads layout)

# Has cargo build the standard library for this target, if the toolchain has none.
provide_std() {
    compgen -G "$(rustc --print target-libdir --target "$1")/libstd-*" >/dev/null ||
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
}

# toolchain SYSTEM COMPILER [SETTING...]: writes toolchain.cmake. A setting is "NAME VALUE".
toolchain() {
    printf 'set(%s)\n' "CMAKE_SYSTEM_NAME $1" "CMAKE_C_COMPILER $2" "${@:3}" >toolchain.cmake
}

# install_by_cmake [CMAKE_OPTION...]: builds and installs frogjump into prefix/.
install_by_cmake() {
    cmake -S "$root" -B build -DCMAKE_TOOLCHAIN_FILE="$PWD/toolchain.cmake" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    cmake --build build
    cmake --install build --prefix "$PWD/prefix"
}

# install_by_make TARGET VARIABLE...
install_by_make() {
    make -f "$root/Makefile" install PREFIX="$PWD/prefix" RUST_TARGET="$1" "${@:2}"
}

# build_c_tests NAME...: each of them twice, against the package in prefix/.
build_c_tests() {
    cmake -S "$root/tests/builds/cross" -B programs -DCMAKE_TOOLCHAIN_FILE="$PWD/toolchain.cmake" \
        -Dfrogjump_DIR="$PWD/prefix/lib/cmake/frogjump" -DPROGRAMS="$(IFS=';' && echo "$*")"
    cmake --build programs --parallel 2
}

# run_c_tests SUFFIX RUNNER...
run_c_tests() {
    local program
    build_c_tests "${c_tests[@]/#/$root/tests/c-abi/}"
    for program in "${c_tests[@]/%/-shared}" "${c_tests[@]/%/-static}"; do
        echo "running $program"
        "${@:2}" "programs/$program$1" "$vectors" >/dev/null
    done
}

# on_linux make|cmake TARGET GNU_NAME EMULATOR MACHINE
on_linux() {
    provide_std "$2"
    toolchain Linux "$3-gcc"
    if [[ $1 == make ]]; then install_by_make "$2" CC="$3-gcc" AR="$3-ar"; else install_by_cmake; fi
    for library in prefix/lib/libfrogjump.{so,a}; do
        readelf --file-header "$library" | grep "Machine: *$5$"
    done
    sealed prefix/lib/libfrogjump.a
    run_c_tests "" "$4" -L "/usr/$3"
    linked shared programs/vectors-shared
    linked static programs/vectors-static
}

use_wine() {
    export WINEPREFIX=$root/target/wine WINEPATH=$PWD/prefix/bin WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
    trap 'wineserver --wait' EXIT
}

# on_windows make|cmake
on_windows() {
    local gnu=x86_64-w64-mingw32
    provide_std x86_64-pc-windows-gnu
    toolchain Windows $gnu-gcc "CMAKE_EXE_LINKER_FLAGS_INIT -static"
    if [[ $1 == make ]]; then
        install_by_make x86_64-pc-windows-gnu CC=$gnu-gcc
    else
        install_by_cmake
    fi
    equal "$(echo prefix/bin/* prefix/lib/lib*)" "prefix/bin/frogjump.dll prefix/lib/libfrogjump.a prefix/lib/libfrogjump.dll.a"
    llvm-readobj --coff-exports prefix/bin/frogjump.dll | sed -n 's/.*Name: /0 T /p' | exports_only_the_api

    use_wine
    run_c_tests .exe wine
    $gnu-objdump --private-headers programs/vectors-shared.exe >imports.txt
    grep "DLL Name: frogjump.dll" imports.txt
    $gnu-objdump --private-headers programs/vectors-static.exe >imports.txt
    lacks frogjump.dll imports.txt

    $gnu-gcc -std=c99 "${strict[@]}" -Iprefix/include "$root"/examples/demo/{,reader/}*.c \
        -Lprefix/lib -lfrogjump -o demo.exe
    printf 'Камни\r\n0\r\n1\r\n3\r\n' >river.txt
    wine demo.exe <river.txt >said.txt
    grep "route: 0 1 3" said.txt
}

# MinGW's import libraries stand in for Microsoft's.
make_windows_sdk() {
    local name
    mkdir sdk
    for name in kernel32 ntdll userenv ws2_32 dbghelp msvcrt; do
        cp "$(x86_64-w64-mingw32-gcc -print-file-name=lib$name.a)" sdk/$name.lib
    done
    clang --target=x86_64-pc-windows-msvc -c "$root/tests/builds/cross/msvc/runtime.c" -o runtime.obj
    llvm-ar rs sdk/msvcrt.lib runtime.obj
    for name in oldnames legacy_stdio_definitions; do llvm-ar rcs sdk/$name.lib; done
    export LIB=$PWD/sdk CFLAGS=-ffreestanding
}

# for_msvc FILES [CMAKE_OPTION...]
for_msvc() {
    make_windows_sdk
    toolchain Windows clang "CMAKE_C_COMPILER_TARGET x86_64-pc-windows-msvc" "CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY" \
        "CMAKE_RC_COMPILER llvm-rc" "CMAKE_MSVC_RUNTIME_LIBRARY MultiThreadedDLL"
    install_by_cmake "${@:2}"
    equal "$(installed_files prefix | grep -E '\.(dll|lib)$' | xargs)" "$1"
    grep -E 'STATIC_LIBS "([a-z0-9_]+\.lib ?)+"' build/frogjump-config.cmake | grep ntdll.lib

    cmake -S "$root/tests/builds/cross/msvc" -B programs -DCMAKE_TOOLCHAIN_FILE="$PWD/toolchain.cmake" \
        -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_C_STANDARD_LIBRARIES=
    cmake --build programs
    use_wine
    wine programs/by-pkg-config.exe
    wine programs/by-cmake.exe
}

missing_std() {
    toolchain Windows clang "CMAKE_C_COMPILER_TARGET aarch64-w64-mingw32" "CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY" \
        "CMAKE_RC_COMPILER llvm-rc"
    fails_saying "rustup target add aarch64-pc-windows-gnullvm" \
        cmake -S "$root" -B build -DCMAKE_TOOLCHAIN_FILE="$PWD/toolchain.cmake"
}

build_webassembly() {
    (cd "$root" && RUSTFLAGS=-Dwarnings cargo build --locked --release --target wasm32-unknown-unknown)
    cp "$root/target/wasm32-unknown-unknown/release/frogjump.wasm" "$root/examples/ffi/frog.mjs" .
}

in_webassembly() {
    build_webassembly
    prints "$ffi_output" node frog.mjs
    refuses_bad_positions frog.mjs
    # This river outgrows the first room, and its route makes the library grow the memory too.
    echo 'solve([...Array(200029).keys()]); solve([0, 1, 3]);' >>frog.mjs
    node frog.mjs >said.txt
    equal "$(tail -n 2 said.txt | awk '{ print $1, NF - 2, $NF }' | xargs)" "true 632 200028 true 2 3"
}

bundles_for_a_browser() {
    local tools=$root/target/node/bundlers/node_modules/.bin
    build_webassembly
    node_tools "$root/tests/builds/cross/bundlers"
    "$tools/webpack" ./frog.mjs --mode production --target web --fail-on-warnings --output-path by-webpack
    cmp frogjump.wasm by-webpack/*.wasm
    "$tools/esbuild" frog.mjs --bundle --minify --format=esm --platform=browser --outfile=by-esbuild.mjs
    prints "$ffi_output" node by-esbuild.mjs
}

if needs WebAssembly node npm; then
    check "WebAssembly, in Node.js" in_webassembly
    check "WebAssembly, as examples/README.md lists it" listed_example ffi/frog.mjs "$ffi_output"
    check "WebAssembly, bundled by webpack and esbuild" bundles_for_a_browser
fi

provide_cmake
if needs aarch64 cmake aarch64-linux-gnu-gcc qemu-aarch64; then
    check "aarch64 Linux, by CMake" on_linux cmake aarch64-unknown-linux-gnu aarch64-linux-gnu qemu-aarch64 AArch64
fi
if needs PowerPC cmake powerpc-linux-gnu-gcc qemu-ppc; then
    check "32-bit big-endian PowerPC, by make" on_linux make powerpc-unknown-linux-gnu powerpc-linux-gnu qemu-ppc PowerPC
fi
if needs Windows cmake x86_64-w64-mingw32-gcc wine llvm-readobj; then
    check "Windows with MinGW, by CMake" on_windows cmake
    check "Windows with MinGW, by make" on_windows make
fi
if needs MSVC cmake clang lld-link llvm-ar x86_64-w64-mingw32-gcc wine pkg-config; then
    check "Windows with MSVC's ABI" for_msvc "./bin/frogjump.dll ./lib/frogjump.dll.lib ./lib/frogjump.lib"
    check "Windows with MSVC's ABI, and only the archive" for_msvc ./lib/frogjump.lib -DBUILD_SHARED_LIBS=OFF
fi
if needs "a missing standard library" cmake clang llvm-rc; then
    check "a missing standard library says what to add" missing_std
fi
. tests/builds/cross/apple.sh
. tests/builds/cross/musl.sh
