# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The manual's copies of the header's declarations.

plain_declarations() {
    code_in "$root/docs/ffi.md" c >declarations.h
}

without_spaces() {
    tr -d ' \n' | sed 's/;/;\n/g'
}

the_headers_declarations() {
    grep -v '^#include' "$root/include/frogjump.h" | "$CC" -E -P -x c - | without_spaces
}

declarations_match_the_header() {
    plain_declarations
    the_headers_declarations >expected.txt
    grep -c frog_check expected.txt
    without_spaces <declarations.h | diff expected.txt -
}

# Every function that has arguments. In the page's programs, no line begins as a prototype does.
prototypes_match_the_header() {
    the_headers_declarations | grep -E '^[^(]*frog_[a-z_]+\(' | grep -v -e ^typedef -e '(void)' | sort >expected.txt
    grep -c frog_check expected.txt
    code_in "$root/docs/c-api.md" c | awk '/^(bool |frog_status |const char \*)frog_/, /;$/' |
        without_spaces | sort | diff expected.txt -
}

luajit_takes_the_declarations() {
    plain_declarations
    prints true luajit -e "local ffi = require 'ffi'
        ffi.cdef(io.open('declarations.h'):read('*a'))
        print(ffi.load('$root/target/lib/libfrogjump.so').frog_can_cross(ffi.new('int32_t[3]', 0, 1, 3), 3))"
}

php_takes_the_declarations() {
    plain_declarations
    prints "$version" php -r "echo FFI::cdef(file_get_contents('declarations.h'), '$root/target/lib/libfrogjump.so')->frog_version();"
}

check "the plain declarations are the header's" declarations_match_the_header
check "the C API's prototypes are the header's" prototypes_match_the_header
if needs "LuaJIT" luajit; then check "LuaJIT takes the plain declarations" luajit_takes_the_declarations; fi
if needs "PHP" php; then check "PHP takes the plain declarations" php_takes_the_declarations; fi
