// The input as one string, and the kinds of character in it.
#ifndef TEXT_H
#define TEXT_H

#define DIGITS "0123456789"
#define LINE_ENDS "\r\n"
#define BLANKS " \t" LINE_ENDS
#define SEPARATORS BLANKS ",;"

// The longest piece of the input that a message shows.
enum { MOST_SHOWN = 40 };

// The arguments, or else standard input, without a byte-order mark. The caller frees it.
char *read_text(int argc, char **argv);

// The first digit from `at` up to `end` that is not part of a name such as int32_t, or NULL.
const char *find_number(const char *at, const char *end);

#endif
