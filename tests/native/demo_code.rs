//! The demonstration reads a list out of source code, but refuses one that the code computes or changes.

use crate::demo::{assert_refused, demo_reading};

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
    "frog_can_cross((int32_t[]){0,1,3}, n)",
    "stones = [0,1,3]\n... and so on",
];

/// The numbers in each are not the stones, or not all of them.
const COMPUTED: &[&str] = &[
    "stones = list(range(0, 8))",
    "stones = [0,1,3] + [70]",
    "stones = [0,1,3] * 2",
    "range(0,8)",
    "np.arange(0, 8)",
    "stones <- seq(0, 8)",
    "IntStream.range(0, 8).toArray()",
    "stones = np.cumsum([0,1,2])",
    "stones = np.cumsum(\n  [0,1,2]\n)",
    "[0,1,3] + extra",
    "stones = extra + [0,1,3]",
    "[x for x in [0,1,3] if x]",
    "stones = [0,1,3].map(x => x*2)",
    "stones = [0,1,3]\n  .concat(more)",
    "stones = [0,1,3][1:]",
    "stones = np.array([0,1,3]) * k",
    "vector<int> stones(5, 0);",
    "let stones = vec![0; 5];",
    "stones = [0,1,3] ** 2",
    "stones = [0,1,3] << 70",
];

/// Each has a plain list, and then changes it.
const CHANGED: &[&str] = &[
    "stones = [0,1,3]\nstones.append(70)",
    "stones = [0,1,3]\nstones.pop()",
    "river = [0,1,3]; river.pop()",
    "stones = [0,1,3]\nstones += [7]",
    "stones = [0,1,3]\nstones[2] = 9",
    "stones = [0,1,3]\nstones[-1] += 1",
    "stones = [0,1,3]\ndel stones[0]",
    "stones = [0,1,3]\nstones = stones[:-1]",
    "std::vector<int> stones{0,1,3};\nstones.pop_back();",
    "let mut stones: Vec<i32> = vec![0,1,3];\nstones.pop();",
    "stones = [0,1,3]\nstones << 70",
    "stones = [0,1,3]\npush!(stones, 70)",
    "$stones = [0,1,3];\narray_push($stones, 70);",
    "$stones = [0,1,3];\n$stones[] = 70;",
    "stones = [0,1,3]\nrandom.shuffle(stones)",
    "stones =\n  [0,1,3]\nstones.pop()",
    "stones = [0,1,3]\nstones.push(70)",
];

#[test]
fn a_list_that_is_written_out_is_read() {
    for text in [COMMENTED, WRITTEN_OUT].concat() {
        let said = demo_reading(text.as_bytes());
        assert_eq!(said.err, "note: took 3 stones: 0 1 3 (the rest was left out)\n", "{text}");
        assert!(said.success().starts_with("true\nroute: 0 1 3\n"), "{text}");
    }
}

#[test]
fn a_computed_list_is_refused() {
    for text in COMPUTED {
        assert_refused(text.as_bytes(), "may compute the stones");
    }
}

#[test]
fn a_changed_list_is_refused() {
    for text in CHANGED {
        assert_refused(text.as_bytes(), "changes the stones");
    }
}
