// Solves the rivers in a text: demo [STONE...], or the text on standard input.
#include "reader/reader.h"
#include "show.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Finds the Frog Jump rivers in a text, and prints true or false for each: can the frog cross it?\n"
    "\n"
    "usage: target/demo STONE...    or    make run STONES=\"0 1 3\"\n"
    "       target/demo < FILE      or    make run FILE=river.txt (FILE=- reads standard input)\n"
    "\n"
    "A river is the positions of its stones: 32-bit whole numbers in ascending order, with repeats allowed.\n"
    "If the text is one river, you also see how far the frog gets. The text is UTF-8, and at most 1 GiB.\n"
    "\n"
    "The text can be JSON, source code or a pasted page. These are some of the lists that it can hold:\n"
    "  [0, 1, 3]   {0, 1, 3}   (0, 1, 3)   listOf(0, 1, 3)   [0, /* far */ 1_000, 1e9]\n"
    "No code is run. A list is solved as it is written, even if later code changes it, and each answer shows\n"
    "its stones. A river that code computes gets no answer: range(0, 8) and [0, 1] + [3, 6] are errors.\n"
    "An index or a footnote, as in stones[7] or see [7], is skipped. A comma makes it a river: [7,]\n"
    "\n"
    "A text with no list can hold bare numbers, below a line of words if you like. Here / is a line break.\n"
    "  0 1 3   or   0 / 1 / 3       One row or one column is a river.\n"
    "  0 1 3 / 6 10 15              These rows are one river, because they ascend when they are joined.\n"
    "  0 1 3 / 0 1 9                These rows do not ascend when joined, so each is a river.\n"
    "  near: 0 1 3 / far: 6 10 15   A label begins a river.\n"
    "  near,0,1,3                   A label of one word needs no colon if the first stone is 0.\n"
    "  0 1 3 true / 6 10 15 no      An expected answer (true, false, yes or no) ends a river, and is not checked.\n"
    "  3 / 0 1 3 / 2 / 0 4          The 3 and the 2 each count the stones in the next row.\n"
    "  2 / 3 / 0 1 3 / 2 / 0 4      The first 2 counts the rivers. This form takes no labels or answers.\n"
    "  3 0 1 3                      The first 3 is a count, because a 0 follows it. In 3 4 5 7 it is a stone.\n"
    "\n"
    "The exit status is 0 whether or not the frog can cross, and 2 if there is any error. After an\n"
    "error in one river, the others are still solved.\n";

// The first river waits here, since how it is shown depends on whether there is a second.
static river first;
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

static void solve(river found) {
    for (; counted_to < found.start; counted_to++) line += *counted_to == '\n';
    frog_status status = FROG_OK;
    if (*found.fault) report(found.fault);
    else if (rivers == 1) show_in_full(found.stones, found.len);
    else status = show_in_a_line(found.stones, found.len, line);
    if (status != FROG_OK) report(frog_status_message(status));
    free(found.stones);
}

static void take_river(river found) {
    if (++rivers == 1) first = found;
    if (rivers == 2) solve(first);
    if (rivers >= 2) solve(found);
}

int main(int argc, char **argv) {
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        fputs(HELP, stdout);
        return 0;
    }
    const char *text = read_text(argc, argv);
    counted_to = text;
    read_lists(text, take_river);
    if (rivers == 0) read_table(text, take_river);
    if (rivers == 0) {
        refuse("there is no list such as [0, 1, 3], and no row or column of numbers alone%s",
               argc > 1 ? ". To read a file, use `make run FILE=river.txt`" : "");
    }
    if (rivers == 1) solve(first);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("error: the answers cannot be written\n", stderr);
        return ERROR_STATUS;
    }
    return has_failed ? ERROR_STATUS : 0;
}
