// Finds a list of numbers in source code, JSON or prose.
#ifndef BRACKETS_H
#define BRACKETS_H

// If the text has one list in brackets, ends the text there and returns the list's inside. NULL if
// it has none. Exits if it has several, or any other number, unless the list is named `stones`.
// Lists and numbers in comments do not count.
char *cut_out_list(char *text);

#endif
