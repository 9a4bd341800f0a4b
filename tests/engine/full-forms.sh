# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The full forms of the tests that `make test` runs in a quick form.

the_header_is_cbindgens() {
    "$root/scripts/header.sh" "$PWD/generated.h"
    diff "$root/include/frogjump.h" generated.h
}

# in_full MODULE: it has at least one ignored test, and they all pass.
in_full() {
    cargo test --locked --manifest-path "$root/Cargo.toml" --test engine "$1::" -- --ignored | tee said.txt
    grep -E '^test result: ok. [1-9]' said.txt
}

check "include/frogjump.h is what make header writes" the_header_is_cbindgens
check "every limit and every failed allocation, on all the rivers" in_full memory
check "a lost race, at full size" in_full routes
