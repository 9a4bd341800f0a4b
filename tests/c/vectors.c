// The common vectors, through the C API: vectors FILE
#include "expect.h"

#include <frogjump.h>
#include <string.h>

enum { MOST_STONES = 256 };

static void expect_legal(const int32_t *stones, size_t len, const int32_t *route,
                         size_t route_len) {
    EXPECT(route[0] == stones[0] && route[route_len - 1] == stones[len - 1]);
    int64_t last_jump = 0;
    for (size_t i = 1, stone = 0; i < route_len; i++) {
        const int64_t jump = (int64_t)route[i] - route[i - 1];
        EXPECT(jump >= 1 && jump >= last_jump - 1 && jump <= last_jump + 1);
        while (stone < len && stones[stone] != route[i]) stone++;
        EXPECT(stone < len);
        last_jump = jump;
    }
}

static void run(char *line) {
    puts(strtok(line, " "));
    const bool expected = strcmp(strtok(NULL, " "), "true") == 0;
    const size_t count = strtoul(strtok(NULL, " "), NULL, 10);
    const char *flags = strtok(NULL, " ");
    // On the heap and uninitialised, so that Valgrind sees a flag that was never written.
    int32_t stones[MOST_STONES], *route = malloc(sizeof stones);
    bool crosses, *reachable = malloc(MOST_STONES);
    size_t len = 0, bad_index, route_len;
    EXPECT(route && reachable);
    for (const char *item; (item = strtok(NULL, " \n"));) {
        EXPECT(len < MOST_STONES);
        stones[len++] = (int32_t)strtol(item, NULL, 10);
    }

    const frog_status status = strcmp(flags, "unsorted") == 0 ? FROG_ERR_UNSORTED : FROG_OK;
    EXPECT(frog_can_cross(stones, len) == expected);
    EXPECT(frog_validate(stones, len, &bad_index) == status);
    EXPECT(frog_check(stones, len, NULL, &crosses) == status);
    EXPECT(frog_reachable(stones, len, NULL, reachable) == status);
    EXPECT(frog_shortest_route(stones, len, NULL, route, len, &route_len) == status);
    if (status == FROG_OK) {
        EXPECT(crosses == expected && route_len == count);
        for (size_t i = 0; i < len; i++) EXPECT(reachable[i] == (flags[i] == '1'));
        if (expected) expect_legal(stones, len, route, route_len);
    } else {
        EXPECT(bad_index == count);
    }
    free(reachable);
    free(route);
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    EXPECT(file);
    int cases = 0;
    for (char line[4096]; fgets(line, sizeof line, file);) {
        if (line[0] == '#') continue;
        run(line);
        cases++;
    }
    fclose(file);
    EXPECT(cases > 30);
    return 0;
}
