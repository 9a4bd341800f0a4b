// Reads stones as people paste and save them. Each step exits on input that it cannot be sure of.
#ifndef READER_H
#define READER_H

#include "../report.h"
#include "text.h"

// input.c: the stones in the arguments, or else on standard input, by the steps below. It shows them
// on standard error if they may not be what the user meant.
int32_t *read_stones(int argc, char **argv, size_t *len);

// comments.c: replaces #, // and /* */ comments with spaces. None starts inside a quoted string. If
// the only list is in a comment, and nothing else could be the river, the text stays as it is.
void blank_comments(char *text);

// brackets.c: ends the text at its list in brackets and returns the list's inside, or NULL if there
// is none. The list must hold the text's only numbers, unless it is named `stones`.
char *cut_out_list(char *text);

// code.c: exits if the text computes its stones from this list, or goes on to change the list.
void refuse_unless_written_out(const char *text, const char *open, const char *close);

// numbers.c: all the numbers between blanks, commas and semicolons, for the caller to free.
int32_t *read_numbers(char *text, bool in_brackets, size_t *len);
// Exits if the text would be one number a line, were its commas between thousands.
void refuse_if_in_thousands(char *text);

// count.c: contests put the count of stones on a line of its own, and may put a count of cases above
// it. If the text starts so, this removes the counts and returns the text after them.
char *drop_counts(char *text, int32_t *numbers, size_t *len);
// Whether the first stone of this text could have been meant as a count.
bool looks_like_a_count(char *text, const int32_t *stones, size_t len);

#endif
