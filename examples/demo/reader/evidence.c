// The three kinds of evidence that a list's numbers are not the stones. A name that is not listed
// here is never evidence.
#include "expression.h"
#include "steps.h"

#include <string.h>

// Prose has these too, so they count only beside a number or another list.
#define DOUBTFUL_OPERATORS "- -- / % << ^ :: @"
#define OPERATORS "+ * ** ++ .+ .* :+ +: :::"
#define ASSIGNMENTS "= := <- <<- += -= *= /= %= ++= << ++ --"

// These are parts of names, so "push" stands for push_back too.
#define CHANGING_METHODS                                                                            \
    "append add push pop insert prepend extend remove delete erase clear reverse splice shift "     \
    "unshift shuffle resize emplace assign fill truncate retain drain swap rotate replace"
#define MAKING_METHODS                                                                             \
    CHANGING_METHODS " map concat filter slice sublist select reject where plus minus drop take "  \
    "skip repeat reversed appended shuffled cumsum scan tail"
#define RANGES_AND_SIZES                                                                           \
    "range arange xrange linspace iota repeat replicate copies fill zeros ones capacity resize "   \
    "malloc calloc"

// A start, an end and a step.
enum { MOST_BOUNDS = 3 };
// Enough for `stones = new ArrayList<>(stones)`.
enum { MOST_TOKENS_BEFORE_A_NAME = 12 };

// Quotes the code from this token to the end of its line.
static void refuse_code(const token *first, const char *fault) {
    refuse("\"%.*s\" %s, but code is not run; write the stones out as numbers",
           shown(first->start, line_end(first->start)), first->start, fault);
}

// 1. An operator, an index or a method is applied directly to the list.

// Whether it is a list of numbers, or a number that is not part of a sentence.
static bool is_literal(const token *operand, int outwards) {
    if (operand->kind == NUMBERS) return operand[outwards].kind != NAME;
    return is(operand, "[ ]") && operand[outwards].kind == NUMBERS;
}

// `outwards` is 1 for a sign after the list, and -1 for one before it.
static bool is_operator(const token *sign, int outwards) {
    const token *operand = outwards > 0 ? after(sign) : sign - 1;
    if (is(sign, OPERATORS " " DOUBTFUL_OPERATORS) && is_literal(sign + outwards, outwards)) return true;
    const bool is_bracket = operand->kind == (outwards > 0 ? OPENER : CLOSER);
    const bool is_value = operand->kind == NAME || operand->kind == NUMBERS || is_bracket || is(operand, "$");
    // Markdown's **stars** and the name C++ have a blank on one side only.
    const bool is_evenly_spaced = is_attached(sign) == is_attached(sign + 1);
    return is(sign, OPERATORS) && is_value && (is_evenly_spaced || is(sign, "+"));
}

// [*list, 70] and [...list, 70]
static bool is_spread(expression list) {
    const token *sign = list.first - 1;
    const bool has_company = is(before(sign), ",") || is(after(list.last), ",");
    return is(sign, "* ...") && is_attached(list.first) && is(before(sign), "[ ,") && has_company;
}

static bool is_index(const token *open) {
    const bool takes_everything = is(open + 1, ": ..") && is(open + 2, "]");
    return is(open, "[") && is_attached(open) && !takes_everything;
}

// The name of the method that is called on this token, or NULL.
static const token *method_after(const token *last) {
    const token *dot = after(last);
    return is(dot, ". ->") && is_attached(dot + 1) && dot[1].kind == NAME ? dot + 1 : NULL;
}

// The `map` of `|> Enum.map`, or NULL.
static const token *piped_to(const token *last) {
    const token *pipe = after(last);
    if (!is(pipe, "|>")) return NULL;
    return is(pipe + 2, ".") ? pipe + 3 : pipe + 1;
}

// .map(Number) and Ruby's .map(&:to_i) leave the numbers as they are.
static bool only_converts(const token *method) {
    const token *function = method + 2;
    if (is(function, "&") && is(function + 1, ":")) function += 2;
    return is(method, "map") && is(function, "Number BigInt to_i") && is(function + 1, ")");
}

static bool is_operated_on(expression list) {
    const token *next = list.last + 1;
    if (is_operator(list.first - 1, -1) || is_operator(next, 1)) return true;
    if (is_spread(list) || is_index(next)) return true;
    const bool goes_on_below = is(after(list.last), "+") && is(after(list.last) + 1, "[");
    if (goes_on_below) return true;
    const token *method = method_after(list.last) ? method_after(list.last) : piped_to(list.last);
    return method && has_part(method, MAKING_METHODS) && !only_converts(method);
}

// 2. The numbers are a range's bounds, a size or a repeat.

// int stones[8] and stones[0]
static bool is_size_or_index(const token *open) {
    const bool follows_a_value = open[-1].kind == NAME || open[-1].kind == CLOSER;
    return is(open, "[") && follows_a_value && is_attached(open) && after(open)->count < 2;
}

// Rust's [0; 5]. In F# and MATLAB the same text is two stones, so it takes a sign of Rust.
static bool is_repeat(const token *open) {
    const token *numbers = after(open), *close = partner(open);
    if (!is(open, "[") || numbers->count != 2 || !memchr(numbers->start, ';', numbers->width)) return false;
    const token *name = assigned_name(expression_around(open, close));
    const bool is_rusts_let = name && is(name - 1, "let mut const") && is(close + 1, ";") && !is(close + 2, ";");
    return is_rusts_let || is(open - 1, "! &") || is(close + 1, ".");
}

static bool is_constructors_size(const token *open) {
    const token *numbers = after(open), *close = partner(open), *function = callee(open);
    const expression call = expression_around(open, close);
    // vector<int> stones(5, 0) and Array.new(5, 0)
    const token *angle = opening_angle(constructed_name(call) ? open - 2 : open - 1);
    const bool takes_a_size_and_a_value =
        (angle && is(angle - 1, "vector deque list")) || (is(function, "new") && is(function - 2, "Array"));
    if (takes_a_size_and_a_value) return numbers->count <= 2;
    // Scala's Array(0) is a river of one stone, and nobody asks for a size of 0.
    if (numbers->count != 1 || is(numbers, "0") || has_part(function, "of")) return false;
    // new List<int>(5), List(5) { it } and IntArray(5). PHP's array(5) is a list.
    return is(call.first, "new") || is(close + 1, "{") || (has_part(function, "array") && !is(function, "array"));
}

// range(0, 8), np.zeros(5), and R's seq(0, 8), which is not Scala's Seq(0, 8)
static bool is_bounds(const token *open) {
    const bool is_known = has_part(callee(open), RANGES_AND_SIZES) || is(callee(open), "seq seq_len rep full");
    return is_known && after(open)->count <= MOST_BOUNDS;
}

bool only_describes_a_list(const token *open) {
    if (!partner(open)) return false;
    if (is(open, "(")) return is_bounds(open) || is_constructors_size(open);
    return is_size_or_index(open) || is_repeat(open);
}

void refuse_if_computed(const token *open) {
    const expression list = expression_around(open, partner(open));
    if (is_size_or_index(open)) refuse("there are no stones, only a size or an index");
    if (only_describes_a_list(open)) refuse_code(list.first, "gives a range, a size or a repeat");
    if (!is_operated_on(list)) return;
    const bool is_right_operand = is_operator(list.first - 1, -1);
    const token *operand = list.first - 2;
    if (operand->kind == CLOSER && partner(operand)) operand = partner(operand);
    refuse_code(is_right_operand ? operand : list.first, "makes another list");
}

// 3. A later statement begins with the list's name, and changes the list.

static bool begins_a_statement(const token *name) {
    const token *previous = name - 1;
    if (is(previous, "$ @")) previous--;
    if (is(previous, ". ->") && is(previous - 1, "self this")) previous -= 2;
    // A line may go on with the arguments of a call.
    if (previous->kind == LINE_END) return !is(previous - 1, "( [ , <<");
    const bool is_prompt = is(previous, ">") && !opening_angle(previous);
    // `Explanation: stones[0] = 0` is prose, unlike `if far: stones[0] = 0`.
    const bool ends_a_condition = is(previous, ":") && previous[-2].kind != LINE_END;
    return is_prompt || ends_a_condition || is(previous, "; { } ) => do then else");
}

// stones = sorted(stones)
static bool gives_it_back(const token *name, const token *sign) {
    const token *again = sign + 1;
    while (again->kind != EDGE && again - sign < MOST_TOKENS_BEFORE_A_NAME && !is_same_name(again, name)) again++;
    if (!is(sign, "= := <-") || !is_same_name(again, name)) return false;
    const expression value = expression_around(again, again);
    const token *next = value.last + 1;
    return value.first == after(sign) && (is_separator(next) || next->kind == EDGE || is(next, "}"));
}

static bool changes(const token *name) {
    const token *method = method_after(name);
    if (method) {
        const bool is_rubys_in_place = is(method + 1, "!") && has_part(method, MAKING_METHODS);
        return has_part(method, CHANGING_METHODS) || is(method, "set") || is_rubys_in_place;
    }
    const token *next = name + 1;
    if (is(next, "[ (") && partner(next)) return is(partner(next) + 1, ASSIGNMENTS);
    // `stones -- the river` is prose, or a comment in Haskell.
    return is(next, ASSIGNMENTS) && !is(next, "--") && !gives_it_back(name, next);
}

void refuse_if_changed(const token *open) {
    const expression list = expression_around(open, partner(open));
    const token *name = assigned_name(list) ? assigned_name(list) : constructed_name(list);
    if (!name) return;
    for (const token *at = list.last; at->kind != EDGE; at++) {
        const bool is_a_use = is_same_name(at, name) && at->is_quoted == name->is_quoted;
        if (is_a_use && begins_a_statement(at) && changes(at)) refuse_code(at, "changes the stones");
    }
}
