// Tells numbers that describe a list from the list itself.
#include "evidence.h"

#include <string.h>

// Each may be any part of a function's name, as in rangeClosed or with_capacity.
#define RANGES_AND_SIZES                                                                          \
    "range arange xrange linspace randint iota repeat replicate copies fill zeros ones capacity " \
    "resize malloc calloc"

// A start, an end and a step.
enum { MOST_BOUNDS = 3 };

bool is_size_or_index(const token *open) {
    const bool follows_a_value = open[-1].kind == NAME || open[-1].kind == CLOSER;
    return is(open, "[") && follows_a_value && is_attached(open) && after(open)->count < 2;
}

// Rust's [0; 5]. In F# and MATLAB the same text is two stones, so it takes a sign of Rust.
static bool is_repeat(const token *open) {
    const token *numbers = after(open), *close = partner(open);
    if (!is(open, "[") || numbers->count != 2 || !memchr(numbers->start, ';', numbers->width)) return false;
    if (is(open - 1, "! &") || is(close + 1, ".")) return true;
    const token *name = assigned_name(expression_around(open, close));
    const bool ends_as_in_rust = is(close + 1, ";") && !is(close + 2, ";");
    return name && is(name - 1, "let mut const") && ends_as_in_rust;
}

// range(0, 8), np.zeros((2, 8)), and R's seq(0, 8), which is not Scala's Seq(0, 8)
static bool is_bounds(const token *open) {
    const token *function = callee(open);
    const bool is_a_shape = is(open - 1, "(") && is(open - 2, "zeros ones full");
    const bool is_known = has_part(function, RANGES_AND_SIZES) || is(function, "seq seq_len rep full");
    return (is_known || is_a_shape) && after(open)->count <= MOST_BOUNDS;
}

// vector<int> stones(5, 0), vector<int>(5) and Ruby's Array.new(5, 0)
static bool is_size_and_value(const token *open) {
    const token *angle = opening_angle(open[-1].kind == NAME ? open - 2 : open - 1);
    const bool is_cpp = angle && is(angle - 1, "vector deque list");
    const bool is_ruby = is(open - 1, "new") && is(open - 3, "Array");
    return (is_cpp || is_ruby) && after(open)->count <= 2;
}

// new List<int>(5), List(5) { it } and IntArray(5)
static bool is_size(const token *open) {
    const token *numbers = after(open), *close = partner(open), *function = callee(open);
    // Scala's Array(0), Kotlin's intArrayOf(5) and PHP's array(5) are rivers of one stone.
    if (numbers->count != 1 || is(numbers, "0") || has_part(function, "of") || is(function, "array")) return false;
    return is(expression_around(open, close).first, "new") || is(close + 1, "{") || has_part(function, "array");
}

bool only_describes_a_list(const token *open) {
    if (!partner(open)) return false;
    if (is(open, "(")) return is_bounds(open) || is_size_and_value(open) || is_size(open);
    return is_size_or_index(open) || is_repeat(open);
}
