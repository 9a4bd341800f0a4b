//! The three promises of the demonstration's help, on random rivers in random surroundings.

use crate::demo::{demo_reading, rivers_in};
use crate::native::Said;
use crate::rivers::Dice;

const TEXTS_PER_PROMISE: u64 = 300;

/// In each of these, `@` stands for the stones.
const LISTS: &[&str] = &[
    "[@]",
    "{@}",
    "(@)",
    "vec![@]",
    "\\[@\\]",
    "List.of(@)",
    "c(@)",
    "np.array([@])",
    "list((@))",
];
const LONE_STONES: &[&str] = &["[@]", "x = [@];", "{\"a\": [@]}", "new int[]{@}", "v = {@};"];
const NOT_LISTS: &[&str] = &["a[@]", "note [@]", "[@] metres", "2^{@}", "seen = {@}", "f(@)"];
const CALLS: &[&str] = &[
    "range(@)",
    "list(f2(@))",
    "abc(@)",
    "f<int>(@)",
    "f()(@)",
    "m!(@)",
    "a.subList(@)",
    "a.subarray(@)",
    "indexOf(@)",
    "f?.(@)",
    "ряд(@)",
    "f\\(@\\)",
];
const LOOSE: &[&str] = &["@", "x=@.", "\"@\"", "(@, x)", "<b>@</b>", "{f(x), @}", "f(@", "@]"];

/// Here it stands for a whole list.
const SUMS_AND_PRODUCTS: &[&str] = &[
    "@ + x",
    "(@\n  * 2)",
    "x\n+@",
    "x \\\n* @",
    "sorted(@) + x",
    "x + tuple(@)",
    "x + &@",
    "x+@",
    "abc++@",
    "@*2",
    "2 * @",
    "x += @",
    "(@) * 2",
    "x +\n  @",
    "@\n  + x",
    "x \\\n  + @",
];

/// Other lines of the text: lists of every kind, things that look like lists, and broken ones.
const SURROUNDINGS: &[&str] = &[
    "",
    "Expected: 1",
    "[0, 1, 3]",
    "{0, 2}",
    "(0, 1, 5)",
    "[7]",
    "[]",
    "dfs(0, 0)",
    "range(0, 8)",
    "[0, 1] + [3]",
    "* a bullet",
    "**Input:**",
    "*Input:*",
    "C++",
    "# [403] Frog Jump",
    "0 1 3 stones",
    "[0, 1, x]",
    "[0, f(",
    "} ) ]",
    "g(x) {",
];

fn pick<'a>(dice: &mut Dice, choices: &[&'a str]) -> &'a str {
    choices[dice.roll(choices.len() as i32) as usize]
}

/// Its stones have four digits, which no number in the surroundings has.
fn river(dice: &mut Dice, len: i32) -> Vec<String> {
    let mut stone = 1000 + dice.roll(8000);
    let next = |_| {
        stone += 1 + dice.roll(9);
        stone.to_string()
    };
    (0..len).map(next).collect()
}

struct Trial {
    text: String,
    said: Said,
    stones: Vec<String>,
}

impl Trial {
    /// Puts the stones into the form, and that among other lines, of which one is a list.
    fn new(dice: &mut Dice, form: &str, len: i32) -> Self {
        let stones = river(dice, len);
        let subject = form.replace('@', &stones.join(pick(dice, &[",", ", ", " ", ",\n"])));
        let mut lines = Vec::from_iter((0..dice.roll(6)).map(|_| pick(dice, SURROUNDINGS)));
        for line in [pick(dice, &["[0,4]", "{0,4}", "(0,4)"]), &subject] {
            lines.insert(dice.roll(lines.len() as i32 + 1) as usize, line);
        }
        let text = lines.join(pick(dice, &["\n", "\r\n", "\n\n"]));
        Self { said: demo_reading(text.as_bytes()), text, stones }
    }

    fn is_solved(&self) -> bool {
        rivers_in(&self.said).contains(&self.stones.join(" ").as_str())
    }

    /// Whether an error quotes the first stone, and no answer names any.
    fn is_reported(&self) -> bool {
        let has_an_answer = self.stones.iter().any(|stone| self.said.out.contains(stone));
        self.said.status == Some(2) && self.said.err.contains(&self.stones[0]) && !has_an_answer
    }

    #[track_caller]
    fn assert(&self, holds: bool) {
        assert!(holds, "{:?}: {:?}", self.text, self.said);
    }
}

fn all_dice() -> impl Iterator<Item = Dice> {
    (0..TEXTS_PER_PROMISE).map(Dice::new)
}

#[test]
fn the_rest_of_the_text_does_not_decide_what_is_a_list() {
    for mut dice in all_dice() {
        let kinds =
            [(LISTS, 2 + dice.roll(4), true), (LONE_STONES, 1, true), (NOT_LISTS, 1, false)];
        let (forms, len, is_a_list) = kinds[dice.roll(3) as usize];
        let form = pick(&mut dice, forms);
        let trial = Trial::new(&mut dice, form, len);
        trial.assert(trial.is_solved() == is_a_list);
    }
}

#[test]
fn no_operand_and_no_arguments_are_solved() {
    for mut dice in all_dice() {
        let operand = pick(&mut dice, SUMS_AND_PRODUCTS).replace('@', pick(&mut dice, LISTS));
        for (form, cause) in [(&*operand, "a sum or a product"), (pick(&mut dice, CALLS), "a call")]
        {
            let len = 2 + dice.roll(4);
            let trial = Trial::new(&mut dice, form, len);
            let is_explained = |line: &str| line.contains(&trial.stones[0]) && line.contains(cause);
            trial.assert(trial.is_reported() && trial.said.err.lines().any(is_explained));
        }
    }
}

#[test]
fn three_ascending_numbers_are_solved_or_reported() {
    for mut dice in all_dice() {
        let forms = [LISTS, CALLS, LOOSE, LOOSE][dice.roll(4) as usize];
        let (form, len) = (pick(&mut dice, forms), 3 + dice.roll(3));
        let trial = Trial::new(&mut dice, form, len);
        trial.assert(trial.is_solved() || trial.is_reported());
    }
}
