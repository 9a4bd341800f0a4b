// The common vectors, through the C API: vectors VECTORS_FILE
#include "../common/expect.h"

#include <frogjump.h>
#include <string.h>

enum { MOST_STONES = 256 };

static void expect_legal(const int32_t *stones, size_t len, int64_t last_jump,
                         const int32_t *route, size_t route_len) {
    EXPECT(route[0] == stones[0] && route[route_len - 1] == stones[len - 1]);
    for (size_t i = 1, stone = 0; i < route_len; i++) {
        const int64_t jump = (int64_t)route[i] - route[i - 1];
        EXPECT(jump >= 1 && jump >= last_jump - 1 && jump <= last_jump + 1);
        while (stone < len && stones[stone] != route[i]) stone++;
        EXPECT(stone < len);
        last_jump = jump;
    }
}

static char *read_field(void) {
    char *field = strtok(NULL, " \n");
    EXPECT(field);
    return field;
}

static size_t read_number(void) {
    return strtoul(read_field(), NULL, 10);
}

// Reads the next field, a list of positions, and returns its length.
static size_t read_positions(int32_t *positions) {
    size_t len = 0;
    for (char *at = read_field(); *at && strcmp(at, "-") != 0; at += *at == ',') {
        EXPECT(len < MOST_STONES);
        positions[len++] = (int32_t)strtol(at, &at, 10);
    }
    return len;
}

static void run_unsorted(const int32_t *stones, size_t len) {
    bool flags[MOST_STONES];
    int32_t route[MOST_STONES];
    size_t index;
    EXPECT(frog_check(stones, len, NULL, flags) == FROG_ERR_UNSORTED);
    EXPECT(frog_reachable(stones, len, NULL, flags) == FROG_ERR_UNSORTED);
    EXPECT(frog_shortest_route(stones, len, NULL, route, len, &index) == FROG_ERR_UNSORTED);
    EXPECT(frog_validate(stones, len, &index) == FROG_ERR_UNSORTED && index == read_number());
    EXPECT(frog_can_cross(stones, len) == (strcmp(read_field(), "true") == 0));
}

// Its outputs are on the heap and uninitialised, so that Valgrind sees one that was never written.
static void run(char *line) {
    puts(strtok(line, " "));
    frog_options options = FROG_OPTIONS_INIT;
    options.last_jump = read_number();
    int32_t stones[MOST_STONES];
    const size_t len = read_positions(stones);
    const char *flags = read_field();
    if (strcmp(flags, "unsorted") == 0) {
        run_unsorted(stones, len);
        return;
    }
    EXPECT(frog_validate(stones, len, NULL) == FROG_OK);

    bool crosses, *reachable = malloc(len);
    EXPECT(reachable && frog_reachable(stones, len, &options, reachable) == FROG_OK);
    for (size_t i = 0; i < len; i++) EXPECT(reachable[i] == (flags[i] == '1'));
    EXPECT(frog_check(stones, len, &options, &crosses) == FROG_OK && crosses == reachable[len - 1]);
    EXPECT(options.last_jump > 0 || frog_can_cross(stones, len) == crosses);
    free(reachable);

    int32_t *route = malloc(sizeof stones);
    size_t route_len, bad_index = 0;
    EXPECT(route && frog_shortest_route(stones, len, &options, route, len, &route_len) == FROG_OK);
    EXPECT(route_len == read_number());
    if (crosses) {
        expect_legal(stones, len, (int64_t)options.last_jump, route, route_len);
        EXPECT(frog_validate_route(stones, len, &options, route, route_len, NULL) == FROG_OK);
    }

    uint64_t *counts = malloc(len * sizeof *counts);
    EXPECT(counts);
    const frog_status counted = frog_route_counts(stones, len, &options, counts);
    char *at = read_field();
    for (size_t i = 0; i < len; i++, at++) EXPECT(counts[i] == strtoull(at, &at, 10));
    EXPECT(counted == (counts[0] == UINT64_MAX ? FROG_ERR_COUNT_OVERFLOW : FROG_OK));
    free(counts);

    const char *const faults[] = {"start", "water", "jump", "end"};
    route_len = read_positions(route);
    const frog_status status =
        frog_validate_route(stones, len, &options, route, route_len, &bad_index);
    EXPECT(status == FROG_OK || (status >= FROG_ERR_ROUTE_START && status <= FROG_ERR_ROUTE_END));
    const char *fault = status == FROG_OK ? "ok" : faults[status - FROG_ERR_ROUTE_START];
    EXPECT(strcmp(fault, read_field()) == 0);
    EXPECT(bad_index == read_number());
    free(route);
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    FILE *file = fopen(argv[1], "r");
    EXPECT(file);
    int cases = 0;
    for (char line[8192]; fgets(line, sizeof line, file);) {
        if (line[0] == '#') continue;
        run(line);
        cases++;
    }
    fclose(file);
    EXPECT(cases > 50);
    return 0;
}
