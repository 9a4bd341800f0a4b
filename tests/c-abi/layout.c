// What compiled programs and other languages' declarations rely on. If this does not compile, the
// header has broken the binary interface.
#include "../common/expect.h"

#include <frogjump.h>

#define HOLDS(condition) _Static_assert(condition, #condition)
#define HAS_TYPE(value, type) HOLDS(_Generic(value, type: 1, default: 0))

HOLDS(FROG_VERSION_MAJOR == 1);
HOLDS(FROG_MAX_STONES == 2147483647);
HOLDS(FROG_MAX_LAST_JUMP == 92681);

HOLDS(FROG_OK == 0);
HOLDS(FROG_ERR_NULL == 1);
HOLDS(FROG_ERR_EMPTY == 2);
HOLDS(FROG_ERR_UNSORTED == 3);
HOLDS(FROG_ERR_TOO_MANY_STONES == 4);
HOLDS(FROG_ERR_OPTIONS == 5);
HOLDS(FROG_ERR_BUFFER_TOO_SMALL == 6);
HOLDS(FROG_ERR_NO_MEMORY == 7);
HOLDS(FROG_ERR_MEMORY_LIMIT == 8);
HOLDS(FROG_ERR_CANCELLED == 9);
HOLDS(FROG_ERR_INTERNAL == 10);
HOLDS(FROG_ERR_LAST_JUMP == 11);
HOLDS(FROG_ERR_ROUTE_START == 12);
HOLDS(FROG_ERR_ROUTE_WATER == 13);
HOLDS(FROG_ERR_ROUTE_JUMP == 14);
HOLDS(FROG_ERR_ROUTE_END == 15);
HOLDS(FROG_ERR_COUNT_OVERFLOW == 16);

enum { WORD = sizeof(void *) };
HOLDS(offsetof(frog_options, size) == 0);
HOLDS(offsetof(frog_options, max_bytes) == 1 * WORD);
HOLDS(offsetof(frog_options, progress) == 2 * WORD);
HOLDS(offsetof(frog_options, context) == 3 * WORD);
HOLDS(offsetof(frog_options, last_jump) == 4 * WORD);
HOLDS(sizeof(frog_options) == 5 * WORD);

#define RIVER const int32_t *, size_t
#define QUESTION RIVER, const frog_options *
HAS_TYPE((frog_progress_fn)0, int32_t (*)(void *, double));
HAS_TYPE(&frog_can_cross, bool (*)(RIVER));
HAS_TYPE(&frog_validate, int32_t (*)(RIVER, size_t *));
HAS_TYPE(&frog_check, int32_t (*)(QUESTION, bool *));
HAS_TYPE(&frog_reachable, int32_t (*)(QUESTION, bool *));
HAS_TYPE(&frog_shortest_route, int32_t (*)(QUESTION, int32_t *, size_t, size_t *));
HAS_TYPE(&frog_route_counts, int32_t (*)(QUESTION, uint64_t *));
HAS_TYPE(&frog_validate_route, int32_t (*)(QUESTION, const int32_t *, size_t, size_t *));
HAS_TYPE(&frog_status_message, const char *(*)(int32_t));
HAS_TYPE(&frog_version, const char *(*)(void));

static int32_t cancel(void *context, double fraction) {
    *(double *)context = fraction;
    return 1;
}

// The library finds each option where the header puts it.
int main(void) {
    enum { LEN = 2000000 };
    static int32_t stones[LEN];
    static bool flags[LEN];
    for (int32_t i = 0; i < LEN; i++) stones[i] = i;

    double fraction = -1;
    const frog_options cancelling = {sizeof cancelling, 0, cancel, &fraction, 0};
    EXPECT(frog_reachable(stones, LEN, &cancelling, flags) == FROG_ERR_CANCELLED);
    EXPECT(fraction >= 0 && fraction <= 1);
    const frog_options no_heap = {sizeof no_heap, 1, NULL, NULL, 0};
    EXPECT(frog_reachable(stones, LEN, &no_heap, flags) == FROG_ERR_MEMORY_LIMIT);
    const frog_options running = {sizeof running, 0, NULL, NULL, 3};
    EXPECT(frog_reachable(stones, 3, &running, flags) == FROG_OK && !flags[1] && flags[2]);
    return 0;
}
