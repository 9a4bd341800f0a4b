//! The demonstration reads a text with no list by its layout, unless that has two readings.

use crate::demo::{assert_read_as, assert_refused};

/// The text, and its rivers.
const READ: &[(&str, &str)] = &[
    ("0;1;3", "0 1 3"),
    ("0,1,3;", "0 1 3"),
    ("0,1,3\r\n,,\r\n", "0 1 3"),
    ("\"0, 1, 3\"", "0 1 3"),
    ("stones = \"0,1,3\";", "0 1 3"),
    ("0，1，3", "0 1 3"),
    ("\u{FEFF}0\r\n1\r\n\r\n3\r\n\x1A", "0 1 3"),
    ("石\r0\r1\r3\r", "0 1 3"),
    ("sep=,\n\"stone\",\n,\n\"0\",\n\"1\",\n,\n\"3\",\n", "0 1 3"),
    (",0\n,1\n,3", "0 1 3"),
    ("Exported: 2024-05-03 10:30\n0\n1\n3", "0 1 3"),
    ("May 3, 2024, see note [1]\nposition (m)\n0\n1\n3", "0 1 3"),
    ("Level: 7\nposition\n0\n1\n3", "0 1 3"),
    ("Level 7\n0\n1\n3", "0 1 3"),
    ("My river\n\"\"\nstone\n0\n1\n3", "0 1 3"),
    ("Brook,,\n0,1,3", "0 1 3"),
    ("stones: 0\n1\n3", "0 1 3"),
    ("Input: stones = 0 1 3\nOutput: true", "0 1 3"),
    ("Example 1: 0 1 3 FALSE", "0 1 3"),
    ("```\n0, 1, 3\n```\n", "0 1 3"),
    ("3\n0 1 3\nTrue\n", "0 1 3"),
    ("3\n0\n1\n3", "0 1 3"),
    ("3 0 1 3", "0 1 3"),
    ("Test 1\n3\n0 1 3", "0 1 3"),
    ("n = 3\n0 1 3", "0 1 3"),
    ("1\n3\n0 1 3", "0 1 3"),
    ("1\r\n3\r\n0\r\n1\r\n3\r\n", "0 1 3"),
    ("7", "7"),
    ("stones: 7", "7"),
    ("T = 2\n1\n0\n2\n0 1", "0 | 0 1"),
    ("Sample Input 1\n1\n3\n0 1 3", "0 1 3"),
    ("Table 2.1\n0\n1\n3", "0 1 3"),
    ("# seed 1 2 3\n0 1 3\n# true", "0 1 3"),
    ("n = 3\nstones = 0 1 3", "0 1 3"),
    ("Frog Jump, examples\n0 1 3\n0 1 4", "0 1 3 | 0 1 4"),
    ("5 0 1 3\n6 10", "0 1 3 6 10"),
    ("My little brook\n0 1 3\n0 1 9", "0 1 3 | 0 1 9"),
    ("3 5 6 8", "3 5 6 8"),
    ("3\n5 6 8", "5 6 8"),
    ("4\n5\n7\n10", "4 5 7 10"),
    ("4\n0 1\n3 6", "0 1 3 6"),
    ("1\n3\n10 11 13", "10 11 13"),
    ("100,101,103", "100 101 103"),
    ("0,1,3,\n\t6,10", "0 1 3 6 10"),
    ("0\n1 3 5", "0 1 3 5"),
    ("0 1 3\n0 1 2 9\n0 2", "0 1 3 | 0 1 2 9 | 0 2"),
    ("2\n3\n0 1 3\n2\n5\n7", "0 1 3 | 5 7"),
    ("2\n3 0 1 3\n2 0 4", "0 1 3 | 0 4"),
];

/// The text, and a part of the message.
const REFUSED: &[(&str, &str)] = &[
    ("3\n10\n11\n13", "3, could be a stone or a count of stones"),
    ("1\n2\n3\n4", "1, could be a stone or a count of cases"),
    ("2 1 3", "item 2, \"1\", is below the 2"),
    ("3 1 2 4", "item 2, \"1\", is below the 3"),
    ("3 -1 0 2", "item 2, \"-1\", is below the 3"),
    ("2\n3 1 2 4\n2 0 4", "the count does not match"),
    ("4\n5 7 10", "the count does not match"),
    ("5\n0 1 3", "the count does not match"),
    ("5\n0\n1\n3", "the count does not match"),
    ("2\n3\n0 1 3", "the count does not match"),
    ("1\n3 5 6 8", "the count does not match"),
    ("0,0\n1,1\n2,2", "could be a table, decimals or thousands"),
    ("0\n1\n3,5\n8", "could be a table, decimals or thousands"),
    ("0\n1\n1 200", "could be a table, decimals or thousands"),
    ("0\n1\n1,200,300", "could be a table, decimals or thousands"),
    ("position\n\"1,000\"\n\"1,001\"", "could be a table, decimals or thousands"),
    ("id,position\n1,0\n2,1", "several columns"),
    ("stones: -3 -2 0\nfoo\n5", "item 4, \"foo\", is not"),
    ("0 1 3\nfoo\n0 1 4", "item 4, \"foo\", is not"),
    ("x 1 3 6\n10 15 21", "item 1, \"x\", is not"),
    ("position\nabout 0\n1\n3", "item 1, \"about\", is not"),
    ("0 1 3\n6 10 x", "item 6, \"x\", is not"),
    ("The stones are at 0, 1,\n3, 6, 10", "item 1, \"The\", is not"),
    ("river A 0 1 3\n0 2 4", "item 1, \"river\", is not"),
    ("start 0\n1 3 6", "item 1, \"start\", is not"),
    ("stones\n-\n1\n3", "item 1, \"-\", is not"),
    ("stones = 0 2 5, n = 3", "item 4, \"n\", is not"),
    ("0 2 5 answer: 0", "item 4, \"answer:\", is not"),
    ("0\n1\n3\nNaN,true", "item 4, \"NaN\", is not"),
    ("id,x,y\n0,0,1\n1,1,2", "several columns"),
    ("−1 0 2", "item 1, \"−1\", is not"),
    ("n = 4\n0 1 3", "the count does not match"),
    ("The stones are 0, 1, 3 and\n6, 10", "item 1, \"The\", is not"),
    (",x,y\n0,0,1\n1,1,2", "several columns"),
    ("x=0\nx=1\nx=3", "item 2, \"x=3\", is not"),
    (",1,3", "first cell is empty"),
    ("- 0\n- 1\n- 3", "item 1, \"-\", is not"),
    ("true", "no list such as"),
    (" \r\n", "no list such as"),
    ("", "no list such as"),
];

#[test]
fn each_is_read() {
    READ.iter().for_each(|(text, rivers)| assert_read_as(text, rivers));
}

#[test]
fn a_refusal_names_its_cause() {
    REFUSED.iter().for_each(|(text, cause)| assert_refused(text, cause));
}
