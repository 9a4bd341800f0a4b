// A program written against what version 1.1 adds, with its own copy of the declarations. Never
// edit it: if it fails, the library has broken its ABI. It is built both ways, as client_1_0.c is.
#include "../common/expect.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef WITH_CURRENT_HEADER
#include <frogjump.h>
#if FROG_VERSION_MAJOR != 1 || FROG_VERSION_MINOR < 1
#error "the version macros have changed"
#endif
#else
typedef struct frog_options {
    size_t size;
    size_t max_bytes;
    int32_t (*progress)(void *context, double fraction);
    void *context;
    size_t last_jump;
} frog_options;
#define FROG_OPTIONS_INIT {sizeof(frog_options), 0, NULL, NULL, 0}
#define FROG_OK 0
#define FROG_ERR_LAST_JUMP 11
#define FROG_ERR_ROUTE_START 12
#define FROG_ERR_ROUTE_WATER 13
#define FROG_ERR_ROUTE_JUMP 14
#define FROG_ERR_ROUTE_END 15
#define FROG_MAX_LAST_JUMP 92681
#endif

int32_t frog_check(const int32_t *stones, size_t len, const frog_options *options, bool *crosses);
int32_t frog_route_counts(const int32_t *stones, size_t len, const frog_options *options,
                          uint64_t *counts);
int32_t frog_validate_route(const int32_t *stones, size_t len, const frog_options *options,
                            const int32_t *route, size_t route_len, size_t *bad_index);

_Static_assert(FROG_ERR_LAST_JUMP == 11 && FROG_ERR_ROUTE_START == 12 &&
                   FROG_ERR_ROUTE_WATER == 13 && FROG_ERR_ROUTE_JUMP == 14 &&
                   FROG_ERR_ROUTE_END == 15 && FROG_MAX_LAST_JUMP == 92681,
               "a constant has changed");
_Static_assert(offsetof(frog_options, last_jump) == 2 * sizeof(size_t) + 2 * sizeof(void *),
               "the layout of frog_options has changed");

int main(void) {
    const int32_t stones[] = {0, 1, 2, 4, 5, 6, 8, 9};
    const uint64_t expected[] = {3, 3, 3, 3, 1, 3, 2, 3};
    uint64_t counts[8];
    frog_options options = FROG_OPTIONS_INIT;
    EXPECT(frog_route_counts(stones, 8, &options, counts) == FROG_OK);
    EXPECT(memcmp(counts, expected, sizeof counts) == 0);

    const int32_t route[] = {0, 1, 2, 4, 6, 9, 10};
    size_t at = 99;
    EXPECT(frog_validate_route(stones, 8, &options, route, 6, NULL) == FROG_OK);
    EXPECT(frog_validate_route(stones, 8, NULL, NULL, 0, &at) == FROG_ERR_ROUTE_START && at == 0);
    EXPECT(frog_validate_route(stones, 8, NULL, route, 7, &at) == FROG_ERR_ROUTE_WATER && at == 6);
    EXPECT(frog_validate_route(stones, 8, NULL, route, 5, &at) == FROG_ERR_ROUTE_END && at == 4);

    // A route that is longer than the river has its fault just past the river's length.
    const int32_t two[] = {0, 1}, too_long[] = {0, 1, 1, 1};
    EXPECT(frog_validate_route(two, 2, NULL, too_long, 4, &at) == FROG_ERR_ROUTE_JUMP && at == 2);

    const int32_t far_apart[] = {0, FROG_MAX_LAST_JUMP + 1};
    bool crosses = true;
    EXPECT(frog_check(far_apart, 2, &options, &crosses) == FROG_OK && !crosses);
    options.last_jump = FROG_MAX_LAST_JUMP;
    EXPECT(frog_check(far_apart, 2, &options, &crosses) == FROG_OK && crosses);
    options.last_jump++;
    EXPECT(frog_check(far_apart, 2, &options, &crosses) == FROG_ERR_LAST_JUMP);
    return 0;
}
