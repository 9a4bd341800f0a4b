#include "text.h"

#include "../report.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#define WIDE_COMMA_UTF_8 "\xEF\xBC\x8C"
enum { WIDE_COMMA = 0xFF0C, CTRL_Z = 0x1A };
// Endless input must not take all the memory. A token's width fits in 32 bits because of this too.
enum { MOST_BYTES = 1 << 30 };

static char *join_arguments(int argc, char **argv) {
    size_t size = 1;
    for (int i = 1; i < argc; i++) size += strlen(argv[i]) + 1;
    char *text = resize(NULL, size, 1), *end = text;
    for (int i = 1; i < argc; i++) end += sprintf(end, "%s ", argv[i]);
    return text;
}

static char *read_input(void) {
#ifdef _WIN32
    // As text, a file would end at the byte of a Ctrl-Z, which is half of some letters in UTF-16.
    if (!_isatty(0)) _setmode(0, _O_BINARY);
#endif
    char *text = NULL;
    size_t size = 0;
    for (size_t room = 4096; !feof(stdin); room = room < MOST_BYTES ? 2 * room : MOST_BYTES + 1) {
        text = resize(text, room + 1, 1);
        size += fread(text + size, 1, room - size, stdin);
        if (ferror(stdin)) refuse("the input cannot be read");
        if (size > MOST_BYTES) refuse("the text is over the limit of 1 GiB");
    }
    text[size] = '\0';
    // Windows tools often save UTF-16. Whatever in it is not ASCII becomes '?'.
    const bool little = strncmp(text, "\xFF\xFE", 2) == 0, big = strncmp(text, "\xFE\xFF", 2) == 0;
    if ((little || big) && size % 2 == 0) {
        size = size / 2 - 1;
        for (size_t i = 0; i < size; i++) {
            const unsigned char *bytes = (unsigned char *)text + 2 * i + 2;
            const int unit = bytes[little] << 8 | bytes[big];
            text[i] = unit == WIDE_COMMA ? ',' : bytes[little] ? '?' : (char)unit;
        }
        text[size] = '\0';
    }
    // Windows's `copy` ends a file with one.
    if (size > 0 && text[size - 1] == CTRL_Z) text[size - 1] = ' ';
    // A NUL must not end the text early.
    for (size_t i = 0; i < size; i++) text[i] = text[i] ? text[i] : '?';
    if (size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0) memset(text, ' ', 3);
    return text;
}

// Whether it can be opened, and is not also a number.
static bool names_a_file(const char *argument) {
    FILE *file = argument[strspn(argument, DIGITS "+-")] ? fopen(argument, "r") : NULL;
    if (file) fclose(file);
    return file != NULL;
}

static char *narrow_commas(char *text) {
    char *to = text;
    for (const char *from = text; *from; to++) {
        const bool is_wide = strncmp(from, WIDE_COMMA_UTF_8, strlen(WIDE_COMMA_UTF_8)) == 0;
        *to = is_wide ? ',' : *from;
        from += is_wide ? strlen(WIDE_COMMA_UTF_8) : 1;
    }
    *to = '\0';
    return text;
}

char *read_text(int argc, char **argv) {
    if (argc == 2 && names_a_file(argv[1])) refuse("the arguments are stones. " HOW_TO_GIVE_A_FILE);
    return narrow_commas(argc > 1 ? join_arguments(argc, argv) : read_input());
}

bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

char closer_of(char opener) {
    return CLOSERS[strchr(OPENERS, opener) - OPENERS];
}

static bool is_spelt(const char *word, const char *choice, size_t width, spelling rule) {
    for (size_t i = 0; i < width; i++) {
        const int letter = rule == IN_ANY_CASE ? tolower((unsigned char)word[i]) : word[i];
        if (letter != choice[i]) return false;
    }
    return true;
}

bool is_among(const char *word, size_t width, const char *choices, spelling rule) {
    while (*choices) {
        const size_t choice_width = strcspn(choices, " ");
        if (choice_width == width && is_spelt(word, choices, width, rule)) return true;
        choices += choice_width + (choices[choice_width] == ' ');
    }
    return false;
}

bool holds_any(const char *start, size_t width, const char *characters) {
    for (size_t i = 0; i < width; i++) {
        if (strchr(characters, start[i])) return true;
    }
    return false;
}

const char *find_number(const char *at, const char *end) {
    for (bool in_name = false; at < end; at++) {
        if (isdigit((unsigned char)*at) && !in_name) return at;
        in_name = is_name_character(*at);
    }
    return NULL;
}

char *line_end(char *line) {
    return line + strcspn(line, LINE_ENDS);
}

char *next_line(char *line) {
    char *end = line_end(line);
    return end + strspn(end, BLANKS);
}

size_t count_items(char *line) {
    size_t count = 0;
    for (const char *end = line_end(line); (line += strspn(line, " \t,;")) < end; count++) {
        line += strcspn(line, SEPARATORS);
    }
    return count;
}

char *find_row(char *line) {
    while (*line && count_items(line) <= 1) line = next_line(line);
    return *line ? line : NULL;
}

bool has_rows(char *text) {
    char *row = find_row(text);
    return row && find_row(next_line(row));
}
