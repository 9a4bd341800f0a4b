# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The checks of the demonstration that are too slow for `make test`.

# blanks_then_a_river BYTES
blanks_then_a_river() {
    { head -c $(($1 - 3)) /dev/zero | tr '\0' ' ' && printf '0 1'; } | "$root/target/demo"
}

the_demonstrations_limit() {
    make --quiet -C "$root" target/demo
    blanks_then_a_river $((1 << 30)) >said.txt
    grep -x "route: 0 1" said.txt
    fails_saying "over the limit of 1 GiB" blanks_then_a_river $(((1 << 30) + 1))
    fails_saying "over the limit of 1 GiB" sh -c "ulimit -v $((3 << 20)); yes 0 | '$root/target/demo'"
}

check "the demonstration reads 1 GiB, and no more" the_demonstrations_limit
