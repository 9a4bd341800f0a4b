#include "show.h"
#include "reader/reader.h"

#include <stdio.h>
#include <stdlib.h>

// A river with more stones is shown by a few at each end.
enum { MOST_SHOWN_STONES = 20, SHOWN_AT_EACH_END = 8 };

static void print_positions(const int32_t *positions, size_t len) {
    for (size_t i = 0; i < len; i++) printf(" %ld", (long)positions[i]);
}

static void print_stones(const int32_t *stones, size_t len) {
    if (len <= MOST_SHOWN_STONES) {
        print_positions(stones, len);
    } else {
        print_positions(stones, SHOWN_AT_EACH_END);
        printf(" ...");
        print_positions(stones + len - SHOWN_AT_EACH_END, SHOWN_AT_EACH_END);
        printf(" (%zu stones)", len);
    }
    printf("\n");
}

static void print_route(const int32_t *route, size_t len) {
    printf("route:");
    print_positions(route, len);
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

void show_in_full(const int32_t *stones, size_t len) {
    bool *reachable = resize(NULL, len, sizeof *reachable);
    require(frog_reachable(stones, len, NULL, reachable));
    const bool crosses = reachable[len - 1];
    size_t furthest = len - 1;
    while (!reachable[furthest]) furthest--;
    printf("%s\nstones:", crosses ? "true" : "false");
    print_stones(stones, len);
    if (!crosses) printf("furthest stone: %ld\n", (long)stones[furthest]);
    // The route can take far longer than the verdict.
    fflush(stdout);

    int32_t *route = resize(NULL, len, sizeof *route);
    size_t route_len;
    require(frog_shortest_route(stones, furthest + 1, NULL, route, len, &route_len));
    print_route(route, route_len);
    if (!crosses) print_why_stuck(route, route_len, stones[furthest + 1]);
    draw(stones, reachable, len, route, route_len);
    free(route);
    free(reachable);
}

frog_status show_in_a_line(const int32_t *stones, size_t len, size_t line) {
    bool crosses;
    const frog_status status = frog_check(stones, len, NULL, &crosses);
    if (status != FROG_OK) return status;
    printf("%-6s line %zu:", crosses ? "true" : "false", line);
    print_stones(stones, len);
    return FROG_OK;
}
