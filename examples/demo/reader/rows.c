// Works out how numbers without brackets are laid out: a row, a column, counted cases, or rows.
#include "reader.h"

typedef struct {
    size_t rows, items;
    // The first row that has several items, and the first word that begins a row, if there are any.
    passage long_row, word;
    bool has_a_wide_row;
} shape;

// It stops at such a word.
static shape shape_of(passage rest) {
    shape all = {.rows = 0};
    for (passage row; !is_empty(row = take_row(&rest)); all.rows++) {
        if (!is_number(first_item(row)) && !is_in_thousands(row)) {
            all.word = first_item(row);
            break;
        }
        const size_t items = count_items(row);
        if (items > 1 && is_empty(all.long_row)) all.long_row = trimmed(row);
        if (items >= LEAST_IN_A_ROW && !is_in_thousands(row)) all.has_a_wide_row = true;
        all.items += items;
    }
    return all;
}

// Takes an item, and returns its value if that could be a count, or else 0.
static size_t take_count(passage *rest) {
    int32_t count;
    return convert(take_item(rest), &count) == NULL && count > 0 ? (size_t)count : 0;
}

// Returns 0 unless the row is a count and nothing else.
static size_t lone_count(passage row) {
    return count_items(row) == 1 ? take_count(&row) : 0;
}

// A count may share the stones' row if they begin at 0, as in 3 0 1 3. But 3 1 2 4 is unsorted.
static passage without_count(passage row) {
    passage stones = row;
    const size_t count = take_count(&stones);
    return count > 0 && begins_at_0(stones) && count == count_items(stones) ? trimmed(stones) : row;
}

// Takes a count and whole rows with that many stones. Returns those, or nothing if they are not there.
static passage take_case(passage *rest) {
    passage row = take_row(rest), stones = without_count(row);
    if (stones.start != row.start) return stones;
    const size_t count = lone_count(row);
    stones = *rest;
    size_t found = 0;
    while (found < count && !is_empty(row = take_row(rest))) found += count_items(row);
    stones.end = found == count ? rest->start : stones.start;
    return trimmed(stones);
}

// Returns 0 unless the passage holds nothing but cases.
static size_t count_cases(passage rest, bool may_wrap) {
    size_t cases = 0;
    for (; !is_empty(first_item(rest)); cases++) {
        const passage stones = take_case(&rest);
        if (is_empty(stones) || (!may_wrap && holds(stones, "\n"))) return 0;
    }
    return cases;
}

// Returns whether the first row is a count, of stones or of cases.
static bool read_counted(passage body, shape all, river_taker *take) {
    passage rest = body;
    const size_t count = lone_count(take_row(&rest));
    if (count == 0) return false;

    const bool is_column = all.items == all.rows;
    const bool counts_stones = count == all.items - 1;
    const bool counts_cases = !counts_stones && count == count_cases(rest, true);
    const bool is_explained = counts_stones || counts_cases;
    const bool lacks_only_a_total = !is_explained && !is_column && count_cases(body, false) > 0;
    if (!is_explained && !lacks_only_a_total) {
        if (is_column && ascends(body, 2)) return false;
        take(bad_river(body, "the count does not match: it is %zu, but %zu numbers follow before any label or "
                             "answer, and they are not counted cases as the help shows them. If it is a "
                             "stone, put all the stones in order, on one line", count, all.items - 1));
    } else if (is_column && ascends(body, all.items)) {
        take(bad_river(body, "the first number, %zu, could be a stone or a count of %s; put the stones on one line",
                       count, counts_stones ? "stones" : "cases"));
    } else {
        for (rest = counts_cases ? rest : body; !is_empty(first_item(rest));) take(read_river(take_case(&rest)));
    }
    return true;
}

void read_rows(passage body, river_taker *take) {
    body = unquoted(trimmed(body));
    body = passage_of(body.start, body.end, body.style);
    const shape all = shape_of(body);
    const passage joined = without_count(body);
    if (!is_empty(all.word)) {
        int32_t unused;
        take(bad_river(all.word, ITEM_FAULT "%s", (size_t)1, shown(all.word), convert(all.word, &unused),
                       is_a_word(all.word) ? "; if it is a label, put a colon between that and the stones" : ""));
    } else if (all.rows > 1 && read_counted(body, all, take)) {
        return;
    } else if (all.rows > 1 && all.items > all.rows && !all.has_a_wide_row) {
        take(bad_river(all.long_row, "rows such as \"%s\" could be a table, decimals or thousands; write one whole "
                                     "number on each line, or put each river in brackets", shown(all.long_row)));
    } else if (all.rows > 1 && (all.items == all.rows || ascends(joined, all.items))) {
        take(read_river(joined));
    } else {
        for (passage row; !is_empty(row = take_row(&body));) take(read_river(without_count(row)));
    }
}
