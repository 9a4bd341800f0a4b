#include "reader.h"

#include <ctype.h>
#include <string.h>

#define NAME "stones"

static char closer_of(char opener) {
    return CLOSERS[strchr(OPENERS, opener) - OPENERS];
}

// The opening bracket of the next pair that holds a number and no other bracket, or NULL.
static char *find_list(char *at, char **close) {
    while ((at = strpbrk(at, OPENERS))) {
        *close = strpbrk(at + 1, OPENERS CLOSERS);
        if (*close && **close == closer_of(*at) && find_number(at, *close)) return at;
        at++;
    }
    return NULL;
}

// Where `stones =` or `"stones":` stands before this bracket, or NULL. It may end a longer name.
static const char *find_name(const char *text, const char *open) {
    const char *sign = skip_back(text, open, BLANKS "=:");
    const bool is_quoted = sign > text && strchr(QUOTES, sign[-1]);
    const size_t width = strlen(NAME) + is_quoted;
    if ((size_t)(sign - text) < width || !memchr(sign, is_quoted ? ':' : '=', (size_t)(open - sign))) {
        return NULL;
    }
    return strncmp(sign - width, NAME, strlen(NAME)) == 0 ? sign - width : NULL;
}

static void refuse_several(void) {
    refuse("there is more than one river, each in its own brackets; give one at a time");
}

static char *find_named_list(char *text) {
    char *named = NULL, *close = text;
    for (char *open; (open = find_list(close, &close));) {
        const char *name = find_name(text, open);
        if (!name || (name > text && is_name_character(name[-1]))) continue;
        if (named) refuse_several();
        named = open;
    }
    return named;
}

// A list that was cut short would pass for a shorter river.
static void refuse_if_unclosed(const char *text) {
    for (const char *open = text; (open = strpbrk(open, OPENERS)); open++) {
        const char *first = open + 1 + strspn(open + 1, BLANKS QUOTES "+-");
        const char next = first[strcspn(first, OPENERS CLOSERS)];
        const bool may_close = next && (next == closer_of(*open) || strchr(OPENERS, next));
        if (isdigit((unsigned char)*first) && !may_close) {
            refuse("the list that opens with %c has no closing bracket, %c; it may be cut short",
                   *open, closer_of(*open));
        }
    }
}

// Whether it is the [8] of `int stones[8]`.
static bool is_array_size(const char *text, const char *open, const char *close) {
    return *open == '[' && open > text && is_name_character(open[-1]) &&
           open + 1 + strspn(open + 1, DIGITS) == close;
}

static void refuse_if_any_number(const char *at, const char *end) {
    const char *number = find_number(at, end);
    if (!number) return;
    refuse("the number %.*s is outside the list in brackets; remove it, or move it inside",
           shown(number, number + strspn(number, DIGITS)), number);
}

// A list with no name must hold the text's only numbers.
static char *find_only_list(char *text) {
    refuse_if_unclosed(text);
    char *close, *next_close;
    char *open = find_list(text, &close);
    if (!open) return NULL;
    for (char *next; (next = find_list(close, &next_close)); open = next, close = next_close) {
        if (!is_array_size(text, open, close)) refuse_several();
        memset(open, ' ', (size_t)(close - open));
    }
    if (is_array_size(text, open, close)) refuse("there are no stones, only a size or an index");
    if (!find_name(text, open)) {
        refuse_if_any_number(text, open);
        refuse_if_any_number(close, close + strlen(close));
    }
    return open;
}

char *cut_out_list(char *text) {
    char *open = find_named_list(text);
    if (!open) open = find_only_list(text);
    if (!open) return NULL;
    char *close = strpbrk(open, CLOSERS);
    refuse_unless_written_out(text, open, close);
    *close = '\0';
    return open + 1;
}
