# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The examples for other languages and for a judge. tests/python runs those that use that package.

ffi=$root/examples/ffi

# through_ffi COMMAND...: with frogjump installed, as the examples expect.
through_ffi() {
    make --quiet -C "$root" install PREFIX="$PWD/prefix"
    export LD_LIBRARY_PATH=$PWD/prefix/lib PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig
    prints "$ffi_output" "$@"
}

through_koffi() {
    node_tools "$ffi"
    export NODE_PATH=$root/target/node/ffi/node_modules
    through_ffi node "$ffi/frog.js"
    refuses_bad_positions "$ffi/frog.js"
}

through_cgo() {
    HOME=$PWD GOCACHE=$PWD/cache through_ffi go run "$ffi/frog.go"
}

through_p_invoke() {
    mcs -out:Frog.exe "$ffi/Frog.cs"
    through_ffi mono Frog.exe
}

plain_declarations() {
    # shellcheck disable=SC2016 # Those are Markdown's backticks.
    sed -n '/^```c$/,/^```$/p' "$root/docs/ffi.md" | grep -v '^```' >declarations.h
}

without_spaces() {
    tr -d ' \n' | sed 's/;/;\n/g'
}

declarations_match_the_header() {
    plain_declarations
    grep -v '^#include' "$root/include/frogjump.h" | "$CC" -E -P -x c - | without_spaces >expected.txt
    grep -c frog_check expected.txt
    without_spaces <declarations.h | diff expected.txt -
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

judges() {
    local river answer expected status jurys_answer
    "$CXX" -std=c++17 "${strict[@]}" -I"$root/include" "$root/examples/checker/checker.cpp" "${link_shared[@]}" -o checker
    while IFS='|' read -r river answer expected; do
        printf '%b\n' "$river" >river.txt
        printf '%s' "$answer" >output.txt
        for jurys_answer in "" river.txt; do
            status=0
            ./checker river.txt output.txt $jurys_answer >said.txt || status=$?
            [[ "$status $(cat said.txt)" =~ $expected ]] || equal "$status $(cat said.txt)" "$expected"
        done
    done <<'CASES'
0 1 2 3 6|0 1 3 6|^0 accepted
0 1 5||^0 accepted
0 1 2 3 6|0 1 2 3 6|^1 wrong: .*illegal jump.*route\[4\] = 6
0 1 2 3 6|0 1 3 5|^1 wrong: .*water.*route\[3\] = 5
0 1 2 3 6|0 1 3|^1 wrong: .*stops short
0 1 2 3 6|1 3 6|^1 wrong: .*does not start
0 1 2 3 6||^1 wrong: there is a route
0 1 2 3 6|0 1 3 6 frog|^1 wrong: not a list
0 1 2 3 6|0 1 3 6 4294967302|^1 wrong: not a list
3\n10 11 13|10 11 13|^0 accepted
3\n10 11 13||^1 wrong: there is a route
3\r\n\r\n0\r\n1\r\n3\r|0 1 3|^0 accepted
1\n3\n10 11 13|10 11 13|^0 accepted
3 4 6 9|3 4 6 9|^0 accepted
3\n4\n6\n9|3 4 6 9|^0 accepted
0\n1 3|0 1 3|^0 accepted
5\n0 1 3|0 1 3|^3 jury error: .*ascending
0 3 1|0 1 3|^3 jury error: .*ascending
0 1 x|0 1|^3 jury error: unreadable
CASES
}

check "the contest checker" judges
check "the plain declarations are the header's" declarations_match_the_header
if needs "LuaJIT" luajit; then check "LuaJIT takes the plain declarations" luajit_takes_the_declarations; fi
if needs "PHP" php; then check "PHP takes the plain declarations" php_takes_the_declarations; fi
if needs "the ctypes example" python3; then check "Python's ctypes" through_ffi python3 "$ffi/frog.py"; fi
if needs "the Node.js example" node npm; then check "Node.js with koffi" through_koffi; fi
if needs "the Go example" go pkg-config; then check "Go with cgo" through_cgo; fi
if needs "the C# example" mcs mono; then check "C# with P/Invoke" through_p_invoke; fi
