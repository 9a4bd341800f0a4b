#include "report.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SHOWN = 40, NUMBERS_AT_EACH_END = 5 };

void refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

void require(frog_status status) {
    if (status != FROG_OK) refuse("%s", frog_status_message(status));
}

void note_stones(const int32_t *stones, size_t len, const char *doubt) {
    fprintf(stderr, "note: took %zu stone%s: ", len, len == 1 ? "" : "s");
    print_shortened(stderr, stones, len, " ", " ");
    fprintf(stderr, " (%s)\n", doubt);
}

void print_shortened(FILE *to, const int32_t *numbers, size_t count, const char *between,
                     const char *before_last) {
    for (size_t i = 0; i < count; i++) {
        if (i == NUMBERS_AT_EACH_END && count > 2 * NUMBERS_AT_EACH_END + 1) {
            fprintf(to, "%s...", between);
            i = count - NUMBERS_AT_EACH_END;
        }
        fprintf(to, "%s%ld", i == 0 ? "" : i + 1 < count ? between : before_last, (long)numbers[i]);
    }
}

int shown(const char *start, const char *end) {
    return end - start < MOST_SHOWN ? (int)(end - start) : MOST_SHOWN;
}

void *resize(void *block, size_t count, size_t size) {
    block = count <= SIZE_MAX / size ? realloc(block, count * size) : NULL;
    if (!block) refuse("out of memory");
    return block;
}
