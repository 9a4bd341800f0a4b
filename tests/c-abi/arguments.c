// Every mix of NULL, zero, oversized and too-small arguments, with guard bytes around each output.
#include "../common/expect.h"

#include <frogjump.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define EACH(index, array) for (size_t index = 0; index < COUNT(array); index++)

enum { LARGE = 200, GUARD = 64, GUARD_BYTE = 0xA5 };

typedef struct {
    const int32_t *stones;
    size_t len;
    bool unsorted;
    size_t route_len;
    bool overflows;
} river;

typedef struct {
    const frog_options *options;
    frog_status status;
} settings;

// An output, in the middle of bytes that must not change.
typedef union {
    unsigned char bytes[GUARD + LARGE * sizeof(uint64_t) + GUARD];
    uint64_t alignment;
} guarded;

static void *arm(guarded *buffer, bool null) {
    memset(buffer, GUARD_BYTE, sizeof *buffer);
    return null ? NULL : buffer->bytes + GUARD;
}

static bool intact(const guarded *buffer, size_t writable) {
    EACH(at, buffer->bytes) {
        if ((at < GUARD || at >= GUARD + writable) && buffer->bytes[at] != GUARD_BYTE) return false;
    }
    return true;
}

// The documented order of errors.
static frog_status first_error(river on, bool null_output, frog_status of_options) {
    if (on.len == 0) return FROG_ERR_EMPTY;
    if (on.len > FROG_MAX_STONES) return FROG_ERR_TOO_MANY_STONES;
    if (!on.stones || null_output) return FROG_ERR_NULL;
    if (of_options != FROG_OK) return of_options;
    return on.unsorted ? FROG_ERR_UNSORTED : FROG_OK;
}

static void try_flag_outputs(river on, settings with, bool null) {
    guarded buffer;
    const frog_status expected = first_error(on, null, with.status);
    EXPECT(frog_validate(on.stones, on.len, arm(&buffer, null)) == first_error(on, false, FROG_OK));
    EXPECT(intact(&buffer, sizeof(size_t)));
    EXPECT(frog_check(on.stones, on.len, with.options, arm(&buffer, null)) == expected);
    EXPECT(intact(&buffer, 1));
    EXPECT(frog_reachable(on.stones, on.len, with.options, arm(&buffer, null)) == expected);
    EXPECT(intact(&buffer, on.len <= LARGE ? on.len : 0));
    EXPECT(frog_route_counts(on.stones, on.len, with.options, arm(&buffer, null)) ==
           (expected == FROG_OK && on.overflows ? FROG_ERR_COUNT_OVERFLOW : expected));
    EXPECT(intact(&buffer, on.len <= LARGE ? on.len * sizeof(uint64_t) : 0));
}

// Faults in the arguments and the stones outrank those of the route.
static void try_checker(river on, settings with, bool null_route, bool null_index) {
    const int32_t wrong_start[] = {-1};
    for (size_t route_len = 0; route_len <= COUNT(wrong_start); route_len++) {
        guarded buffer;
        size_t *bad_index = arm(&buffer, null_index);
        frog_status expected = first_error(on, null_route && route_len > 0, with.status);
        if (expected == FROG_OK) expected = FROG_ERR_ROUTE_START;
        EXPECT(frog_validate_route(on.stones, on.len, with.options, null_route ? NULL : wrong_start,
                                   route_len, bad_index) == expected);
        EXPECT(expected != FROG_ERR_ROUTE_START || null_index || *bad_index == 0);
        EXPECT(intact(&buffer, sizeof(size_t)));
    }
}

static void try_route(river on, settings with, size_t capacity, bool null_route, bool null_len) {
    guarded route, length;
    size_t *route_len = arm(&length, null_len);
    frog_status expected = first_error(on, null_len || (null_route && capacity > 0), with.status);
    if (expected == FROG_OK && capacity < on.route_len) expected = FROG_ERR_BUFFER_TOO_SMALL;
    EXPECT(frog_shortest_route(on.stones, on.len, with.options, arm(&route, null_route), capacity,
                               route_len) == expected);
    if (expected == FROG_OK || expected == FROG_ERR_BUFFER_TOO_SMALL)
        EXPECT(*route_len == on.route_len);
    const size_t room = capacity < on.len ? capacity : on.len;
    EXPECT(intact(&length, sizeof(size_t)) &&
           intact(&route, room <= LARGE ? room * sizeof(int32_t) : 0));
}

static void try_all(river on, settings with) {
    const size_t capacities[] = {0,      1,          on.route_len - 1, on.route_len,
                                 on.len, on.len + 1, SIZE_MAX};
    for (int nulls = 0; nulls < 4; nulls++) {
        try_flag_outputs(on, with, nulls & 1);
        try_checker(on, with, nulls & 1, nulls & 2);
        EACH(i, capacities) try_route(on, with, capacities[i], nulls & 1, nulls & 2);
    }
    const frog_status status = first_error(on, false, FROG_OK);
    if (status != FROG_ERR_UNSORTED)
        EXPECT(frog_can_cross(on.stones, on.len) == (status == FROG_OK && on.route_len > 0));
}

static void try_messages(void) {
    const frog_status unknown[] = {-1, 17, INT32_MIN, INT32_MAX};
    EACH(i, unknown) EXPECT(strstr(frog_status_message(unknown[i]), "unknown"));
    for (frog_status status = FROG_OK; status <= FROG_ERR_COUNT_OVERFLOW; status++) {
        for (frog_status other = -1; other < status; other++) {
            EXPECT(strcmp(frog_status_message(status), frog_status_message(other)) != 0);
        }
        // After the semicolon comes what to do about it.
        EXPECT(status == FROG_OK || strchr(frog_status_message(status), ';'));
    }
    char version[32];
    sprintf(version, "%d.%d.%d", FROG_VERSION_MAJOR, FROG_VERSION_MINOR, FROG_VERSION_PATCH);
    EXPECT(strcmp(frog_version(), version) == 0);
}

// Only the first `len + 1` positions are read, and the fault of a longer route is among them.
static void try_a_route_longer_than_its_river(void) {
    const int32_t stones[] = {0, 1}, route[] = {0, 1, 1, 1};
    size_t at;
    EXPECT(frog_validate_route(stones, 2, NULL, route, 4, &at) == FROG_ERR_ROUTE_JUMP && at == 2);
}

int main(void) {
    const int32_t yes[] = {0, 1, 3, 5, 6, 8, 12, 17}, no[] = {0, 1, 5}, unsorted[] = {0, 1, 3, 2};
    int32_t solid[LARGE], triangle[LARGE], forked[LARGE], large_unsorted[LARGE];
    EACH(i, solid) {
        solid[i] = (int32_t)i;
        triangle[i] = (int32_t)(i * (i + 1) / 2);
        forked[i] = (int32_t)(i < 3 ? i : 3 * (i - 2));
        large_unsorted[i] = (int32_t)i % 150;
    }
    const river rivers[] = {
        {yes, COUNT(yes), .route_len = 7},
        {yes, 1, .route_len = 1},
        {no, COUNT(no), .route_len = 0},
        {solid, 191, .route_len = 20, .overflows = true},
        {triangle, LARGE, .route_len = LARGE},
        {forked, LARGE, .route_len = LARGE - 1},
        {unsorted, COUNT(unsorted), .unsorted = true},
        {large_unsorted, LARGE, .unsorted = true},
    };
    // Only a route that needs a search takes any heap.
    const frog_options no_heap = {sizeof no_heap, 1, NULL, NULL, 0};
    size_t unused;
    EXPECT(frog_shortest_route(forked, LARGE, &no_heap, NULL, 0, &unused) == FROG_ERR_MEMORY_LIMIT);

    // Only `size` may be read if it is wrong. On the heap, Valgrind would see a longer read.
    size_t *stub = malloc(sizeof *stub);
    EXPECT(stub);
    *stub = sizeof *stub;

    const frog_options defaults = FROG_OPTIONS_INIT;
    const frog_options zeroed = {0, 0, NULL, NULL, 0};
    const frog_options smaller = {offsetof(frog_options, last_jump), 0, NULL, NULL, 0};
    const frog_options larger = {sizeof larger + 8, 0, NULL, NULL, SIZE_MAX};
    const frog_options unlimited = {sizeof unlimited, SIZE_MAX, NULL, NULL, 0};
    const frog_options too_fast = {sizeof too_fast, 0, NULL, NULL, FROG_MAX_LAST_JUMP + 1};
    // Where size_t has 64 bits, this would be 0 if it were cut to 32.
    const frog_options far_too_fast = {sizeof far_too_fast, 0, NULL, NULL, SIZE_MAX / 2 + 1};
    const settings all_settings[] = {
        {NULL, FROG_OK},
        {&defaults, FROG_OK},
        {&unlimited, FROG_OK},
        {&zeroed, FROG_ERR_OPTIONS},
        {&smaller, FROG_ERR_OPTIONS},
        {&larger, FROG_ERR_OPTIONS},
        {(const frog_options *)(void *)stub, FROG_ERR_OPTIONS},
        {&too_fast, FROG_ERR_LAST_JUMP},
        {&far_too_fast, FROG_ERR_LAST_JUMP},
    };

    EACH(i, rivers)
        EACH(j, all_settings)
            for (int null = 0; null < 2; null++) {
                const size_t lens[] = {rivers[i].len, 0, (size_t)FROG_MAX_STONES + 1, SIZE_MAX};
                EACH(k, lens) {
                    river on = rivers[i];
                    on.len = lens[k];
                    if (null) on.stones = NULL;
                    try_all(on, all_settings[j]);
                }
            }
    // The largest legal length is not refused for its size.
    EXPECT(frog_validate(NULL, FROG_MAX_STONES, NULL) == FROG_ERR_NULL);
    free(stub);
    try_a_route_longer_than_its_river();
    try_messages();
    return 0;
}
