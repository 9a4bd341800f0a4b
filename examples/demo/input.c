#include "input.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define SEPARATORS BLANKS ",;"

void refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

void *resize(void *block, size_t count, size_t size) {
    block = count <= SIZE_MAX / size ? realloc(block, count * size) : NULL;
    if (!block) refuse("out of memory");
    return block;
}

static char *join_arguments(int argc, char **argv) {
    size_t size = 1;
    for (int i = 1; i < argc; i++) size += strlen(argv[i]) + 1;
    char *text = resize(NULL, size, 1), *end = text;
    for (int i = 1; i < argc; i++) end += sprintf(end, "%s ", argv[i]);
    return text;
}

static char *read_input(void) {
    char *text = NULL;
    size_t size = 0;
    for (size_t room = 4096; !feof(stdin); room *= 2) {
        text = resize(text, room + 1, 1);
        size += fread(text + size, 1, room - size, stdin);
        if (ferror(stdin)) refuse("the input cannot be read");
    }
    text[size] = '\0';
    // Windows tools often save UTF-16. Whatever in it is not ASCII becomes '?', and is refused.
    const bool little = strncmp(text, "\xFF\xFE", 2) == 0, big = strncmp(text, "\xFE\xFF", 2) == 0;
    if ((little || big) && size % 2 == 0) {
        size = size / 2 - 1;
        for (size_t i = 0; i < size; i++)
            text[i] = text[2 * i + 2 + little] ? '?' : text[2 * i + 2 + big];
        text[size] = '\0';
    }
    // A NUL must not end the text early.
    for (size_t i = 0; i < size; i++) text[i] = text[i] ? text[i] : '?';
    return text;
}

// Drops a byte-order mark, and one pair of brackets around the whole list.
static char *unwrap(char *text) {
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3;
    text += strspn(text, BLANKS);
    char *close = *text == '[' ? strchr(text, ']') : *text == '{' ? strchr(text, '}') : NULL;
    if (!close || close[1 + strspn(close + 1, SEPARATORS)] != '\0') return text;
    *close = '\0';
    return text + 1 + strspn(text + 1, BLANKS);
}

static int32_t parse_stone(const char *item, size_t width, size_t number) {
    const char *digits = item + (*item == '-' || *item == '+'), *problem = NULL;
    const size_t count = strspn(digits, "0123456789");
    const long long value = strtoll(item, NULL, 10);
    if (width == 0) {
        problem = "is empty";
    } else if (count == 0 || digits + count != item + width) {
        problem = "is not a whole number";
    } else if (*digits == '0' && count > 1) {
        problem = "has a leading zero, so it could be octal, or part of a number like 1,000";
    } else if (value < INT32_MIN || value > INT32_MAX) {
        problem = "is outside the range of int32";
    }
    if (problem)
        refuse("item %zu, \"%.*s\", %s", number, width < 40 ? (int)width : 40, item, problem);
    return (int32_t)value;
}

int32_t *read_stones(int argc, char **argv, size_t *len) {
    char *text = argc > 1 ? join_arguments(argc, argv) : read_input();
    const char *at = unwrap(text);
    int32_t *stones = resize(NULL, strlen(at) / 2 + 1, sizeof *stones);
    // Spreadsheets that put ';' between cells write one and a half as 1,5.
    const char *semicolon = strchr(at, ';');
    const bool decimal_commas =
        semicolon && semicolon[strspn(semicolon, SEPARATORS)] && !strchr(at, ' ');
    for (*len = 0; at[strspn(at, SEPARATORS)]; ++*len) {
        const size_t width = strcspn(at, decimal_commas ? BLANKS ";" : SEPARATORS);
        stones[*len] = parse_stone(at, width, *len + 1);
        at += width + strspn(at + width, BLANKS);
        if (*at == ',' || *at == ';') at += 1 + strspn(at + 1, BLANKS);
    }
    if (*len == 0) refuse("there are no stones; give their positions, such as 0 1 3 5");
    free(text);
    return stones;
}
