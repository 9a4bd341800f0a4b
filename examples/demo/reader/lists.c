// Chooses, among the brackets that hold numbers, those that hold the stones.
#include "evidence.h"
#include "steps.h"

#include <string.h>

#define STONES "stones"

// How strongly a pair of brackets claims to be the river. The strongest claim wins.
typedef enum {
    NO_CLAIM,
    // f(5), stones[0] or (see page 2)
    STRAY_NUMBER,
    // "fails on [0, 1]"
    LIST_IN_A_STRING,
    // [0, 1]
    LIST,
    // stones: [0, 1], and also stones = range(8)
    CALLED_STONES,
    // stones = [0, 1], or JSON's "stones": [0, 1]
    ASSIGNED_TO_STONES,
} claim;

// Whether a number comes before the next bracket. The one in Rust's type [i32; 8] does not count.
static bool opens_on_a_number(const token *open) {
    if (is(open, "[") && open[1].kind == NAME && is(open + 2, ";")) return false;
    const token *at = open + 1;
    while (at->kind != NUMBERS && at->kind != OPENER && at->kind != CLOSER && at->kind != EDGE) at++;
    return at->kind == NUMBERS && at->is_quoted == open->is_quoted;
}

bool is_list(const token *open) {
    if (open->kind != OPENER) return false;
    const token *numbers = after(open), *close = partner(open);
    if (numbers->kind != NUMBERS || only_describes_a_list(open)) return false;
    if (numbers->count > 1) return true;
    // Go's [3]int, C's `river [3] =`, R's `[1] TRUE` and IPython's `In [1]:`
    const bool is_a_tag = close && (close[1].kind == NAME || is(close + 1, ": ="));
    const bool is_an_item = after(numbers) == close || is_separator(numbers + 1) || !close;
    return !is(open, "(") && is_an_item && !is_a_tag;
}

static expression expression_of(const token *open) {
    return expression_around(open, partner(open) ? partner(open) : open);
}

static bool is_stones(const token *name) {
    return name && is(name, STONES);
}

// Whether these brackets are a list or its description, unlike those of data[0] or load(2).
static bool stands_for_a_list(const token *open, expression value) {
    // A browser's console shows a list's length before it: (2) [0, 1].
    if (is_list(value.last + 1)) return false;
    if (is_size_or_index(open)) return is(value.first, "new");
    const bool is_a_call = is(open, "(") && callee(open)->kind == NAME;
    return !is_a_call || only_describes_a_list(open) || has_part(callee(open), "of list array c");
}

static claim claim_of_other_numbers(const token *open) {
    if (open->is_quoted) return NO_CLAIM;
    const expression value = expression_of(open);
    const bool is_named = is_stones(assigned_name(value)) || is_stones(constructed_name(value));
    return is_named && stands_for_a_list(open, value) ? CALLED_STONES : STRAY_NUMBER;
}

static claim claim_of_a_list(const token *open) {
    const expression list = expression_of(open);
    const token *key = label(list);
    const bool is_json = key && is(key, "\"" STONES "\" '" STONES "'");
    if (is_json || is_stones(assigned_name(list))) return open->is_quoted ? CALLED_STONES : ASSIGNED_TO_STONES;
    // "visited stones: [0, 1]" is prose about other stones.
    const bool is_labelled = is_stones(key) && !(key[-1].kind == NAME && is(key + 1, ":"));
    if (is_labelled || is_stones(constructed_name(list))) return CALLED_STONES;
    return open->is_quoted ? LIST_IN_A_STRING : LIST;
}

static claim claim_of(const token *open) {
    if (open->kind != OPENER || !opens_on_a_number(open)) return NO_CLAIM;
    return is_list(open) ? claim_of_a_list(open) : claim_of_other_numbers(open);
}

// Whether it is given to a name such as my_stones.
static bool has_a_name_like_stones(const token *open) {
    const expression list = expression_of(open);
    const token *name = assigned_name(list) ? assigned_name(list) : label(list);
    if (!name) return false;
    const size_t width = name->width - (name->kind == STRING);
    return width >= strlen(STONES) && memcmp(name->start + width - strlen(STONES), STONES, strlen(STONES)) == 0;
}

static void refuse_number(const token *numbers) {
    const char *digits = numbers->start + strcspn(numbers->start, DIGITS);
    refuse("the number %.*s is outside the list in brackets; remove it, or move it inside",
           shown(digits, digits + strspn(digits, DIGITS)), digits);
}

// Whether they stand by themselves, as stones would, unlike those of `Example 1` or `return 0`.
static bool could_be_stones(const token *numbers) {
    const token *left = numbers - 1, *right = numbers + 1;
    const bool has_left = left->kind == NAME || (left->kind == SIGN && !is_separator(left));
    const bool has_right = right->kind == NAME || (right->kind == SIGN && !is_separator(right));
    if (opening_angle(right)) return false;  // Matrix<int, 1, 3>
    return numbers->count > 1 || (!has_left && !has_right);
}

// Numbers outside every bracket may be the river, or the rest of it.
static void refuse_loose_numbers(const token *at) {
    for (; at->kind != EDGE; at++) {
        if (at->kind == NUMBERS && !at->is_quoted && could_be_stones(at)) refuse_number(at);
        if (at->kind == OPENER && partner(at)) at = partner(at);
    }
}

static void refuse_other_numbers(const token *at, const token *open) {
    for (; at->kind != EDGE; at++) {
        if (at->kind == NUMBERS && !at->is_quoted) refuse_number(at);
        if (at == open) at = partner(at);
    }
}

// A list that was cut short would pass for a shorter river.
static void refuse_if_unclosed(const token *open) {
    if (partner(open)) return;
    refuse("the list that opens with %c has no closing bracket, %c; it may be cut short", *open->start,
           closer_of(*open->start));
}

// Quotes the code from this token to the end of its line, if there is a token.
static void refuse_code(const token *first, const char *fault) {
    if (!first) return;
    refuse("\"%.*s\" %s, but code is not run; write the stones out as numbers",
           shown(first->start, line_end(first->start)), first->start, fault);
}

static void refuse_if_computed(const token *open) {
    const expression list = expression_of(open);
    if (is_size_or_index(open)) refuse("there are no stones, only a size or an index");
    if (only_describes_a_list(open)) refuse_code(list.first, "gives a range, a size or a repeat");
    refuse_code(find_operation(list), "makes another list");
}

const token *choose_list(const token *first) {
    const token *best = NULL, *rival = NULL;
    claim strongest = NO_CLAIM;
    for (const token *at = first; at->kind != EDGE; at++) {
        const claim its = claim_of(at);
        // An opening bracket that is never closed, and begins with words, is only punctuation.
        if (its == NO_CLAIM || (!partner(at) && after(at)->kind != NUMBERS)) continue;
        if (its == strongest) rival = at;
        if (its <= strongest) continue;
        best = at;
        rival = NULL;
        strongest = its;
    }
    if (!best) return NULL;

    refuse_if_unclosed(best);
    if (rival) refuse_if_unclosed(rival);
    refuse_if_computed(best);
    if (strongest == STRAY_NUMBER) refuse_other_numbers(first, best);
    if (rival) refuse("there is more than one river, each in its own brackets; give one at a time");
    refuse_code(find_change(expression_of(best)), "changes the stones");
    if (strongest < CALLED_STONES && !has_a_name_like_stones(best)) refuse_loose_numbers(first);
    return best;
}
