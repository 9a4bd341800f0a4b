// Reads numbers between blanks, commas and semicolons.
#ifndef NUMBERS_H
#define NUMBERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// All the numbers in the text, for the caller to free. Exits on an item that is in any doubt.
int32_t *read_numbers(const char *text, bool in_brackets, size_t *len);

// Exits if the text would be one number a line, were its commas between thousands.
void refuse_if_in_thousands(char *text);

#endif
