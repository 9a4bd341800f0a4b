//! The demonstration solves the lists in a text, and no stray number.

use crate::demo::{assert_read_as, assert_refused, demo_reading};

/// The text, and its rivers.
const READ: &[(&str, &str)] = &[
    ("[0,1,3]", "0 1 3"),
    ("{0, 1, 3};\n", "0 1 3"),
    ("(0, 1, 3,)", "0 1 3"),
    ("[\n  0,\n  1,\n  3\n]\n", "0 1 3"),
    ("[\"0\", \"1\", \"3\"]", "0 1 3"),
    ("[ 0.  1.  3.]", "0 1 3"),
    ("\\[0,1,3\\] and stones\\[0\\]", "0 1 3"),
    ("输入：[0，1，3]", "0 1 3"),
    ("const int32_t stones[3] = {0, 1, 3};", "0 1 3"),
    ("let stones: [i32; 3] = vec![0, 1, 3];", "0 1 3"),
    ("np.array([[0, 1, 3]], dtype=np.int64)", "0 1 3"),
    ("stones <- c(0, 1, 3)", "0 1 3"),
    ("{\"0\": 7, \"stones\": [], \"route\": [0,1,3]}", "0 1 3"),
    ("stones = append([]int{0,1,3}, 70)", "0 1 3"),
    ("stones = [0,1,3]\nstones.append(70)", "0 1 3"),
    ("[0,1,3]\ndp[0][1] = dfs(0, 0) + f(1, 2, x) + a[1:] + b [2]", "0 1 3"),
    ("9 8 7\n[0,1,3], 7", "0 1 3"),
    ("stones = [x, 5]\nriver = [0,1,3]", "0 1 3"),
    ("stones = [7]", "7"),
    ("vec![7]", "7"),
    ("// [0,9]\n\"[0,1,3]\"", "0 9 | 0 1 3"),
    ("[[0,1],[0],[0,2]]", "0 1 | 0 | 0 2"),
    ("[7,] [0,1]", "7 | 0 1"),
    // A short list that is alone.
    ("int32_t stones_2[] = {-7};", "-7"),
    ("Input [7.0]", "7"),
    // A short list beside a longer one.
    ("[0,1]\n[0]\ntrue\n[5]", "0 1 | 0"),
    ("[0] [0,2] [\"0\"]", "0 | 0 2 | 0"),
    ("no(intArrayOf(0, 2)); yes(intArrayOf(0, 1, 2))", "0 2 | 0 1 2"),
    ("[((0, 1, 2), True), (('0', '4'), False)]", "0 1 2 | 0 4"),
    ("{new int[]{0, 4}, new int[]{0}}", "0 4 | 0"),
    ("(0, 1, 2) dfs(0, 0) step(0, -2) max(1, 4) f(0, x) g(0) h(0, 1", "0 1 2"),
    ("[0,1,2] {0} (0, 4)", "0 1 2"),
    ("[0,1,2] [-5] [2nd]", "0 1 2"),
    ("[0,1,2] a[0] a1[0] a_[0] f()[0] a[i][0] {}[0] a\\[0\\]", "0 1 2"),
    // Stray numbers, titles and numbered cases.
    ("## [403] Frog Jump, up to 2^{31}\n[0,1,4]", "0 1 4"),
    ("river := [3]int32{0, 1, 4}", "0 1 4"),
    ("See [403. Frog Jump](frog.md) and [1 more](a.md): [0,1,4]", "0 1 4"),
    ("{\"7\", args{[]int{0, 4}}, false},\n{8, []int{0, 1}, true},", "0 4 | 0 1"),
    ("[] [0, f(1)] list(range(8)) [0,1]", "0 1"),
];

/// The text, and a part of the message.
const REFUSED: &[(&str, &str)] = &[
    ("[0,1,3,6", "after item 4; it lacks its ]"),
    ("[0,1}", "it lacks its ]"),
    ("int stones[4] = {\n0,\n1,\n3", "it lacks its }"),
    ("[0, 1, max(2, 3)]", "item 3, \"max\", is not"),
    ("[0, 1, ..., 9]", "item 3, \"...\", is not"),
    ("[0,\n,3]", "item 2, \"\", is empty"),
    ("[0.5, 1]", "item 1, \"0.5\", is not"),
    ("(0, 1, 2.5)", "item 3, \"2.5\", is not"),
    ("[0, 1;3]", "item 2, \"1;3\", is not"),
    ("[0 \n, x]", "item 2, \"x\", is not"),
    ("[null,1,3]", "item 1, \"null\", is not"),
    ("[x, y, 1, 3]", "item 1, \"x\", is not"),
    ("[−2,0,1]", "item 1, \"−2\", is not"),
    ("{ // hard\n 0, 1, 4}", "item 1, \"//\", is not"),
    ("[ ,1,4]", "item 1, \"\", is empty"),
    ("(,1,2,4)", "item 1, \"\", is empty"),
    ("[1] 0 1 3", "item 1, \"[1]\", is not"),
    ("0 1 4\n[1] in metres", "item 4, \"[1]\", is not"),
    ("{[0] = 0, [1] = 1}", "item 2, \"[1]\", is not"),
    ("2^{31}", "is not a whole number"),
    ("dfs(0, 1)", "no list such as"),
    ("stones[7]", "no list such as"),
    ("[]", "no list such as"),
    ("let stones = vec![0;5];", "no list such as"),
    ("int[] stones = new int[5];", "no list such as"),
    ("stones = list(range(0, 8))", "no list such as"),
];

#[test]
fn each_is_read() {
    READ.iter().for_each(|(text, rivers)| assert_read_as(text, rivers));
}

#[test]
fn a_refusal_names_its_cause() {
    REFUSED.iter().for_each(|(text, cause)| assert_refused(text, cause));
}

#[test]
fn a_bad_item_in_a_short_list_is_an_error() {
    let said = demo_reading(b"(0, 1, 3)\n(0, 2_000)\n(0, 2147483648)");
    assert_eq!((said.status, said.out.as_str()), (Some(2), "true   line 1: 0 1 3\n"));
    assert!(said.err.contains("line 2: item 2, \"2_000\", has a separator"), "{said:?}");
    assert!(said.err.contains("line 3: item 2, \"2147483648\", is outside"), "{said:?}");
}

#[test]
fn every_case_of_a_whole_file_is_read() {
    const YES: &str = "0 1 3 5 6 8 12 17";
    const NO: &str = "0 1 2 3 4 8 9 11";
    let kotlin = include_str!("files/FrogJumpTest.kt.txt");
    assert_read_as(kotlin, &format!("{YES} | 0 1 | 0 2 | {NO}"));
    assert_read_as(include_str!("files/frog_test.go.txt"), &format!("{YES} | {NO} | 0 2 | 0"));
    assert_read_as(include_str!("files/solution.md.txt"), &format!("{YES} | {NO}"));
}
