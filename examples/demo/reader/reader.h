// Finds the rivers in a text. Nothing here is needed to use the library.
#ifndef READER_H
#define READER_H

#include "passage.h"

#include <stdint.h>

// text.c: the arguments, or else standard input, for the caller to free. Its lines end in '\n'.
char *read_text(int argc, char **argv);

// Takes each river that is found. `missing_closer` is the bracket that a list lacks, or '\0'.
typedef void river_taker(passage stones, char missing_closer);

// lists.c: gives `take` each list in brackets.
void read_lists(const char *text, river_taker *take);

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
river read_river(passage items, char missing_closer);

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

#endif
