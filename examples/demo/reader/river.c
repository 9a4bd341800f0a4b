// Turns the passage that holds a river into its stones.
#include "reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

// Whether these separators leave out an item, as in 0,,3 or [,1]. A spreadsheet pads its rows so.
static bool skips_an_item(const char *start, passage next, bool is_first) {
    const size_t most_marks = is_first && next.style.is_list ? 0 : 1;
    size_t marks = 0;
    for (const char *at = start; at < next.start; at++) {
        if (*at == '\n' && !next.style.is_list) return false;
        marks += is_among(*at, ",;") && !is_hidden(at, next.style);
    }
    return marks > most_marks;
}

river bad_river(passage items, const char *format, ...) {
    river found = {.start = items.start};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(found.fault, sizeof found.fault, format, arguments);
    va_end(arguments);
    return found;
}

river read_river(passage items) {
    river found = {.start = items.start, .stones = calloc(count_items(items), sizeof(int32_t))};
    if (!found.stones) return bad_river(items, "%s", frog_status_message(FROG_ERR_NO_MEMORY));
    passage rest = items;
    const char *separators = rest.start;
    for (passage item; !is_empty(item = take_item(&rest)); separators = item.end) {
        if (skips_an_item(separators, item, found.len == 0)) item.end = item.start;
        const char *fault = convert(item, &found.stones[found.len++]);
        if (!fault) continue;
        free(found.stones);
        return bad_river(items, ITEM_FAULT, found.len, shown(item), fault);
    }
    size_t bad;
    if (frog_validate(found.stones, found.len, &bad) == FROG_ERR_UNSORTED) {
        snprintf(found.fault, sizeof found.fault,
                 "item %zu, \"%ld\", is below the %ld before it; stones must ascend", bad + 1,
                 (long)found.stones[bad], (long)found.stones[bad - 1]);
    }
    return found;
}
