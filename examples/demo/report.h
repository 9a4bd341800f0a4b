// Messages on standard error.
#ifndef REPORT_H
#define REPORT_H

#include <frogjump.h>

// Prints why the input cannot be used and what would work, and exits with status 2.
void refuse(const char *format, ...);

// Exits with status 2, unless the library has answered.
void require(frog_status status);

// How much of the input from `start` to `end` a message shows, for "%.*s".
int shown(const char *start, const char *end);

// realloc, or exit.
void *resize(void *block, size_t count, size_t size);

#endif
