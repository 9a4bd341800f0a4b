# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The checks of the C libraries that need Linux, Valgrind or another build. programs.rs has the rest.

# compile_c NAME LINK_FLAG...
compile_c() {
    "$CC" -std=c11 -g -O1 "${strict[@]}" -pthread -I"$root/include" "$root/tests/c-abi/$1.c" "${@:2}" -o test
}

run_c() {
    compile_c "$@"
    ./test "$vectors"
}

under_valgrind() {
    compile_c "$1" "${link_shared[@]}"
    valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=all ./test "$vectors"
}

# with_no_heap_left sorted|unsorted
with_no_heap_left() {
    local call=(./test "$root/target/lib/libfrogjump.so" "$1")
    compile_c no_heap_left -ldl
    aborts "${call[@]}" 2>said.txt
    equal "$(grep -c frog said.txt)" 1
    grep "^frog_can_cross: out of memory. Sort the stones.*call frog_check" said.txt
    aborts "${call[@]}" 2>/dev/full
}

# with_cargo_build PROFILE DIRECTORY TEST: the libraries of a plain `cargo build`.
with_cargo_build() {
    (cd "$root" && cargo build --locked --profile "$1")
    local built=$root/target/$2
    run_c "$3" -L"$built" -lfrogjump -Wl,-rpath,"$built"
    run_c "$3" "$built/libfrogjump.a" "${system_libs[@]}"
}

# exports NM_FLAG LIBRARY
exports() {
    nm "$1" --defined-only "$root/target/lib/$2" | exports_only_the_api
}

# at_most BYTES LIBRARY
at_most() {
    (($(wc -c <"$root/target/lib/$2") < $1))
}

check "address_limit, shared" run_c address_limit "${link_shared[@]}"
check "address_limit, static" run_c address_limit "${link_static[@]}"
for order in sorted unsorted; do
    check "frog_can_cross aborts with no heap left, on $order stones" with_no_heap_left $order
done
check "vectors, with plain cargo build --release" with_cargo_build release release vectors
check "arguments, with a debug build" with_cargo_build dev debug arguments
check "the shared library exports only the API" exports -D libfrogjump.so
check "the static library exports only the API" exports -g libfrogjump.a
# Most of each is Rust's standard library, whose growth must not fail a user's tests.
if [[ ${CI-} == true ]]; then
    check "the shared library is under 500 KB" at_most 500000 libfrogjump.so
    check "the static library is under 1 MB" at_most 1000000 libfrogjump.a
fi

# Valgrind cannot itself run under an address-space limit.
if needs "the C tests under Valgrind" valgrind; then
    for name in vectors arguments threads layout; do
        check "$name, under Valgrind" under_valgrind "$name"
    done
fi
