// The system really runs out of memory, and the process lives.
#define _XOPEN_SOURCE 700
#include "exhaust.h"
#include "rivers.h"

#include <frogjump.h>

enum { LEN = 100000 };

int main(void) {
    static bool flags[LEN];
    static int32_t route[LEN];
    static uint64_t counts[LEN];
    int32_t *stones = make_river(LEN, LEN).stones, unsorted[] = {0, 1, 3, 2};
    // A choice of jumps, and then every third position. A route across solid ground takes no memory.
    static int32_t forked[LEN];
    for (int32_t i = 0; i < LEN; i++) forked[i] = i < 3 ? i : 3 * (i - 2);
    const river small = with_braking(make_river(500, 2), 20);
    EXPECT(needs_a_search((river){forked, LEN}) && needs_a_search(small));
    bool crosses;
    size_t route_len;

    void **taken = exhaust();
    EXPECT(frog_validate(stones, LEN, NULL) == FROG_OK);
    EXPECT(frog_check(stones, LEN, NULL, &crosses) == FROG_ERR_NO_MEMORY);
    EXPECT(frog_reachable(stones, LEN, NULL, flags) == FROG_ERR_NO_MEMORY);
    EXPECT(frog_shortest_route(forked, LEN, NULL, route, LEN, &route_len) == FROG_ERR_NO_MEMORY);
    // On few stones the verdict takes no heap, so it is the search that is refused.
    EXPECT(frog_check(small.stones, small.len, NULL, &crosses) == FROG_OK && crosses);
    EXPECT(frog_shortest_route(small.stones, small.len, NULL, route, LEN, &route_len) ==
           FROG_ERR_NO_MEMORY);
    EXPECT(frog_shortest_route(stones, LEN, NULL, route, LEN, &route_len) == FROG_OK);
    EXPECT(frog_shortest_route(stones, 64, NULL, route, LEN, &route_len) == FROG_OK &&
           route_len > 0);
    EXPECT(frog_validate_route(stones, 64, NULL, route, route_len, NULL) == FROG_OK);
    EXPECT(frog_route_counts(stones, LEN, NULL, counts) == FROG_ERR_NO_MEMORY);

    while (taken) {
        void **next = *taken;
        free(taken);
        taken = next;
    }
    EXPECT(frog_can_cross(stones, LEN) && frog_can_cross(unsorted, 4));
    EXPECT(frog_shortest_route(forked, LEN, NULL, route, LEN, &route_len) == FROG_OK &&
           route_len > 0);
    free(stones);
    free(small.stones);

    // The limit has room for the table, but not for A* beside it.
    const river large = with_braking(make_river(800000, 2), 400);
    EXPECT(needs_a_search(large));
    EXPECT(frog_shortest_route(large.stones, large.len, NULL, route, LEN, &route_len) == FROG_OK);
    EXPECT(frog_validate_route(large.stones, large.len, NULL, route, route_len, NULL) == FROG_OK);
    free(large.stones);
    return 0;
}
