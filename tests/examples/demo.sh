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

# A text of 16 MB, with one list in it or a million.
holds_little_more_than_the_text() {
    make --quiet -C "$root" target/demo
    awk 'BEGIN { while (n++ < 1000000) printf "{\"id\": [\"a\"]},\n"; print "[0, 1]" }' >one.json
    awk 'BEGIN { while (n++ < 1000000) print "{\"in\": [0,1,3]}" }' >many.json
    ulimit -v 32768
    "$root/target/demo" <one.json >said.txt
    grep -x "stones: 0 1" said.txt
    "$root/target/demo" <many.json >said.txt
    prints "true   line 1000000: 0 1 3" tail -n 1 said.txt
}

goes_on_without_memory() {
    awk 'BEGIN { print "[0,1] [0"; while (n++ < 4000000) printf ",0"; print "] [0,2]" }' >rivers.txt
    ulimit -v 20000
    fails_saying $'line 1: 0 1\nerror: line 1: the system is out of memory' sh -c "'$root/target/demo' <rivers.txt"
    fails_saying "false  line 2: 0 2" sh -c "'$root/target/demo' <rivers.txt"
}

a_full_disk() {
    fails_saying "cannot be written" sh -c "'$root/target/demo' 0 1 3 >/dev/full"
}

check "the demonstration reads 1 GiB, and no more" the_demonstrations_limit
check "the demonstration reads 16 MB of JSON in 32 MiB" holds_little_more_than_the_text
check "the demonstration goes on after a river that lacks memory" goes_on_without_memory
check "the demonstration fails if it cannot write its answer" a_full_disk
