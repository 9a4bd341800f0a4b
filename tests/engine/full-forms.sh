# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The full forms of the tests that `make test` runs in a quick form.

# in_full MODULE: it has at least one ignored test, and they all pass.
in_full() {
    cargo test --locked --manifest-path "$root/Cargo.toml" --test engine "$1::" -- --ignored | tee said.txt
    grep -E '^test result: ok. [1-9]' said.txt
}

check "every limit, on all the rivers" in_full memory
check "every failed allocation, on all the rivers" in_full refusals
check "a lost race, at full size" in_full route_memory
