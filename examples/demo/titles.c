// A text with no list may begin with titles, a header or a label, and may end in its answer.
#include "reader.h"
#include "report.h"

#include <ctype.h>
#include <string.h>

// How full-width digits begin in UTF-8.
#define FULL_WIDTH "\xEF\xBC"

// So many numbers after a single word are a row with a fault, and not a title such as "May 3, 2024".
enum { LEAST_IN_A_ROW = 3 };

// What programs write in place of a value.
static const char *const MISSING[] = {"", "nan", "na", "n/a", "#n/a", "null", "none", "inf", "-inf", NULL};
// The answer that a test expects, or the end of a block of Markdown.
static const char *const ENDINGS[] = {"true", "false", "```", NULL};

// In any case, and in quotes or not.
static bool is_one_of(passage item, const char *const *words) {
    item = unquoted(item);
    for (; *words; words++) {
        const char *at = item.start, *letter = *words;
        while (at < item.end && tolower((unsigned char)*at) == *letter) at++, letter++;
        if (at == item.end && *letter == '\0') return true;
    }
    return false;
}

static bool has_any(passage part, bool (*is_wanted)(char)) {
    while (!is_empty(part) && !is_wanted(*part.start)) part.start++;
    return !is_empty(part);
}

// What follows a label such as `stones =` or `Example 1:`. The colon of 10:30 ends no label.
static passage after_label(passage row) {
    for (const char *at = row.end - 1; at > row.start; at--) {
        const bool is_in_a_time = is_digit(at[-1]) && is_digit(at[1]);
        if (*at == '=' || (*at == ':' && !is_in_a_time)) {
            row.start = at + 1;
            break;
        }
    }
    return row;
}

static bool begins_with_a_number(passage row) {
    return is_number(first_item(unquoted(trimmed(row))));
}

static size_t count_leading_numbers(passage row) {
    size_t count = 0;
    for (row = unquoted(trimmed(row)); is_number(take_item(&row));) count++;
    return count;
}

// Where the stones begin in this row, or NULL if it is a title. `below` is the text after it.
static const char *start_of_stones(passage row, passage below) {
    const passage values = after_label(row);
    const size_t numbers = count_leading_numbers(values);
    if (values.start == row.start) {
        take_item(&row);
        return numbers > 0 || count_leading_numbers(row) >= LEAST_IN_A_ROW ? values.start : NULL;
    }
    if (numbers != 1) return numbers > 0 ? values.start : NULL;
    // `Level: 3` is a title if more words follow it.
    const passage next_row = take_row(&below);
    const bool has_stones = is_empty(next_row) || begins_with_a_number(next_row);
    return has_stones && count_items(values) == 1 ? values.start : NULL;
}

// Whether it stands for a stone that is missing or miswritten, as NaN, #DIV/0! and $3 do.
static bool is_bad_value(passage item) {
    if (is_one_of(item, MISSING)) return true;
    if (*item.start == '#') return is_among(item.end[-1], "!?");
    const bool is_full_width = strncmp(item.start, FULL_WIDTH, strlen(FULL_WIDTH)) == 0;
    return (is_full_width || has_any(item, is_digit)) && !has_any(item, is_letter);
}

// Whether the last title could be the first stone instead, as `about 0` could above a column.
static bool could_be_a_stone(passage title, passage body) {
    const passage word = take_item(&title), first_row = take_row(&body);
    const bool is_column = count_items(first_row) == 1 && count_items(take_row(&body)) == 1;
    int32_t own, next;
    return is_bad_value(word) || (is_column && *word.start != '#' && !convert(trimmed(title), &own) &&
                                  !convert(first_item(first_row), &next) && own <= next);
}

static passage without_titles(const passage text) {
    passage rest = text, title = {text.start, text.start, text.style};
    for (passage row; !is_empty(row = take_row(&rest)); title = row) {
        const passage body = {start_of_stones(row, rest), text.end, text.style};
        if (!body.start) continue;
        if (body.start != row.start) return body;
        const bool follows_an_empty_cell = row.start > text.start && is_among(row.start[-1], ",;");
        if (follows_an_empty_cell && count_items(row) > 1) refuse("the row's first cell is empty");
        rest.start = !is_empty(title) && could_be_a_stone(title, body) ? title.start : body.start;
        break;
    }
    return rest;
}

static passage without_ending(passage text) {
    text.end = trimmed(text).end;
    passage last_item = {text.end, text.end, text.style};
    while (last_item.start > text.start && !is_among(last_item.start[-1], " \t\n,;")) last_item.start--;
    if (!is_one_of(last_item, ENDINGS)) return text;

    // It may have a label, as in `Output: true`.
    passage label = {last_item.start, last_item.start, text.style};
    while (label.start > text.start && label.start[-1] != '\n') label.start--;
    text.end = has_any(label, is_digit) ? label.end : label.start;
    return text;
}

passage find_body(const char *text) {
    const passage whole = {text, text + strlen(text), {.is_list = false}};
    const passage body = unquoted(trimmed(without_titles(without_ending(whole))));
    return passage_of(body.start, body.end, false);
}
