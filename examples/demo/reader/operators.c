// Finds an operator, an index or a method that is applied directly to a list.
#include "evidence.h"

#define OPERATORS "+ * ** ++ .+ .* :+ +: :::"
// Prose and comments have these too, so they count only beside a number or another list.
#define DOUBTFUL_OPERATORS "- -- / % << ^ :: @"

typedef enum { LEFT = -1, RIGHT = 1 } side;

// Whether it is a list of numbers, or a number that is not part of a sentence or of a time.
static bool is_literal(const token *operand, side outwards) {
    const token *beyond = operand + outwards;
    if (operand->kind == NUMBERS) return beyond->kind != NAME && !(outwards == RIGHT && is(beyond, ":"));
    return is(operand, "[ ]") && beyond->kind == NUMBERS;
}

// Whether it begins or ends some other value. Two words in a row are a sentence.
static bool is_value(const token *operand, side outwards) {
    if (is_identifier(operand)) return operand[outwards].kind != NAME || is(operand + outwards, "return");
    return operand->kind == NUMBERS || is(operand, outwards == RIGHT ? "( [ { $" : ") ] }") || is(operand, "new");
}

// Markdown's **stars** and the name C++ are spaced unlike operators.
static bool is_spaced_like_an_operator(const token *sign) {
    if (is(sign, "** ++")) return !is_attached(sign) && !is_attached(sign + 1);
    return !is(sign, "*") || is_attached(sign) == is_attached(sign + 1);
}

static bool is_operator(const token *sign, const token *operand, side outwards) {
    if (is(sign, OPERATORS " " DOUBTFUL_OPERATORS) && is_literal(sign + outwards, outwards)) return true;
    return is(sign, OPERATORS) && is_spaced_like_an_operator(sign) && is_value(operand, outwards);
}

// The value on the left of `more + list`, or NULL.
static const token *left_operand(expression list) {
    const token *sign = is(before(list.first), "+") ? before(list.first) : list.first - 1;
    if (!is_operator(sign, sign - 1, LEFT)) return NULL;
    return sign[-1].kind == CLOSER && partner(sign - 1) ? partner(sign - 1) : sign - 1;
}

static bool has_right_operand(expression list) {
    const token *sign = after(list.last);
    if (sign == list.last + 1) return is_operator(sign, after(sign), RIGHT);
    // At the start of a line a sign is a bullet, unless the expression plainly goes on.
    return is(sign, "+") && (is_literal(sign + 1, RIGHT) || is(before(list.first), "("));
}

// [*list, 70] and [...list, 70]
static bool is_spread(expression list) {
    const token *sign = list.first - 1;
    const bool has_company = is(before(sign), ",") || is(after(list.last), ",");
    return is(sign, "* ...") && is_attached(list.first) && is(before(sign), "[ ,") && has_company;
}

static bool is_index(const token *open) {
    const bool is_a_footnote = is(open + 1, "^");
    return is(open, "[") && is_attached(open) && !is_a_footnote && !is_whole_slice(open);
}

// The method that is applied to the list, as in .map, .iter().map and |> Enum.map, or NULL.
static const token *applied_method(expression list) {
    const token *pipe = after(list.last), *method = method_after(list.last);
    if (is(pipe, "|>")) return is(pipe + 2, ".") ? pipe + 3 : pipe + 1;
    const bool only_iterates = method && is(method, "iter into_iter stream") && is(method + 2, ")");
    return only_iterates ? method_after(method + 2) : method;
}

// .slice(), .map(Number) and .mapToInt(i -> i) leave the numbers as they are.
static bool only_copies(const token *method) {
    const token *open = method + 1, *close = partner(open);
    if (!is(open, "(") || !close) return false;
    if (close == open + 1) return is(method, "slice concat");
    if (!has_first_part(method, "map")) return false;
    const token *last = close - 1;
    if (is(last - 1, "as")) last -= 2;  // |x| x as i32
    return is(last, "Number BigInt to_i intValue") || (last->kind == NAME && is(last - 1, "-> => |"));
}

static bool makes_another_list(const token *method) {
    const bool is_known = has_first_part(method, MAKING_METHODS) || is(method, "flatMap flat_map toReversed");
    return is_known && !only_copies(method);
}

const token *find_operation(expression list) {
    if (left_operand(list)) return left_operand(list);
    if (has_right_operand(list) || is_spread(list) || is_index(list.last + 1)) return list.first;
    const token *method = applied_method(list);
    return method && makes_another_list(method) ? list.first : NULL;
}
