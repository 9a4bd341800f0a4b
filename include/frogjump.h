/*
 * frogjump: an exact, fast Frog Jump solver. MIT licence.
 * Generated from src/ffi.rs by `make header`; edit it there.
 *
 * A river is an array of stone positions. The frog starts on the first stone and
 * jumps 1. Each later jump is within 1 of the one before, is at least 1, and must
 * land on a stone. The frog crosses if it can land on the last stone; with one
 * stone it has crossed already. Any int32_t is a position.
 *
 * Every function but frog_can_cross needs ascending stones. A repeated position
 * counts once. Of several errors, the first in this order wins:
 *
 *     FROG_ERR_EMPTY, FROG_ERR_TOO_MANY_STONES, FROG_ERR_NULL, FROG_ERR_OPTIONS,
 *     FROG_ERR_LAST_JUMP, FROG_ERR_UNSORTED
 *
 * Pointers must be aligned, and the stones must not change during a call. Outputs
 * may be uninitialised, must not overlap the stones or each other, and mean nothing
 * after an error unless a function says so. `options` may be NULL.
 *
 * No function keeps state, starts a thread, aborts, unwinds, changes the stones, or
 * returns memory to free. None prints, except that a bug in the library may write
 * its description to stderr. All may be called from many threads at once, on a
 * stack of 64 KiB. From a standing start with 64 stones or fewer, in order, none
 * but frog_route_counts allocates.
 */

#ifndef FROGJUMP_H
#define FROGJUMP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The version of this header. frog_version gives that of the library. */
#define FROG_VERSION_MAJOR 1
#define FROG_VERSION_MINOR 4
#define FROG_VERSION_PATCH 0

/* The defaults, in C and in C++: frog_options options = FROG_OPTIONS_INIT; */
#define FROG_OPTIONS_INIT { sizeof(frog_options), 0, NULL, NULL, 0 }

// The most stones that a river may have.
#define FROG_MAX_STONES 2147483647

// Since 1.1. The most that `last_jump` may be: the longest jump that a standing
// start allows in int32_t.
#define FROG_MAX_LAST_JUMP 92681

// FROG_OK, or one of the FROG_ERR_ values. frog_status_message explains it.
typedef int32_t frog_status;

// Runs on the calling thread after each bounded amount of work, typically well
// under 50 ms; a quick call may never run it. Return non-zero to cancel.
//
// `fraction` lies in [0, 1] and never falls. It need not reach 1, and is no
// estimate of time. The callback may call the library, but must return: it must
// not throw or longjmp, and its thread must not exit or be cancelled inside it.
typedef int32_t (*frog_progress_fn)(void *context, double fraction);

// Settings for one call. Start from FROG_OPTIONS_INIT, or pass NULL for the defaults.
typedef struct frog_options {
    // sizeof(frog_options). It is read first, so that the struct can grow.
    // Version 1.0's size is accepted too, and means a standing start.
    size_t size;
    // The most heap that the call may hold at once, the caller's buffers aside.
    // 0 is the default of 1 GiB, and SIZE_MAX is no limit.
    size_t max_bytes;
    // May be NULL.
    frog_progress_fn progress;
    // Passed to `progress` as it is.
    void *context;
    // Since 1.1. The jump that landed on the first stone; 0 is a standing start.
    // The frog's first jump is within 1 of it, and at least 1. To ask about a game
    // in progress, pass the stones from the frog's own onward.
    size_t last_jump;
} frog_options;

// The call gave its answer, which may be "no route".
#define FROG_OK 0

// A required pointer is NULL.
#define FROG_ERR_NULL 1

// `len` is 0.
#define FROG_ERR_EMPTY 2

// A stone is below the one before it. frog_validate finds it.
#define FROG_ERR_UNSORTED 3

// `len` is above FROG_MAX_STONES.
#define FROG_ERR_TOO_MANY_STONES 4

// `options->size` is wrong. Start from FROG_OPTIONS_INIT.
#define FROG_ERR_OPTIONS 5

// The route is longer than `capacity`. `*route_len` holds its length.
#define FROG_ERR_BUFFER_TOO_SMALL 6

// The system refused an allocation.
#define FROG_ERR_NO_MEMORY 7

// The call needs more than `options->max_bytes`.
#define FROG_ERR_MEMORY_LIMIT 8

// The progress callback returned non-zero.
#define FROG_ERR_CANCELLED 9

// A bug in the library. Its description may be written to stderr.
#define FROG_ERR_INTERNAL 10

// Since 1.1. `options->last_jump` is above FROG_MAX_LAST_JUMP.
#define FROG_ERR_LAST_JUMP 11

// Since 1.1. The route is empty, or does not start on the first stone.
#define FROG_ERR_ROUTE_START 12

// Since 1.1. A position in the route is not a stone.
#define FROG_ERR_ROUTE_WATER 13

// Since 1.1. A jump in the route is below 1, or not within 1 of the one before.
#define FROG_ERR_ROUTE_JUMP 14

// Since 1.1. The route stops short of the last stone.
#define FROG_ERR_ROUTE_END 15

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Whether the frog can cross: the textbook algorithm's answer, for any array.
//
// It has no memory limit and cannot report trouble. It returns false if `stones`
// is NULL, `len` is 0 or above FROG_MAX_STONES, or an allocation fails. Use
// frog_check to tell those from "no route".
//
// Unsorted stones are answered too, but slowly. The frog then moves forward in
// the array as well as along the river, and its goal is any occurrence of the
// last element's position.
bool frog_can_cross(const int32_t *stones, size_t len);

// Checks that the functions below will accept these stones. It allocates nothing.
//
// On FROG_ERR_UNSORTED, `*bad_index` is the index of the first stone that is
// below the one before it. `bad_index` may be NULL.
frog_status frog_validate(const int32_t *stones, size_t len, size_t *bad_index);

// Sets `*crosses` to whether the frog can cross. As fast as frog_can_cross.
frog_status frog_check(const int32_t *stones,
                       size_t len,
                       const struct frog_options *options,
                       bool *crosses);

// Writes `len` flags to `reachable`: for each stone, whether the frog can land on it.
//
// To see how far the frog gets and how, take the last index `i` whose flag is
// true, and ask frog_shortest_route about the first `i + 1` stones.
frog_status frog_reachable(const int32_t *stones,
                           size_t len,
                           const struct frog_options *options,
                           bool *reachable);

// Writes the positions along a route with the fewest jumps to `route`, the first
// and last stone included, and their number to `*route_len`. No route is FROG_OK
// with `*route_len` 0.
//
// `capacity` is the room in `route`. `len` always suffices, and more counts as
// `len`. If the route does not fit, the status is FROG_ERR_BUFFER_TOO_SMALL and
// `*route_len` is the room needed. `route` may be NULL if `capacity` is 0.
//
// A route needs more time and memory than a check. Among equally short routes
// the choice is the same on every CPU, but may change between releases, and
// under a `max_bytes` that is tight for the river.
frog_status frog_shortest_route(const int32_t *stones,
                                size_t len,
                                const struct frog_options *options,
                                int32_t *route,
                                size_t capacity,
                                size_t *route_len);

// Since 1.1. Writes `len` numbers to `counts`: for each stone, how many routes
// across land on it. A count is exact below UINT64_MAX, and is UINT64_MAX
// otherwise. Repeats of a position get the same count.
//
// `counts[0]` is the number of routes. A stone whose count is 0 is a dead end or
// out of reach; frog_reachable tells which. A stone is on every route if its
// count equals `counts[0]`, and that is neither 0 nor UINT64_MAX.
//
// If there is no route it costs about a check. Otherwise it needs 8 bytes or more
// for each jump that the frog can make, even on few stones.
frog_status frog_route_counts(const int32_t *stones,
                              size_t len,
                              const struct frog_options *options,
                              uint64_t *counts);

// Since 1.1. FROG_OK if the `route_len` positions in `route` are a legal crossing.
// They may be any values, and `route` may be NULL if there are none. It allocates
// nothing.
//
// Otherwise the status is the first fault along the route, and `*bad_index` is
// its index there. At each index the faults rank in this order:
//
// - FROG_ERR_ROUTE_START, at index 0;
// - FROG_ERR_ROUTE_WATER, at the position that is not a stone;
// - FROG_ERR_ROUTE_JUMP, where the jump lands;
// - FROG_ERR_ROUTE_END, at the route's last position.
//
// Any other status is a fault in the arguments or the stones. Those come first,
// and leave `*bad_index` meaningless. `bad_index` may be NULL.
frog_status frog_validate_route(const int32_t *stones,
                                size_t len,
                                const struct frog_options *options,
                                const int32_t *route,
                                size_t route_len,
                                size_t *bad_index);

// What a status means, and what to do about it: a static string, never NULL,
// even for an unknown status.
const char *frog_status_message(frog_status status);

// The version of the library that is running, such as "1.4.0": a static string.
const char *frog_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* FROGJUMP_H */
