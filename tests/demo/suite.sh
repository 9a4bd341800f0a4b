# shellcheck shell=bash disable=SC2154 # scripts/test.sh sets the variables.

demo=$root/target/demo
make_run=(make --quiet --no-print-directory -C "$root" run)

crossing='true
route: 0 1 3 5 8 12 17
jumps: 1 2 2 3 4 5

+---+-------+-------+-----------+---------------+-------------------+
O~~~O~~~~~~~O~~~~~~~O~~~o~~~~~~~O~~~~~~~~~~~~~~~O~~~~~~~~~~~~~~~~~~~O
0   1       3       5           8               12                  17'

# 0 1 2 4 is as short, so a change in how ties are broken changes this.
stuck='false
furthest stone: 4
route: 0 1 3 4
jumps: 1 2 1

+---+-------+---+
O~~~O~~~o~~~O~~~O~~~~~~~~~~~~~~~o~~~o~~~~~~~o
0   1       3   4'

# reads TEXT: on standard input, with backslash escapes, it is the classic river.
reads() {
    printf '%b' "$1" >river.txt
    prints "$crossing" "$demo" <river.txt
}

reads_utf16() {
    printf '\xEF\xBB\xBF0\r\n1\r\n3\r\n5\r\n6\r\n8\r\n12\r\n17\r\n' | iconv -f UTF-8 -t "$1" >river.txt
    prints "$crossing" "$demo" <river.txt
}

# refuses TEXT MESSAGE
refuses() {
    local status=0
    printf '%b' "$1" | "$demo" >out 2>err || status=$?
    equal "$status $(cat out)" "2 "
    grep -F -- "$2" err
}

from_a_file() {
    echo '0 1 2 3 4 8 9 11' >"my river.txt"
    prints "$stuck" "${make_run[@]}" FILE="$PWD/my river.txt"
}

widest_drawing() {
    local output
    output=$("$demo" "$(seq -2147483648 -2147483576)")
    equal "$(wc -l <<<"$output") $(sed -n 6p <<<"$output" | tr -d '\n' | wc -c)" "7 73"
}

a_million_stones() {
    seq 0 999999 | "$demo" >out
    equal "$(head -n 1 out) $(wc -l <out)" "true 3"
}

check "make run" prints "$crossing" "${make_run[@]}"
check "make run STONES=" prints "$stuck" "${make_run[@]}" STONES="0 1 2 3 4 8 9 11"
check "make run FILE=" from_a_file
check "the shell does not read STONES" prints "$crossing" "${make_run[@]}" STONES="0; 1; 3; 5; 6; 8; 12; 17"
check "make does not read STONES" fails_saying "item 3, \"\$3\"" "${make_run[@]}" STONES="0 1 \$3"
check "empty STONES is not the default" fails_saying "no stones" "${make_run[@]}" STONES=
check "STONES and FILE together" fails_saying "not both" "${make_run[@]}" STONES=0 FILE=river.txt
check "one stone" prints $'true\nroute: -7\njumps: none' "$demo" -7
check "a wide river is not drawn" prints $'false\nfurthest stone: -2147483648\nroute: -2147483648\njumps: none' \
    "$demo" -2147483648 2147483647
check "the widest drawing" widest_drawing
check "a million stones" a_million_stones

for text in '[0,1,3,5,6,8,12,17]' '{0, 1, 3, 5, 6, 8, 12, 17};\n' '0;1;3;5;6;8;12;17' '0,1,3,5,6,8,12,17;' \
    '0,1,3,5,6,8,12,17\r\n,,,,,,,\r\n' \
    '0\t1 3, 5; 6,8\n+12 17,' '[\n  0,\n  1,\n  3,\n  5,\n  6,\n  8,\n  12,\n  17\n]\n' \
    '\xEF\xBB\xBF0\r\n1\r\n\r\n3\r\n5\r\n6\r\n8\r\n12\r\n17\r\n\r\n'; do
    check "reads $text" reads "$text"
done
check "reads UTF-16LE" reads_utf16 UTF-16LE
check "reads UTF-16BE" reads_utf16 UTF-16BE

while IFS='|' read -r text message; do
    check "refuses '$text'" refuses "$text" "$message"
done <<'CASES'
0 1 1.5|item 3, "1.5", is not a whole number
0 1 frog|item 3, "frog", is not
0 1e3|item 2, "1e3", is not
0 0x10|item 2, "0x10", is not
0 1-3|item 2, "1-3", is not
0 - 1|item 2, "-", is not
0 1\0 3|item 2, "1?", is not
0 2147483648|item 2, "2147483648", is outside
-2147483649 0|item 1, "-2147483649", is outside
0 18446744073709551617|item 2, "18446744073709551617", is outside
0 1 1,000|item 4, "000", has a leading zero
0;1;2,5|item 3, "2,5", is not
0,1,,3|item 3, "", is empty
0 3 1|item 3, "1", is below the 3 before it
[0,1,3|item 1, "[0", is not
[0,1}|item 1, "[0", is not
[0,1] [3]|item 1, "[0", is not
0,1]|item 2, "1]", is not
[]|no stones
 \r\n|no stones
|no stones
CASES
