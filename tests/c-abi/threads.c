// Calls from many threads at once, on a small stack, and from inside a callback.
#define _POSIX_C_SOURCE 200809L
#include "rivers.h"

#include <frogjump.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>

#ifndef PTHREAD_STACK_MIN
#define PTHREAD_STACK_MIN 0
#endif

enum { THREADS = 8, SMALL_STACK = 64 * 1024 };

typedef struct {
    const int32_t *stones;
    size_t len;
    size_t reached;
    size_t route_len;
    int callbacks;
} job;

static int32_t call_again(void *context, double fraction) {
    job *outer = context;
    bool flags[300];
    EXPECT(fraction >= 0 && fraction <= 1);
    EXPECT(frog_reachable(outer->stones, 300, NULL, flags) == FROG_OK && flags[299]);
    outer->callbacks++;
    return 0;
}

static void *solve(void *context) {
    job *work = context;
    frog_options options = FROG_OPTIONS_INIT;
    options.progress = call_again;
    options.context = work;
    bool crosses = false, *flags = malloc(work->len);
    int32_t *route = malloc(work->len * sizeof *route);
    EXPECT(flags && route);
    EXPECT(frog_can_cross(work->stones, work->len));
    EXPECT(frog_check(work->stones, work->len, &options, &crosses) == FROG_OK && crosses);
    EXPECT(frog_reachable(work->stones, work->len, &options, flags) == FROG_OK);
    EXPECT(frog_shortest_route(work->stones, work->len, &options, route, work->len,
                               &work->route_len) == FROG_OK);
    for (size_t i = 0; i < work->len; i++) work->reached += flags[i];

    EXPECT(frog_validate_route(work->stones, work->len, &options, route, work->route_len, NULL) ==
           FROG_OK);

    // Counts, from a running start.
    enum { COUNTED = 2000 };
    uint64_t *counts = malloc(COUNTED * sizeof *counts);
    options.last_jump = 3;
    EXPECT(counts);
    EXPECT(frog_route_counts(work->stones, COUNTED, &options, counts) == FROG_ERR_COUNT_OVERFLOW);
    EXPECT(counts[0] == UINT64_MAX);
    free(counts);

    // The path that keeps its grid on the stack, and the one for unsorted stones.
    size_t route_len;
    EXPECT(frog_shortest_route(work->stones, 64, NULL, route, 64, &route_len) == FROG_OK &&
           route_len > 0);
    memcpy(route, work->stones, 2000 * sizeof *route);
    route[1000] = -1;
    EXPECT(frog_can_cross(route, 2000));
    free(route);
    free(flags);
    return NULL;
}

// Each thread must get what one call alone gets. Returns how many callbacks that call made.
static int run_threads(river on) {
    job alone = {on.stones, on.len, 0, 0, 0}, jobs[THREADS];
    pthread_t threads[THREADS];
    pthread_attr_t small;
    // Some systems allow no stack as small as 64 KiB.
    const size_t stack = PTHREAD_STACK_MIN > SMALL_STACK ? PTHREAD_STACK_MIN : SMALL_STACK;
    EXPECT(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, stack) == 0);
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = alone;
        EXPECT(pthread_create(&threads[i], &small, solve, &jobs[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) EXPECT(pthread_join(threads[i], NULL) == 0);
    solve(&alone);
    EXPECT(alone.reached == on.len && alone.route_len > 0);
    for (int i = 0; i < THREADS; i++) {
        EXPECT(jobs[i].reached == alone.reached && jobs[i].route_len == alone.route_len);
        EXPECT(jobs[i].callbacks == alone.callbacks);
    }
    pthread_attr_destroy(&small);
    free(on.stones);
    return alone.callbacks;
}

int main(void) {
    run_threads(river_for(GRID));
    EXPECT(run_threads(river_for(TABLE)) > 0);
    EXPECT(run_threads(river_for(BEST_FIRST)) > 0);
    return 0;
}
