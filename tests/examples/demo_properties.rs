//! What holds of the demonstration on random texts: each is compared with a plainer one.

use crate::demo::{demo_reading, rivers_in};
use crate::rivers::Dice;

const TEXTS_PER_PROPERTY: u64 = 300;

fn all_dice() -> impl Iterator<Item = Dice> {
    (0..TEXTS_PER_PROPERTY).map(Dice::new)
}

fn pick<'a>(dice: &mut Dice, choices: &[&'a str]) -> &'a str {
    choices[dice.roll(choices.len() as i32) as usize]
}

fn river(dice: &mut Dice, first: i32, len: i32) -> Vec<String> {
    let mut next = first;
    let take = |_| {
        let stone = next;
        next += 1 + dice.roll(3);
        stone.to_string()
    };
    (0..len).map(take).collect()
}

/// Each verdict with its stones, and the number of errors.
#[derive(Debug, Default, PartialEq)]
struct Reading {
    answers: Vec<(bool, String)>,
    errors: usize,
}

fn reading(text: &str) -> Reading {
    let said = demo_reading(text.as_bytes());
    let errors = said.err.matches("error: ").count();
    assert_eq!(said.status, Some(if errors == 0 { 0 } else { 2 }), "{text:?}: {said:?}");
    // One river's verdict is on the first line too.
    let verdicts = said.out.lines().map(|line| line.starts_with("true"));
    let answers = verdicts.zip(rivers_in(&said).into_iter().map(String::from)).collect();
    Reading { answers, errors }
}

const BLANKS: &[&str] = &[" ", "\t", "\n", "\r\n", "\n\n  "];
const COMMENT_WORDS: &[&str] =
    &["the", "run-up", "2", "3,", ",", "+", "*", "(a)", "a[1]", "]", "'", "#", "//", "0.000"];

/// It begins and ends with a word, since `3 // 2` and `3 // size,` are Python.
fn comment(dice: &mut Dice) -> String {
    let words = Vec::from_iter((0..dice.roll(3)).map(|_| pick(dice, COMMENT_WORDS))).join(" ");
    let form = pick(dice, &[" # @\n", " #@\n", " // @\n", " //@\n", " /* @ */ ", " /*\n@*/ "]);
    form.replace('@', &format!("see also {words} above"))
}

fn blanks_and_comments(dice: &mut Dice) -> String {
    let piece = |_| if dice.roll(2) == 0 { pick(dice, BLANKS).into() } else { comment(dice) };
    (0..2).map(piece).collect()
}

#[test]
fn blanks_and_comments_change_nothing() {
    let (mut solved, mut refused) = (0, 0);
    for mut dice in all_dice() {
        let len = 1 + dice.roll(5);
        let mut items = river(&mut dice, 0, len);
        if len > 2 && dice.roll(4) == 0 {
            items[1] = pick(&mut dice, &["x", "#N/A", "", "1.000", "99"]).into();
        }
        // Each ~ is a place for blanks and comments.
        let left = pick(&mut dice, &["", "", "x =", "x +", "f(", "[0, 9],"]);
        let list = pick(&mut dice, &["[@]", "[@,~]", "(@,~)", "vec![@]", "int[]{@}", "listOf(@)"]);
        let right = pick(&mut dice, &["", "", ";", "+ x", ")", ", [0, 9]"]);
        let form =
            format!("{left}~{list}~{right}").replace('@', &format!("~{}~", items.join("~,~")));

        let plain = reading(&form.replace('~', " "));
        let pad = |part| format!("{part}{}", blanks_and_comments(&mut dice));
        let padded: String = form.split('~').map(pad).collect();
        assert_eq!(reading(&padded), plain, "{padded:?}");
        solved += plain.answers.len();
        refused += plain.errors;
    }
    assert!(solved > 100 && refused > 50, "{solved} solved, and {refused} refused");
}

/// A row with a label, an answer or both.
fn row(dice: &mut Dice, form: &str, len: i32) -> String {
    let separator = pick(dice, &[" ", ",", ", ", ";", "\t"]);
    // Fewer than three stones from elsewhere could be a table of positions.
    let may_begin_anywhere = len > 2 && !form.starts_with("near~");
    let first = if may_begin_anywhere { dice.roll(3) * (dice.roll(40) - 20) } else { 0 };
    let stones = river(dice, first, len).join(separator);
    let answer = pick(dice, &["true", "FALSE", "Yes", "no"]);
    form.replace('@', &stones).replace('?', answer).replace('~', separator) + "\n"
}

#[test]
fn a_table_gives_the_answers_of_its_rows() {
    const LABELLED: &[&str] = &["far: @", "stones = @", "Case 2: \"@\"", "near~@", "far:\n@"];
    const ANSWERED: &[&str] = &["@~?", "\"@\"~?", "@\n?", "@\nOutput: ?", "near~@~?", "far: @~?"];
    for mut dice in all_dice() {
        let forms = [LABELLED, ANSWERED][dice.roll(2) as usize];
        let form = pick(&mut dice, forms);
        // A bare word with one number is a title, and rows that all have one are a column.
        let least = if form == "near~@" { 2 } else { 1 };
        let mut lens = Vec::from_iter((0..1 + dice.roll(3)).map(|_| least + dice.roll(5)));
        lens.insert(dice.roll(lens.len() as i32 + 1) as usize, 2 + dice.roll(4));
        let rows = Vec::from_iter(lens.into_iter().map(|len| row(&mut dice, form, len)));

        let answers = Vec::from_iter(rows.iter().flat_map(|row| reading(row).answers));
        assert_eq!(answers.len(), rows.len(), "{rows:?}");
        assert_eq!(reading(&rows.concat()), Reading { answers, errors: 0 }, "{rows:?}");
    }
}

/// In each of these, `@` stands for the stones.
const PLACES: &[&str] = &[
    "[@]",
    "{@}",
    "(@)",
    "\\[@\\]",
    "List.of(@)",
    "range(@)",
    "f<int>(@)",
    "[@] + x",
    "@",
    "x=@.",
    "\"@\"",
    "(@, x)",
    "[ // (a)\n@]",
    "/* @ */",
    "# [@]",
    "<b>@</b>",
    "{f(x), @}",
    "f(@",
    "@]",
];

/// Other lines of the text: lists of every kind, things that look like lists, and broken ones.
const SURROUNDINGS: &[&str] = &[
    "",
    "Expected: 1",
    "[0, 1, 3]",
    "[7]",
    "[]",
    "dfs(0, 0)",
    "range(0, 8)",
    "[0, 1] + [3]",
    "* a bullet",
    "**Input:**",
    "C++",
    "# [403] Frog Jump",
    "0 1 3 stones",
    "[0, 1, x]",
    "[0, f(",
    "} ) ]",
    "g(x) {",
];

#[test]
fn three_ascending_numbers_are_solved_or_reported() {
    for mut dice in all_dice() {
        // They have four digits, which no number in the surroundings has.
        let (first, len) = (1000 + dice.roll(8000), 3 + dice.roll(3));
        let stones = river(&mut dice, first, len);
        let place = pick(&mut dice, PLACES);
        let subject = place.replace('@', &stones.join(pick(&mut dice, &[",", ", ", " ", ",\n"])));
        let mut lines = Vec::from_iter((0..dice.roll(6)).map(|_| pick(&mut dice, SURROUNDINGS)));
        for line in [pick(&mut dice, &["[0,4]", "{0,4}", "(0,4)"]), &subject] {
            lines.insert(dice.roll(lines.len() as i32 + 1) as usize, line);
        }
        let text = lines.join(pick(&mut dice, &["\n", "\r\n", "\n\n"]));

        let said = demo_reading(text.as_bytes());
        let is_solved = rivers_in(&said).contains(&stones.join(" ").as_str());
        let has_an_answer = stones.iter().any(|stone| said.out.contains(stone));
        let is_reported = said.status == Some(2) && said.err.contains(&stones[0]) && !has_an_answer;
        assert!(is_solved || is_reported, "{text:?}: {said:?}");
    }
}
