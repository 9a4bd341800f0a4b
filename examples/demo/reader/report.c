// Messages on standard error.
#include "reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHOWN = 40 };

void refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("error: ", stderr);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputs("\nThis works: make run STONES=\"0 1 3 5\". For the other forms: make run STONES=--help\n", stderr);
    exit(ERROR_STATUS);
}

void require(frog_status status) {
    if (status == FROG_OK) return;
    fprintf(stderr, "error: %s\n", frog_status_message(status));
    exit(ERROR_STATUS);
}

const char *shown(passage part) {
    static char text[MOST_SHOWN + sizeof "..."];
    const int length = part.end - part.start < MOST_SHOWN ? (int)(part.end - part.start) : MOST_SHOWN;
    sprintf(text, "%.*s%s", length, part.start, part.start + length < part.end ? "..." : "");
    for (char *at = text; (at = strchr(at, '\n'));) *at = ' ';
    return text;
}

void *resize(void *block, size_t count, size_t size) {
    block = count <= SIZE_MAX / size ? realloc(block, count * size) : NULL;
    if (!block) require(FROG_ERR_NO_MEMORY);
    return block;
}
