// Rivers for the C tests.
#ifndef RIVERS_H
#define RIVERS_H

#include "expect.h"

#include <stdint.h>

// Ground with a stone on two positions in three, or, if `solid`, on all. The caller frees it.
static int32_t *make_river(size_t len, int solid) {
    int32_t *stones = malloc(len * sizeof *stones);
    EXPECT(stones);
    for (size_t i = 0; i < len; i++) stones[i] = (int32_t)(solid ? i : i + i / 2);
    return stones;
}

#endif
