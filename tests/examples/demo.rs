//! What the demonstration shows, and how `make run` reaches it.

use crate::native::{Said, file_with, run, tool};
use std::fs::File;
use std::process::Command;

const CROSSING: &str = "\
true
stones: 0 1 3 5 6 8 12 17
route: 0 1 3 5 8 12 17
jumps: 1 2 2 3 4 5

+---+-------+-------+-----------+---------------+-------------------+
O~~~O~~~~~~~O~~~~~~~O~~~o~~~~~~~O~~~~~~~~~~~~~~~O~~~~~~~~~~~~~~~~~~~O
0   1       3       5           8               12                  17
O the route   o within reach
";

/// 0 1 2 4 is as short, so a change in how ties are broken changes this.
const STUCK: &str = "\
false
stones: 0 1 2 3 4 8 9 11
furthest stone: 4
route: 0 1 3 4
jumps: 1 2 1
next stone: 8, which is 4 further
This route arrives on 4 by a jump of 1. Its next jump, of 1 or 2, lands in the water.
No other route gets further.

+---+-------+---+
O~~~O~~~o~~~O~~~O~~~*~~~*~~~~~~~x~~~x~~~~~~~x
0   1       3   4               8
O the route   o within reach   x out of reach
* where the next jump lands
";

const DEMO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/demo");

pub fn demo_reading(text: &[u8]) -> Said {
    run(Command::new(DEMO).stdin(File::open(file_with(text)).unwrap()))
}

const ADVICE: &str =
    "This works: make run STONES=\"0 1 3 5\". For the other forms: make run STONES=--help";

/// A refusal names its cause, and then says what works.
#[track_caller]
pub fn assert_refused(text: &str, cause: &str) {
    let said = demo_reading(text.as_bytes());
    let is_refused = said.status == Some(2) && said.out.is_empty();
    let (message, advice) = said.err.trim_end().rsplit_once('\n').unwrap_or_default();
    let is_explained = message.contains(cause) && advice == ADVICE;
    assert!(is_refused && is_explained, "{text:?}: {said:?}");
}

/// The stones of each river that got an answer.
pub fn rivers_in(said: &Said) -> Vec<&str> {
    let names_stones = |line: &&str| line.starts_with("stones: ") || line.contains(" line ");
    said.out.lines().filter(names_stones).map(|line| line.split_once(": ").unwrap().1).collect()
}

/// The rivers that the text is solved as, with ` | ` between them. Nothing goes to standard error.
#[track_caller]
pub fn assert_read_as(text: &str, rivers: &str) {
    let said = demo_reading(text.as_bytes());
    assert!(said.status == Some(0) && said.err.is_empty(), "{text:?}: {said:?}");
    assert_eq!(rivers_in(&said).join(" | "), rivers, "{text:?}");
}

/// Each error is given by how it goes on after the word "line".
#[track_caller]
pub fn assert_partly_read(text: &str, rivers: &str, errors: &[&str]) {
    let said = demo_reading(text.as_bytes());
    assert_eq!((said.status, rivers_in(&said).join(" | ").as_str()), (Some(2), rivers), "{text:?}");
    assert_eq!(said.err.lines().count(), errors.len(), "{text:?}: {said:?}");
    for (line, error) in said.err.lines().zip(errors) {
        assert!(line.starts_with(&format!("error: line {error}")), "{text:?}: {said:?}");
    }
}

fn demo(arguments: &[&str]) -> Said {
    run(Command::new(DEMO).args(arguments))
}

fn make() -> Command {
    let mut make = tool("MAKE", "make");
    make.args(["--quiet", "--no-print-directory", "run"]);
    make
}

fn make_run(variables: &[&str]) -> Said {
    run(make().args(variables))
}

fn lines_of(stones: impl Iterator<Item = i32>) -> String {
    stones.map(|stone| format!("{stone}\n")).collect()
}

#[track_caller]
fn assert_fails_saying(text: &str, said: Said) {
    assert!(said.status != Some(0) && said.err.contains(text), "{said:?}");
}

#[test]
fn make_run_takes_stones_or_a_file() {
    assert_eq!(make_run(&[]).success(), CROSSING);
    assert_eq!(make_run(&["STONES=0 1 2 3 4 8 9 11"]).success(), STUCK);
    let file = file_with("0 1 2 3 4 8 9 11\n");
    assert_eq!(make_run(&[&format!("FILE={}", file.display())]).success(), STUCK);
    assert_fails_saying("no list such as", make_run(&["STONES="]));
    assert_fails_saying("FILE is empty", make_run(&["FILE="]));
    assert_fails_saying("not both", make_run(&["STONES=0", "FILE=river.txt"]));
}

#[test]
fn make_run_prefers_the_command_line_to_the_environment() {
    let file = file_with("0 1 2 3 4 8 9 11");
    let stones = "0 1 3 5 6 8 12 17";
    assert_eq!(run(make().env("FILE", &file).arg(format!("STONES={stones}"))).success(), CROSSING);
    let argument = format!("FILE={}", file.display());
    assert_eq!(run(make().env("STONES", stones).arg(argument)).success(), STUCK);
    assert_eq!(run(make().env("FILE", &file)).success(), STUCK);
}

#[test]
fn make_run_reads_standard_input_only_when_asked() {
    let input = || File::open(file_with("0 1 2 3 4 8 9 11")).unwrap();
    assert_eq!(run(make().arg("FILE=-").stdin(input())).success(), STUCK);
    assert_eq!(run(make().stdin(input())).success(), CROSSING);
}

/// zsh leaves a tilde after `=` to make.
#[test]
fn make_run_expands_a_tilde() {
    let file = file_with("0 1 2 3 4 8 9 11");
    let argument = format!("FILE=~/{}", file.file_name().unwrap().to_str().unwrap());
    assert_eq!(run(make().arg(argument).env("HOME", file.parent().unwrap())).success(), STUCK);
}

#[test]
fn make_run_says_when_it_solves_the_built_in_river() {
    for variables in [&[][..], &["stones=0 1 5"]] {
        let said = make_run(variables);
        let parts = ["0 1 3 5 6 8 12 17", "STONES=", "FILE="];
        assert!(parts.iter().all(|part| said.err.contains(part)), "{said:?}");
        assert_eq!(said.success(), CROSSING);
    }
    assert!(!make_run(&["STONES=0 1 3"]).err.contains("built-in"));
}

#[test]
fn the_advice_of_a_refusal_works() {
    assert!(make_run(&["STONES=0 1 3 5"]).success().starts_with("true\n"));
    assert!(make_run(&["STONES=--help"]).success().contains("usage:"));
}

#[test]
fn neither_make_nor_the_shell_reads_the_stones() {
    assert_eq!(make_run(&["STONES=0; 1; 3; 5; 6; 8; 12; 17"]).success(), CROSSING);
    assert_fails_saying("item 3, \"$3\"", make_run(&["STONES=0 1 $3"]));
    assert_eq!(make_run(&["STONES=$(error expanded) [0,1,3,5,6,8,12,17]"]).success(), CROSSING);
}

#[test]
fn neither_make_nor_the_shell_reads_the_files_name() {
    let file = file_with("0 1 2 3 4 8 9 11");
    let oddly_named = format!("{} $(1.txt", file.display());
    std::fs::rename(file, &oddly_named).unwrap();
    assert_eq!(make_run(&[&format!("FILE={oddly_named}")]).success(), STUCK);
}

#[test]
fn a_file_as_the_argument_says_how_to_give_one() {
    assert_fails_saying("make run FILE=", demo(&["river.txt"]));
    assert_fails_saying("make run FILE=", demo(&[file_with("0 1").to_str().unwrap()]));
}

#[test]
fn help() {
    for flag in ["--help", "-h"] {
        let help = demo(&[flag]).success();
        assert!(help.contains("usage: target/demo STONE") && help.contains("FILE=-"));
        assert!(help.contains("at most 1 GiB"));
    }
}

#[test]
fn the_helps_examples_are_read_as_it_says() {
    let help = demo(&["--help"]).success();
    for (example, rivers) in [
        ("listOf(0, 1, 3)", "0 1 3"),
        ("[0, /* far */ 1_000, 1e9]", "0 1000 1000000000"),
        ("[7,]", "7"),
        ("0 / 1 / 3", "0 1 3"),
        ("0 1 3 / 6 10 15", "0 1 3 6 10 15"),
        ("0 1 3 / 0 1 9", "0 1 3 | 0 1 9"),
        ("near: 0 1 3 / far: 6 10 15", "0 1 3 | 6 10 15"),
        ("near,0,1,3", "0 1 3"),
        ("0 1 3 true / 6 10 15 no", "0 1 3 | 6 10 15"),
        ("3 / 0 1 3 / 2 / 0 4", "0 1 3 | 0 4"),
        ("2 / 3 / 0 1 3 / 2 / 0 4", "0 1 3 | 0 4"),
        ("3 0 1 3", "0 1 3"),
        ("3 4 5 7", "3 4 5 7"),
    ] {
        assert!(help.contains(example), "{example}");
        assert_read_as(&example.replace(" / ", "\n"), rivers);
    }
}

#[test]
fn several_rivers_get_a_line_each() {
    let said = demo_reading(b"[0,1,3]\r\ntrue\r\n[0,3,1] [0,2]\r[0,1,x]\n\n[0,\n1]");
    assert_eq!(said.out, "true   line 1: 0 1 3\nfalse  line 3: 0 2\ntrue   line 6: 0 1\n");
    assert_eq!(
        said.err,
        "error: line 3: item 3, \"1\", is below the 3 before it; stones must ascend\n\
         error: line 4: item 3, \"x\", is not a whole number\n"
    );
    assert_eq!(said.status, Some(2));
    let cases = demo_reading(b"2\n3\n0 1 3\n2\n0 2\n").success();
    assert_eq!(cases, "true   line 3: 0 1 3\nfalse  line 5: 0 2\n");
}

#[test]
fn a_long_river_is_shortened() {
    assert_read_as(&lines_of(0..20), lines_of(0..20).replace('\n', " ").trim_end());
    assert_read_as(&lines_of(0..21), "0 1 2 3 4 5 6 7 ... 13 14 15 16 17 18 19 20 (21 stones)");
}

#[test]
fn utf_16_is_refused() {
    let units = [0xFEFF].into_iter().chain("[0, 1, 3]".encode_utf16());
    assert_fails_saying(
        "save it as UTF-8",
        demo_reading(&Vec::from_iter(units.flat_map(u16::to_le_bytes))),
    );
}

#[test]
fn one_stone() {
    assert_eq!(demo(&["-7"]).success(), "true\nstones: -7\nroute: -7\njumps: none\n");
}

#[test]
fn a_wide_river_is_not_drawn() {
    assert_eq!(
        demo(&["-2147483648", "2147483647"]).success(),
        "false\nstones: -2147483648 2147483647\n\
         furthest stone: -2147483648\nroute: -2147483648\njumps: none\n\
         next stone: 2147483647, which is 4294967295 further\n\
         The first jump, of 1, lands in the water.\n"
    );
}

#[test]
fn the_widest_drawing() {
    let output = demo(&[&lines_of(i32::MIN..=i32::MIN + 72)]).success();
    let lines = Vec::from_iter(output.lines());
    assert_eq!((lines.len(), lines[6].len()), (9, 73));
}

fn picture(stones: &str) -> Vec<String> {
    demo(&[stones]).success().lines().skip(10).take(3).map(String::from).collect()
}

#[test]
fn the_stars_are_the_landings_that_the_words_name() {
    let stones = "0 1 3 6 10 11 17";
    let words = "This route arrives on 10 by a jump of 4. Its next jump, of 3, 4 or 5, lands in";
    assert!(demo(&[stones]).success().contains(words));
    let marks = String::from_iter(picture(stones)[0].chars().step_by(4));
    assert_eq!(marks, "OO~O~~O~~~Ox~***~x");
    assert!(demo(&["0 3"]).success().contains("\nO~~~*~~~~~~~x\n"));
}

#[test]
fn the_frog_can_come_down_beyond_the_last_stone() {
    assert_eq!(picture("0 1 3 6 7")[0], "O~~~O~~~~~~~O~~~~~~~~~~~O~~~x~~~*~~~*~~~*");
    // From 66 at the top speed, past the edge of int32.
    let stones = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 72].map(|at| i32::MAX - 72 + at);
    assert!(picture(&lines_of(stones.into_iter()))[0].ends_with("O~~~~~x~~~***"));
}

#[test]
fn the_stuck_stone_and_the_missed_one_always_have_their_labels() {
    let picture = picture("1000000 1000001 1000003 1000006 1000007 1000007");
    assert_eq!(picture[1], "1000000     1000003     1000006");
    assert_eq!(picture[2], "                            1000007");
}

#[test]
fn a_million_stones() {
    let output = demo_reading(lines_of(0..1_000_000).as_bytes()).success();
    assert_eq!((output.lines().next(), output.lines().count()), (Some("true"), 4));
}
