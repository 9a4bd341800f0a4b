// A list is a [...] or a {...} whose first item is a number, or a (...) of numbers alone.
#include "reader.h"

#include <string.h>

#define OPENERS "[{("
#define CLOSERS "]})"

// Fewer are more likely the arguments of a call, such as dfs(0, 0).
enum { LEAST_IN_PARENTHESES = 3 };

// Whether the bracket follows a word or a closing bracket on its line, as in stones[0].
static bool is_attached(const char *text, const char *opener) {
    const char *at = opener;
    while (at > text && is_among(at[-1], " \t\\")) at--;
    return at > text && (is_letter(at[-1]) || is_digit(at[-1]) || is_among(at[-1], "_" CLOSERS));
}

static bool has_only_numbers(passage rest) {
    for (passage item; !is_empty(item = take_item(&rest));) {
        if (!is_number(item)) return false;
    }
    return true;
}

static bool is_list(const char *text, const char *opener, passage inside, bool is_closed) {
    if (*opener == '(') {
        return is_closed && has_only_numbers(inside) && count_items(inside) >= LEAST_IN_PARENTHESES;
    }
    if (!is_number(take_item(&inside))) return false;
    const bool is_index = is_empty(first_item(inside)) && is_attached(text, opener);
    return !is_index;
}

void read_lists(const char *text, river_taker *take) {
    for (const char *opener = text; (opener = strpbrk(opener, OPENERS)); opener++) {
        // A list holds no other bracket, so each character is looked at for one list at most.
        const char *end = opener + 1 + strcspn(opener + 1, OPENERS CLOSERS);
        const char closer = CLOSERS[strchr(OPENERS, *opener) - OPENERS];
        const bool is_closed = *end == closer;
        // Markdown writes \[0, 1\].
        if (end[-1] == '\\') end--;
        const passage inside = passage_of(opener + 1, end, true);
        if (is_list(text, opener, inside, is_closed)) take(inside, is_closed ? '\0' : closer);
    }
}
