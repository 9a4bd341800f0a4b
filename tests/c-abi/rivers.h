// Rivers for the C tests.
#ifndef RIVERS_H
#define RIVERS_H

#include "../common/expect.h"

#include <frogjump.h>

typedef struct {
    int32_t *stones;
    size_t len;
} river;

// The solvers of routes. planted_panic.c shows that each one finishes the river that is made for it.
typedef enum { GRID, TABLE, BEST_FIRST, SOLVERS } solver;

// Ground with a hole after every `run` stones. The caller frees the stones.
static inline river make_river(size_t len, size_t run) {
    const river made = {malloc(len * sizeof(int32_t)), len};
    EXPECT(made.stones);
    for (size_t i = 0; i < len; i++) made.stones[i] = (int32_t)(i + i / run);
    return made;
}

// Only a route that needs a search takes any heap.
static inline bool needs_a_search(river on) {
    frog_options no_heap = FROG_OPTIONS_INIT;
    no_heap.max_bytes = 1;
    size_t route_len;
    return frog_shortest_route(on.stones, on.len, &no_heap, NULL, 0, &route_len) ==
           FROG_ERR_MEMORY_LIMIT;
}

// Ends the river with gaps from `speed` down to 1. The frog must brake, which A* does not foresee.
static inline river with_braking(river on, size_t speed) {
    for (size_t gap = speed; gap > 0; gap--) {
        on.stones[on.len - gap] = on.stones[on.len - gap - 1] + (int32_t)gap;
    }
    return on;
}

static inline river river_for(solver wanted) {
    // The table's river is too long for the grid, and long enough for checkpoints.
    const river made = wanted == GRID    ? with_braking(make_river(3000, 2), 40)
                       : wanted == TABLE ? with_braking(make_river(36000, 2), 40)
                                         : make_river(1000000, 10);
    EXPECT(needs_a_search(made));
    return made;
}

#endif
