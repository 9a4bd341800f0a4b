// Finds the rivers in a text. Nothing here is needed to use the library.
#ifndef READER_H
#define READER_H

#include <frogjump.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NAME LETTERS DIGITS "_"
#define QUOTES "\"'`"

// How a passage writes its numbers.
typedef struct {
    // In brackets, a semicolon separates nothing, and "3." is a float rather than a line's number.
    bool is_list;
    // This is so in a list, unless the list itself begins in a comment.
    bool comments_are_blank;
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

// passage.c: makes a passage, and works out its notation.
passage passage_of(const char *start, const char *end, notation style);
// Whether it is in a comment that counts as a blank.
bool is_hidden(const char *at, notation style);
bool is_empty(passage part);
// Without the separators at either end.
passage trimmed(passage part);
// Without its quotes, if they enclose all of it.
passage unquoted(passage part);
// Each of these removes a part from the front of `rest`. It is empty if there is none left.
passage take_item(passage *rest);
passage take_row(passage *rest);
passage first_item(passage part);
passage last_item(passage part);
size_t count_items(passage part);
bool is_digit(char character);
// Whether it is a byte of a character outside ASCII.
bool is_foreign(char character);
// Whether it is one of the characters, which the end of the text never is.
bool is_among(char character, const char *characters);
bool holds(passage part, const char *characters);
bool begins_with(const char *text, const char *word);
// Whether the text before `at` ends in this lower-case word, in any letter case.
bool follows(const char *at, const char *word);

// So many numbers side by side are stones. Two may be a date, as in "May 3, 2024".
enum { LEAST_IN_A_ROW = 3 };

// text.c: the arguments, or else standard input. Its lines end in '\n', and it has a '\0' at both ends.
const char *read_text(int argc, char **argv);

// comments.c: `find_comments` reads the whole text once, and `is_in_a_comment` then asks about any byte.
void find_comments(const char *text);
bool is_in_a_comment(const char *at);
bool is_a_spreadsheets_error(const char *hash);

// river.c: one river, whose taker frees the stones. It can be solved if `fault` is empty.
typedef struct {
    const char *start;
    int32_t *stones;
    size_t len;
    char fault[256];
} river;
typedef void river_taker(river found);
river read_river(passage items);
river bad_river(passage items, const char *format, ...);

// lists.c: gives `take` each list in brackets and, if there are any, the stones that are in none.
void read_lists(const char *text, river_taker *take);

// entries.c: in a text with no list, a label begins an entry and an answer ends one.
typedef struct {
    passage label, stones;
    bool has_answer;
} entry;
// The parts of one row.
entry parts_of(passage row);
entry take_entry(passage *rest);
bool has_a_colon(entry row);
bool has_a_bare_label(entry row);
// For one number in a table, where it could also be a count or an answer.
bool is_surely_a_stone(entry lone);
// Whether it stands for a stone that is missing or miswritten, as NaN, #DIV/0! and $3 do.
bool is_bad_value(passage item);
bool is_an_answer(passage item);
bool is_a_word(passage item);

// table.c: gives `take` the rivers of each entry in a text with no list.
void read_table(const char *text, river_taker *take);

// titles.c: what such a text holds after its titles. It exits if they make the rest doubtful.
passage without_titles(passage text);

// rows.c: gives `take` each river in the stones of one entry.
void read_rows(passage body, river_taker *take);

// numbers.c: sets `*position` and returns NULL, or returns what is wrong with the item.
const char *convert(passage item, int32_t *position);
// Whether it is a number at all, such as -3, "2.5", 1e-3 or 0x10. It may still be no position.
bool is_number(passage item);
bool begins_at_0(passage stones);
// Whether so many numbers stand in a row anywhere in it.
bool has_a_run_of_numbers(passage rest, size_t length);
// Whether the whole row could be one number in groups of three digits, such as 1,200,300.
bool is_in_thousands(passage row);
// Whether no position among the first `most` items is below an earlier one.
bool ascends(passage rest, size_t most);
// The first `least` or more numbers side by side that ascend and are not all equal. Or else it is empty.
passage first_rise(passage rest, size_t least);

enum { ERROR_STATUS = 2 };

// The format for an item's place, its text as `shown` limits it, and what is wrong with it.
#define ITEM_FAULT "item %zu, \"%s\", %s"

// report.c: prints why the input cannot be used and what would work, and exits.
void refuse(const char *format, ...);
// Exits, unless the library has answered.
void require(frog_status status);
// How a message quotes a passage: on one line, and cut if it is long. The next call overwrites it.
const char *shown(passage part);
// realloc, or exit.
void *resize(void *block, size_t count, size_t size);

#endif
