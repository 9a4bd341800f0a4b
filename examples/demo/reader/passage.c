// Parts of the text, and the items and rows in them.
#include "reader.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

bool is_foreign(char character) {
    return (unsigned char)character > SCHAR_MAX;
}

bool is_among(char character, const char *characters) {
    return character != '\0' && strchr(characters, character);
}

bool begins_with(const char *text, const char *word) {
    return strncmp(text, word, strlen(word)) == 0;
}

bool follows(const char *at, const char *word) {
    size_t left = strlen(word);
    while (left > 0 && tolower((unsigned char)*--at) == (unsigned char)word[left - 1]) left--;
    return left == 0;
}

bool is_empty(passage part) {
    return part.start >= part.end;
}

bool holds(passage part, const char *characters) {
    while (part.start < part.end && !is_among(*part.start, characters)) part.start++;
    return part.start < part.end;
}

bool is_hidden(const char *at, notation style) {
    return style.comments_are_blank && is_in_a_comment(at);
}

static bool is_separator(passage part, const char *at) {
    if (is_hidden(at, part.style)) return true;
    if (*at == ';') return !part.style.is_list;
    if (*at != ',') return *at == ' ' || *at == '\t' || *at == '\n';
    return !(part.style.has_decimal_commas && at > part.start && is_digit(at[-1]) && is_digit(at[1]));
}

// Whether a semicolon or a tab stands between two digits of one line.
static bool has_cells(passage part) {
    bool follows_a_digit = false, follows_a_cell = false;
    for (const char *at = part.start; at < part.end; at++) {
        if (is_digit(*at) && follows_a_cell) return true;
        if (is_digit(*at)) follows_a_digit = true;
        if (*at == ';' || *at == '\t') follows_a_cell = follows_a_digit;
        if (*at == '\n') follows_a_digit = follows_a_cell = false;
    }
    return false;
}

passage passage_of(const char *start, const char *end, notation style) {
    passage whole = {start, end, style};
    whole.style.has_decimal_commas = !style.is_list && has_cells(whole);
    const char *const zero = whole.style.has_decimal_commas ? "0,000" : "0.000";
    for (const char *at = start; at < end; at++) {
        const bool begins_with_0 = *at == '0' && (at == start || !is_digit(at[-1])) && !is_hidden(at, style);
        if (begins_with_0 && begins_with(at, zero)) whole.style.has_three_decimals = true;
    }
    return whole;
}

passage trimmed(passage part) {
    while (!is_empty(part) && is_separator(part, part.start)) part.start++;
    while (!is_empty(part) && is_separator(part, part.end - 1)) part.end--;
    return part;
}

passage unquoted(passage part) {
    if (part.end - part.start < 2 || (*part.start != '"' && *part.start != '\'')) return part;
    const passage inside = {part.start + 1, part.end - 1, part.style};
    const char *closer = memchr(inside.start, *part.start, (size_t)(part.end - inside.start));
    return closer == inside.end ? inside : part;
}

passage take_item(passage *rest) {
    passage item = *rest;
    while (!is_empty(item) && is_separator(item, item.start)) item.start++;
    const char *end = item.start;
    while (end < item.end && !is_separator(item, end)) end++;
    rest->start = item.end = end;
    return item;
}

passage take_row(passage *rest) {
    passage row = take_item(rest);
    const char *line_end = memchr(rest->start, '\n', (size_t)(rest->end - rest->start));
    rest->start = row.end = line_end ? line_end : rest->end;
    return row;
}

passage first_item(passage part) {
    return take_item(&part);
}

passage last_item(passage part) {
    part = trimmed(part);
    const char *start = part.end;
    while (start > part.start && !is_separator(part, start - 1)) start--;
    return (passage){start, part.end, part.style};
}

size_t count_items(passage part) {
    size_t count = 0;
    while (!is_empty(take_item(&part))) count++;
    return count;
}
