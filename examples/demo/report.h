// Messages on standard error.
#ifndef REPORT_H
#define REPORT_H

#include <frogjump.h>
#include <stddef.h>

// Prints why the input cannot be used, and exits with status 2.
void refuse(const char *format, ...);

// Refuses, unless the library has answered.
void require(frog_status status);

// Prints how the input was read, where it could have meant something else.
void note(const char *format, ...);

// How much of the input from `start` to `end` a message shows, for "%.*s".
int shown(const char *start, const char *end);

// realloc, or exit.
void *resize(void *block, size_t count, size_t size);

#endif
