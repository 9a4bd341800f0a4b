//! The demonstration reads rivers as people paste and save them, or says what is in doubt.

use crate::demo::{CODE, CROSSING, assert_refused, demo_reading, doubt_about, doubt_about_0_1_3};

/// Each is the classic river, and nothing else.
const BARE: &[&[u8]] = &[
    b"[0,1,3,5,6,8,12,17]",
    b"{0, 1, 3, 5, 6, 8, 12, 17};\n",
    b"0;1;3;5;6;8;12;17",
    b"0,1,3,5,6,8,12,17;",
    b"0,1,3,5,6,8,12,17\r\n,,,,,,,\r\n",
    b"0\t1 3, 5; 6,8 +12\n17,",
    b"[\n  0,\n  1,\n  3,\n  5,\n  6,\n  8,\n  12,\n  17\n]\n",
    b"\xEF\xBB\xBF0\r\n1\r\n\r\n3\r\n5\r\n6\r\n8\r\n12\r\n17\r\n\r\n",
    b"[\"0\", \"1\", \"3\", \"5\", \"6\", \"8\", \"12\", \"17\"]",
    b"(0, 1, 3, 5, 6, 8, 12, 17)",
    b"[ 0.  1.  3.  5.  6.  8. 12. 17.]",
    b"0\n1 3 5 6 8 12 17",
    b"\"0\",\"1\",\"3\",\"5\",'6','8','12','17'",
    b"0.0 1.0 3.0 5.00 6.0 8.0 12.0 17.0",
    b"0.000 1.000 3.000 5.000 6.000 8.000 12.000 17.000",
    b"0,0;1,0;3,0;5,0;6,0;8,0;12,0;17,0",
    b"0.0000e+00 1.0000e+00 3.0000e+00 5.0000e+00 6.0000e+00 8.0000e+00 1.2000e+01 1.7000e+01",
    "0，1，3，5，6，8，12，17".as_bytes(),
    b"0 1 3 5 6 8 12 17\r\n\x1A",
];

/// Each is the classic river, with more that is left out.
const DRESSED: &[&[u8]] = &[
    b"stones = [0, 1, 3, 5, 6, 8, 12, 17]",
    b"Input: stones = [0, 1, 3, 5, 6, 8, 12, 17]\nOutput: true",
    b"int[] stones = {0, 1, 3, 5, 6, 8, 12, 17};",
    b"const int32_t stones[8] = {0, 1, 3, 5, 6, 8, 12, 17};",
    b"std::vector<int> stones{0, 1, 3, 5, 6, 8, 12, 17};",
    b"let stones: Vec<i32> = vec![0, 1, 3, 5, 6, 8, 12, 17];",
    b"List.of(0, 1, 3, 5, 6, 8, 12, 17)",
    b"stones <- c(0, 1, 3, 5, 6, 8, 12, 17)",
    b"np.array([[0, 1, 3, 5, 6, 8, 12, 17]], dtype=np.int64)",
    b"{\"stones\": [0, 1, 3, 5, 6, 8, 12, 17], \"crosses\": true}",
    b"Try this:\n```python3\n[0, 1, 3, 5, 6, 8, 12, 17]\n```\n",
    b"```\n0, 1, 3, 5, 6, 8, 12, 17\n```\n",
    b"stones: 0, 1, 3, 5, 6, 8, 12, 17",
    b"Stone positions\n0, 1, 3, 5, 6, 8, 12, 17\n",
    b"8\n0 1 3 5 6 8 12 17\n",
    b"8\r\n\r\n0 1 3 5\r\n6 8 12 17\r\n",
    b"8\n0\n1\n3\n5\n6\n8\n12\n17\n",
    b"position (m)\n0\n1\n3\n5\n6\n8\n12\n17\n",
    b"sep=,\n\"stone\",\n,\n\"0\",\n\"1\",\n\"3\",\n\"5\",\n,\n\"6\",\n\"8\",\n\"12\",\n\"17\",\n",
    b"\xE7\x9F\xB3\r0\r1\r3\r5\r6\r8\r12\r17\r",
];

/// Each gives the stones 0 1 3, with more that is left out.
const DRESSED_SHORT: &[&str] = &[
    "// stones = [0,9]\nstones = [0,1,3]",
    "# stones = [0,9]\nstones = [0,1,3]",
    "#stones = [0,9]\r\nriver = [0,1,3] # or [0,2]",
    "# stones = [0,9]\n0 1 3",
    "int stones[] = {0,1,3};// was {0,9}",
    "// Input: stones = [0,1,3]\n// Output: true",
    "cobblestones = [0,9]\nstones = [0,1,3]",
    "old_stones = [0,9]\nstones = [0,1,3]",
    "Example #1: my_stones = [0,1,3]",
    "https://example.com/403 stones = [0,1,3]",
    "{\"id\": 7, \"stones\": [0,1,3]}",
    "{\"id\": 7, \"river\": [0,1,3]}",
    "{\"count\": 3, \"cobblestones\": [0,9], \"stones\": [0,1,3]}",
    "Input:\n3\n0 1 3",
    "Input:\n3\n0\n1\n3",
    "Input:\n1\n3\n0 1 3",
    "Brook,,\n0,1,3",
    "\"My little brook\";\"\";\"\"\r\n0;1;3",
    "Exported 2024-05-03\nposition\n0\n1\n3",
    "# Exported 2024-05-03\r\n#2\r\n,,\r\nposition\r\n0\r\n1\r\n3",
    "# 2024-05-03\n0\n1\n3",
    "My river\n\"\"\nstone\n0\n1\n3",
    "1\n3\n0 1 3",
    "1\r\n3\r\n0\r\n1\r\n3\r\n",
    "Example 1:\nInput: stones = [0,1,3]\nOutput: true",
    "Example 1:\nInput: stones = [0,1,3]\nExplanation: It uses 3 stones. It jumps 1 unit\n(to the 2nd stone), then 2.",
];

/// The text, the first two lines of the answer, and a part of the note, if there is one.
const ANSWERED: &[(&[u8], &str, &str)] = &[
    (b"3\n5 6 8", "true route: 5 6 8", "3 stones: 5 6 8 (the number before them"),
    (b"3\n5\n6\n8", "false furthest stone: 3", "3 5 6 8 (the first was taken as a stone"),
    (b"3,\n5, 6, 8", "false furthest stone: 3", "3 5 6 8 (the first was taken as a stone"),
    (b"4\n5 7 10", "true route: 4 5 7 10", "4 5 7 10 (the first was taken as a stone"),
    (b"4\n5\n7\n10", "true route: 4 5 7 10", ""),
    (b"3 5 6 8", "false furthest stone: 3", ""),
    (b"[3,\n5, 6, 8]", "false furthest stone: 3", ""),
    (b"stone\n3\n5\n6\n8", "false furthest stone: 3", "4 stones: 3 5 6 8 (the first was taken"),
    (b"stone\nzero\n1\n3", "false furthest stone: 1", "2 stones: 1 3 ("),
    (b"1\n3\n10 11 13", "true route: 10 11 13", "3 stones: 10 11 13 ("),
    (b"1\n2\n3\n4", "true route: 1 2 4", ""),
    (b"1100001", "true route: 1100001", "1 stone: 1100001 (put a space"),
    (b"[1100001]", "true route: 1100001", ""),
    (b"Input:\n4\n0 1 3 6", "true route: 0 1 3 6", "4 stones: 0 1 3 6 ("),
    (b"# stones = [0,1,3]\nriver = [0,1,9]", "false furthest stone: 1", "3 stones: 0 1 9 ("),
    (b"stones: -3 -2 0\nfoo\n5", "true route: 5", "1 stone: 5 ("),
    (b"100,101,103", "true route: 100 101 103", ""),
    (b"3\n100,101,103", "true route: 100 101 103", "3 stones: 100 101 103 ("),
    (b"97,98\n100,103", "true route: 97 98 100 103", "(the rows were joined"),
    (
        b"0,0\n1,1\n2,2\n3,3\n4,5\n5,8",
        "true route: 0 1 3 5 8",
        "12 stones: 0 0 1 1 2 ... 3 4 5 5 8 (the rows",
    ),
    (
        b"12\n0 1 2 3 4 5 6 7 8 9 10 99",
        "false furthest stone: 10",
        "12 stones: 0 1 2 3 4 ... 7 8 9 10 99 (",
    ),
];

/// The text, and a part of the message.
const REFUSED: &[(&[u8], &str)] = &[
    (b"0 1 1.5", "item 3, \"1.5\", is not a whole number"),
    (b"0 1 frog", "item 3, \"frog\", is not"),
    (b"0 1e3", "item 2, \"1e3\", is not"),
    (b"0 0x10", "item 2, \"0x10\", is not"),
    (b"0 1-3", "item 2, \"1-3\", is not"),
    (b"0 - 1", "item 2, \"-\", is not"),
    (b"0 1\0 3", "item 2, \"1?\", is not"),
    (b"0 2147483648", "item 2, \"2147483648\", is outside"),
    (b"-2147483649 0", "item 1, \"-2147483649\", is outside"),
    (b"0 18446744073709551617", "item 2, \"18446744073709551617\", is outside"),
    (b"0 1 1,000", "item 4, \"000\", has a leading zero"),
    (b"0;1;2,5", "item 3, \"2,5\", is not"),
    (b"0,1,,3", "item 3, \"\", is empty"),
    (b"0 3 1", "item 3, \"1\", is below the 3 before it"),
    (b"[0,1,3,6,7", "no closing bracket, ]"),
    (b"[0,1}", "no closing bracket, ]"),
    (b"int stones[4] = {\n0,\n1,\n3", "no closing bracket, }"),
    (b"{\"stones\": [\"0\", \"1\"", "no closing bracket, ]"),
    (b"0\n1\n1,200", "\"1,200\" could be 1200"),
    (b"position\n0\n1\n1,200", "\"1,200\" could be 1200"),
    (b"position\n-1,200\n0", "\"-1,200\" could be -1200"),
    (b"position\n\"1,000\"\n\"1,001\"", "could be 1000"),
    (b"position\n0\n1,5\n7", "several columns"),
    (b",stone\n0,0", "several columns"),
    (b"Input:\n5\n0 1 3", "the count does not match"),
    (b"cobblestones = [0,1,3]\nriver = [0,1,9]", "more than one river"),
    (b"[0,1,3], 7", "the number 7 is outside the list"),
    (b"0 1 3 5\nroute: [0,1,3]", "the number 0 is outside the list"),
    (b"position (2024)\n0\n1\n3", "the number 0 is outside the list"),
    (b"[0, 1, max(2, 3)]", "more than one river"),
    (b"stones = [x, 1, 3]\nexpected = [0,1]", "item 1, \"x\", is not"),
    (b"stones = [0,1,3]\nstones = [0,1", "no closing bracket, ]"),
    (b"# 2024", "no stones"),
    (b"# O(1) space\ndef canCross(stones): pass", "no stones"),
    (b"// e.g. [0,9]\nint stones[] = load();", "no stones"),
    (b"[0,1] [3]", "more than one river"),
    (b"[0,1]\n[0,2]", "more than one river"),
    (b"[[0,1],[0,2]]", "more than one river"),
    (b"[0, 1, ..., 9]", "item 3, \"...\", is not"),
    (b"5\n0 1 3", "the count does not match"),
    (b"5\n0\n1\n3", "the count does not match"),
    (b"index,stone\n0,0\n1,1\n2,3", "several columns"),
    (b"index stone\n0 0", "several columns"),
    (b"name\tstone\na\t0\nb\t1", "several columns"),
    (b"0. 0\n1. 1\n2. 3", "item 1, \"0.\", is not"),
    (b"0 1 1.000", "item 3, \"1.000\", could be in thousands"),
    (b"0 \"1,500\"", "item 2, \"\"1\", is not"),
    (b"0 1.23E+09", "item 2, \"1.23E+09\", may have been rounded"),
    (b"0 1.25e+01", "item 2, \"1.25e+01\", is not"),
    (b"stone\nNaN\n1\n3", "item 1, \"NaN\", is not"),
    (b"#N/A\n1\n3", "item 1, \"#N/A\", is not"),
    (b"\xEF\xBC\x90\n1\n3", "item 1"),
    (b"stone\n0\nfrog\n3", "item 2, \"frog\", is not"),
    (b"0,1]", "item 2, \"1]\", is not"),
    (b"position\n\"\"\n1\n3\n5", "item 1, \"\"\"\", is empty"),
    (b"position\n0\n\"\"\n3", "item 2, \"\"\"\", is empty"),
    (b"[0, 1, 99_999_999]", "item 3, \"99_999_999\", has a separator"),
    (b"{0, 1, 1'000}", "item 3, \"1'000\", has a separator"),
    (b"Exported 2024-05-03\n0\n1\n3", "item 1, \"Exported\", is not"),
    (b"0\n1\nposition\n3", "item 3, \"position\", is not"),
    (b"stone\n#DIV/0!\n1\n3", "item 1, \"#DIV/0!\", is not"),
    (b"2\n3\n0 1 3\n2\n0 1", "there are 2 cases"),
    (b"Example 1:\nstones = [0,1,3]\nExample 2:\nstones = [0,2]", "more than one river"),
    (b"stones: 0 1 3\nExpected\njumps: 2", "item 4, \"Expected\", is not"),
    (b"0\n1\n\"1,200\"", "could be 1200"),
    (b"0\n1\n####\n3", "item 3, \"####\", is not"),
    (b"0 #N/A 3", "item 2, \"#N/A\", is not"),
    (b"[0,1,#N/A]", "item 3, \"#N/A\", is not"),
    (b"# index position\n0 0\n1 1\n2 2", "several columns"),
    (b"#,stone\n1,1\n2,2", "several columns"),
    (b"# stones = [0,9]\nstones = load()", "no stones"),
    (b"int[] stones = new int[5];", "only a size or an index"),
    (b"- 0\n- 1\n- 3", "item 1, \"-\", is not"),
    (b"\\[0,1,3\\]", "item 3, \"3\\\", is not"),
    (b"{\"input\": \"0 1 3\"}", "item 1"),
    (b"[]", "no stones"),
    (b" \r\n", "no stones"),
    (b"", "no stones"),
];

#[test]
fn a_river_with_nothing_left_out_gets_no_note() {
    for text in BARE {
        let said = demo_reading(text);
        assert_eq!(said.err, "", "{}", text.escape_ascii());
        assert_eq!(said.success(), CROSSING, "{}", text.escape_ascii());
    }
}

/// The text, which gives the stones 0 1 3, and what the note says was left out.
const LEFT_OUT: &[(&str, &str)] = &[
    ("old = [0,9]\nstones = [0,1,3]\nprint(stones)", ANOTHER_LIST),
    ("# stones = [0,9]\n3\n0 1 3", ANOTHER_LIST),
    ("stones = [0,1,3]\nOutput: 0 1 3", ANOTHER_LIST),
    ("old: -3 -2 0\nposition\n0\n1\n3", ANOTHER_LIST),
    ("it('is not [0,9]', () => canCross([0,1,3]))", ANOTHER_LIST),
    ("int stones[3] = {0,1,3};", CODE),
    ("stones = [0,1,3]\nprint(stones[0])", CODE),
    ("3\n0 1 3", COUNT),
    ("Input:\n1\n3\n0 1 3", COUNT),
    ("Example 1:\nInput: stones = [0,1,3]\nOutput: true", WORDS),
    ("{\"id\": 7, \"stones\": [0,1,3]}", WORDS),
    ("输入：[0,1,3]", WORDS),
    ("May 3, 2024\nposition\n0\n1\n3", HEADER),
    ("0 # bank\n1\n3", HEADER),
];
const ANOTHER_LIST: &str = "another list of numbers was left out";
const COUNT: &str = "the number before them was taken as their count";
const WORDS: &str = "the words around them were left out";
const HEADER: &str = "a header or other words were left out";

#[test]
fn one_line_shows_the_stones_whenever_more_is_left_out() {
    for text in DRESSED {
        let said = demo_reading(text);
        assert!(doubt_about("8 stones: 0 1 3 5 6 8 12 17", &said).is_some(), "{said:?}");
        assert_eq!(said.success(), CROSSING, "{}", text.escape_ascii());
    }
    for text in DRESSED_SHORT {
        doubt_about_0_1_3(text);
    }
}

#[test]
fn the_note_names_what_matters_most() {
    for &(text, left_out) in LEFT_OUT {
        assert_eq!(doubt_about_0_1_3(text), left_out, "{text}");
    }
}

#[test]
fn a_spreadsheets_error_is_refused_in_any_case() {
    for error in [
        "#N/A",
        "#n/a",
        "#N/a",
        "#div/0!",
        "#Value!",
        "#name?",
        "#ref!",
        "#WERT!",
        "#wert!",
        "#HODNOTA!",
    ] {
        for text in ["0\n1\n@\n5", "@\n1\n3", "stone\r\n@\r\n1", "0,1,@", "0 @ 3", "[0,1,@]"] {
            assert_refused(text.replace('@', error).as_bytes(), &format!("\"{error}\", is not"));
        }
    }
    assert_eq!(doubt_about_0_1_3("0\n1 #why?\n3 #n/a for now"), HEADER);
}

#[test]
fn utf_16() {
    for text in ["0\r\n1\r\n3\r\n5\r\n6\r\n8\r\n12\r\n17\r\n", "Камни\r\n0，1，3，5，6，8，12，17"]
    {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let units = [0xFEFF].into_iter().chain(text.encode_utf16());
            assert_eq!(demo_reading(&Vec::from_iter(units.flat_map(to_bytes))).success(), CROSSING);
        }
    }
}

#[test]
fn a_reading_that_could_be_another_gets_a_note() {
    for &(text, answer, note) in ANSWERED {
        let said = demo_reading(text);
        let is_noted = said.err.contains(note) && said.err.is_empty() == note.is_empty();
        assert!(is_noted, "{}: {said:?}", text.escape_ascii());
        let first_lines = Vec::from_iter(said.success().lines().take(2).map(String::from));
        assert_eq!(first_lines.join(" "), answer, "{}", text.escape_ascii());
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for &(text, message) in REFUSED {
        assert_refused(text, message);
    }
}
