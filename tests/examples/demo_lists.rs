//! The demonstration solves the lists in a text, and no stray number.

use crate::demo::{assert_partly_read, assert_read_as, assert_refused, demo_reading};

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
    ("[0,1,3] on the 1st, 2nd, 3rd", "0 1 3"),
    ("9 8 7\n[0,1,3], 7 7 7", "0 1 3"),
    ("stones = [x, 5]\nriver = [0,1,3]", "0 1 3"),
    ("stones = [7]", "7"),
    ("vec![7]", "7"),
    ("// [0,9]\n\"[0,1,3]\"", "0 9 | 0 1 3"),
    ("[[0,1],[0],[0,2]]", "0 1 | 0 | 0 2"),
    ("[7,] [0,1]", "7 | 0 1"),
    // One number, where it stands as a value and where it does not.
    ("[[0,1,3],[5],[0,2]]", "0 1 3 | 5 | 0 2"),
    ("[[0],[0]]", "0 | 0"),
    ("{\"id\": 1, \"stones\": [0]}", "0"),
    ("stones = [0]\nExpected: 1", "0"),
    ("stones = [0] # the least\nriver = [4] // a lone one", "0 | 4"),
    ("[0,1]\n[0]\ntrue\n[5]", "0 1 | 0 | 5"),
    ("- [0]\n* [\"4\"]\n`[7.0]` \"[9]\" f([2]);", "0 | 4 | 7 | 9 | 2"),
    ("int32_t stones_2[] = {-7};", "-7"),
    ("{7}", "7"),
    ("f(new int[] { 0 }); f(&[4]);\n| 3 | [5] | true |", "0 | 4 | 5"),
    ("{new int[]{0, 4}, new int[]{0}, vector<int>{5}}", "0 4 | 0 | 5"),
    ("[0,1,2] [-5] [2nd]", "0 1 2"),
    ("[0,1,2] a[0] a1[0] a_[0] f()[0] a[i][0] {}[0] a\\[0\\]", "0 1 2"),
    ("[0,1,2]\nseen = {0}\nx_{1}\nif a[i] { 1 }\ndp = [0] * n\n[1] in metres", "0 1 2"),
    ("vector<vector<int>> t = {{0}, {0, 1}, {\n{5}\n}};", "0 | 0 1 | 5"),
    ("canCross({0}); canCross({0, 2});", "0 | 0 2"),
    ("{0,1}\n{0}\n- {4}\n[{5}, {.stones = {6}}]", "0 1 | 0 | 4 | 5 | 6"),
    (
        "[0,1] true\n[0] true\none\t[0]\tyes\n[1] TRUE\nseen[0] true\nsee [0] no more\n(0) no",
        "0 1 | 0 | 0",
    ),
    ("[(0,), (0, 1, 3)]", "0 | 0 1 3"),
    ("intArrayOf(0)\nlistOf(1)\nList.of(2)\nArrays.asList(3)\nc(4)", "0 | 1 | 2 | 3 | 4"),
    ("[0,1]\nvalueOf(0)\nList(50)\nsetOf(0)\nf(0,)\n{0: {0}}\n[{0}]\n(0,) * n", "0 1"),
    ("print(\"{0}, {1}, f({2})\", 'a={0}, b') {{0, 1'000}, {\"one\", {0}}}", "0 1000 | 0"),
    ("[0,1]\na[0] + b[1]\n\"{0} + {1}\"\n\\sqrt{2} + 1\nC++ [1]", "0 1"),
    // Parentheses.
    ("no(intArrayOf(0, 2)); yes(intArrayOf(0, 1, 2))", "0 2 | 0 1 2"),
    ("List.of(0, 2) Arrays.asList(0, 1) ARRAY(0, 4) c(0, 5)", "0 2 | 0 1 | 0 4 | 0 5"),
    ("[((0, 1, 2), True), (('0', '4'), False)]", "0 1 2 | 0 4"),
    ("输入：(0,1,3) “(0, 2)”", "0 1 3 | 0 2"),
    ("(0, 0, 0) (3, 3) (5, 4) (7)", "0 0 0"),
    ("(0, 1, 2) dfs(0, 0) dfs(0, 0, 0) step(0, -2) f(0, x) g(0) h(0, 1", "0 1 2"),
    // Marks that are not operators.
    ("* [0,1]\n  * [0,2]\n> * [0,3]", "0 1 | 0 2 | 0 3"),
    ("\u{FEFF}* [0,1]\n- [0,2]\n*    [0,3]", "0 1 | 0 2 | 0 3"),
    ("**Input:** [0,1] **[0,2]**", "0 1 | 0 2"),
    ("/* [0,1] */ [0,2]\n/**\n * [0,3]\n */", "0 1 | 0 2 | 0 3"),
    ("println(\"got \" + canCross(new int[]{0, 1}) + check([0, 2]) + \"!\");", "0 1 | 0 2"),
    // Comments.
    ("[0, 1, # the run-up\n3, 5]", "0 1 3 5"),
    ("{ // see (a)\n 0, /* 1, 2, 3, */ 4 // jump 4\n}", "0 4"),
    ("[0, 1 // run-up\n] [0, 2 // +2\n] [0, 3 // a goal (the last)\n]", "0 1 | 0 2 | 0 3"),
    ("[0, #if it jumps\n1 #includes the bank\n]", "0 1"),
    ("[0,\n#1,\n2 # half, or less\n]", "0 2"),
    ("[0, 1, # was [0, 2]\n3, 5, 6]", "0 1 3 5 6 | 0 2"),
    ("[0,1] # a +\n[0,2]", "0 1 | 0 2"),
    ("Case #1: [0,\n1]", "0 1"),
    ("\"https://example.org\", [0, # near\n1]", "0 1"),
    ("[#403](frog.md)\n0 1 3", "0 1 3"),
    // Stray numbers, titles and numbered cases.
    ("## [403] Frog Jump, up to 2^{31}\n[0,1,4]", "0 1 4"),
    ("river := [3]int32{0, 1, 4}", "0 1 4"),
    ("See [403. Frog Jump](frog.md) and [1 more](a.md): [0,1,4]", "0 1 4"),
    ("{\"7\", args{[]int{0, 4}}, false},\n{8, []int{0, 1}, true},", "0 4 | 0 1"),
    ("[7, [0,1,3], true]\n[8, \"far\", \"[0,2]\"]\n[9, {\"in\": [0]}]", "0 1 3 | 0 2 | 0"),
    ("[] {0, f(1)} list(range(8)) [0,1]", "0 1"),
];

/// The text, and a part of the message.
const REFUSED: &[(&str, &str)] = &[
    ("[0,1,3,6", "line 1: \"[0,1,3,6\" lacks its closing bracket"),
    ("[0,1}", "\"[0,1\" lacks its closing"),
    ("\nint stones[4] = {\n0,\n1,\n3", "line 2: \"{ 0, 1, 3\" lacks its closing"),
    ("[0, 1, max(3, 2)]", "\"[0, 1, max\" lacks its closing bracket, or holds another"),
    ("[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13", "10, 11, 1...\" lacks"),
    ("stones = []\nExpected: 0", "line 1: \"[]\" has no stones"),
    ("(0, 2, 1)", "item 3, \"1\", is below"),
    ("[0, 1, ..., 9]", "item 3, \"...\", is not"),
    ("[0,\n,3]", "item 2, \"\", is empty"),
    ("[0.5, 1]", "item 1, \"0.5\", is not"),
    ("(0, 1, 2.5)", "item 3, \"2.5\", is not"),
    ("[0, 1;3]", "item 2, \"1;3\", is not"),
    ("[0 \n, x]", "item 2, \"x\", is not"),
    ("[null,1,3]", "item 1, \"null\", is not"),
    ("[x, y, 1, 3]", "item 1, \"x\", is not"),
    ("[−2,0,1]", "item 1, \"−2\", is not"),
    ("[0,\n#N/A,\n3]", "item 2, \"#N/A\", is not"),
    ("[0,\n#NV,\n3]", "item 2, \"#NV\", is not"),
    ("[0, 1, 10 // 2,\n 20]", "item 4, \"//\", is not"),
    ("[0, 1, 10 // k,\n]", "item 4, \"//\", is not"),
    ("[0, 1, 10 // k\n]", "item 4, \"//\", is not"),
    ("[0, 1, 10 // size + 1, # half\n 20]", "item 4, \"//\", is not"),
    ("{0, 1,\n#ifdef FAR\n9,\n#endif\n10}", "item 4, \"#endif\", is not"),
    ("{0, 1,\n# if FAR\n9,\n# endif\n10}", "item 4, \"#\", is not"),
    ("[0, 1, 10 // size * 2, 20\n]", "item 4, \"//\", is not"),
    ("[0, 1, 10 // size / 2,\n 12]", "item 4, \"//\", is not"),
    ("[0, 1, 10 // -2\n]", "item 4, \"//\", is not"),
    ("{0, 1,\n#include \"more.inc\"\n40}", "item 3, \"#include\", is not"),
    ("[0, 1,\n#[cfg(slow)] 3,\n5]", "holds another bracket"),
    ("[0, 1, 10 // len(x)\n]", "holds another bracket"),
    ("[\n# [0, 1,\n#  3, 99],\n]", "item 3, \"#\", is not"),
    ("[0, # a, b\n,3]", "item 2, \"\", is empty"),
    ("[0, 1.000 # 0.000\n]", "could be in thousands"),
    ("[0, 1, /* 3]", "lacks its closing"),
    ("([0, 1, 3]  # near\n  + far)", "is in a sum"),
    ("([0, 1, 3]\n+ far)", "is in a sum"),
    ("list(range(999)) + [99999999]", "\"[99999999]\" is in a sum"),
    ("return [0] + rest", "\"[0]\" is in a sum"),
    ("new int[]{0} + rest", "\"{0}\" is in a sum"),
    ("listOf(0) + rest", "\"(0)\" is in a sum"),
    ("[0, far[i]]", "holds another bracket"),
    ("[0, (1 + k), 9]", "holds another bracket"),
    ("+ [0, 1, 3]", "is in a sum"),
    ("[0, 1, 3] /* near */ + far", "is in a sum"),
    ("near + // and then\n[0, 1, 3]", "is in a sum"),
    ("2 * /* twice */ np.array( # the stones\n[0, 1, 3])", "is in a sum"),
    ("[ ,1,4]", "item 1, \"\", is empty"),
    ("(,1,2,4)", "item 1, \"\", is empty"),
    ("[1] 0 1 3", "item 1, \"[1]\", is not"),
    ("0 1 4\n[1] in metres", "line 2: item 1, \"[1]\", is not"),
    ("{[0] = 0, [1] = 1}", "item 2, \"[1]\", is not"),
    ("2^{31}", "is not a whole number"),
    ("dfs(0, 0)", "no list such as"),
    ("Input [7]", "no list such as"),
    ("stones[7]", "no list such as"),
    ("let stones = vec![0;5];", "no list such as"),
    ("int[] stones = new int[5];", "there is no other list"),
    ("stones = list(range(0, 8))", "\"(0, 8)\" is the arguments of a call"),
    ("list(range(0, 10, 20))", "\"(0, 10, 20)\" is the arguments of a call"),
    ("[0, 1, 3] * 2", "\"[0, 1, 3]\" is in a sum or a product"),
];

/// The text, the rivers that are still solved, and how each error begins.
const PARTLY_READ: &[(&str, &str, &[&str])] = &[
    (
        "[0, 1] + list(range(2, 999)) + [99999999]",
        "",
        &[
            "1: \"[0, 1]\" is in a sum",
            "1: \"(2, 999)\" is the arguments",
            "1: \"[99999999]\" is in a sum",
        ],
    ),
    ("(0,1,3)\nrange(0, 8)", "0 1 3", &["2: \"(0, 8)\" is the arguments"]),
    ("# positions in [0, 100]\n0 1 3 6 10", "0 100", &["2: \"0 1 3 6 10\" is in no list"]),
    ("0\n1\n1\n[0,2]", "0 2", &["1: \"0 1 1\" is in no list"]),
    ("[0,2]\n0 1 3\n-4;-3;9", "0 2", &["2: \"0 1 3\" is in no", "3: \"-4;-3;9\" is in no"]),
    ("[0,2]\n// 0,1,9", "0 2", &["2: \"0,1,9\" is in no list"]),
    ("[0,2] f(0L, 1U, 3L)\n900, \\\n1_000 1_001", "0 2", &["1: \"(0L, 1U", "2: \"900,"]),
    ("[[0,1,3],[0,", "0 1 3", &["1: \"[0,\" lacks"]),
    ("[0,1,3]\n[0, int(1e9)]", "0 1 3", &["2: \"[0, int\" lacks"]),
    ("far = [0,1,3]\nfar += [70]", "0 1 3", &["2: \"[70]\" is in a sum"]),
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
fn an_error_names_its_line_and_quotes_the_text() {
    PARTLY_READ.iter().for_each(|(text, rivers, errors)| assert_partly_read(text, rivers, errors));
}

#[test]
fn no_operand_is_solved() {
    let lists = ["[0,1]", "{0,1}", "\\[0,1\\]", "vec![0,1]", "List.of(0,1)", "np.array([0,1])"];
    let sums =
        ["x\n+@", "sorted(@) + x", "x + tuple(@)", "x + &@", "abc++@", "x +\n  @", "x \\\n  + @"];
    let products = ["(@\n  * 2)", "x \\\n* @", "@*2", "2 * @", "(@) * 2"];
    for form in sums.iter().chain(&products) {
        lists
            .iter()
            .for_each(|list| assert_refused(&form.replace('@', list), "a sum or a product"));
    }
}

#[test]
fn no_arguments_are_solved() {
    for name in
        ["abc", "f2", "f<int>", "f()", "m!", "a.subList", "a.subarray", "indexOf", "f?.", "ряд"]
    {
        assert_refused(&format!("{name}(0, 8)"), "the arguments of a call");
    }
    assert_refused("f\\(0, 8\\)", "the arguments of a call");
}

#[test]
fn a_bad_item_in_a_short_list_is_an_error() {
    let said = demo_reading(b"(0, 1, 3)\n(0, 2_0)\n(0, 2147483648)");
    assert_eq!((said.status, said.out.as_str()), (Some(2), "true   line 1: 0 1 3\n"));
    assert!(said.err.contains("line 2: item 2, \"2_0\", has a separator"), "{said:?}");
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
    assert_read_as(include_str!("files/problem-page.txt"), &format!("{YES} | {NO}"));
    assert_read_as(include_str!("files/failed-test.txt"), "0 1 3 6 10 13 15 18");
}
