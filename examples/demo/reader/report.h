// Messages on standard error.
#ifndef REPORT_H
#define REPORT_H

#include "passage.h"

#include <frogjump.h>

enum { ERROR_STATUS = 2 };

// The format for an item's place, its text as `shown` limits it, and what is wrong with it.
#define ITEM_FAULT "item %zu, \"%s\", %s"

// Prints why the input cannot be used and what would work, and exits.
void refuse(const char *format, ...);

// Exits, unless the library has answered.
void require(frog_status status);

// How a message quotes a passage: on one line, and cut if it is long. The next call overwrites it.
const char *shown(passage part);

// realloc, or exit.
void *resize(void *block, size_t count, size_t size);

#endif
