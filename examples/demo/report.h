// Messages, most of them on standard error.
#ifndef REPORT_H
#define REPORT_H

#include <frogjump.h>
#include <stddef.h>
#include <stdio.h>

// Prints why the input cannot be used, and exits with status 2.
void refuse(const char *format, ...);

// Refuses, unless the library has answered.
void require(frog_status status);

// Shows the stones that were read, and then why that may not be what the user meant.
void note_stones(const int32_t *stones, size_t len, const char *doubt);

// Prints numbers with `between` them, and `before_last` the last. A long list loses its middle.
void print_shortened(FILE *to, const int32_t *numbers, size_t count, const char *between,
                     const char *before_last);

// How much of the input from `start` to `end` a message shows, for "%.*s".
int shown(const char *start, const char *end);

// realloc, or exit.
void *resize(void *block, size_t count, size_t size);

#endif
