#include "reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A spreadsheet's #N/A or #### stands for a stone that is missing.
static bool is_spreadsheet_error(char *at, bool is_code) {
    const size_t width = strcspn(at, SEPARATORS LOWER_CASE);
    if (width == 1 || !strchr(SEPARATORS, at[width]) || isdigit((unsigned char)at[1])) return false;
    return strcspn(at, "/!?") < width || (!is_code && at[width] != ' ');
}

// Where the comment that starts here ends, or NULL. C#, `Example #1` and https:// start none.
static char *comment_end(const char *text, char *at, bool is_code) {
    const unsigned char before = at > text ? at[-1] : ' ', earlier = at > text + 1 ? at[-2] : ' ';
    if (at[0] == '#') {
        const bool is_number_sign = isalpha(earlier) && isdigit((unsigned char)at[1]);
        const bool is_other = isalpha(before) || before == '#' || is_number_sign || at[1] == ',';
        return is_other || is_spreadsheet_error(at, is_code) ? NULL : line_end(at);
    }
    if (at[0] == '/' && at[1] == '/') return strchr(":/", before) ? NULL : line_end(at);
    char *close = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
    return close ? close + 2 : NULL;
}

void blank_comments(char *text) {
    const size_t size = strlen(text) + 1;
    const bool is_code = strpbrk(text, OPENERS) != NULL;
    char *rest = memcpy(resize(NULL, size, 1), text, size);
    for (char *at = rest; *(at += strcspn(at, "#/" QUOTES)); at += string_width(rest, at)) {
        const char *end = comment_end(rest, at, is_code);
        if (end) memset(at, ' ', (size_t)(end - at));
    }
    const bool is_pasted_example = is_code && !find_number(rest, rest + size) && !strchr(rest, '=');
    if (!is_pasted_example) memcpy(text, rest, size);
    free(rest);
}
