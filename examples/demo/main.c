// Solves the rivers in a text: demo [STONE...], or the text on standard input.
#include "reader/reader.h"
#include "show.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Finds the Frog Jump rivers in a text, and says of each whether the frog can cross it.\n"
    "\n"
    "usage: target/demo STONE...    or    make run STONES=\"0 1 3\"\n"
    "       target/demo < FILE      or    make run FILE=river.txt (FILE=- reads standard input)\n"
    "\n"
    "A river is the positions of its stones: 32-bit whole numbers, none less than the one before.\n"
    "If there is only one river, it also gets a route. The text must be UTF-8, and at most 1 GiB.\n"
    "\n"
    "Each list of numbers is a river, so the text can be JSON, source code or a pasted page:\n"
    "  [0, 1, 3]    {0, 1, 3}    (0, 1, 3)    intArrayOf(0, 1, 3)    stones = [7]\n"
    "You can rely on three things:\n"
    "  - Only a list itself and the characters next to it decide whether it counts as a list.\n"
    "  - No code is run. So a list in a sum or a product, as in [0, 1] + [3, 6], is never solved, and\n"
    "    neither are a call's arguments, as in range(0, 8). Those two get an error.\n"
    "  - If the text has lists, three ascending numbers side by side are always either in a solved\n"
    "    river or reported as an error.\n"
    "\n"
    "A text with no list can hold bare numbers, with a title before them and an answer such as true\n"
    "or NO after them. In these examples, a / stands for a line break.\n"
    "  0 1 3   or   0 / 1 / 3       One row or one column is a river.\n"
    "  0 1 3 / 6 10 15              Rows that ascend when joined are one river.\n"
    "  0 1 3 / 0 1 9                Otherwise each row is a river.\n"
    "  3 / 0 1 3                    The count of the stones may come first.\n"
    "  3 0 1 3                      The count may share their line if the first stone is 0.\n"
    "  2 / 3 / 0 1 3 / 2 / 0 4      A count of rivers may come before rivers with their own counts.\n"
    "\n"
    "The exit status is 0 whether or not the frog can cross, and 2 if there is any error. After an\n"
    "error in one river, the others are still solved.\n";

// The first river waits here, since how it is shown depends on whether there is a second.
static passage first;
static const char *firsts_fault;
static size_t rivers;
static bool has_failed;

// Lines are counted once, up to the latest river.
static const char *counted_to;
static size_t line = 1;

static void report(const char *fault) {
    if (rivers == 1) refuse("line %zu: %s", line, fault);
    // This keeps the two streams in order.
    fflush(stdout);
    fprintf(stderr, "error: line %zu: %s\n", line, fault);
    has_failed = true;
}

static void solve(passage items, const char *fault) {
    for (; counted_to < items.start; counted_to++) line += *counted_to == '\n';
    river found = {.stones = NULL};
    if (fault) snprintf(found.fault, sizeof found.fault, "\"%s\" %s", shown(items), fault);
    else found = read_river(items);
    frog_status status = FROG_OK;
    if (*found.fault) report(found.fault);
    else if (rivers == 1) show_in_full(found.stones, found.len);
    else status = show_in_a_line(found.stones, found.len, line);
    if (status != FROG_OK) report(frog_status_message(status));
    free(found.stones);
}

static void take_river(passage items, const char *fault) {
    if (++rivers == 1) {
        first = items;
        firsts_fault = fault;
        return;
    }
    if (rivers == 2) solve(first, firsts_fault);
    solve(items, fault);
}

int main(int argc, char **argv) {
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        fputs(HELP, stdout);
        return 0;
    }
    const char *text = read_text(argc, argv);
    counted_to = text;
    read_lists(text, take_river);
    if (rivers == 0) read_rows(find_body(text), take_river);
    if (rivers == 0) {
        refuse("there is no list such as [0, 1, 3], and no row or column of numbers alone%s",
               argc > 1 ? ". To read a file, use `make run FILE=river.txt`" : "");
    }
    if (rivers == 1) solve(first, firsts_fault);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("error: the answers cannot be written\n", stderr);
        return ERROR_STATUS;
    }
    return has_failed ? ERROR_STATUS : 0;
}
