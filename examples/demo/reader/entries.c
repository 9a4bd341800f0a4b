// Tells a row's label, its stones and its answer apart.
#include "reader.h"

#include <ctype.h>
#include <string.h>

// How full-width digits begin in UTF-8.
#define FULL_WIDTH "\xEF\xBC"

// What programs write in place of a value.
static const char *const MISSING[] = {"",    "-",    "nan",       "na",  "<na>", "n/a",
                                      "nil", "null", "undefined", "none", "inf", "-inf", NULL};
static const char *const ANSWERS[] = {"true", "false", "yes", "no", NULL};
// A 0 means false if its label ends in one of these.
static const char *const ANSWER_LABELS[] = {"answer", "ans",  "expected", "output",    "out", "result",
                                            "want",   "cross", "crosses",  "reachable", "ok",  NULL};

// In any case, and in quotes or not.
static bool is_one_of(passage item, const char *const *words) {
    item = unquoted(item);
    const size_t length = (size_t)(item.end - item.start);
    while (*words && !(strlen(*words) == length && follows(item.end, *words))) words++;
    return *words != NULL;
}

bool is_bad_value(passage item) {
    if (is_one_of(item, MISSING)) return true;
    if (*item.start == '#') return is_a_spreadsheets_error(item.start);
    const bool is_full_width = begins_with(item.start, FULL_WIDTH);
    return (is_full_width || holds(item, DIGITS)) && !holds(item, LETTERS);
}

bool is_an_answer(passage item) {
    return is_one_of(item, ANSWERS);
}

bool is_a_word(passage item) {
    const char first = *unquoted(item).start;
    return (is_among(first, LETTERS) || is_foreign(first)) && !is_bad_value(item);
}

// Where a label such as `stones =` or `Example 1:` ends. The colon of 10:30 ends none.
static const char *after_a_colon(passage row) {
    passage label = {row.start, row.start, row.style};
    for (const char *at = row.start + 1; at < row.end; at++) {
        const bool is_in_a_time = is_digit(at[-1]) && is_digit(at[1]);
        if (*at != '=' && (*at != ':' || is_in_a_time)) continue;
        label.end = at + 1;
        if (is_digit(label.end[strspn(label.end, " \t\"'+-")])) return label.end;
    }
    // It must not swallow the stones of `far 0 2 expected: false`.
    return has_a_run_of_numbers(label, 2) ? row.start : label.end;
}

static const char *end_of_label(passage row, bool has_answer) {
    if (is_number(first_item(unquoted(row)))) return row.start;
    // Such as `Output: true`, `// should be true`, and the fence between two blocks of Markdown.
    const bool is_all_label = has_answer ? holds(row, ":=#/") : follows(row.end, "```");
    if (is_all_label && !holds(row, DIGITS)) return row.end;
    const char *const end = after_a_colon(row);
    if (end > row.start) return end;

    // A bare word. With only a 0 after it, it could be a title such as `Level 0`.
    const passage word = take_item(&row), stones = unquoted(trimmed(row));
    const bool is_a_river = begins_at_0(stones) && (has_answer || has_a_run_of_numbers(stones, 2));
    return is_a_word(word) && is_a_river ? word.end : end;
}

entry parts_of(passage row) {
    const passage last = last_item(row);
    const bool has_answer = is_an_answer(last);
    if (has_answer) row.end = last.start;
    row = trimmed(row);
    const char *const cut = end_of_label(row, has_answer);
    return (entry){{row.start, cut, row.style}, trimmed((passage){cut, row.end, row.style}), has_answer};
}

entry take_entry(passage *rest) {
    entry whole = parts_of(take_row(rest));
    for (passage below = *rest, row; !whole.has_answer && !is_empty(row = take_row(&below)); *rest = below) {
        const entry next = parts_of(row);
        if (!is_empty(next.label)) break;
        whole.stones.end = next.stones.end;
        whole.has_answer = next.has_answer;
    }
    whole.stones = trimmed(whole.stones);
    return whole;
}

bool has_a_colon(entry row) {
    return !is_empty(row.label) && is_among(row.label.end[-1], ":=");
}

bool has_a_bare_label(entry row) {
    return !is_empty(row.label) && !has_a_colon(row);
}

// Of a name such as `can cross`, can_cross or canCross.
static passage last_word(passage name) {
    const char *start = name.end;
    while (start > name.start && isalpha((unsigned char)start[-1])) {
        start--;
        if (isupper((unsigned char)start[0]) && islower((unsigned char)start[-1])) break;
    }
    return (passage){start, name.end, name.style};
}

bool is_surely_a_stone(entry lone) {
    if (lone.has_answer) return true;
    const passage name = trimmed((passage){lone.label.start, lone.label.end - 1, lone.label.style});
    return begins_at_0(lone.stones) && !is_one_of(last_word(name), ANSWER_LABELS);
}
