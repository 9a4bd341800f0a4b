// The input as one string, and the lines and items in it.
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define LINE_ENDS "\r\n"
#define BLANKS " \t" LINE_ENDS
#define SEPARATORS BLANKS ",;"
#define QUOTES "\"'"
#define OPENERS "[{("
#define CLOSERS "]})"

#define HOW_TO_GIVE_A_FILE "To read a file, use `make run FILE=river.txt` or `target/demo < river.txt`"

// The arguments, or else standard input, without a byte-order mark, and with ASCII commas for
// full-width ones. The caller frees it.
char *read_text(int argc, char **argv);

// The first digit from `at` up to `end` that is not part of a name such as int32_t, or NULL.
const char *find_number(const char *at, const char *end);

bool is_name_character(char character);

char closer_of(char opener);

typedef enum { EXACTLY, IN_ANY_CASE } spelling;

// Whether the word is one of the choices, which have spaces between them.
bool is_among(const char *word, size_t width, const char *choices, spelling rule);

bool holds_any(const char *start, size_t width, const char *characters);

char *line_end(char *line);

// The next line that is not blank, without its indent.
char *next_line(char *line);

size_t count_items(char *line);

// The first line from here on that has more than one item, or NULL.
char *find_row(char *line);

// Whether there are several such lines.
bool has_rows(char *text);

#endif
