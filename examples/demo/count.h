// Contests put the count of stones on a line of its own, and may put a count of cases above it.
#ifndef COUNT_H
#define COUNT_H

#include <stddef.h>
#include <stdint.h>

// Removes the counts, if that is what the text's first numbers are. Exits if they do not fit.
void drop_counts(char *text, int32_t *numbers, size_t *len);

#endif
