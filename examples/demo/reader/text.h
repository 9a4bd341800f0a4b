// The input as one string, and the lines and items in it.
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define NAME_CHARACTERS DIGITS LOWER_CASE "_ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LINE_ENDS "\r\n"
#define BLANKS " \t" LINE_ENDS
#define SEPARATORS BLANKS ",;"
#define QUOTES "\"'"
#define OPENERS "[{("
#define CLOSERS "]})"

#define HOW_TO_GIVE_A_FILE "To read a file, use `demo < river.txt` or `make run FILE=river.txt`"

// The arguments, or else standard input, without a byte-order mark, and with ASCII commas for
// full-width ones. The caller frees it.
char *read_text(int argc, char **argv);

// The first digit from `at` up to `end` that is not part of a name such as int32_t, or NULL.
const char *find_number(const char *at, const char *end);

bool is_name_character(char character);

// Goes back from `at` over these characters, as far as the start of the text.
const char *skip_back(const char *text, const char *at, const char *characters);

// The width of the quoted string that starts here and ends on this line, or else 1.
size_t string_width(const char *text, const char *at);

char *line_end(char *line);

// The next line that is not blank, without its indent.
char *next_line(char *line);

size_t count_items(char *line);

// The first line from here on that has more than one item, or NULL.
char *find_row(char *line);

#endif
