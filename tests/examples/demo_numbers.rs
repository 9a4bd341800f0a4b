//! The demonstration reads a number as people and programs write it, or says what is in doubt.

use crate::demo::{assert_read_as, assert_refused};

/// The text, and its rivers.
const READ: &[(&str, &str)] = &[
    ("0 +1 3", "0 1 3"),
    ("\"0\",'1',\"3\"", "0 1 3"),
    ("0.0 1.0 3.00", "0 1 3"),
    ("0.000 1.000 3.000", "0 1 3"),
    ("0,0;1,0;3,0", "0 1 3"),
    ("0,000\t1,000\t3,000", "0 1 3"),
    ("0E+00 1E+00 3E+00", "0 1 3"),
    ("1.0000e+00 1.2E+01", "1 12"),
    ("[0, 1, 99_999_999]", "0 1 99999999"),
    ("{0, 1'000, 1'00'000, 100_0000}", "0 1000 100000 1000000"),
    ("-1e3 0 1.5E3 1e9", "-1000 0 1500 1000000000"),
    ("0 1.000E+00 1.200000000000000000e+01", "0 1 12"),
    ("-2147483648 2147483647", "-2147483648 2147483647"),
];

/// The text, and a part of the message.
const REFUSED: &[(&str, &str)] = &[
    ("0 1 1.5", "item 3, \"1.5\", is not a whole number"),
    ("0 1 frog", "item 3, \"frog\", is not"),
    ("0 1e-3", "item 2, \"1e-3\", is not"),
    ("0 1.25e1", "item 2, \"1.25e1\", is not"),
    ("0 1e", "item 2, \"1e\", is not"),
    ("0 1.00000000000000000001", "is not a whole number"),
    ("0 0x10", "item 2, \"0x10\", is hexadecimal"),
    ("0 3e9", "item 2, \"3e9\", is outside"),
    ("0 1e99999999999999999999", "is outside"),
    ("0 1e+09", "item 2, \"1e+09\", may have been rounded"),
    ("0 0_001", "item 2, \"0_001\", has a leading zero"),
    ("0 1__000", "item 2, \"1__000\", is not"),
    ("0 1000_", "item 2, \"1000_\", is not"),
    ("0 1-3", "item 2, \"1-3\", is not"),
    ("0 - 1", "item 2, \"-\", is not"),
    ("0 2147483648", "item 2, \"2147483648\", is outside"),
    ("-2147483649 0", "item 1, \"-2147483649\", is outside"),
    ("0 18446744073709551617", "is outside"),
    ("0 1 1,000", "item 4, \"000\", has a leading zero"),
    ("0,1,,3", "item 3, \"\", is empty"),
    ("0 3 1", "item 3, \"1\", is below the 3 before it"),
    ("0 1 1.000", "item 3, \"1.000\", could be in thousands"),
    ("0 \"1,500\"", "item 2, \"\"1\", is not"),
    ("0 1.23E+09", "item 2, \"1.23E+09\", may have been rounded"),
    ("0 1.2345679E8", "may have been rounded"),
    ("0 1E+01", "may have been rounded"),
    ("0 1.25e+01", "item 2, \"1.25e+01\", is not"),
    ("0 1. 3", "item 2, \"1.\", is not"),
    ("[0, 1, 2024_05_03]", "item 3, \"2024_05_03\", has a separator"),
    ("{0, 1, 5'11}", "has a separator"),
    ("0; 1; 3,5; 8", "item 3, \"3,5\", could have a decimal comma"),
    ("0\t1\t3,5\t8", "item 3, \"3,5\", could have a decimal comma"),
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
fn a_number_is_never_cut_short() {
    assert_refused(&format!("0 1.{}1", "0".repeat(200)), "is too long");
}

#[test]
fn a_missing_value_is_never_a_title() {
    for value in ["NaN", "null", "#N/A", "#div/0!", "#Name?", "\"\"", "$0", "−3", "０"] {
        for text in ["0\n1\n@\n5", "@\n1\n3", "stone\r\n@\r\n1", "0,1,@", "0 @ 3", "[0,1,@]"] {
            assert_refused(&text.replace('@', value), &format!("\"{value}\", is "));
        }
    }
}
