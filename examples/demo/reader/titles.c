// A text with no list may begin with titles, a header or a label, and may end in its answer.
#include "reader.h"

#include <string.h>

// How full-width digits begin in UTF-8.
#define FULL_WIDTH "\xEF\xBC"

// What programs write in place of a value.
static const char *const MISSING[] = {"", "-", "nan", "na", "<na>", "n/a", "null", "none", "inf", "-inf", NULL};
// The answer that a test expects, or the end of a block of Markdown.
static const char *const ENDINGS[] = {"true", "false", "yes", "no", "```", NULL};

// In any case, and in quotes or not.
static bool is_one_of(passage item, const char *const *words) {
    item = unquoted(item);
    const size_t length = (size_t)(item.end - item.start);
    while (*words && !(strlen(*words) == length && follows(item.end, *words))) words++;
    return *words != NULL;
}

// Whether it stands for a stone that is missing or miswritten, as NaN, #DIV/0! and $3 do.
static bool is_bad_value(passage item) {
    if (is_one_of(item, MISSING)) return true;
    if (*item.start == '#') return is_a_spreadsheets_error(item.start);
    const bool is_full_width = strncmp(item.start, FULL_WIDTH, strlen(FULL_WIDTH)) == 0;
    return (is_full_width || holds(item, DIGITS)) && !holds(item, LETTERS);
}

static bool begins_with_a_number(passage row) {
    return is_number(first_item(unquoted(trimmed(row))));
}

// What follows a label such as `stones =` or `Example 1:`. The colon of 10:30 ends no label.
static passage after_label(passage row) {
    if (begins_with_a_number(row)) return row;
    for (const char *at = row.start + 1; at < row.end; at++) {
        const bool is_in_a_time = is_digit(at[-1]) && is_digit(at[1]);
        if (*at != '=' && (*at != ':' || is_in_a_time)) continue;
        row.start = at + 1;
        if (is_digit(at[1 + strspn(at + 1, " \t\"'+-")])) break;
    }
    return row;
}

static bool is_remark(passage row) {
    return is_among(*row.start, "#/");
}

static bool is_title(passage row, passage below) {
    if (begins_with_a_number(row)) return false;
    const passage values = unquoted(trimmed(after_label(row)));
    passage others = values;
    const bool is_labelled_row = is_number(take_item(&others)) && is_number(first_item(others));
    const bool is_lone_stone = is_number(values) && is_empty(first_item(below));
    if (is_labelled_row || is_lone_stone) return false;
    return is_remark(row) || !has_a_run_of_numbers(values, LEAST_IN_A_ROW);
}

// Whether the last title could begin the numbers below it, as NaN, `n = 3` or `about 0` could.
static bool could_begin(passage title, passage body) {
    if (is_bad_value(first_item(title))) return true;
    if (is_remark(title)) return false;
    if (is_number(trimmed(after_label(title)))) return true;
    passage last = title;
    for (passage item; !is_empty(item = take_item(&title));) last = item;
    int32_t unused;
    // Under `Test 1`, two counts may ascend before the first stone shows that the 1 is none.
    enum { ITEMS_THAT_TELL = 4 };
    return !convert(last, &unused) && ascends((passage){last.start, body.end, body.style}, ITEMS_THAT_TELL);
}

// Whether the title is the header of a table, with cells as in `id,x,y`.
static bool names_columns(passage title, passage body) {
    if (count_items(take_row(&body)) < 2 || is_empty(first_item(body))) return false;
    for (title = trimmed(title); !is_empty(title); title.start++) {
        if (is_among(*title.start, ",;\t") && title.start[1] != ' ') return true;
    }
    return false;
}

static passage without_titles(const passage text) {
    passage below = text, title = {text.start, text.start, text.style}, row;
    while (!is_empty(row = take_row(&below)) && is_title(row, below)) title = row;

    passage body = {after_label(row).start, text.end, text.style};
    const bool is_labelled_row = body.start != row.start && count_items(after_label(row)) > 1;
    const bool follows_an_empty_cell = row.start > text.start && is_among(row.start[-1], ",;");
    if (follows_an_empty_cell && count_items(row) > 1) refuse("the row's first cell is empty");
    if (is_empty(title) || is_labelled_row) return body;
    if (names_columns(title, body)) refuse("there are several columns; keep only that of the stones");
    if (could_begin(title, body)) body.start = after_label(title).start;
    // Such as `Expected: 1` under `stones = list(range(8))`. A final = is only a label's.
    const bool is_under_code = holds((passage){text.start, trimmed(title).end - 1, text.style}, "=[{(");
    if (is_under_code && count_items(body) == 1 && is_number(trimmed(body))) {
        refuse("the lone \"%s\" could be the answer to the code above it; if it is a river, put it in []",
               shown(trimmed(body)));
    }
    return body;
}

static passage without_ending(passage text) {
    text.end = trimmed(text).end;
    passage ending = {text.end, text.end, text.style};
    while (ending.start > text.start && !is_among(ending.start[-1], " \t\n,;")) ending.start--;
    if (!is_one_of(ending, ENDINGS)) return text;

    // It may have a label, as in `Output: true` or `// true`.
    passage before = {ending.start, ending.start, text.style};
    while (before.start > text.start && before.start[-1] != '\n') before.start--;
    text.end = holds(before, ":=#/") && !holds(before, DIGITS) ? before.start : before.end;
    return text;
}

passage find_body(const char *text) {
    const passage whole = {text, text + strlen(text), {.is_list = false}};
    const passage body = unquoted(trimmed(without_titles(without_ending(whole))));
    return passage_of(body.start, body.end, body.style);
}
