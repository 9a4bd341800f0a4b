// Finds the lists in a text, and the stones that are in none.
#include "reader.h"

#include <string.h>

#define OPENERS "[{("
#define CLOSERS "]})"
#define ADVICE "; write out every stone in one list, as in [0, 1, 3]"

// What follows an opening bracket, up to the next bracket. So no two groups overlap.
typedef struct {
    const char *opener, *closer;
    passage inside;
} group;

// Its closer is NULL if the next bracket is any other.
static group group_at(const char *opener) {
    const char *end = opener + 1 + strcspn(opener + 1, OPENERS CLOSERS);
    const bool is_closed = *end == CLOSERS[strchr(OPENERS, *opener) - OPENERS];
    // Markdown writes \[0, 1\].
    return (group){opener, is_closed ? end : NULL, passage_of(opener + 1, end - (end[-1] == '\\'), true)};
}

// Most short ones are not rivers, but such things as (0, 0) and step(0, -1).
static bool is_list_in_parentheses(group list) {
    const size_t items = count_items(list.inside);
    if (!list.closer || !has_a_run_of_numbers(list.inside, items)) return false;
    return (items >= LEAST_IN_A_ROW && !is_call(list.opener)) || !is_empty(first_rise(list.inside, 2));
}

// Whether it is meant as stones. It may still have a fault.
static bool is_list(group list) {
    if (*list.opener == '(') return is_list_in_parentheses(list);
    passage rest = list.inside;
    if (is_number(take_item(&rest))) {
        // In Go, {7, []int{0, 1}} is a numbered case.
        const bool has_a_comma = rest.start[strspn(rest.start, " \t\n")] == ',';
        if (has_a_comma && (list.closer || *list.opener == '[')) return true;
        const passage second = first_item(rest);
        if (is_number(second)) return true;
        if (is_empty(second)) return list.closer && stands_as_a_value(list.opener, list.closer);
    }
    return list.closer && has_a_run_of_numbers(list.inside, 2);
}

static const char *fault_in(group list) {
    if (!list.closer) return "lacks its closing bracket, or holds another bracket" ADVICE;
    if (is_call(list.opener)) return "is the arguments of a call, and no code is run" ADVICE;
    if (is_operand(list.opener, list.closer)) return "is in a sum or a product, and no code is run" ADVICE;
    return NULL;
}

static void report_loose_stones(passage rest, river_taker *take) {
    for (passage stones; !is_empty(stones = first_rise(rest, LEAST_IN_A_ROW)); rest.start = stones.end) {
        take(stones, "is in no list, though the text has lists; put it in [] if it is a river, or remove it");
    }
}

void read_lists(const char *text, river_taker *take) {
    passage outside = {text, text, {.is_list = false}};
    for (const char *at = text; (at = strpbrk(at, OPENERS)); at++) {
        const group list = group_at(at);
        if (!is_list(list)) continue;
        outside.end = at;
        report_loose_stones(outside, take);
        const passage whole = {at, list.closer ? list.closer + 1 : list.inside.end, list.inside.style};
        const char *fault = fault_in(list);
        take(fault ? whole : list.inside, fault);
        outside.start = whole.end;
    }
    const char *empty = strstr(text, "[]");
    if (outside.start > text) {
        outside.end = strchr(outside.start, '\0');
        report_loose_stones(outside, take);
    } else if (empty) {
        take(passage_of(empty, empty + 2, true), "has no stones, and there is no other list" ADVICE);
    }
}
