// Solves every river in a text: demo [STONE...], or the text on standard input.
#include "reader.h"
#include "report.h"
#include "show.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Solves every Frog Jump river in a text, and names the stones of each.\n"
    "\n"
    "usage: target/demo STONE...    or    make run STONES=\"0 1 3\"\n"
    "       target/demo < FILE      or    make run FILE=river.txt (FILE=- reads standard input)\n"
    "\n"
    "A river is ascending whole numbers. Every list is one: [0, 1, 3], {0, 1, 3}, or three or more\n"
    "numbers in parentheses. The text around the lists is ignored, and no code is run.\n"
    "\n"
    "A text with no list may begin with titles, and may end in true or false. Between them it holds:\n"
    "  - one row or one column of stones;\n"
    "  - a count and then the stones, or a count of cases and then each case in that form; or\n"
    "  - several rows, which are one river if they ascend when joined, and otherwise a river each.\n"
    "\n"
    "One river gets a route, and a picture if it spans from 1 to 72. Several get a line each. The text\n"
    "must be UTF-8, and at most 1 GiB. The exit status is 0 for either verdict, and 2 for an error.\n";

// The first river waits here, since how it is shown depends on whether there is a second.
static passage first;
static char first_lacks;
static size_t rivers;
static bool has_failed;

// Lines are counted once, up to the latest river.
static const char *counted_to;
static size_t line = 1;

static void solve_one_of_several(passage items, char missing_closer) {
    for (; counted_to < items.start; counted_to++) line += *counted_to == '\n';
    const river found = read_river(items, missing_closer);
    const frog_status status = *found.fault ? FROG_OK : show_in_a_line(found.stones, found.len, line);
    const char *fault = status == FROG_OK ? found.fault : frog_status_message(status);
    if (*fault) {
        // This keeps the two streams in order.
        fflush(stdout);
        fprintf(stderr, "error: line %zu: %s\n", line, fault);
        has_failed = true;
    }
    free(found.stones);
}

static void take_river(passage items, char missing_closer) {
    if (++rivers == 1) {
        first = items;
        first_lacks = missing_closer;
        return;
    }
    if (rivers == 2) solve_one_of_several(first, first_lacks);
    solve_one_of_several(items, missing_closer);
}

static void solve_the_only_one(void) {
    const river found = read_river(first, first_lacks);
    if (*found.fault) refuse("%s", found.fault);
    show_in_full(found.stones, found.len);
    free(found.stones);
}

int main(int argc, char **argv) {
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        fputs(HELP, stdout);
        return 0;
    }
    char *text = read_text(argc, argv);
    counted_to = text;
    read_lists(text, take_river);
    if (rivers == 0) read_rows(find_body(text), take_river);
    if (rivers == 0) {
        refuse("there is no list such as [0, 1, 3], and no row or column of numbers alone%s",
               argc > 1 ? ". To read a file, use `make run FILE=river.txt`" : "");
    }
    if (rivers == 1) solve_the_only_one();
    free(text);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("error: the answers cannot be written\n", stderr);
        return ERROR_STATUS;
    }
    return has_failed ? ERROR_STATUS : 0;
}
