// Works out how numbers without brackets are laid out: a row, a column, counted cases, or rows.
#include "reader.h"

// Rows with no more numbers than this may be a table, or one number each, as 3,5 and 1 200 are.
enum { MOST_IN_A_NARROW_ROW = 2 };

typedef struct {
    size_t rows, items;
    // The first row that has several items, if there is one.
    passage long_row;
    bool has_a_wide_row;
} shape;

// It exits at a row that begins with a word.
static shape shape_of(passage rest) {
    shape all = {.long_row = {rest.start, rest.start, rest.style}};
    for (passage row; !is_empty(row = take_row(&rest)); all.rows++) {
        const passage first = first_item(row);
        int32_t unused;
        if (!is_number(first) && !is_in_thousands(row)) {
            refuse(ITEM_FAULT, all.items + 1, shown(first), convert(first, &unused));
        }
        const size_t items = count_items(row);
        if (items > 1 && is_empty(all.long_row)) all.long_row = trimmed(row);
        if (items > MOST_IN_A_NARROW_ROW && !is_in_thousands(row)) all.has_a_wide_row = true;
        all.items += items;
    }
    return all;
}

// Takes an item, and returns its value if that could be a count, or else 0.
static size_t take_count(passage *rest) {
    int32_t count;
    return convert(take_item(rest), &count) == NULL && count > 0 ? (size_t)count : 0;
}

// A count may share the stones' row if they begin at 0, as in 3 0 1 3. But 3 1 2 4 is unsorted.
static passage without_count(passage row) {
    passage stones = row;
    const size_t count = take_count(&stones);
    int32_t first;
    const bool begins_at_0 = convert(first_item(stones), &first) == NULL && first == 0;
    return begins_at_0 && count == count_items(stones) ? trimmed(stones) : row;
}

// Takes a count and whole rows with that many stones. Returns whether they are there.
static bool take_case(passage *rest, passage *stones) {
    passage row = take_row(rest);
    if (count_items(row) > 1) {
        *stones = without_count(row);
        return stones->start != row.start;
    }
    const size_t count = take_count(&row);
    *stones = *rest;
    size_t found = 0;
    while (found < count && !is_empty(row = take_row(rest))) found += count_items(row);
    stones->end = rest->start;
    *stones = trimmed(*stones);
    return count > 0 && found == count;
}

// Returns whether the passage is exactly so many cases. It gives them to `take`, unless that is NULL.
static bool read_cases(passage rest, size_t cases, river_taker *take) {
    for (passage stones; cases > 0; cases--) {
        if (!take_case(&rest, &stones)) return false;
        if (take) take(stones, NULL);
    }
    return is_empty(first_item(rest));
}

// Returns whether the first row is a count, of stones or of cases.
static bool read_counted(passage body, shape all, river_taker *take) {
    passage rest = body, first_row = take_row(&rest);
    const size_t count = count_items(first_row) == 1 ? take_count(&first_row) : 0;
    if (count == 0) return false;

    const bool is_column = all.items == all.rows;
    const bool counts_stones = count == all.items - 1;
    if (!counts_stones && !read_cases(rest, count, NULL)) {
        if (is_column && ascends(body, 2)) return false;
        refuse("the count does not match: it is %zu, but the %zu numbers below are not "
               "that many stones, nor that many cases that each match their own count. If it is a "
               "stone, put all the stones in order, on one line", count, all.items - 1);
    }
    if (is_column && ascends(body, all.items)) {
        refuse("the first number, %zu, could be a stone or a count of %s; put the stones on one line",
               count, counts_stones ? "stones" : "cases");
    }
    return counts_stones ? read_cases(body, 1, take) : read_cases(rest, count, take);
}

void read_rows(passage body, river_taker *take) {
    const shape all = shape_of(body);
    if (all.rows > 1 && read_counted(body, all, take)) return;
    if (all.rows > 1 && all.items > all.rows && !all.has_a_wide_row) {
        refuse("rows such as \"%s\" could be a table, decimals or thousands; write one whole number "
               "on each line, or put each river in brackets", shown(all.long_row));
    }
    const passage joined = without_count(body);
    if (all.rows > 1 && (all.items == all.rows || ascends(joined, all.items))) {
        take(joined, NULL);
        return;
    }
    for (passage row; !is_empty(row = take_row(&body));) take(without_count(row), NULL);
}
