// frog_can_cross with no heap left, which must abort: no_heap_left LIBRARY sorted|unsorted
// It loads the library late, since thread-local storage then needs the heap too.
#define _XOPEN_SOURCE 700
#include "exhaust.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LEN = 100000 };

int main(int argc, char **argv) {
    EXPECT(argc == 3);
    void *library = dlopen(argv[1], RTLD_NOW);
    EXPECT(library);
    bool (*can_cross)(const int32_t *, size_t);
    *(void **)&can_cross = dlsym(library, "frog_can_cross");
    EXPECT(can_cross);
    static int32_t stones[LEN];
    for (int32_t i = 0; i < LEN; i++) stones[i] = i;
    if (strcmp(argv[2], "unsorted") == 0) stones[LEN / 2] = 0;

    exhaust();
    EXPECT(!can_cross(NULL, LEN) && !can_cross(stones, 0) && !can_cross(stones, SIZE_MAX));
    printf("it answered %d\n", can_cross(stones, LEN));
    return 0;
}
