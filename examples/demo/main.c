// Solves the rivers in a text: demo [STONE...], or the text on standard input.
#include "reader/reader.h"
#include "reader/report.h"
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
    "A river is the positions of its stones: 32-bit whole numbers, none less than the one before. Each\n"
    "answer names its stones, so that you can check what was read. If there is only one river, it also\n"
    "gets a route, and a picture if it is from 1 to 72 units wide.\n"
    "\n"
    "Lists in brackets are read first. If one is read, all the text outside the lists is ignored.\n"
    "  - Two or more numbers in [] or {} are a river, as in [0, 2] or {0, 1, 3}.\n"
    "  - Three or more numbers in (), with nothing else, are a river, as in intArrayOf(0, 1, 3).\n"
    "  - A [] or {} with brackets inside is an error if it begins with two numbers, like [0, 1, f(2)].\n"
    "    Otherwise, like [0, f(1)], it is skipped. Either way, the inner brackets may hold a river.\n"
    "  - Any other [] or {} that mixes numbers and words is an error if it begins with a number and a\n"
    "    comma, like [0, x], or has two numbers side by side, like [null, 1, 3]. [x, 5] is skipped.\n"
    "  - [] is skipped. No code is run, so a computed list is skipped or misread: list(range(8)) is\n"
    "    skipped, and range(0, 2, 8) is read as the three stones 0 2 8.\n"
    "\n"
    "One number in [] or {}, or two in (), is a short list. It is skipped, except in these two cases:\n"
    "  - The text has a longer list in the same kind of brackets, and the short one is [0], {0}, or\n"
    "    (0, n) with n greater than 0. So (0, 2) is a river beside (0, 1, 3), but not beside [0, 1, 3].\n"
    "  - It is in [] or {}, and holds the only number in the text, as in stones = [7].\n"
    "One number in () is always skipped. So is an index such as stones[0], where the bracket touches an\n"
    "ASCII word or a closing bracket. To make sure that a lone stone is read, write it as [7,].\n"
    "\n"
    "If no list is read, the text must hold rows of numbers. Lines of words before them are skipped, and\n"
    "so is a true or false after them. In these examples, a / stands for a line break.\n"
    "  - One row or one column is a river: 0 1 3, or 0 / 1 / 3.\n"
    "  - Several rows are one river if they ascend when joined: 0 1 3 / 6 10 15. Otherwise each row is a\n"
    "    river of its own: 0 1 3 / 0 1 9.\n"
    "  - A line with the count of the stones may come first: 3 / 0 1 3. Several counted rivers may follow\n"
    "    a count of the rivers, so 2 / 3 / 0 1 3 / 2 / 0 4 holds the rivers 0 1 3 and 0 4.\n"
    "  - A count on the stones' own line is taken as a count only if it is greater than the next number,\n"
    "    and so cannot be a stone. So 3 0 1 3 is three stones, and 3 10 11 13 is four.\n"
    "  - A layout with two readings is an error. In 3 / 10 / 11 / 13, the 3 could be a count or a stone.\n"
    "    And 0 1 / 3 5 could be a table. Put such stones on one line.\n"
    "\n"
    "The text must be UTF-8, and at most 1 GiB. The exit status is 0 whether or not the frog can cross,\n"
    "and 2 if the text or any river in it has an error.\n";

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
