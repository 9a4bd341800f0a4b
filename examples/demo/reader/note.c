// Shows the stones that were taken, with the one doubt about them that matters most.
#include "steps.h"

#include <stdio.h>

enum { STONES_AT_EACH_END = 5 };
// Outside brackets, two numbers are more often a date, such as May 3, 2024.
enum { FEWEST_IN_A_ROW = 3 };

static bool leaves_out_a_list(reading taken, tokens all) {
    for (const token *at = all.first; at->kind != EDGE; at++) {
        if (at == taken.open) {
            at = partner(at);
        } else if (!taken.open && at->start + at->width > taken.source) {
            break;
        } else if (at->count >= FEWEST_IN_A_ROW || (taken.open && is_list(at))) {
            return true;
        }
    }
    return all.has_a_list_in_a_comment;
}

// Whether this token would be at home in a program, but not in a problem's statement or in JSON.
static bool shows_code(const token *at, const token *list) {
    if (at->is_quoted) return false;
    if (at->kind == OPENER) {
        const bool follows_a_value = at[-1].kind == NAME || at[-1].kind == CLOSER || is(at - 1, "! >");
        const bool holds_the_list = at < list && partner(at) && partner(at) > list;
        const bool computes = holds_the_list && !is(at, "{") && after(at)->kind == NAME;
        return (follows_a_value && is_attached(at)) || computes;
    }
    if (is(at, ".")) return at[-1].kind == CLOSER && is_attached(at + 1) && at[1].kind == NAME;
    if (is(at, "= := <-")) return after(at) != list;
    return is(at, "; |> $ += del");
}

static bool leaves_out_code(reading taken, tokens all) {
    if (!taken.open) return false;
    for (const token *at = all.first; at->kind != EDGE; at++) {
        if (shows_code(at, taken.open)) return true;
        if (at == taken.open) at = partner(at);
    }
    return false;
}

// How else stones without brackets could have been meant, or NULL.
static const char *other_reading(reading taken) {
    if (has_rows(taken.source)) return "the rows were joined; if they are a table, keep one column";
    if (looks_like_a_count(taken.source, taken.stones, taken.len)) {
        return "the first was taken as a stone; if it is their count, remove it";
    }
    const bool may_run_together = taken.len == 1 && taken.stones[0] > 9;
    return may_run_together ? "put a space or a comma between positions" : NULL;
}

static const char *greatest_doubt(reading taken, tokens all, bool is_the_whole_text) {
    if (is_the_whole_text) return taken.open ? NULL : other_reading(taken);
    if (leaves_out_a_list(taken, all)) return "another list of numbers was left out";
    if (leaves_out_code(taken, all)) return "the code around them was not run";
    if (taken.open) return "the words around them were left out";
    if (taken.is_after_a_count) return "the number before them was taken as their count";
    const char *other = other_reading(taken);
    return other ? other : "a header or other words were left out";
}

void note_any_doubt(reading taken, tokens all, bool is_the_whole_text) {
    const char *doubt = greatest_doubt(taken, all, is_the_whole_text);
    if (!doubt) return;
    fprintf(stderr, "note: took %zu stone%s:", taken.len, taken.len == 1 ? "" : "s");
    for (size_t i = 0; i < taken.len; i++) {
        if (i == STONES_AT_EACH_END && taken.len > 2 * STONES_AT_EACH_END + 1) {
            fputs(" ...", stderr);
            i = taken.len - STONES_AT_EACH_END;
        }
        fprintf(stderr, " %ld", (long)taken.stones[i]);
    }
    fprintf(stderr, " (%s)\n", doubt);
}
