#include "count.h"

#include "report.h"
#include "text.h"

#include <stdbool.h>
#include <string.h>

// Whether the first number is a count of cases, each of which is a count and that many stones.
static bool counts_cases(const int32_t *numbers, size_t len) {
    size_t at = 1;
    int32_t cases = 0;
    for (; at < len && numbers[at] > 0; cases++) at += 1 + (size_t)numbers[at];
    return at == len && cases == numbers[0];
}

static void drop(size_t count, int32_t *numbers, size_t *len) {
    *len -= count;
    memmove(numbers, numbers + count, *len * sizeof *numbers);
}

void drop_counts(char *text, int32_t *numbers, size_t *len) {
    if (*len < 2 || count_items(text) != 1 || numbers[0] <= 0) return;
    const long first = numbers[0];
    const size_t others = *len - 1;
    const bool matches = (size_t)first == others;
    const bool could_be_a_stone = numbers[0] <= numbers[1];
    const bool stands_apart = find_row(text) && text + strcspn(text, ",;") >= line_end(text);
    const bool has_cases = count_items(next_line(text)) == 1 && counts_cases(numbers, *len) &&
                           (stands_apart || frog_validate(numbers, *len, NULL) != FROG_OK);
    if (has_cases) {
        if (first > 1) refuse("there are %ld cases, each with its count; give one at a time", first);
        drop(2, numbers, len);
    } else if (matches && (stands_apart || !could_be_a_stone)) {
        drop(1, numbers, len);
    } else if (!could_be_a_stone) {
        refuse(
            "the count does not match: the first line says %ld, but %zu numbers follow. If that is "
            "a stone, sort the stones",
            first, others);
    } else if (matches) {
        note("the first number, %ld, was taken as a stone. If it is their count, remove it", first);
    } else if (stands_apart) {
        note("the first number, %ld, was taken as a stone, since %zu numbers follow it", first,
             others);
    }
}
