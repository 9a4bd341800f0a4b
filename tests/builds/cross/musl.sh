# shellcheck shell=bash disable=SC2154 # scripts/test-cross.sh sets the variables.
# Linux with musl, whose default is crt-static, as on Alpine.
. tests/common/planted_panic.sh

musl_target=$(uname -m)-unknown-linux-musl

# The fallback toolchain has nothing for musl. It gets the unwinder that rustup's has, in the same
# place and from the same source.
provide_unwinder() {
    local private llvm file
    private=$(rustc --print target-libdir --target "$musl_target")/self-contained
    [[ ! -f $private/libunwind.a ]] || return 0
    [[ $private == "$root"/target/* ]]
    llvm=$(rustc --print sysroot)/lib/rustlib/src/rust/src/llvm-project/libunwind
    mkdir -p unwinder "$private"
    for file in libunwind.cpp UnwindLevel1{,-gcc-ext}.c UnwindRegisters{Restore,Save}.S; do
        clang -c -w -O2 -fPIC -funwind-tables -fno-exceptions -fno-rtti -fvisibility=hidden -nostdlibinc \
            -isystem "/usr/include/$(uname -m)-linux-musl" -I"$llvm/include" -DNDEBUG -D_LIBUNWIND_IS_NATIVE_ONLY \
            -D_LIBUNWIND_DISABLE_VISIBILITY_ANNOTATIONS "$llvm/src/$file" -o "unwinder/$file.o"
    done
    ar crs "$private/libunwind.a" unwinder/*.o
}

# An ordinary compiler, unlike Zig's, has no libunwind of its own.
use_musl_gcc() {
    provide_std "$musl_target"
    provide_unwinder
    toolchain Linux musl-gcc
    echo 'int main(void) { return 0; }' >empty.c
    fails_saying "cannot find -lunwind" musl-gcc empty.c -lunwind
}

make_run_with_musl() {
    use_musl_gcc
    make --quiet -f "$root/Makefile" run install RUST_TARGET="$musl_target" CC=musl-gcc PREFIX="$PWD/prefix" >said.txt
    grep -x "route: 0 1 3 5 8 12 17" said.txt
    sealed prefix/lib/libfrogjump.a
    run_c_tests "" env
}

# unwinds_with_musl make|cmake: a panic needs the unwinder, in a dynamic program and in a static one.
unwinds_with_musl() {
    local flags static
    use_musl_gcc
    plant_panics
    if [[ $1 == make ]]; then
        root=$PWD/source install_by_make "$musl_target" CC=musl-gcc
    else
        root=$PWD/source install_by_cmake
    fi
    sealed prefix/lib/libfrogjump.a
    read -ra flags <<<"$(PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig pkg-config --cflags --libs frogjump)"
    for static in "" -static; do
        musl-gcc $static "$root/tests/c-abi/planted_panic.c" "${flags[@]}" -o planted
        meets_each_panic ./planted
    done
}

unwinder_advice="On Alpine, install llvm-libunwind-static"

# by_a_distributions_rust FLAG: this rustc names a folder that has no unwinder, and lists that flag for
# it. What CMake and make say goes to cmake.txt and make.txt.
by_a_distributions_rust() {
    provide_std "$musl_target"
    build_quickly
    stand_in rustc "case \$* in *'--print target-libdir'*) set -- \"\$@\" --sysroot '$PWD/bare' ;; esac
        '$(command -v rustc)' \"\$@\" || exit
        for word; do case \$word in native-static-libs=*) sed -i 's/-lunwind/$1/' \"\${word#*=}\" ;; esac; done"
    export RUSTC=$PWD/bin/rustc
    toolchain Linux musl-gcc
    cmake -S "$root" -B build -DCMAKE_TOOLCHAIN_FILE="$PWD/toolchain.cmake" >cmake.txt
    grep "STATIC_LIBS \"$1" build/frogjump-config.cmake
    make -f "$root/Makefile" RUST_TARGET="$musl_target" CC=musl-gcc 2>make.txt
    grep -e "$1" "target/$musl_target/lib/static-libs.txt"
}

names_the_unwinders_package() {
    by_a_distributions_rust -lunwind
    grep "$unwinder_advice" cmake.txt
    grep "$unwinder_advice" make.txt
}

# As Alpine's own Rust does.
with_gccs_unwinder() {
    by_a_distributions_rust -lgcc_eh
    lacks "$unwinder_advice" cmake.txt make.txt
}

with_zig_for_musl() {
    provide_std "$musl_target"
    provide_unwinder
    stand_in musl-cc "exec '$root/target/venv/bin/python' -m ziglang cc -target $(uname -m)-linux-musl \"\$@\""
    export ZIG_GLOBAL_CACHE_DIR=$root/target/zig-cache
    toolchain Linux "$PWD/bin/musl-cc"
    install_by_cmake | tee said.txt
    grep "building for $musl_target" said.txt
    grep "no shared library, since crt-static" said.txt
    run_c_tests "" env
}

if needs musl cmake clang musl-gcc pkg-config python; then
    python_tools ziglang
    check "musl: make run, and the C tests against the install" make_run_with_musl
    for tool in make cmake; do
        check "musl, by $tool: a planted panic comes back as a status" unwinds_with_musl $tool
    done
    check "musl: a Rust with no unwinder says what to install" names_the_unwinders_package
    check "musl: a Rust that uses GCC's unwinder asks for no other" with_gccs_unwinder
    check "musl, by CMake and Zig" with_zig_for_musl
fi
