//! The demonstration solves every list in a text, as it is written.

use crate::demo::{assert_read_as, assert_refused};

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
    ("[0,1]\n[0]\ntrue\n[5]", "0 1 | 0 | 5"),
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
