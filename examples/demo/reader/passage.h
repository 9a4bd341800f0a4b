// Parts of the text, and the items and rows in them.
#ifndef PASSAGE_H
#define PASSAGE_H

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// How a passage writes its numbers.
typedef struct {
    // In brackets, a semicolon separates nothing, and "3." is a float rather than a line's number.
    bool is_list;
    // Spreadsheets that put a semicolon or a tab between cells may write one and a half as 1,5.
    bool has_decimal_commas;
    // There is a 0.000, so 1.000 is not a thousand.
    bool has_three_decimals;
} notation;

// The text from `start` up to `end`. An item is a passage with no separator in it.
typedef struct {
    const char *start, *end;
    notation style;
} passage;

// Works out its notation too.
passage passage_of(const char *start, const char *end, bool is_list);

bool is_empty(passage part);

// Without the separators at either end.
passage trimmed(passage part);

// Without its quotes, if they enclose all of it.
passage unquoted(passage part);

// Each of these removes a part from the front of `rest`. It is empty if there is none left.
passage take_item(passage *rest);
passage take_row(passage *rest);

passage first_item(passage part);
size_t count_items(passage part);

bool is_digit(char character);
// Whether it is one of the characters, which the end of the text never is.
bool is_among(char character, const char *characters);
// Whether the text before `at` ends in this lower-case word, in any letter case.
bool follows(const char *at, const char *word);

#endif
