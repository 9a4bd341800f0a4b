// The common vectors, through the C API: vectors VECTORS_FILE VECTORS_1_1_FILE
#include "../common/expect.h"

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

// Reads the next field, a list of positions, and returns its length.
static size_t read_positions(int32_t *positions) {
    size_t len = 0;
    for (char *at = strtok(NULL, " "); *at && strcmp(at, "-") != 0; at += *at == ',') {
        EXPECT(len < MOST_STONES);
        positions[len++] = (int32_t)strtol(at, &at, 10);
    }
    return len;
}

static void run_1_1(char *line) {
    puts(strtok(line, " "));
    frog_options options = FROG_OPTIONS_INIT;
    options.last_jump = strtoul(strtok(NULL, " "), NULL, 10);
    int32_t stones[MOST_STONES], route[MOST_STONES];
    const size_t len = read_positions(stones);

    bool crosses, reachable[MOST_STONES];
    const char *flags = strtok(NULL, " ");
    EXPECT(frog_reachable(stones, len, &options, reachable) == FROG_OK);
    for (size_t i = 0; i < len; i++) EXPECT(reachable[i] == (flags[i] == '1'));
    EXPECT(frog_check(stones, len, &options, &crosses) == FROG_OK && crosses == reachable[len - 1]);

    size_t route_len, bad_index = 0;
    EXPECT(frog_shortest_route(stones, len, &options, route, len, &route_len) == FROG_OK);
    EXPECT(route_len == strtoul(strtok(NULL, " "), NULL, 10));
    EXPECT(!crosses ||
           frog_validate_route(stones, len, &options, route, route_len, NULL) == FROG_OK);

    uint64_t *counts = malloc(len * sizeof *counts);
    EXPECT(counts && frog_route_counts(stones, len, &options, counts) == FROG_OK);
    char *at = strtok(NULL, " ");
    for (size_t i = 0; i < len; i++, at++) EXPECT(counts[i] == strtoull(at, &at, 10));
    free(counts);

    const char *const faults[] = {"start", "water", "jump", "end"};
    route_len = read_positions(route);
    const frog_status status =
        frog_validate_route(stones, len, &options, route, route_len, &bad_index);
    EXPECT(status == FROG_OK || (status >= FROG_ERR_ROUTE_START && status <= FROG_ERR_ROUTE_END));
    const char *fault = status == FROG_OK ? "ok" : faults[status - FROG_ERR_ROUTE_START];
    EXPECT(strcmp(fault, strtok(NULL, " ")) == 0);
    EXPECT(bad_index == strtoul(strtok(NULL, " "), NULL, 10));
}

static int run_file(const char *path, void (*run_line)(char *)) {
    FILE *file = fopen(path, "r");
    EXPECT(file);
    int cases = 0;
    for (char line[8192]; fgets(line, sizeof line, file);) {
        if (line[0] == '#') continue;
        run_line(line);
        cases++;
    }
    fclose(file);
    return cases;
}

int main(int argc, char **argv) {
    EXPECT(argc == 3);
    EXPECT(run_file(argv[1], run) > 30);
    EXPECT(run_file(argv[2], run_1_1) > 20);
    return 0;
}
