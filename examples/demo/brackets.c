#include "brackets.h"

#include "report.h"
#include "text.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#define OPENERS "[{("
#define CLOSERS "]})"
#define OPERATORS "+*["
#define NAME "stones"

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

// The opening bracket of the next pair that holds a number and no other bracket, or NULL.
static char *find_list(char *at, char **close) {
    while ((at = strpbrk(at, OPENERS))) {
        *close = strpbrk(at + 1, OPENERS CLOSERS);
        const char closer = CLOSERS[strchr(OPENERS, *at) - OPENERS];
        if (*close && **close == closer && find_number(at, *close)) return at;
        at++;
    }
    return NULL;
}

// Whether it is the [8] of `int stones[8]`.
static bool is_array_size(const char *text, const char *open, const char *close) {
    return *open == '[' && open > text && is_name_character(open[-1]) &&
           open + 1 + strspn(open + 1, DIGITS) == close;
}

static bool ends_with(const char *name, const char *end, const char *ending) {
    const size_t length = strlen(ending);
    if ((size_t)(end - name) < length) return false;
    for (size_t i = 0; i < length; i++) {
        if (tolower((unsigned char)(end - length)[i]) != ending[i]) return false;
    }
    return true;
}

// List.of(0, 8) and c(0, 8) are two stones, but range(0, 8) is not.
static void refuse_if_computed(const char *text, const char *open) {
    const char *name = open;
    while (name > text && is_name_character(name[-1])) name--;
    const bool is_call = *open == '(' && name < open;
    const bool makes_a_list = ends_with(name, open, "of") || ends_with(name, open, "list") ||
                              ends_with(name, open, "array") || (name + 1 == open && *name == 'c');
    if (is_call && !makes_a_list) {
        refuse(
            "the numbers are arguments of %.*s(), which may not be the stones; list those instead",
            shown(name, open), name);
    }
}

static void refuse_if_any_number(const char *at, const char *end) {
    const char *number = find_number(at, end);
    if (!number) return;
    refuse("the number %.*s is outside the list in brackets; remove it, or move it inside",
           shown(number, number + strspn(number, DIGITS)), number);
}

// Whether code goes on to work with what ends here, by a method or by one of these signs.
static bool is_worked_on(const char *end, const char *signs) {
    const char next = end[strspn(end, BLANKS ",")];
    return (*end == '.' && isalpha((unsigned char)end[1])) || (next && strchr(signs, next));
}

// The list in `stones = [0, 1]`. NULL if there is none, or if code may go on to change it.
static char *find_named_list(char *text, char **close) {
    char *open = NULL;
    for (char *at = text; (at = strstr(at, NAME));) {
        at += strlen(NAME);
        if (!is_worked_on(at, "=" OPERATORS)) continue;
        if (open || at[strspn(at, BLANKS)] != '=') return NULL;
        open = at + strspn(at, BLANKS "=");
    }
    const bool is_list = open && find_list(open, close) == open;
    return is_list && !is_worked_on(*close + 1, OPERATORS DIGITS) ? open : NULL;
}

// A list with no name must hold the text's only numbers.
static char *find_only_list(char *text, char **list_close) {
    char *close, *next_close;
    char *open = find_list(text, &close);
    if (!open) return NULL;
    for (char *next; (next = find_list(close, &next_close)); open = next, close = next_close) {
        if (!is_array_size(text, open, close)) {
            refuse("there is more than one river, each in its own brackets; give one at a time");
        }
        memset(open, ' ', (size_t)(close - open));
    }
    refuse_if_computed(text, open);
    refuse_if_any_number(text, open);
    refuse_if_any_number(close, close + strlen(close));
    *list_close = close;
    return open;
}

char *cut_out_list(char *text) {
    char *close;
    char *open = find_named_list(text, &close);
    if (!open) open = find_only_list(text, &close);
    if (!open) return NULL;
    *close = '\0';
    return open + 1;
}
