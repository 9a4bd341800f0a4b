# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The ready-made archive for C and C++, which `make packages` builds for people without Rust.
. tests/common/planted_panic.sh
. tests/common/projects.sh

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

# The package's shared library has Zig's unwinder.
a_planted_panic_in_the_package() {
    plant_panics
    (cd "$root" && python_tools maturin ziglang)
    mkdir -p source/target "$XDG_CACHE_HOME"
    ln -s "$root/target/venv" "$XDG_CACHE_HOME" source/target/
    source/scripts/packages.sh c
    tar -xf source/target/packages/*.tar.gz
    catches_the_panic "$PWD"/libfrogjump-*/lib
}

zig_knows_each_machine() {
    local target machine
    (cd "$root" && python_tools ziglang)
    echo 'int frog;' >frog.c
    while read -r target machine; do
        "$root/target/venv/bin/python" -m ziglang cc -target "$(zig_target "$target")" -shared frog.c -o frog.so
        readelf --file-header frog.so | tr -s ' \n' ' ' | grep -E "$machine"
    done <<'MACHINES'
x86_64-unknown-linux-gnu X86-64
i686-unknown-linux-gnu 80386
armv7-unknown-linux-gnueabihf Machine: ARM
powerpc64le-unknown-linux-gnu little endian.*PowerPC64
MACHINES
    prints arm-linux-gnueabihf.2.17 zig_target armv7-unknown-linux-gnueabihf
}

# packages_refuse HOST REASON
packages_refuse() {
    stand_in rustc "echo host: $1"
    PATH=$PWD/bin:$PATH fails_saying "cannot serve $1, since $2" "$root/scripts/packages.sh" c
}

provide_cmake
if needs "the package for C and C++" python pkg-config cmake; then
    check "the package for C and C++ builds, and all in it is root's" build_the_package
    check "the package holds the install, sealed and for an old glibc" the_packages_files
    check "the package, through pkg-config and without Rust" the_package_by_pkg_config
    check "the package, through CMake and without Rust" the_package_by_cmake
    check "the lines of the package's README, in a folder with a space" the_packages_readme
fi
if needs "the package for C and C++" python; then
    check "the package catches a planted panic" a_planted_panic_in_the_package
    check "Zig knows the name that it is given for each machine" zig_knows_each_machine
    check "make packages refuses musl" packages_refuse x86_64-unknown-linux-musl "its packages for Linux are for glibc"
    for machine in riscv64gc loongarch64; do
        check "make packages refuses $machine" packages_refuse $machine-unknown-linux-gnu "Zig cannot link"
    done
fi
