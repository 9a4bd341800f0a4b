#include "count.h"

#include "report.h"
#include "text.h"

#include <stdbool.h>
#include <string.h>

void drop_counts(char *text, int32_t *numbers, size_t *len) {
    if (*len < 2 || count_items(text) != 1 || numbers[0] <= 0) return;
    const long first = numbers[0];
    const size_t others = *len - 1;
    const bool matches = (size_t)first == others;
    const bool could_be_a_stone = numbers[0] <= numbers[1];
    const bool stands_apart = find_row(text) && text + strcspn(text, ",;") >= line_end(text);
    if (matches && (stands_apart || !could_be_a_stone)) {
        memmove(numbers, numbers + 1, others * sizeof *numbers);
        *len = others;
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
