# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The whole header, of which header.rs checks what it can without cbindgen.

the_header_is_cbindgens() {
    "$root/scripts/header.sh" "$PWD/generated.h"
    diff "$root/include/frogjump.h" generated.h
}

check "include/frogjump.h is what make header writes" the_header_is_cbindgens
