//! The demonstration reads a list out of source code, and refuses it only on evidence.

use crate::demo::{CODE, assert_refused, demo_reading, doubt_about_0_1_3};

/// Each gives the stones 0 1 3, beside a comment or something that looks like one.
const COMMENTED: &[&str] = &[
    "/* stones = [0,9] */\nint river[] = {0,1,3};",
    "{\"old\":[0,9],\"note\":\"see # 4\",\"stones\":[0,1,3]}",
    "int stones[] = {0, 1, /* gap */ 3};",
    "stones = [\n0, 1,  # the bank (solid)\n3,\n]",
    "{\"note\":\"a \\\" // b\",\"stones\":[0,1,3]}",
    "{'old':[0,9],'note':'see /* 4','stones':[0,1,3],'x':'*/'}",
    "The frog's stones = [0,1,3] # it's not stones = [0,9]",
    "0 # bank\n1\n3// far",
    "#TODO stones = [0,9]\nriver = [0,1,3]",
    "#0 1 9\n0 1 3",
    "[\n#####\n0,1,3]",
    "/* a\n * stones = [0,9]\n */\n0 1 3",
    "/* stones = [0,1,3] */",
    "C++ and C#: [0,1,3]",
    "# stones = [0,\n#           1, 3]",
    "// Input: [0,1,3]\nfunc canCross(stones []int) bool { n := len(stones) }",
    "#[case(vec![0,1,3], true)]\nfn test() { exit(0) }",
    "0,1,3 #[old: 5]",
];

/// Each gives the stones 0 1 3, in code or prose that leaves them as they are.
const WRITTEN_OUT: &[&str] = &[
    "stones = [0,1,3]\nprint(stones[0])",
    "List.of(0,1,3)",
    "canCross([0,1,3])",
    "assert Solution().canCross([0,1,3]) == True",
    "assertTrue(s.canCross(new int[]{0,1,3}));",
    "vector<int> stones({0,1,3});",
    "new ArrayList<>(Arrays.asList(0,1,3))",
    "val stones = intArrayOf(0,1,3)",
    "stones = sorted([0,1,3])",
    "let stones = [0,1,3].to_vec();",
    "**[0,1,3]**",
    "* stones = [0,1,3] - the example",
    "Try the river (0, 1, 3) for example.",
    "Use this for [0,1,3]",
    "[0,1,3] -> true",
    "stones = [0,1,3]\nprint(can_cross(stones=stones), len(stones), stones.index(3))",
    "stones = [0,1,3]\nassert stones[0] == 0 and stones[1] <= 1\nseen = set(stones)\nseen.add(stones[0])",
    "vector<int> stones = {0,1,3};\ncout << stones[0] << stones.size();",
    "stones := []int{0,1,3}",
    "stones = np.array(\n    [0,1,3],\n    dtype=np.int32,\n)",
    "Input: stones = [0,1,3]\nOutput: true\nConstraints:\n2 <= stones.length <= 2000\n0 <= stones[i] <= 2^31 - 1\nstones[0] == 0",
    "expect(canCross([0,1,3])).toBe(true)",
    "assert_eq!(Solution::can_cross(vec![0,1,3]), true);",
    "stones = [0,1,3]\nstones.sort()",
    "const int32_t *stones = (int32_t[]){0,1,3};",
    "<p>[0,1,3]</p>",
    "stones = [0,1,3]\n+ more notes",
    "Input: stones = [0,1,3], Output: true (yes)",
    "Input: stones = [0,1,3]\nConstraints:\nstones[0] = 0",
    "Input: stones = [0,1,3]\nstones = positions of the stones, in order",
    "frog_can_cross((int32_t[]){0,1,3}, n)",
    "stones = [0,1,3]\n... and so on",
    "assertFalse(s.canCross(new int[]{0,1,3}));",
    "frog_jump([0,1,3])",
    "{\"stones\":[0,1,3],\"score\":1e+5}",
    "cout << canCross({0,1,3}) << endl;",
    "print(\"result: \" + str(canCross([0,1,3])) + suffix)",
    "ok = canCross([0,1,3])\nok = not ok",
    "C++ [0,1,3]",
    "The river *[0,1,3]* crosses",
    "stones = [0,1,3] - 3 stones",
    "stones = [0,1,3] :: [Int]",
    "let stones = &[0,1,3][..];",
    "['0','1','3'].map(Number)",
    "stones = (3) [0,1,3]",
    "Seq(0,1,3)",
    "let stones = [0; 1; 3];",
    "assert!(can_cross([0,1,3].as_slice()));",
    "stones = [0,1,3].slice()",
    "Stream.of(0,1,3).mapToInt(i -> i).toArray()",
    "[0,1,3].iter().map(|&x| x as i32)",
    "河流**[0,1,3]**可以过",
    "**Input**[0,1,3]",
    "River [0,1,3]\n+ [docs](page)",
    "stones = [0,1,3] @ 12:00",
    "stones = [0,1,3][^1]",
    "stones = [0,1,3] * see below",
    ">> stones = [0 1 3]\nstones =\n   0 1 3",
    "stones = [0,1,3];\nlog(`can cross: stones = ${stones}`)",
    "stones = [0,1,3]\nself.stones = other",
    "stones = [0,1,3]\nstones = stones.copy()",
    "stones <- c(0,1,3)\nstones <- as.integer(stones)",
    "int[] stones = {0,1,3};\nassertTrue(canCross(stones));\nstones = null;",
    "vector<int> stones = {0,1,3};\ncout << canCross(stones);\nstones.clear();",
    "stones = [0,1,3]\nstones.reverse.each { |s| puts s }",
    "stones := []int{0,1,3}\nfunc f() { stones := map[int]bool{} }",
    "let stones = vec![0,1,3];\nfn f() { let mut stones = HashSet::new(); stones.insert(x); }",
];

/// Each gives the stones 0 1 3, and has other numbers that are not a river.
const AMONG_NUMBERS: &[&str] = &[
    "{name: \"example 1\", stones: []int{0,1,3}, want: true},",
    "test('case 1 (of 2)', () => canCross([0,1,3]));",
    "let river: [i32; 3] = [0,1,3];",
    "fn solve(stones: [i32; 3]) {}\nsolve([0,1,3]);",
    "std::array<int, 3> river = {0,1,3};",
    "stones := [3]int{0,1,3}",
    "var stones = new int[3] {0,1,3};",
    "int main() { int v[] = {0,1,3}; printf(\"%d\", f(v, 3)); exit(0); }",
    "assertEquals(1, canCross(intArrayOf(0,1,3)))",
    "river = [0,1,3]\nfor i in range(0, 3): print(river[i])",
    "In [1]: canCross([0,1,3])\nOut[1]: True",
    "[12:04:55] input: [0,1,3]",
    "stones: List[int] = [0,1,3]\nroute = [0,9]",
    "stones = [0,1,3]\nvisited stones: [0,1]",
    "log(\"not [0,9]\")\ncanCross([0,1,3])",
    "{\"input\": \"Given stones = [0,1,3]\", \"route\": [0,9]}",
    "my_stones = [0,1,3]\nOutput: 0 9",
    "json.loads(\"[0,1,3]\")",
    "(can-cross '(0 1 3) 'fast)",
    "stones = process.argv[2] || [0,1,3];",
    "stones = process.argv.slice(2);\ncanCross([0,1,3]);",
    "[DEBUG]stones = [0,1,3] route = [0,9]",
    "assert stones == [0,1,3], [0,9]",
    "int river [3] = {0,1,3};",
    "Matrix<int,1,3> v = {0,1,3};",
];

/// Each may compute or change its list, but only a reader that knew the code could tell.
const NOT_RUN: &[&str] = &[
    "stones = np.cumsum([0,1,3])",
    "stones = np.cumsum(\n  [0,1,3]\n)",
    "[x for x in [0,1,3] if x]",
    "stones = [0,1,3]\ndel stones[0]",
    "stones = [0,1,3]\npush!(stones, 70)",
    "$stones = [0,1,3];\narray_push($stones, 70);",
    "stones = [0,1,3]\nrandom.shuffle(stones)",
    "stones = [0,1,3]\nprint(model(stones))",
    "stones = [0,1,3]\nresults.append(stones)",
    "stones = [0,1,3]\nstones.populate()\nstones.address()",
    "stones = [0,1,3]\nmy_stones.pop()",
    "stones = [0,1,3]\nstones = sorted(stones)",
    "stones = [0,1,3]\nsolve(\n    stones=other,\n)",
    "[0,1,3].mapping()",
    "arrange(0,1,3)",
    "stones = [0,1,3]  # O(1) space\nprint(f(stones))",
];

/// An operator, an index or a method is applied to the list in each.
const OPERATED_ON: &[&str] = &[
    "stones = [0,1,3] + [70]",
    "stones = [0,1,3] * 2",
    "[0,1,3] * 2",
    "[0,1,3] + extra",
    "stones = extra + [0,1,3]",
    "stones = 2*[0,1,3]",
    "stones = [0,1,3] +\n  extra",
    "stones = ([0,1,3]\n  + [70])",
    "list(range(0, 8)) + [70]",
    "val stones = listOf(0,1,3) + extra",
    "val stones = 0 :: List(1,3)",
    "stones = [0,1,3] ++ more",
    "stones = [...[0,1,3], last]",
    "stones = [0,1,3].map(x => x*2)",
    "stones = [0,1,3].flatMap(f)",
    "stones = [0,1,3] |> Enum.filter(f)",
    "stones = [0,1,3]\n  .concat(more)",
    "stones = [0,1,3][1:]",
    "stones = np.array([0,1,3]) * k",
    "stones = np.array([0,1,3], dtype=int)[1:]",
    "stones = [0,1,3] - 1",
    "stones = [0,1,3] ** 2",
    "stones = [0,1,3] << 70",
    "stones = ([0,1,3]\n  + extra)",
    "stones = extra +\n  [0,1,3]",
    "stones = [0,1,3] \\\n  + extra",
    "stones = [0,1,3]?.slice(0, 2)",
    "[0,1,3].iter().map(|x| x * 2).collect()",
];

/// The numbers in each are a range's bounds, a size or a repeat.
const DESCRIBED: &[&str] = &[
    "stones = list(range(0, 8))",
    "stones = list(range(8))\nexpected = [0,1,3]",
    "range (0,8)",
    "np.arange(0, 8)",
    "np.zeros(8)",
    "stones <- seq(0, 8)",
    "IntStream.rangeClosed(0, 8).toArray()",
    "vector<int> stones(5, 0);",
    "auto stones = std::vector<int>(5);",
    "val stones = List(2000) { it }",
    "const stones = new Array(2000);",
    "stones = Array.new(5, 0)",
    "let stones = vec![0;5];",
    "let mut stones = [0; 5];",
    "stones = np.zeros((2, 8))",
    "stones = np.random.randint(0, 100, 200)",
];

/// Each has a plain list, and then changes it.
const CHANGED: &[&str] = &[
    "stones = [0,1,3]\nstones.append(70)",
    "stones = [0,1,3]\nstones.pop()",
    "stones\t= [0,1,3]\nstones\n  .push(70)",
    "river = [0,1,3]; river.pop()",
    "stones = [0,1,3]\nstones += [7]",
    "stones = [0,1,3]\nstones[2] = 9",
    "stones = [0,1,3]\nstones[-1] += 1",
    "stones = [0,1,3]\nstones = stones[:-1]",
    "stones = [0,1,3]\nstones = sorted(stones + more)",
    "stones = [0,1,3]\nfor x in more: stones.append(x)",
    ">>> stones = [0,1,3]\n>>> stones.pop()",
    "self.stones = [0,1,3]\nself.stones.pop()",
    "river: List[int] = [0,1,3]\nriver.pop()",
    "var river []int = []int{0,1,3}\nriver = append(river, 70)",
    "int river[3] = {0,1,3};\nriver[2]++;",
    "std::vector<int> stones{0,1,3};\nstones.pop_back();",
    "List<Integer> river = new ArrayList<>(List.of(0,1,3));\nriver.addAll(more);",
    "let mut stones: Vec<i32> = vec![0,1,3];\nstones.pop();",
    "stones <- c(0,1,3)\nstones <- c(stones, 70)",
    "stones = [0,1,3]\nstones << 70",
    "stones = [0,1,3]\nstones.map! { |x| x * 2 }",
    "$stones = [0,1,3];\n$stones[] = 70;",
    "stones =\n  [0,1,3]\nstones.pop()",
    "// stones = [0,1,3]\n// stones.push(70)",
    "stones = [0,1,3]\nif a: pass\nelse: stones.append(70)",
    "std::vector stones{0,1,3};\nstones.push_back(70);",
    "int stones[]{0,1,3};\nstones[2] = 9;",
    "stones: np.ndarray = np.array([0,1,3])\nstones[2] = 9",
    "stones = [0,1,3]\nstones[1], stones[2] = 2, 70",
    "stones = {0,1,3};\nstones.back() = 70;",
    "stones = [0,1,3]\nstones.pop",
    "stones = [0,1,3]\nstones.clear()",
    "stones = [0,1,3]\nstones.sort()\nstones.clear()",
    "stones = [0,1,3]\nf(stones)\nstones.clear()\nfill(stones)",
    "stones = [0,1,3]\nf(stones)\nstones.clear().addAll(more)",
    "stones = [0,1,3]\nf(stones)\nstones = None if x else other",
    "Input: stones = [0,1,3]\nstones.append(70)",
    "Input: stones = [0,1,3]\nstones *= 2",
    "if not input:\n    stones = [0,1,3]\n    stones[2] = 9",
    "switch (m) { case Input: stones = [0,1,3]; stones[2] = 9; }",
    "stones = [0,1,3]\nf(stones)\nstones.clear()\nstones.append(70)",
];

#[test]
fn a_list_that_is_written_out_is_read() {
    for text in [COMMENTED, WRITTEN_OUT, AMONG_NUMBERS].concat() {
        doubt_about_0_1_3(text);
    }
}

#[test]
fn without_evidence_a_list_is_solved_as_written() {
    for text in NOT_RUN {
        assert_eq!(doubt_about_0_1_3(text), CODE, "{text}");
    }
}

#[test]
fn a_short_river_is_not_taken_for_a_size_or_a_repeat() {
    let one = ["Array(0)", "listOf(0)", "vec![0]", "输入：[0]"].map(|text| (text, "0"));
    let two = ["Seq(0, 2)", "listOf<Int>(0, 2)", "let stones = [0; 2]"].map(|text| (text, "0 2"));
    for (text, stones) in one.into_iter().chain(two) {
        let said = demo_reading(text.as_bytes());
        assert!(said.err.contains(&format!(": {stones} (")), "{text}: {said:?}");
        said.success();
    }
}

#[test]
fn evidence_against_a_list_is_named() {
    for (texts, evidence) in [
        (OPERATED_ON, "makes another list"),
        (DESCRIBED, "gives a range, a size or a repeat"),
        (CHANGED, "changes the stones"),
    ] {
        for text in texts {
            assert_refused(text.as_bytes(), evidence);
        }
    }
}

/// A reader that went back over the text would not finish these.
#[test]
fn a_list_is_found_among_many_other_pieces() {
    for (start, piece, end) in [
        ("stones =", "\n", "[0,1,3]"),
        ("stones = [0,1,3]\n", "stones[", ""),
        ("[0,1,3]\n", "build/*.o\n", ""),
        ("{\"stones\": [0,1,3], \"log\": \"", "\\\"a\\\" ", ""),
    ] {
        doubt_about_0_1_3(&[start, &piece.repeat(200_000), end].concat());
    }
}
