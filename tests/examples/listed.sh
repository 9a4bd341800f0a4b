# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The examples, by the commands of examples/README.md, and the contest checker in depth.
. tests/common/pages.sh

every_example_is_listed() {
    local file
    cd "$root/examples" || return
    for file in {c,cpp,checker,java,python}/* ffi/*.{py,js,mjs,go,cs} demo ./*-project; do
        grep -F "](${file#./})" README.md
    done
}

the_readmes_commands() {
    prepare_the_examples
    unset LD_LIBRARY_PATH
    code_in README.md sh | grep -E '^(cc|c\+\+) ' >lines.sh
    prints $'true\ntrue' sh lines.sh
    [[ $(code_in README.md c) == *"$(cat examples/c/minimal.c)"* ]]
    prints "$(code_in README.md text)" make --quiet run
}

# block_with TEXT PAGE: the page's block of commands that has this text.
block_with() {
    awk -v text="$1" '/^```/ { if (index(block, text)) printf "%s", block; block = ""; is_sh = /sh$/; next }
        is_sh { block = block $0 "\n" }' "$2" | grep .
}

the_readmes_own_folder() {
    local commands
    prepare_the_examples
    unset LD_LIBRARY_PATH PKG_CONFIG_PATH
    commands=$(block_with PREFIX= README.md)
    eval "${commands//\$HOME/$PWD/home}"
    # make's own rule builds a program from one file.
    code_in README.md make >flags.mk
    make -f flags.mk examples/c/minimal
    linked shared examples/c/minimal
    prints true examples/c/minimal
}

# The recipe comes first, since what it leaves behind must not stop pip.
offline_and_then_python() {
    prepare_the_examples
    block_with "cargo vendor" docs/install.md >offline.sh
    sed -i "s|^CARGO_NET_OFFLINE|CARGO_HOME=$PWD/build/empty-home &|" offline.sh
    sh -e offline.sh
    ls build/offline/target/lib/libfrogjump.a
    block_with "pip install" README.md >python.sh
    sh -e python.sh >said.txt
    equal "$(tail -n 1 said.txt)" True
    [[ $(cat python.sh) == "$(block_with "pip install ." docs/bindings.md)"* ]]
}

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

through_koffi() {
    listed_example ffi/frog.js "$ffi_output"
    NODE_PATH=$PWD/examples/ffi/node_modules refuses_bad_positions examples/ffi/frog.js
}

the_python_examples() {
    listed_example python/example.py $'True\n[0, 1, 3, 5, 8, 12, 17]'
    run_listed python/level.py >said.txt
    grep "^solution: 0 1 " said.txt
}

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

build_the_checker() {
    "$CXX" -std=c++17 "${strict[@]}" -I"$root/include" "$root/examples/checker/checker.cpp" "${link_shared[@]}" -o checker
}

# rules PATTERN ARGUMENT...: the checker's exit status and message match.
rules() {
    local status=0
    ./checker "${@:2}" >said.txt || status=$?
    [[ "$status $(cat said.txt)" =~ $1 ]] || equal "$status $(cat said.txt)" "$1"
}

judges() {
    local river answer expected
    build_the_checker
    while IFS='|' read -r river answer expected; do
        printf '%b\n' "$river" >river.txt
        printf '%b' "$answer" >output.txt
        rules "$expected" river.txt output.txt
        rules "$expected" river.txt output.txt river.txt
        rules "$expected" river.txt output.txt river.txt report.txt
        cmp said.txt report.txt
    done <<'CASES'
0 1 2 3 6|0 1 3 6|^0 accepted
0 1 5||^0 accepted
0 1 5|-1\n|^0 accepted
-1 0 5|-1|^0 accepted
-1|-1|^0 accepted
0 1 3|-1|^1 wrong: there is a route
-1 0 2|-1|^1 wrong: .*stops short
0 1 5|-1 -1|^1 wrong: .*does not start
0 1 3|-0 +1 003|^0 accepted
-1 0|+-1 0|^1 wrong: not a list
0 1|0 ++1|^1 wrong: not a list
0 1|+ 1|^1 wrong: not a list
-2147483648 -2147483647|-2147483648 -2147483647|^0 accepted
0 1|0 2147483648|^1 wrong: not a list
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
4\n5\n7\n10|4 5 7 10|^0 accepted
1\n2\n4|1 2 4|^0 accepted
7|7|^0 accepted
1\n0|0|^0 accepted
1\n5|5|^3 jury error: .*1 could be a count or a stone
3\n4\n6\n9|3 4 6 9|^3 jury error: .*3 could be a count or a stone
1\n2\n3\n4|3 4|^3 jury error: .*2 could be a count or a stone
3\n5 6 8 11|5 6 8 11|^3 jury error: the count is 3, but 4 stones
1\n4\n5 6 8|5 6 8|^3 jury error: the count is 4, but 3 stones
0 1 3|0+1+3|^1 wrong: not a list.*item 1, "0\+1\+3"
-3 -2 0|-3-2 0|^1 wrong: not a list
0 1 3|0 1 3 3 3|^1 wrong: .*route\[3\]
0 1 3|\xEF 0 1 3|^1 wrong: not a list
\xEF\xBB\xBF3\n10 11 13|\xEF\xBB\xBF10 11 13|^0 accepted
\xEF\xBB\xBF0 2|\xEF\xBB\xBF|^0 accepted
3\r10 11 13\r|10\r11\r13\r|^0 accepted
0\n1 3|0 1 3|^0 accepted
5\n0 1 3|0 1 3|^3 jury error: the count is 5
0 3 1|0 1 3|^3 jury error: .*ascending
0 1 x|0 1|^3 jury error: unreadable river: item 3, "x"
CASES
    rules "^3 jury error: .*cannot be read" absent.txt output.txt
}

judges_endless_output() {
    local separator
    build_the_checker
    echo 0 1 3 >river.txt
    for separator in '' ' ' '\n'; do
        awk -v separator="$separator" 'BEGIN { while (n++ < 5000000) printf "0%s", separator }' >output.txt
        (ulimit -v 65536 && rules "^1 wrong" river.txt output.txt)
    done
}

# reports OUTCOME MESSAGE RIVER OUTPUT
reports() {
    echo "$3" >river.txt
    echo "$4" >output.txt
    rules '^[013] [awj]' river.txt output.txt river.txt report.xml -appes
    prints "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"$1\">$2</result>" cat report.xml
}

reports_as_testlib_does() {
    build_the_checker
    reports accepted accepted "0 1 3" "0 1 3"
    reports wrong-answer "wrong: there is a route" "0 1 3" ""
    reports fail "jury error: unreadable river: item 2, &quot;&lt;&amp;?&gt;&quot;, is not a 32-bit integer" $'0 <&\x01>' ""
    rules "^3 usage" river.txt output.txt river.txt report.xml -other
    rules "^3 jury error: the report" river.txt output.txt river.txt absent/report.txt
}

check "the demonstration reads 1 GiB, and no more" the_demonstrations_limit
check "the contest checker" judges
check "the checker, on five million zeros in 64 MiB" judges_endless_output
check "the checker's report for testlib" reports_as_testlib_does
check "the plain declarations are the header's" declarations_match_the_header
check "the C API's prototypes are the header's" prototypes_match_the_header
if needs "LuaJIT" luajit; then check "LuaJIT takes the plain declarations" luajit_takes_the_declarations; fi
if needs "PHP" php; then check "PHP takes the plain declarations" php_takes_the_declarations; fi

check "examples/README.md lists every example" every_example_is_listed
check "as listed: the demonstration" listed_example demo "* where the next jump lands"
if needs "the examples in C and C++" pkg-config; then
    check "the README's commands and its program" the_readmes_commands
    check "the README's install into a folder of one's own" the_readmes_own_folder
    check "as listed: C" listed_example c/minimal.c true
    check "as listed: C++" listed_example cpp/minimal.cpp true
    check "as listed: the make project" listed_example make-project "0 1 3 5 8 12 17 is a shortest route"
    check "as listed: the checker" listed_example checker accepted
fi
provide_cmake
if needs "the CMake example" cmake; then
    check "as listed: the CMake project" listed_example cmake-project "0 1 3 5 8 12 17 is a shortest route"
fi
if needs "the Python examples" python; then
    check "as listed: the Python package" the_python_examples
    check "the offline recipe, and then the README's commands for Python" offline_and_then_python
    check "as listed: Python's ctypes" listed_example ffi/frog.py "$ffi_output"
fi
# Its command names Debian's JNA, wherever JNA_JAR points.
if JNA_JAR=/usr/share/java/jna.jar needs "the Java example" javac jna; then
    check "as listed: Java" listed_example java $'true\n[0, 1, 3, 5, 8, 12, 17]'
fi
if needs "the Node.js example" node npm; then check "as listed: Node.js with koffi" through_koffi; fi
if needs "the Go example" go pkg-config; then check "as listed: Go with cgo" listed_example ffi/frog.go "$ffi_output"; fi
if needs "the C# example" mcs mono; then check "as listed: C# with P/Invoke" listed_example ffi/Frog.cs "$ffi_output"; fi
