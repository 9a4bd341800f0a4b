// Finds the lists in a text, each by the characters in it and next to it, and the stones that are in none.
#include "reader.h"

#include <string.h>

#define OPENERS "[{("
#define CLOSERS "]})"
// Markdown writes \[0, 1\], and a line of code that goes on may end in a backslash.
#define BLANKS " \t\\"
#define ADVICE "; write out every stone in one list, as in [0, 1, 3]"

// What follows an opening bracket, up to the next bracket. So no two groups overlap.
typedef struct {
    const char *opener, *closer;
    passage inside;
    bool is_in_a_string;
} group;

// Its closer is NULL if the next bracket is any other.
static group group_at(const char *opener, bool is_in_a_string) {
    const notation style = {.is_list = true, .comments_are_blank = !is_in_a_comment(opener)};
    const char *end = opener;
    do end += 1 + strcspn(end + 1, OPENERS CLOSERS);
    while (is_hidden(end, style));
    const bool is_closed = *end == CLOSERS[strchr(OPENERS, *opener) - OPENERS];
    const passage inside = passage_of(opener + 1, end[-1] == '\\' ? end - 1 : end, style);
    return (group){opener, is_closed ? end : NULL, inside, is_in_a_string};
}

// The nearest character in that direction that is not skipped. Seen from outside, a comment is skipped too.
static const char *nearest(const char *at, int step, const char *skipped) {
    const notation style = {.comments_are_blank = !is_in_a_comment(at)};
    do at += step;
    while (is_among(*at, skipped) || is_hidden(at, style));
    return at;
}

static const char *before(const char *at, const char *skipped) {
    return nearest(at, -1, skipped);
}

static const char *after(const char *at, const char *skipped) {
    return nearest(at, 1, skipped);
}

static bool is_line_break(char character) {
    return character == '\n' || character == '\0';
}

static bool is_rs_c(const char *opener) {
    return follows(opener, "c") && !is_among(opener[-2], NAME);
}

// Whether this parenthesis begins a call's arguments, as in range(0, 8) but not listOf(0, 8).
static bool is_call(const char *opener) {
    const char *const end = opener - (opener[-1] == '\\');
    const bool is_a_letter = is_foreign(end[-1]) && !follows(end, "：") && !follows(end, "“");
    const bool touches_a_name = is_among(end[-1], NAME ".)]>!") || is_a_letter;
    const bool makes_a_list = is_rs_c(end) || follows(end, "of") || follows(end, "list") || follows(end, "array");
    const bool takes_indexes = follows(end, "indexof") || follows(end, "sublist") || follows(end, "subarray");
    return touches_a_name && (takes_indexes || !makes_a_list);
}

// A mark that begins a line, even of a quotation or a comment, unless that line goes on with code.
static bool is_bullet(const char *at) {
    if (!is_among(*at, "-*") || !is_line_break(*before(at, BLANKS ">#/*"))) return false;
    const bool multiplies = is_digit(*after(at, BLANKS)) && strchr(")\n", *after(at, BLANKS DIGITS));
    return !multiplies && *before(at, " \t\n") != '\\';
}

// These are none: Markdown's ** and *Input:*, either end of a /* comment */, and C++.
static bool is_operator(const char *at) {
    if (*at == '+') return !(follows(at + 1, "c++") && !is_among(at[-3], NAME));
    return *at == '*' && !is_bullet(at) && !is_among(at[-1], "*/:") && !is_among(at[1], "*/");
}

// A name in front belongs to the brackets, as in vec![0, 1] and List.of(0, 1).
static const char *before_the_name(const char *opener) {
    while (is_among(opener[-1], NAME ".:<>!&\\")) opener--;
    return before(opener, BLANKS "\n");
}

static bool is_in_a_sum_or_product(group list) {
    const char *left = before_the_name(list.opener), *right = after(list.closer, BLANKS "\n");
    // Parentheses that leave it a list belong to it too, as in np.array([0, 1]) * 2.
    while (*left == '(' && *right == ')') {
        if (is_call(left) && !follows(left, "sorted") && !follows(left, "tuple")) break;
        left = before_the_name(left);
        right = after(right, BLANKS "\n");
    }
    if (*left == '=' && is_among(left[-1], "+*")) left--;
    return is_operator(left) || is_operator(right);
}

// Not the {0} of 2^{0}, of a format, or of a solution's seen = {0} and {0: {0}}.
static bool braces_hold_a_stone(group list, const char *left, const char *right) {
    const bool follows_a_type = is_among(list.opener[-1], LETTERS DIGITS "]>") || follows(left + 1, "[]");
    const bool is_an_item = is_among(*left, "{(,") || (is_among(*left, "[=") && is_among(*right, ",}"));
    const bool begins_a_line = is_line_break(*left) || is_bullet(left);
    return follows_a_type || (is_an_item && !list.is_in_a_string) || begins_a_line || *right == ';';
}

// The parentheses of (0,), intArrayOf(0) and List.of(0), but not of (0), valueOf(0) or List(50).
static bool parentheses_hold_a_stone(group list) {
    const char *const at = list.opener;
    if (is_call(at)) return false;
    if (*before(list.closer, BLANKS "\n") == ',' || is_rs_c(at)) return true;
    return follows(at, "arrayof") || follows(at, "listof") || follows(at, "list.of") || follows(at, "aslist");
}

// The row `[0] true`, but not R's `[1] TRUE`, `seen[0] true` or `see [0] no more`.
static bool is_a_0_with_its_answer(group list, const char *right) {
    const passage word = {right, right + strspn(right, LETTERS), {.is_list = false}};
    if (*list.opener != '[' || is_among(list.opener[-1], NAME CLOSERS) || !is_an_answer(word)) return false;
    return begins_at_0(list.inside) && is_line_break(*after(word.end - 1, BLANKS));
}

// For one number in brackets. It leaves out an index, a footnote, Go's [3]int and [0] * n.
static bool stands_as_a_value(group list) {
    const char *const left = before(list.opener, BLANKS), *const right = after(list.closer, BLANKS);
    const bool is_latex = *list.opener == '{' && is_among(list.opener[-1], LETTERS);
    const bool is_added = *right == '+' && !is_latex;
    const bool is_before_a_comment = *right == '#' || begins_with(right, "//");
    const bool ends_a_value = is_among(*right, ",;]})|" QUOTES) || is_line_break(*right) || is_before_a_comment;
    if (is_a_0_with_its_answer(list, right)) return true;
    if (!ends_a_value && !is_added) return false;
    if (*list.opener == '{') return braces_hold_a_stone(list, left, right);
    if (*list.opener == '(') return parentheses_hold_a_stone(list);
    const bool is_in_a_sum = (*left == '+' && is_operator(left)) || (is_added && list.opener[-1] == ' ');
    return is_in_a_sum || is_among(*left, "[{(=:,!&|" QUOTES) || is_line_break(*left) || is_bullet(left);
}

// A call counts too if its numbers ascend, so that it gets an error. (0, 0) and step(0, -1) do not.
static bool is_list_in_parentheses(group list) {
    const size_t items = count_items(list.inside);
    if (!list.closer || !has_a_run_of_numbers(list.inside, items)) return false;
    if (items == 1) return stands_as_a_value(list);
    return (items >= LEAST_IN_A_ROW && !is_call(list.opener)) || !is_empty(first_rise(list.inside, 2));
}

// Whether it is meant as stones. It may still have a fault.
static bool is_list(group list) {
    if (*list.opener == '(') return is_list_in_parentheses(list);
    passage rest = list.inside;
    if (is_number(take_item(&rest))) {
        // As in JSON's [7, [0, 1], true] and Go's {7, []int{0, 1}}.
        const bool holds_a_list = is_among(*rest.end, "[{") && *before(rest.end, BLANKS "\n" QUOTES) == ',';
        const bool is_a_numbered_case = !list.closer && (holds_a_list || *list.opener == '{');
        if (*after(rest.start - 1, " \t\n") == ',' && !is_a_numbered_case) return true;
        const passage second = first_item(rest);
        if (is_number(second)) return true;
        if (is_empty(second)) return list.closer && stands_as_a_value(list);
    }
    return list.closer && has_a_run_of_numbers(list.inside, 2);
}

static const char *fault_in(group list) {
    if (!list.closer) return "lacks its closing bracket, or holds another bracket";
    if (*list.opener == '(' && is_call(list.opener)) return "is the arguments of a call, and no code is run";
    if (is_in_a_sum_or_product(list)) return "is in a sum or a product, and no code is run";
    return NULL;
}

static void report_loose_stones(passage rest, river_taker *take) {
    for (passage stones; !is_empty(stones = first_rise(rest, LEAST_IN_A_ROW)); rest.start = stones.end) {
        take(bad_river(stones, "\"%s\" is in no list, though the text has lists; put it in [] if it is a river, "
                               "or remove it", shown(stones)));
    }
}

// A string ends with its line at the latest. The mark in don't, 1'000 or &'static begins none.
static char open_quote_after(const char *mark, char quote) {
    if (*mark == '\n' || *mark == quote) return '\0';
    return quote || is_among(mark[-1], NAME "&") ? quote : *mark;
}

void read_lists(const char *text, river_taker *take) {
    find_comments(text);
    passage outside = {text, text, {.is_list = false}};
    char quote = '\0';
    for (const char *at = text; (at = strpbrk(at, OPENERS "\"'\n")); at++) {
        if (!is_among(*at, OPENERS)) {
            quote = open_quote_after(at, quote);
            continue;
        }
        const group list = group_at(at, quote != '\0');
        if (!is_list(list)) continue;
        outside.end = at;
        report_loose_stones(outside, take);
        const passage whole = {at, list.closer ? list.closer + 1 : list.inside.end, list.inside.style};
        const char *fault = fault_in(list);
        take(fault ? bad_river(whole, "\"%s\" %s" ADVICE, shown(whole), fault) : read_river(list.inside));
        // This list may be in a comment inside the last one.
        if (whole.end > outside.start) outside.start = whole.end;
    }
    const bool has_lists = outside.start > text;
    outside.end = strchr(outside.start, '\0');
    if (has_lists) report_loose_stones(outside, take);
    const char *empty = has_lists ? NULL : strstr(text, "[]");
    if (empty) take(bad_river((passage){.start = empty}, "\"[]\" has no stones, and there is no other list" ADVICE));
}
