// Finds the lists in a text, by the rules that the help in main.c states.
#include "reader.h"

#include <stdlib.h>
#include <string.h>

#define OPENERS "[{("
#define CLOSERS "]})"

enum { SHORT_IN_BRACKETS = 1, SHORT_IN_PARENTHESES = 2 };

// What follows an opening bracket, up to the next bracket. So no two groups overlap.
typedef struct {
    const char *opener;
    passage inside;
    bool is_closed;
} group;

// Its place in OPENERS, and that of its closer in CLOSERS.
static size_t kind_of(char opener) {
    return (size_t)(strchr(OPENERS, opener) - OPENERS);
}

static group group_at(const char *opener) {
    const char *end = opener + 1 + strcspn(opener + 1, OPENERS CLOSERS);
    const bool is_closed = *end == CLOSERS[kind_of(*opener)];
    // Markdown writes \[0, 1\].
    if (end[-1] == '\\') end--;
    return (group){opener, passage_of(opener + 1, end, true), is_closed};
}

static bool is_in_a_word(char character) {
    return is_letter(character) || is_digit(character) || character == '_';
}

// The first number from `at` on, or the text's end. The 32 of int32_t is no number.
static const char *next_number(const char *at) {
    bool is_in_a_name = false;
    for (; *at && (is_in_a_name || !is_digit(*at)); at++) is_in_a_name = is_in_a_word(*at);
    return at;
}

// How many numbers it holds, or 0 if it holds anything else or is not closed.
static size_t count_if_all_numbers(group list) {
    if (!list.is_closed) return 0;
    const size_t items = count_items(list.inside);
    return has_a_run_of_numbers(list.inside, items) ? items : 0;
}

// Whether it is meant as a list, whatever else the text holds. It may still have a bad item.
static bool is_long_list(group list) {
    if (*list.opener == '(') return count_if_all_numbers(list) > SHORT_IN_PARENTHESES;
    passage rest = list.inside;
    const bool begins_with_a_number = is_number(take_item(&rest));
    if (begins_with_a_number && is_number(first_item(rest))) return true;
    if (!list.is_closed) return false;
    const bool has_a_comma_next = rest.start[strspn(rest.start, " \t\n")] == ',';
    return (begins_with_a_number && has_a_comma_next) || has_a_run_of_numbers(list.inside, 2);
}

static bool is_index(const char *text, const char *opener) {
    const char *at = opener;
    if (at > text && at[-1] == '\\') at--;
    return *opener == '[' && at > text && (is_in_a_word(at[-1]) || is_among(at[-1], CLOSERS));
}

// Few of these are rivers. Most are notes such as [1], or the arguments of a call.
static bool is_short_list(const char *text, group list) {
    const size_t length = *list.opener == '(' ? SHORT_IN_PARENTHESES : SHORT_IN_BRACKETS;
    return !is_index(text, list.opener) && count_if_all_numbers(list) == length;
}

// A repeat does not rise, since (0, 0) is where a search begins far more often than it is a river.
static bool rises_from_0(passage rest) {
    int32_t first;
    if (convert(take_item(&rest), &first) != NULL || first != 0) return false;
    const passage second = unquoted(first_item(rest));
    return is_empty(second) || strtod(second.start, NULL) > 0;
}

static bool holds_the_only_number(group list, const char *first_number) {
    return first_number > list.opener && *next_number(list.inside.end) == '\0';
}

void read_lists(const char *text, river_taker *take) {
    bool has_a_long_list[sizeof OPENERS - 1] = {false};
    for (const char *at = text; (at = strpbrk(at, OPENERS)); at++) {
        const size_t kind = kind_of(*at);
        if (!has_a_long_list[kind]) has_a_long_list[kind] = is_long_list(group_at(at));
    }
    const char *const first_number = next_number(text);
    for (const char *at = text; (at = strpbrk(at, OPENERS)); at++) {
        const size_t kind = kind_of(*at);
        const group list = group_at(at);
        if (is_long_list(list)) {
            take(list.inside, list.is_closed ? '\0' : CLOSERS[kind]);
        } else if (is_short_list(text, list)) {
            const bool is_like_the_others = has_a_long_list[kind] && rises_from_0(list.inside);
            const bool is_alone = *at != '(' && holds_the_only_number(list, first_number);
            if (is_like_the_others || is_alone) take(list.inside, '\0');
        }
    }
}
