// A text with no list may begin with titles, or with a table's header.
#include "reader.h"

static bool is_remark(passage row) {
    return *row.start == '/' || (*row.start == '#' && !is_a_spreadsheets_error(row.start));
}

// For a text that begins with one labelled number. `one: 0` may be a table's first case, but `Level: 7` is none.
static bool begins_with_a_lone_stone(passage text) {
    const entry lone = take_entry(&text);
    if (!is_number(lone.stones)) return false;
    if (!holds(text, DIGITS)) return true;
    if (is_remark(lone.label) || !is_surely_a_stone(lone)) return false;
    const entry next = take_entry(&text);
    if (is_number(next.stones)) return is_surely_a_stone(next);
    return lone.has_answer || is_empty(next.stones) || is_number(first_item(unquoted(next.stones)));
}

static bool begins_with_a_title(const passage text) {
    passage below = text;
    const passage row = take_row(&below);
    const entry parts = parts_of(row);
    passage others = unquoted(parts.stones);
    if (is_number(take_item(&others))) {
        if (is_empty(parts.label) || is_number(first_item(others))) return false;
        if (is_empty(others)) return !begins_with_a_lone_stone(text);
    }
    return is_remark(row) || !has_a_run_of_numbers(others, LEAST_IN_A_ROW);
}

// Whether the last title could begin the numbers below it, as NaN, `n = 3` or `about 0` could.
static bool could_begin(passage title, passage below) {
    if (is_bad_value(first_item(title))) return true;
    if (is_remark(title)) return false;
    if (is_number(parts_of(title).stones)) return true;
    const passage last = last_item(title);
    int32_t unused;
    // Under `Test 1`, two counts may ascend before the first stone shows that the 1 is none.
    enum { ITEMS_THAT_TELL = 4 };
    return !convert(last, &unused) && ascends((passage){last.start, below.end, below.style}, ITEMS_THAT_TELL);
}

static bool has_a_quoted_number(passage row) {
    while (!is_empty(row) && !(*row.start == '"' && is_digit(row.start[1]))) row.start++;
    return !is_empty(row);
}

// Whether a title could be a faulty row of the table, as `far 5 7` above `near 0 1 3` could.
static bool could_be_a_row(passage title, entry first) {
    const entry row = parts_of(title);
    if (is_empty(row.stones)) return false;
    if (row.has_answer || has_a_quoted_number(title)) return true;
    const bool is_alike = !is_empty(first.label) && has_a_colon(row) == has_a_colon(first);
    return is_alike && (is_number(first_item(row.stones)) || is_number(last_item(row.stones)));
}

// Gives the body the titles that could be its rows, so that they get an error and are not lost.
static passage with_doubtful_rows(passage titles, passage body, entry first) {
    body.start = titles.start;
    bool is_among_rows = false;
    for (passage title; !is_empty(title = take_row(&titles));) {
        if (!is_remark(title)) is_among_rows = could_be_a_row(title, first);
        if (!is_among_rows) body.start = title.end;
    }
    return body;
}

// Whether the title heads several columns of numbers, as `id,x,y` does.
static bool names_columns(passage title, passage body) {
    passage row = take_row(&body);
    const entry first = parts_of(row);
    if (count_items(row) < 2 || !holds(body, DIGITS) || has_a_colon(first)) return false;
    size_t cells = 1;
    for (passage rest = trimmed(title); !is_empty(rest); rest.start++) {
        cells += is_among(*rest.start, ",;\t") && !is_among(rest.start[1], " ,;\t");
    }
    // Without cells, as in `id x y ok`, a header has a word for each item of each row.
    const size_t words = count_items(title);
    while (first.has_answer && count_items(row) == words) row = take_row(&body);
    const size_t columns = is_empty(row) && !is_remark(title) ? words : cells;
    return columns > 1U + !is_empty(first.label) + first.has_answer;
}

passage without_titles(const passage text) {
    passage body = text, title = {text.start, text.start, text.style};
    while (!is_empty(first_item(body)) && begins_with_a_title(body)) title = take_row(&body);
    if (is_empty(title)) return body;

    passage rest = body;
    const entry first = take_entry(&rest);
    const bool has_more_numbers = holds(rest, DIGITS);
    if (has_more_numbers || has_a_bare_label(first)) {
        const passage table = with_doubtful_rows((passage){text.start, title.end, text.style}, body, first);
        if (table.start != body.start) return table;
    }
    if (names_columns(title, body)) {
        refuse("the header names several columns; keep only that of the stones. If each row is a river, "
               "remove the header, or put each river in brackets");
    }

    const bool is_labelled_row = !is_empty(first.label) && count_items(first.stones) > 1;
    if (!is_labelled_row && could_begin(title, body)) return (passage){title.start, text.end, text.style};
    // Such as `Expected: 1` under `stones = list(range(8))`. A final = is only a label's.
    const bool is_under_code = holds((passage){text.start, trimmed(title).end - 1, text.style}, "=[{(");
    if (is_under_code && is_number(first.stones) && !has_more_numbers) {
        refuse("the lone \"%s\" could be the answer to the code above it; if it is a river, put it in []",
               shown(first.stones));
    }
    return body;
}
