# shellcheck shell=bash disable=SC2154 # scripts/test.sh sets the variables.

# compile_c NAME LINK_FLAG...
compile_c() {
    "$CC" -std=c11 -g -O1 "${strict[@]}" -pthread -I"$root/include" "$root/tests/c/$1.c" "${@:2}" -o test
}

run_c() {
    compile_c "$@"
    ./test "${vectors[@]}"
}

under_valgrind() {
    compile_c "$1" "${link_shared[@]}"
    valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=all ./test "${vectors[@]}"
}

# minimal_example shared|static LINK_FLAG...
minimal_example() {
    "$CC" -std=c99 "${strict[@]}" -I"$root/include" "$root/examples/c/minimal.c" "${@:2}" -o minimal
    linked "$1" minimal
    prints true ./minimal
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

check "the minimal example, shared" minimal_example shared "${link_shared[@]}"
check "the minimal example, static" minimal_example static "${link_static[@]}"
for name in vectors arguments threads address_limit client_1_0 client_1_1; do
    check "$name, shared" run_c "$name" "${link_shared[@]}"
    check "$name, static" run_c "$name" "${link_static[@]}"
done
check "the header still declares 1.0" run_c client_1_0 -DWITH_CURRENT_HEADER "${link_shared[@]}"
check "the header still declares 1.1" run_c client_1_1 -DWITH_CURRENT_HEADER "${link_shared[@]}"
check "vectors, with plain cargo build --release" with_cargo_build release release vectors
check "arguments, with a debug build" with_cargo_build dev debug arguments
check "the shared library exports only the API" exports -D libfrogjump.so
check "the static library exports only the API" exports -g libfrogjump.a
check "the shared library is under 450 KB" at_most 450000 libfrogjump.so
check "the static library is under 1 MB" at_most 1000000 libfrogjump.a

# Valgrind cannot itself run under an address-space limit.
if needs "the C tests under Valgrind" valgrind; then
    for name in vectors arguments threads client_1_0 client_1_1; do
        check "$name, under Valgrind" under_valgrind "$name"
    done
fi
