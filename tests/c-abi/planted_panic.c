// For a build whose scan panics on PLANTED stones, and whose solvers of routes panic as they finish.
// Each panic comes back as a status. With the argument can_cross, the program must abort instead.
#include "rivers.h"

#include <frogjump.h>
#include <string.h>

enum { PLANTED = 777 };

static void ask_each_solver(void) {
    for (solver each = GRID; each < SOLVERS; each++) {
        const river on = river_for(each);
        size_t route_len;
        EXPECT(frog_shortest_route(on.stones, on.len, NULL, NULL, 0, &route_len) ==
               FROG_ERR_INTERNAL);
        free(on.stones);
    }
}

int main(int argc, char **argv) {
    static bool flags[PLANTED];
    static int32_t route[PLANTED];
    static uint64_t counts[PLANTED];
    int32_t *stones = make_river(PLANTED, PLANTED).stones;
    size_t size;
    if (argc == 2 && strcmp(argv[1], "can_cross") == 0) return frog_can_cross(stones, PLANTED);
    EXPECT(frog_validate(stones, PLANTED, NULL) == FROG_ERR_INTERNAL);
    EXPECT(frog_check(stones, PLANTED, NULL, flags) == FROG_ERR_INTERNAL);
    EXPECT(frog_reachable(stones, PLANTED, NULL, flags) == FROG_ERR_INTERNAL);
    EXPECT(frog_shortest_route(stones, PLANTED, NULL, route, PLANTED, &size) == FROG_ERR_INTERNAL);
    EXPECT(frog_route_counts(stones, PLANTED, NULL, counts) == FROG_ERR_INTERNAL);
    EXPECT(frog_validate_route(stones, PLANTED, NULL, route, 0, NULL) == FROG_ERR_INTERNAL);
    ask_each_solver();
    // The library goes on working.
    EXPECT(frog_can_cross(stones, PLANTED - 1));
    free(stones);
    return 0;
}
