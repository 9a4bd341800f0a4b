#include "report.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SHOWN = 40 };

static void print_line(const char *label, const char *format, va_list arguments) {
    fputs(label, stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line("error: ", format, arguments);
    va_end(arguments);
    exit(2);
}

void require(frog_status status) {
    if (status != FROG_OK) refuse("%s", frog_status_message(status));
}

void note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line("note: ", format, arguments);
    va_end(arguments);
}

int shown(const char *start, const char *end) {
    return end - start < MOST_SHOWN ? (int)(end - start) : MOST_SHOWN;
}

void *resize(void *block, size_t count, size_t size) {
    block = count <= SIZE_MAX / size ? realloc(block, count * size) : NULL;
    if (!block) refuse("out of memory");
    return block;
}
