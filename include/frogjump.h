/*
 * frogjump: an exact, fast solver for Frog Jump (LeetCode 403). MIT licence.
 * cbindgen generates this file. To change it, edit src/ffi.rs and run `make header`.
 *
 * A river is an array of stone positions, which may be any int32_t values. The frog
 * starts on the first stone, and its first jump is 1. After a jump of k, its next
 * jump is k - 1, k or k + 1, and never less than 1. Every jump goes forward and must
 * land on a stone. The frog crosses if it can land on the last stone. On a river of
 * one stone, it has crossed already. A route is the list of positions that the frog
 * stands on as it crosses, from the first stone to the last.
 *
 * The functions take the river as `stones`, and its number of elements as `len`.
 * Every function but frog_can_cross needs the stones in ascending order. A repeated
 * position counts as one stone. `options` may be NULL, which gives the defaults.
 *
 * If several arguments are bad, you get the first of these errors that applies:
 *
 *     FROG_ERR_EMPTY, FROG_ERR_TOO_MANY_STONES, FROG_ERR_NULL, FROG_ERR_OPTIONS,
 *     FROG_ERR_LAST_JUMP, FROG_ERR_UNSORTED
 *
 * Pointers must be aligned, and the stones must not change during a call. You need
 * not initialise the outputs, but they must not overlap the stones or each other.
 * After an error, do not use an output unless the function's comment says you may.
 *
 * No function keeps state, starts a thread, throws, changes the stones, or returns
 * memory that you must free. Only frog_can_cross can abort. The others print nothing,
 * except that a bug in the library may write its description to stderr. You may call
 * them all from many threads at once, and a stack of 64 KiB is enough.
 *
 * A call on 64 or fewer ascending stones allocates no memory, as long as you leave
 * the option `last_jump` at 0. The one exception is frog_route_counts.
 */

#ifndef FROGJUMP_H
#define FROGJUMP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The version of this header. frog_version gives that of the library. */
#define FROG_VERSION_MAJOR 1
#define FROG_VERSION_MINOR 5
#define FROG_VERSION_PATCH 3

/* The default options. In C or C++, write: frog_options options = FROG_OPTIONS_INIT; */
#define FROG_OPTIONS_INIT { sizeof(frog_options), 0, NULL, NULL, 0 }

// The most stones that a river may have.
#define FROG_MAX_STONES 2147483647

// The most that `last_jump` may be. A frog whose first jump is 1 can make
// no longer jump within the range of int32_t.
#define FROG_MAX_LAST_JUMP 92681

// FROG_OK, or one of the FROG_ERR_ values. frog_status_message explains it.
typedef int32_t frog_status;

// A progress callback. The library runs it on the calling thread every few
// milliseconds, so a quick call may never run it. Return non-zero to cancel.
//
// `fraction` lies between 0 and 1, and never goes down. It need not reach 1, and
// you cannot estimate the remaining time from it.
//
// The callback may call the library. It must return normally: it must not throw or
// call longjmp, and its thread must not exit or be cancelled inside it.
typedef int32_t (*frog_progress_fn)(void *context, double fraction);

// Settings for one call. Start from FROG_OPTIONS_INIT, or pass NULL for the defaults.
typedef struct frog_options {
    // This must be exactly sizeof(frog_options). The struct gains no field while
    // the shared library keeps its SONAME, libfrogjump.so.1.
    size_t size;
    // The most heap memory that the call may hold at one time. Your own arrays do
    // not count. 0 means the default of 1 GiB, and SIZE_MAX means no limit.
    // Linux may kill a process instead of refusing it memory, so choose a limit
    // that the machine can spare.
    size_t max_bytes;
    // A callback that can cancel the call, or NULL.
    frog_progress_fn progress;
    // The library passes this to `progress`, and does nothing else with it.
    void *context;
    // The length of the jump that brought the frog to the first stone. Its next
    // jump is within 1 of this, and at least 1. The default of 0 gives the usual
    // first jump of 1. To ask about a game in progress, set this, and pass only
    // the frog's own stone and those after it.
    size_t last_jump;
} frog_options;

// The call gave its answer, which may be that there is no route.
#define FROG_OK 0

// A required pointer is NULL.
#define FROG_ERR_NULL 1

// `len` is 0.
#define FROG_ERR_EMPTY 2

// A stone's position is less than the one before it. frog_validate finds that stone.
#define FROG_ERR_UNSORTED 3

// `len` is above FROG_MAX_STONES.
#define FROG_ERR_TOO_MANY_STONES 4

// `options->size` is wrong. Start from FROG_OPTIONS_INIT.
#define FROG_ERR_OPTIONS 5

// The route is longer than `capacity`. `*route_len` holds its length.
#define FROG_ERR_BUFFER_TOO_SMALL 6

// The system refused an allocation.
#define FROG_ERR_NO_MEMORY 7

// The call needs more memory than `options->max_bytes`.
#define FROG_ERR_MEMORY_LIMIT 8

// The progress callback returned non-zero.
#define FROG_ERR_CANCELLED 9

// The library has a bug. It may write a description to stderr.
#define FROG_ERR_INTERNAL 10

// `options->last_jump` is above FROG_MAX_LAST_JUMP.
#define FROG_ERR_LAST_JUMP 11

// The route is empty, or does not start on the first stone.
#define FROG_ERR_ROUTE_START 12

// A position in the route is not a stone.
#define FROG_ERR_ROUTE_WATER 13

// A jump in the route is less than 1, or not within 1 of the jump before.
// From a standing start, which is the default, the first jump must be 1.
#define FROG_ERR_ROUTE_JUMP 14

// The route stops short of the last stone.
#define FROG_ERR_ROUTE_END 15

// There are UINT64_MAX routes or more. `counts` is filled, with that value as a cap.
#define FROG_ERR_COUNT_OVERFLOW 16

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Returns whether the frog can cross. It has no memory limit.
//
// It cannot report an error. So it also returns false if `stones` is NULL, or if
// `len` is 0 or above FROG_MAX_STONES. If the system refuses it memory, or the
// library meets a bug of its own, it says so on stderr and aborts the program. To
// get a status in all of these cases, use frog_check.
//
// It accepts stones that are out of order, but it is slow on them, and it does not
// sort them. The frog must then take off from the stones in the order in which they
// are listed. It crosses if it can land on the position that is listed last.
bool frog_can_cross(const int32_t *stones, size_t len);

// Checks that the functions below will accept these stones. It allocates nothing.
//
// With FROG_ERR_UNSORTED, `*bad_index` is the index of the first stone whose
// position is less than the one before it. `bad_index` may be NULL.
frog_status frog_validate(const int32_t *stones, size_t len, size_t *bad_index);

// Sets `*crosses` to whether the frog can cross. It takes a few nanoseconds more
// than frog_can_cross.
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

// Finds a route with the fewest jumps. It writes the route's positions to `route`,
// and their number to `*route_len`. If there is no route, it returns FROG_OK and
// sets `*route_len` to 0.
//
// `capacity` is the number of elements in `route`. A capacity of `len` is always
// enough. If the route does not fit, the function returns
// FROG_ERR_BUFFER_TOO_SMALL, and `*route_len` is the capacity that you need.
// `route` may be NULL if `capacity` is 0.
//
// This takes more time and memory than frog_check. If several routes are equally
// short, you get the same one on every CPU. You may get another one from a later
// release, or with a tight `max_bytes`.
frog_status frog_shortest_route(const int32_t *stones,
                                size_t len,
                                const struct frog_options *options,
                                int32_t *route,
                                size_t capacity,
                                size_t *route_len);

// Writes `len` numbers to `counts`: for each stone, how many routes land on it.
// Repeats of a position get the same count.
//
// `counts[0]` is the number of routes. A stone whose count is 0 is either a dead end
// or out of reach, and frog_reachable tells which. With FROG_OK, a stone whose count
// equals `counts[0]` is on every route, if there is one.
//
// If there are UINT64_MAX routes or more, as there are on 90 adjacent stones, it
// returns FROG_ERR_COUNT_OVERFLOW. You may still use `counts`: each count that is too
// large is UINT64_MAX there, and every smaller one is exact.
//
// If there is no route, this costs about as much as frog_check. Otherwise it
// allocates at least 8 bytes for each jump that the frog can make.
frog_status frog_route_counts(const int32_t *stones,
                              size_t len,
                              const struct frog_options *options,
                              uint64_t *counts);

// Returns FROG_OK if the `route_len` positions in `route` are a legal crossing. They
// may be any values, and `route` may be NULL if `route_len` is 0. It allocates nothing.
//
// For an illegal route, the status names the first fault along it, and `*bad_index`
// is the index of that fault in `route`. These are the faults, with the place
// that `*bad_index` names. If several share a place, you get the one listed first:
//
// - FROG_ERR_ROUTE_START, at index 0;
// - FROG_ERR_ROUTE_WATER, at the position that is not a stone;
// - FROG_ERR_ROUTE_JUMP, at the position where the illegal jump lands;
// - FROG_ERR_ROUTE_END, at the route's last position.
//
// Any other error is about your arguments or the stones, which are checked before
// the route. `*bad_index` then means nothing. `bad_index` may be NULL.
frog_status frog_validate_route(const int32_t *stones,
                                size_t len,
                                const struct frog_options *options,
                                const int32_t *route,
                                size_t route_len,
                                size_t *bad_index);

// Returns a message that says what a status means, and what to do about it. The
// string is static. It is never NULL, even for an unknown status.
const char *frog_status_message(frog_status status);

// Returns the version of the library that is running, such as "1.5.3". The string
// is static.
const char *frog_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* FROGJUMP_H */
