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
    "A river is the positions of its stones: 32-bit whole numbers in ascending order, with repeats allowed.\n"
    "If the text is one river, you also see how far the frog gets. The text is UTF-8, and at most 1 GiB.\n"
    "\n"
    "Each list of numbers is a river, so the text can be JSON, source code or a pasted page:\n"
    "  [0, 1, 3]    {0, 1, 3}    (0, 1, 3)    To be sure that one stone is read, add a comma: [7,]\n"
    "  listOf(0, 1, 3)    asList(0, 1, 3)     A call is a list if its name ends in Of, List or Array.\n"
    "You can rely on three things:\n"
    "  - Whether something is a list depends only on what it holds, and on the characters next to it.\n"
    "  - No code is run. So a list in a sum or a product, as in [0, 1] + [3, 6], is never solved. Nor are\n"
    "    the arguments of any other call, as in range(0, 8). Both of these examples get an error.\n"
    "  - If the text has lists, the numbers outside them are not solved. But if three of those ascend,\n"
    "    with only spaces, commas or line breaks between them, you get an error and not silence.\n"
    "\n"
    "A text with no list can hold bare numbers. A title in words may come before them, and one answer\n"
    "such as true or NO may come last. In these examples, a / stands for a line break.\n"
    "  0 1 3   or   0 / 1 / 3       One row or one column is a river.\n"
    "  0 1 3 / 6 10 15              Rows of three or more numbers are one river if they ascend when joined.\n"
    "  0 1 3 / 0 1 9                If they do not, each row is a river.\n"
    "  3 / 0 1 3                    A count of the stones may come first.\n"
    "  3 0 1 3                      That count may be on the stones' line, but only if they begin at 0.\n"
    "  2 / 3 / 0 1 3 / 2 / 0 4      The first line counts the rivers, and each river has its own count.\n"
    "\n"
    "The exit status is 0 whether or not the frog can cross, and 2 if there is any error. After an\n"
    "error in one list, the others are still solved.\n";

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
