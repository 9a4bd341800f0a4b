// Reads a text with no list as a table of entries, though most texts have only one.
#include "reader.h"

#include <string.h>

// Short entries may be a column of positions with something beside it, as 0,true and x=1 are.
static bool holds_rivers(passage rest) {
    size_t entries = 0;
    bool all_begin_at_0 = true, has_a_pair = false;
    while (!is_empty(first_item(rest))) {
        const passage stones = unquoted(take_entry(&rest).stones);
        if (is_empty(stones)) continue;
        if (has_a_run_of_numbers(stones, LEAST_IN_A_ROW) && !is_in_thousands(stones)) return true;
        entries++;
        all_begin_at_0 &= begins_at_0(stones);
        has_a_pair |= count_items(stones) > 1;
    }
    return entries <= 1 || (all_begin_at_0 && has_a_pair);
}

// A column may have an empty one beside it, but in ,1,3 a stone is missing.
static bool lacks_its_first_cell(passage stones) {
    return is_among(stones.start[-1], ",;") && count_items(take_row(&stones)) > 1;
}

// Whether some numbers are parted by a space, and others by the end of a cell, as in 7,0 1 3.
static bool spans_cells(passage stones) {
    bool has_a_space = false, has_a_cell = false;
    for (const char *at = stones.start + 1; at + 1 < stones.end; at++) {
        if (!is_digit(at[-1])) continue;
        has_a_space |= *at == ' ' && is_digit(at[1]);
        has_a_cell |= is_among(*at, ",;\t") && is_digit(at[1 + strspn(at + 1, " ")]);
    }
    return has_a_space && has_a_cell;
}

void read_table(const char *text, river_taker *take) {
    const passage body = without_titles((passage){text, text + strlen(text), {.is_list = false}});
    if (!holds_rivers(body)) {
        take(bad_river(body, "these rows could be a table of positions; keep only the column of the "
                             "stones, or put each river in brackets"));
        return;
    }
    bool has_stones_above = false, awaits_an_answer = false;
    for (passage rest = body, first; !is_empty(first = first_item(rest));) {
        const entry next = take_entry(&rest);
        if (is_empty(next.stones)) {
            if (next.has_answer && !awaits_an_answer) take(bad_river(first, "this answer follows no river"));
            awaits_an_answer &= !next.has_answer;
            continue;
        }
        const bool has_neighbours = has_stones_above || holds(rest, DIGITS);
        if (has_neighbours && is_number(next.stones) && !is_surely_a_stone(next)) {
            take(bad_river(first, "the lone \"%s\" could be a count or an answer; remove it, or put each river in []",
                           shown(next.stones)));
        } else if ((has_neighbours || has_a_bare_label(next)) && spans_cells(next.stones)) {
            take(bad_river(first, "there are several columns of numbers; put each river in brackets"));
        } else if (is_empty(next.label) && lacks_its_first_cell(next.stones)) {
            take(bad_river(first, "the row's first cell is empty"));
        } else {
            read_rows(next.stones, take);
        }
        has_stones_above = true;
        awaits_an_answer = !next.has_answer;
    }
}
