// A program written against version 1.0, with its own copy of the declarations. Never edit it:
// if it fails, the library has broken its ABI.
//
// Built as it is, it proves the binary interface. Built with -DWITH_CURRENT_HEADER, the compiler
// also rejects any constant or prototype of today's header that differs from the copy.
#include "../common/expect.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef WITH_CURRENT_HEADER
#include <frogjump.h>
#if FROG_VERSION_MAJOR != 1 || !defined(FROG_VERSION_MINOR) || !defined(FROG_VERSION_PATCH)
#error "the version macros have changed"
#endif
#else
typedef struct frog_options {
    size_t size;
    size_t max_bytes;
    int32_t (*progress)(void *context, double fraction);
    void *context;
} frog_options;
#define FROG_OPTIONS_INIT {sizeof(frog_options), 0, NULL, NULL}
#define FROG_OK 0
#define FROG_ERR_NULL 1
#define FROG_ERR_EMPTY 2
#define FROG_ERR_UNSORTED 3
#define FROG_ERR_TOO_MANY_STONES 4
#define FROG_ERR_OPTIONS 5
#define FROG_ERR_BUFFER_TOO_SMALL 6
#define FROG_ERR_NO_MEMORY 7
#define FROG_ERR_MEMORY_LIMIT 8
#define FROG_ERR_CANCELLED 9
#define FROG_ERR_INTERNAL 10
#define FROG_MAX_STONES 2147483647
#endif

typedef int32_t frog_status;
typedef int32_t (*frog_progress_fn)(void *context, double fraction);
bool frog_can_cross(const int32_t *stones, size_t len);
frog_status frog_validate(const int32_t *stones, size_t len, size_t *bad_index);
frog_status frog_check(const int32_t *stones, size_t len, const frog_options *options,
                       bool *crosses);
frog_status frog_reachable(const int32_t *stones, size_t len, const frog_options *options,
                           bool *reachable);
frog_status frog_shortest_route(const int32_t *stones, size_t len, const frog_options *options,
                                int32_t *route, size_t capacity, size_t *route_len);
const char *frog_status_message(frog_status status);
const char *frog_version(void);

_Static_assert(FROG_OK == 0 && FROG_ERR_NULL == 1 && FROG_ERR_EMPTY == 2 &&
                   FROG_ERR_UNSORTED == 3 && FROG_ERR_TOO_MANY_STONES == 4 &&
                   FROG_ERR_OPTIONS == 5 && FROG_ERR_BUFFER_TOO_SMALL == 6 &&
                   FROG_ERR_NO_MEMORY == 7 && FROG_ERR_MEMORY_LIMIT == 8 &&
                   FROG_ERR_CANCELLED == 9 && FROG_ERR_INTERNAL == 10 &&
                   FROG_MAX_STONES == 2147483647,
               "a constant has changed");
_Static_assert(offsetof(frog_options, size) == 0 &&
                   offsetof(frog_options, max_bytes) == sizeof(size_t) &&
                   offsetof(frog_options, progress) == 2 * sizeof(size_t) &&
                   offsetof(frog_options, context) == 2 * sizeof(size_t) + sizeof(frog_progress_fn),
               "the layout of frog_options has changed");

enum { LARGE = 2000000 };

static int32_t cancel(void *context, double fraction) {
    *(double *)context = fraction;
    return 1;
}

int main(void) {
    const int32_t yes[] = {0, 1, 3, 6}, no[] = {0, 1, 4}, unsorted[] = {0, 1, 3, 2};
    static int32_t large[LARGE];
    static bool flags[LARGE];
    int32_t route[4];
    size_t count = 0;
    bool crosses = false;
    frog_options options = FROG_OPTIONS_INIT;

    EXPECT(frog_can_cross(yes, 4) && !frog_can_cross(no, 3) && frog_can_cross(unsorted, 4));
    EXPECT(frog_check(yes, 4, &options, &crosses) == FROG_OK && crosses);
    EXPECT(frog_reachable(no, 3, &options, flags) == FROG_OK && flags[0] && flags[1] && !flags[2]);
    EXPECT(frog_shortest_route(yes, 4, &options, route, 4, &count) == FROG_OK);
    EXPECT(count == 4 && memcmp(route, yes, sizeof yes) == 0);
    EXPECT(strncmp(frog_version(), "1.", 2) == 0);

    EXPECT(frog_check(yes, 4, NULL, NULL) == FROG_ERR_NULL);
    EXPECT(frog_validate(NULL, 0, NULL) == FROG_ERR_EMPTY);
    EXPECT(frog_validate(unsorted, 4, &count) == FROG_ERR_UNSORTED && count == 3);
    EXPECT(frog_validate(yes, (size_t)FROG_MAX_STONES + 1, NULL) == FROG_ERR_TOO_MANY_STONES);
    EXPECT(frog_shortest_route(yes, 4, NULL, NULL, 0, &count) == FROG_ERR_BUFFER_TOO_SMALL &&
           count == 4);
    EXPECT(strstr(frog_status_message(FROG_ERR_NO_MEMORY), "memory"));
    EXPECT(strstr(frog_status_message(FROG_ERR_INTERNAL), "bug"));

    double fraction = -1;
    for (int32_t i = 0; i < LARGE; i++) large[i] = i;
    options.progress = cancel;
    options.context = &fraction;
    EXPECT(frog_reachable(large, LARGE, &options, flags) == FROG_ERR_CANCELLED);
    EXPECT(fraction >= 0 && fraction <= 1);
    options.progress = NULL;
    options.max_bytes = 1;
    EXPECT(frog_reachable(large, LARGE, &options, flags) == FROG_ERR_MEMORY_LIMIT);
    options.size = 1;
    EXPECT(frog_check(yes, 4, &options, &crosses) == FROG_ERR_OPTIONS);
    return 0;
}
