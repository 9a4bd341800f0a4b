// The steps that input.c takes. Each exits on input that it cannot be sure of.
#ifndef STEPS_H
#define STEPS_H

#include "../report.h"
#include "text.h"
#include "tokens.h"

typedef struct {
    int32_t *stones;
    size_t len;
    // The part of the text that they were read from.
    char *source;
    // The bracket before them, or NULL.
    const token *open;
    bool is_after_a_count;
} reading;

// lists.c: the opening bracket of the list that holds the stones, or NULL if no brackets hold a number.
const token *choose_list(const token *first);
// Whether the numbers after this opening bracket could be a river, unlike an index or an argument.
bool is_list(const token *open);

// lines.c: stones that are not in brackets. They may follow a header, a label or their count.
reading read_lines(char *text, bool is_under_a_comment);

// numbers.c: all the numbers between blanks, commas and semicolons, for the caller to free.
int32_t *read_numbers(char *text, bool in_brackets, size_t *len);
// Exits if the text would be one number a line, were its commas between thousands.
void refuse_if_in_thousands(char *text);

// count.c: contests put the count of stones on a line of its own, and may put a count of cases above
// it. If the text starts so, this removes the counts and returns the text after them.
char *drop_counts(char *text, int32_t *numbers, size_t *len);
// Whether the first stone of this text could have been meant as a count.
bool looks_like_a_count(char *text, const int32_t *stones, size_t len);

// note.c: shows the stones, if anything was left out or they could have been read another way.
void note_any_doubt(reading taken, tokens all, bool is_the_whole_text);

#endif
