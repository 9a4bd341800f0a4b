// Contests put the count of stones on a line of its own, and may put a count of cases above it.
#ifndef COUNT_H
#define COUNT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Removes the counts, if that is what the text's first numbers are, and returns the text after them.
// Exits if they do not fit.
char *drop_counts(char *text, int32_t *numbers, size_t *len);

// Whether the first stone of this text could have been meant as a count.
bool looks_like_a_count(char *text, const int32_t *stones, size_t len);

#endif
