#include "comments.h"

#include "text.h"

#include <ctype.h>
#include <string.h>

#define SPREADSHEET_ERRORS                                                                           \
    "#n/a #div/0! #value! #ref! #name? #num! #null! #error! #spill! #calc! #field! #blocked! #busy! " \
    "#connect! #unknown! #getting_data #nv #n/d #n/b #wert! #bezug! #zahl! #valeur! #valor! #valore!"

// No error is wider, so a long word need not be read to its end.
enum { WIDEST_CELL = 80 };

static size_t cell_width(const char *at) {
    size_t width = 0;
    while (width < WIDEST_CELL && !strchr(SEPARATORS QUOTES CLOSERS, at[width])) width++;
    return width;
}

// Whether it is written like #NV, #WERT! or ####.
static bool is_in_capitals(const char *cell, size_t width) {
    return width > 1 && !isdigit((unsigned char)cell[1]) && !holds_any(cell, width, LOWER_CASE);
}

bool is_spreadsheet_error(const char *at) {
    if (at[0] != '#' || at[1] == ' ') return false;
    const size_t width = cell_width(at);
    // Each language has its own names for them, which only their shape gives away.
    if (is_in_capitals(at, width) && holds_any(at, width, "/!?")) return true;
    const bool starts_a_sentence = at[width] == ' ' && isalpha((unsigned char)at[width + 1]);
    return is_among(at, width, SPREADSHEET_ERRORS, IN_ANY_CASE) && !starts_a_sentence;
}

static bool is_rusts_test_attribute(const char *at) {
    return strncmp(at, "#[test", strlen("#[test")) == 0 || strncmp(at, "#[case", strlen("#[case")) == 0;
}

static bool hash_starts_a_comment(const char *text, const char *at, bool is_code) {
    const unsigned char previous = at > text ? at[-1] : ' ';
    const unsigned char earlier = at > text + 1 ? at[-2] : ' ';
    if (isalpha(previous) || previous == '#') return false;               // C#
    if (isalpha(earlier) && isdigit((unsigned char)at[1])) return false;  // Example #1
    if (at[1] == ',') return false;                                       // #,stone
    if (is_rusts_test_attribute(at)) return false;                        // #[test]
    if (is_spreadsheet_error(at)) return false;
    // In a column, #### or #NV is a cell too.
    const size_t width = cell_width(at);
    return is_code || !is_in_capitals(at, width) || !strchr(",;\t" LINE_ENDS, at[width]);
}

size_t comment_mark_width(const char *text, const char *at, bool is_code) {
    if (at[0] == '#') return hash_starts_a_comment(text, at, is_code);
    if (at[0] != '/') return 0;
    const bool is_in_an_address = at > text && strchr(":/", at[-1]);
    return at[1] == '*' || (at[1] == '/' && !is_in_an_address) ? 2 : 0;
}
