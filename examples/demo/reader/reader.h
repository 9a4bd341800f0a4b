// Finds the rivers in a text. Nothing here is needed to use the library.
#ifndef READER_H
#define READER_H

#include "passage.h"

#include <stdint.h>

// So many numbers side by side are stones. Two may be a date, as in "May 3, 2024".
enum { LEAST_IN_A_ROW = 3 };

// text.c: the arguments, or else standard input. Its lines end in '\n', and it has a '\0' at both ends.
const char *read_text(int argc, char **argv);

// Takes each river that is found. If it cannot be solved, `fault` says why, and `stones` is for quoting.
typedef void river_taker(passage stones, const char *fault);

// lists.c: gives `take` each list in brackets and, if there are any, the stones that are in none.
void read_lists(const char *text, river_taker *take);

// neighbours.c: whether the bracket begins a call's arguments, as in range(0, 8) but not listOf(0, 8).
bool is_call(const char *opener);
// Whether the list is a part of a sum or a product.
bool is_operand(const char *opener, const char *closer);
// Whether one number in these brackets is a list.
bool stands_as_a_value(const char *opener, const char *closer);

// titles.c: what a text with no list holds after its titles, and before its answer.
passage find_body(const char *text);

// rows.c: gives `take` each river in such a body. It exits if the body can be read in two ways.
void read_rows(passage body, river_taker *take);

// river.c: the stones of one river, for the caller to free. `fault` is empty if they are usable.
typedef struct {
    int32_t *stones;
    size_t len;
    char fault[256];
} river;
river read_river(passage items);

// numbers.c: sets `*position` and returns NULL, or returns what is wrong with the item.
const char *convert(passage item, int32_t *position);
// Whether it is a number at all, such as -3, "2.5", 1e-3 or 0x10. It may still be no position.
bool is_number(passage item);
// Whether so many numbers stand in a row anywhere in it.
bool has_a_run_of_numbers(passage rest, size_t length);
// Whether the whole row could be one number in groups of three digits, such as 1,200,300.
bool is_in_thousands(passage row);
// Whether no position among the first `most` items is below an earlier one.
bool ascends(passage rest, size_t most);
// The first `least` or more numbers side by side that ascend and are not all equal. Or else it is empty.
passage first_rise(passage rest, size_t least);

#endif
