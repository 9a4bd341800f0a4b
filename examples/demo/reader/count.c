#include "steps.h"

#include <string.h>

// Whether the first number is positive, and has a line to itself above the others.
static bool may_be_a_count(char *text, const int32_t *numbers, size_t len) {
    return len >= 2 && count_items(text) == 1 && numbers[0] > 0;
}

// Whether the first number stands above rows, and no comma joins it to them.
static bool stands_apart(char *text) {
    return find_row(text) && text + strcspn(text, ",;") >= line_end(text);
}

// Whether the first number is a count of cases, each of which is a count and that many stones.
static bool counts_cases(const int32_t *numbers, size_t len) {
    size_t at = 1;
    int32_t cases = 0;
    for (; at < len && numbers[at] > 0; cases++) at += 1 + (size_t)numbers[at];
    return at == len && cases == numbers[0];
}

// Drops the first number, and returns the text from the next line on.
static char *drop_first(char *text, int32_t *numbers, size_t *len) {
    memmove(numbers, numbers + 1, --*len * sizeof *numbers);
    return next_line(text);
}

char *drop_counts(char *text, int32_t *numbers, size_t *len) {
    if (!may_be_a_count(text, numbers, *len)) return text;
    const long first = numbers[0];
    const size_t others = *len - 1;
    const bool could_be_a_stone = numbers[0] <= numbers[1];
    const bool has_cases = count_items(next_line(text)) == 1 && counts_cases(numbers, *len) &&
                           (stands_apart(text) || frog_validate(numbers, *len, NULL) != FROG_OK);
    if (has_cases) {
        if (first > 1) refuse("there are %ld cases, each with its count; give one at a time", first);
        return drop_first(drop_first(text, numbers, len), numbers, len);
    }
    if ((size_t)first == others && (stands_apart(text) || !could_be_a_stone)) {
        return drop_first(text, numbers, len);
    }
    if (!could_be_a_stone) {
        refuse(
            "the count does not match: the first line says %ld, but %zu numbers follow. If that is "
            "a stone, sort the stones",
            first, others);
    }
    return text;
}

bool looks_like_a_count(char *text, const int32_t *stones, size_t len) {
    return may_be_a_count(text, stones, len) && ((size_t)stones[0] == len - 1 || stands_apart(text));
}
