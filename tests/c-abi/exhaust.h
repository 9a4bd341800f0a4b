// For the tests in which the system really runs out of memory. Never run them under an emulator,
// which ignores the limit.
#ifndef EXHAUST_H
#define EXHAUST_H

#include "../common/expect.h"

#include <sys/resource.h>

// Limits the process to 64 MiB, and takes all that is left of that, as a linked list.
static inline void **exhaust(void) {
    const struct rlimit limit = {64 << 20, 64 << 20};
    EXPECT(setrlimit(RLIMIT_AS, &limit) == 0);
    void **taken = NULL;
    for (size_t size = 1 << 20; size >= sizeof *taken; size /= 2) {
        for (void **block; (block = malloc(size)); taken = block) *block = taken;
    }
    return taken;
}

#endif
