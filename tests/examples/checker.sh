# shellcheck shell=bash disable=SC2154 # scripts/test-all.sh sets the variables.
# The contest checker.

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
0 1 5||^1 wrong: the output is empty
0 1 5| \r\n|^1 wrong: the output is empty
0 1 5|NO\n|^1 wrong: not a list.*"NO".*; print a route, or -1 if there is none$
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
0 1 2 3 6|0 1 2 3 6|^1 wrong: .*illegal jump; the first must be 1, and each.*route\[4\] = 6
0 1 2 3 6|0 1 3 5|^1 wrong: .*water.*route\[3\] = 5
0 1 2 3 6|0 1 3|^1 wrong: .*stops short
0 1 2 3 6|1 3 6|^1 wrong: .*does not start
0 1 2 3 6||^1 wrong: the output is empty
0 1 2 3 6|0 1 3 6 frog|^1 wrong: not a list
0 1 2 3 6|0 1 3 6 4294967302|^1 wrong: not a list
3\n10 11 13|10 11 13|^0 accepted
3\n10 11 13|-1|^1 wrong: there is a route
3\r\n\r\n0\r\n1\r\n3\r|0 1 3|^0 accepted
1\n3\n10 11 13|10 11 13|^0 accepted
3 \t\n10 11 13|10 11 13|^0 accepted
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
\xEF\xBB\xBF0 2|\xEF\xBB\xBF-1|^0 accepted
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
    reports wrong-answer "wrong: there is a route" "0 1 3" -1
    reports fail "jury error: unreadable river: item 2, &quot;&lt;&amp;?&gt;&quot;, is not a 32-bit integer" $'0 <&\x01>' ""
    rules "^3 usage" river.txt output.txt river.txt report.xml -other
    rules "^3 jury error: the report" river.txt output.txt river.txt absent/report.txt
}

check "the contest checker" judges
check "the checker, on five million zeros in 64 MiB" judges_endless_output
check "the checker's report for testlib" reports_as_testlib_does
