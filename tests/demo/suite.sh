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
    prints "$crossing" "$demo" <river.txt 2>err
    equal "$(cat err)" ""
}

# answers TEXT OUTPUT NOTE: with these first two lines, and this on standard error, or nothing.
answers() {
    printf '%b' "$1" | "$demo" >out 2>err
    equal "$(head -n 2 out | paste -sd ' ')" "$2"
    if [[ -n $3 ]]; then grep -F -- "$3" err; else equal "$(cat err)" ""; fi
}

helps() {
    "$demo" "$1" >out
    grep "usage: demo STONE" out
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
while IFS= read -r text; do
    check "reads $text" reads "${text//LIST/0, 1, 3, 5, 6, 8, 12, 17}"
done <<'CASES'
stones = [LIST]
Input: stones = [LIST]\nOutput: true
int[] stones = {LIST};
const int32_t stones[8] = {LIST};
std::vector<int> stones{LIST};
let stones: Vec<i32> = vec![LIST];
List.of(LIST)
stones <- c(LIST)
np.array([[LIST]], dtype=np.int64)
{"stones": [LIST], "crosses": true}
["0", "1", "3", "5", "6", "8", "12", "17"]
(LIST)
[ 0.  1.  3.  5.  6.  8. 12. 17.]
Try this:\n```python3\n[LIST]\n```\n
```\nLIST\n```\n
stones: LIST
Stone positions\nLIST\n
8\n0 1 3 5 6 8 12 17\n
8\r\n\r\n0 1 3 5\r\n6 8 12 17\r\n
8\n0\n1\n3\n5\n6\n8\n12\n17\n
0\n1 3 5 6 8 12 17
position (m)\n0\n1\n3\n5\n6\n8\n12\n17\n
sep=,\n"stone",\n,\n"0",\n"1",\n"3",\n"5",\n,\n"6",\n"8",\n"12",\n"17",\n
\xE7\x9F\xB3\r0\r1\r3\r5\r6\r8\r12\r17\r
"0","1","3","5",'6','8','12','17'
0.0 1.0 3.0 5.00 6.0 8.0 12.0 17.0
0.000 1.000 3.000 5.000 6.000 8.000 12.000 17.000
0,0;1,0;3,0;5,0;6,0;8,0;12,0;17,0
0.0000e+00 1.0000e+00 3.0000e+00 5.0000e+00 6.0000e+00 8.0000e+00 1.2000e+01 1.7000e+01
CASES

while IFS='|' read -r text output message; do
    check "answers '$text'" answers "$text" "$output" "$message"
done <<'CASES'
3\n5 6 8|true route: 5 6 8|
3\n5\n6\n8|false furthest stone: 3|3, was taken as a stone
3,\n5, 6, 8|false furthest stone: 3|3, was taken as a stone
4\n5 7 10|true route: 4 5 7 10|4, was taken as a stone
4\n5\n7\n10|true route: 4 5 7 10|
3 5 6 8|false furthest stone: 3|
[3,\n5, 6, 8]|false furthest stone: 3|
stone\n3\n5\n6\n8|false furthest stone: 3|
My river\n""\nstone\n0\n1|true route: 0 1|"stone" was taken as a header
stone\nzero\n1\n3|false furthest stone: 1|"zero" was taken as a header
1100001|true route: 1100001|taken as one stone
[1100001]|true route: 1100001|
CASES

check "--help" helps --help
check "-h" helps -h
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
[0,1] [3]|more than one river
[0,1]\n[0,2]|more than one river
[[0,1],[0,2]]|more than one river
{"count": 3, "stones": [0,1,3]}|the number 3 is outside the list
[0,1,3] * 2|the number 2 is outside the list
list(range(0, 8))|arguments of range()
[0, 1, ..., 9]|item 3, "...", is not
5\n0 1 3|the count does not match
5\n0\n1\n3|the count does not match
index,stone\n0,0\n1,1\n2,3|several columns
index stone\n0 0|several columns
name\tstone\na\t0\nb\t1|several columns
0. 0\n1. 1\n2. 3|item 1, "0.", is not
0 1 1.000|item 3, "1.000", could be in thousands
0 "1,500"|item 2, ""1", is not
0 1.23E+09|item 2, "1.23E+09", may have been rounded
0 1.25e+01|item 2, "1.25e+01", is not
stone\nNaN\n1\n3|item 1, "NaN", is not
#N/A\n1\n3|item 1, "#N/A", is not
\xEF\xBC\x90\n1\n3|item 1
stone\n0\nfrog\n3|item 2, "frog", is not
0,1]|item 2, "1]", is not
[]|no stones
 \r\n|no stones
|no stones
CASES
