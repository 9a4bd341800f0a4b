//! In a text with no list, a label begins a river and an answer ends one.

use crate::demo::{assert_partly_read, assert_read_as, assert_refused};

/// The text, and its rivers.
const READ: &[(&str, &str)] = &[
    ("0 1 3 true\n0 1 4 false\n", "0 1 3 | 0 1 4"),
    ("0,1,2,TRUE,\r\n0,2,FALSE,,\r\n", "0 1 2 | 0 2"),
    ("0 1 2 yes\n5 6 9 no", "0 1 2 | 5 6 9"),
    ("0 1 2\n4 7 11\ntrue\n12 13 14", "0 1 2 4 7 11 | 12 13 14"),
    ("0\n1\n2\ntrue\n0\n2\nfalse", "0 1 2 | 0 2"),
    ("3\n0 1 2\nYES\n2\n0 4\nNO", "0 1 2 | 0 4"),
    ("near: 0 1 2\nfar: 5 6 9", "0 1 2 | 5 6 9"),
    ("near:\n0 1 2\nfar:\n5 6 9", "0 1 2 | 5 6 9"),
    ("Case 1:\nIn: 0 1\nOut: true\n\nCase 2:\nIn: 0 2\nOut:\nfalse", "0 1 | 0 2"),
    ("```\n0 1 2 true\n```\n```\n5 6 9\n```", "0 1 2 | 5 6 9"),
    // A bare word.
    ("stones\t0\t1\t2", "0 1 2"),
    ("near,0,1\n\"far\",\"0,2\",\n石,0,4", "0 1 | 0 2 | 0 4"),
    ("Test 0\n3\n0 1 2", "0 1 2"),
    // A header.
    ("stones,expected\n\"0,1,2\",true\n\"0,2\",false", "0 1 2 | 0 2"),
    ("name;the stones;can cross\nnear;0 1 2;yes\nfar;0 2;no", "0 1 2 | 0 2"),
    // One stone.
    ("one: 0\ntwo: 0 1\nuno: 0", "0 | 0 1 | 0"),
    ("one: 7 true\nuno,0,true\n0 1 2 true\n5\ntrue", "7 | 0 | 0 1 2 | 5"),
    ("brook: 0\nnear: 0 1 2", "0 | 0 1 2"),
    ("min: 0\nmax: 100\nstones: 0 1 9", "0 1 9"),
    ("Offset: 0\nUnit: metres\n0\n1\n2", "0 1 2"),
];

/// The text, and a part of the message.
const REFUSED: &[(&str, &str)] = &[
    ("O,1,3", "\"O\", is not a whole number; if it is a label, put a colon"),
    ("NaN,0,1,3", "item 1, \"NaN\", is not"),
    ("low=-1 0 2 x", "item 4, \"x\", is not"),
    ("x,0\ny,0", "if it is a label, put a colon"),
    ("position,reachable\n0,true\n1,true\n3,false", "could be a table of positions"),
    ("0;true\n1,5;true", "could be a table of positions"),
    ("0,0,true\n1,1,true\n2,3,true", "could be a table of positions"),
    ("id,x,y,ok\n0,0,1,true\n1,1,2,false", "several columns"),
    ("id x y ok\n0 0 1 true\n1 1 2 false", "several columns"),
    ("near\t0 1 3\t25", "several columns"),
    ("near, 0 1 3, 25", "several columns"),
    ("name,x,y\na,0,1\nb,0,2", "several columns"),
];

/// The text, the rivers that are still solved, and how each error begins.
const PARTLY_READ: &[(&str, &str, &[&str])] = &[
    ("0 1 2 true\n0 x 2 true\n0 2 false", "0 1 2 | 0 2", &["2: item 2, \"x\""]),
    ("0 1 2 true\n4\n0 1 2 true", "0 1 2", &["2: the count does not match"]),
    ("0,1,2,true\n,1,2,true", "0 1 2", &["2: the row's first cell is empty"]),
    ("1\t5 6 8\ttrue\n2\t7 8 9\tno", "", &["1: there are several", "2: there are several"]),
    ("0 1 2 true\n,false", "0 1 2", &["2: this answer follows no river"]),
    ("0 1 2 true\nfar 0 2 expected: false", "0 1 2", &["2: item 3, \"expected:\""]),
    ("stones: 0 1 2\nexpected: 1", "0 1 2", &["2: the lone \"1\""]),
    ("stones: 0 2\nExpected output: 0", "0 2", &["2: the lone \"0\""]),
    ("stones = 0 2\ncanCross = 0", "0 2", &["2: the lone \"0\""]),
    // A first row with a fault is not passed over as a title.
    ("O 1 true\n0 1 2 true\n0 2 false", "0 1 2 | 0 2", &["1: item 1, \"O\""]),
    ("#REF!,1,2,4,true\n0,1,2,true", "0 1 2", &["1: item 1, \"#REF!\""]),
    ("far 5 7\nnear 0 1 2", "0 1 2", &["1: item 1, \"far\""]),
    ("far,\"5 7 9\"\nnear,\"0 1 2\"", "0 1 2", &["1: item 1, \"far\""]),
    ("a,1,2\n# c\nc,0,1,3", "0 1 3", &["1: item 1, \"a\""]),
    ("a,1,2\nb,1,3\nc,0,1,3", "0 1 3", &["1: item 1, \"a\""]),
    ("name,stones,ok\nnone,,false\na,0 1 2,true", "0 1 2", &["2: item 1, \"none\""]),
    ("name,stones,ok\nfar,\"0,2\",?\nnear,\"0,1,2\",true", "0 1 2", &["2: item 1, \"far\""]),
    ("a: 0 x\nb: 0 1 2\nc: 0 2", "0 1 2 | 0 2", &["1: item 2, \"x\""]),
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
fn a_bad_row_leaves_the_others_solved() {
    PARTLY_READ.iter().for_each(|(text, rivers, errors)| assert_partly_read(text, rivers, errors));
}
