// Tells a comment from the other things that begin with # or /.
#ifndef COMMENTS_H
#define COMMENTS_H

#include <stdbool.h>
#include <stddef.h>

// The width of the #, // or /* that starts a comment here, or 0. `is_code` says that the text has brackets.
size_t comment_mark_width(const char *text, const char *at, bool is_code);

// Whether a cell such as #N/A or #DIV/0! starts here. It stands for a stone that is missing.
bool is_spreadsheet_error(const char *at);

#endif
