// Solves a river and shows the way: demo [STONE...], or the stones on standard input.
#include "picture.h"
#include "reader/reader.h"
#include "report.h"

#include <frogjump.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Solves a Frog Jump river, and shows a shortest route.\n"
    "\n"
    "usage: target/demo STONE...    or    make run STONES=\"0 1 3\"\n"
    "       target/demo < FILE      or    make run FILE=river.txt\n"
    "\n"
    "Stones are ascending whole numbers, which may be quoted or written as 3.0. They may be:\n"
    "  - between spaces, commas, semicolons or lines;\n"
    "  - after their count, on a line of its own, which may follow a title or a count of one case;\n"
    "  - in one column under a header, and any titles;\n"
    "  - in one list in brackets, within code, prose or JSON, with no stones outside the brackets.\n"
    "    If there are several lists, one must be named `stones`.\n"
    "\n"
    "Comments (#, // and /* */) are skipped. Code is never run, so a list is solved as it is written.\n"
    "The code around a list gets it refused in only three cases:\n"
    "  - an operator, an index or a well-known method is applied directly to it: [0,1] + [3];\n"
    "  - its numbers are a range's bounds, a size or a repeat: range(0, 8);\n"
    "  - a later statement begins with its name, and assigns to it or calls a well-known method that\n"
    "    changes it: stones.append(70).\n"
    "\n"
    "If any of the input is left out, or could mean something else, a line on standard error shows\n"
    "the stones that were taken. There is no picture if the stones span more than 72, or are all on\n"
    "one position. Text over 1 GiB is refused. The exit status is 0 for either verdict, and 2 for\n"
    "input that cannot be read.\n";

static void print_route(const int32_t *route, size_t len) {
    printf("route:");
    for (size_t i = 0; i < len; i++) printf(" %ld", (long)route[i]);
    printf("\njumps:%s", len > 1 ? "" : " none");
    for (size_t i = 1; i < len; i++) printf(" %ld", (long)route[i] - route[i - 1]);
    printf("\n");
}

static void print_why_stuck(const int32_t *route, size_t len, int32_t next_stone) {
    const long stuck = route[len - 1], jump = len > 1 ? stuck - route[len - 2] : 0;
    printf("next stone: %ld, which is %lld further\n", (long)next_stone, (long long)next_stone - stuck);
    if (jump == 0) {
        puts("The first jump, of 1, lands in the water.");
        return;
    }
    printf("This route arrives on %ld by a jump of %ld. Its next jump, of ", stuck, jump);
    if (jump > 1) printf("%ld, ", jump - 1);
    printf("%ld or %ld, lands in the water.\nNo other route gets further.\n", jump, jump + 1);
}

int main(int argc, char **argv) {
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        fputs(HELP, stdout);
        return 0;
    }
    size_t len, bad, route_len;
    int32_t *stones = read_stones(argc, argv, &len);
    if (frog_validate(stones, len, &bad) == FROG_ERR_UNSORTED) {
        refuse("item %zu, \"%ld\", is below the %ld before it; stones must ascend", bad + 1,
               (long)stones[bad], (long)stones[bad - 1]);
    }

    bool *reachable = resize(NULL, len, sizeof *reachable);
    require(frog_reachable(stones, len, NULL, reachable));
    size_t furthest = len - 1;
    while (!reachable[furthest]) furthest--;
    puts(reachable[len - 1] ? "true" : "false");
    if (!reachable[len - 1]) printf("furthest stone: %ld\n", (long)stones[furthest]);
    // The route can take far longer than the verdict.
    fflush(stdout);

    int32_t *route = resize(NULL, len, sizeof *route);
    require(frog_shortest_route(stones, furthest + 1, NULL, route, len, &route_len));
    print_route(route, route_len);
    if (!reachable[len - 1]) print_why_stuck(route, route_len, stones[furthest + 1]);
    draw(stones, reachable, len, route, route_len);

    free(route);
    free(reachable);
    free(stones);
    return 0;
}
