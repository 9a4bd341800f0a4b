// Draws a river that is narrow enough for a terminal.
#include "show.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_SPAN = 72,
    // No jump within that span is longer than 11, so none from there comes down further off.
    MOST_POSITIONS = MOST_SPAN + 12 + 1,
    MOST_SCALE = 4,
    MOST_LABEL = sizeof "-2147483648",
    ROW_SIZE = MOST_POSITIONS + MOST_LABEL + 1
};

enum { WATER = '~', ON_ROUTE = 'O', IN_REACH = 'o', OUT_OF_REACH = 'x', SPLASH = '*' };

static const struct {
    char mark;
    const char *meaning;
} LEGEND[] = {{ON_ROUTE, "the route"},
              {IN_REACH, "within reach"},
              {OUT_OF_REACH, "out of reach"}};

// Writes a stone's position from this column on. False if that would touch another label.
static bool label(char *labels, int column, int32_t stone) {
    char text[MOST_LABEL];
    const int width = sprintf(text, "%ld", (long)stone);
    const int first = column > 0 ? column - 1 : 0;
    const bool has_room = first + (int)strspn(labels + first, " ") > column + width;
    if (has_room) memcpy(labels + column, text, (size_t)width);
    return has_room;
}

static void print_row(const char *row) {
    int width = (int)strlen(row);
    while (width > 0 && row[width - 1] == ' ') width--;
    printf("%.*s\n", width, row);
}

static void print_legend(const char *river) {
    const char *gap = "";
    for (size_t i = 0; i < sizeof LEGEND / sizeof LEGEND[0]; i++) {
        if (!strchr(river, LEGEND[i].mark)) continue;
        printf("%s%c %s", gap, LEGEND[i].mark, LEGEND[i].meaning);
        gap = "   ";
    }
    printf("\n");
    if (strchr(river, SPLASH)) printf("%c where the next jump lands\n", SPLASH);
}

void draw(const int32_t *stones, const bool *reachable, size_t len, const int32_t *route,
          size_t route_len) {
    const int32_t first = stones[0];
    const int64_t span = (int64_t)stones[len - 1] - first;
    if (span == 0 || span > MOST_SPAN) return;

    char marks[MOST_POSITIONS];
    memset(marks, WATER, sizeof marks);
    for (size_t i = 0; i < len; i++) {
        marks[stones[i] - first] = reachable[i] ? IN_REACH : OUT_OF_REACH;
    }
    for (size_t i = 0; i < route_len; i++) marks[route[i] - first] = ON_ROUTE;
    const int furthest = route[route_len - 1] - first;
    const int jump = route_len > 1 ? route[route_len - 1] - route[route_len - 2] : 0;
    for (int next = jump > 1 ? jump - 1 : 1; furthest < span && next <= jump + 1; next++) {
        marks[furthest + next] = SPLASH;
    }

    // The frog may come down beyond the last stone.
    int last = MOST_POSITIONS - 1;
    while (marks[last] == WATER) last--;
    int scale = MOST_SCALE;
    while (scale > 1 && last * scale > MOST_SPAN) scale--;

    char jumps[ROW_SIZE] = "", river[ROW_SIZE] = "", labels[ROW_SIZE] = "";
    memset(jumps, '-', (size_t)(furthest * scale));
    memset(river, WATER, (size_t)(last * scale));
    memset(labels, ' ', ROW_SIZE - 1);
    for (int position = 0; position <= last; position++) river[position * scale] = marks[position];
    // The stone on which the frog is stuck comes first, and the one that it missed may need a row.
    int missed = furthest;
    while (missed < span && marks[missed] != OUT_OF_REACH) missed++;
    bool missed_needs_a_row = false;
    if (furthest < span) {
        label(labels, furthest * scale, first + furthest);
        missed_needs_a_row = !label(labels, missed * scale, first + missed);
    }
    for (size_t i = 0; i < route_len; i++) {
        jumps[(route[i] - first) * scale] = '+';
        label(labels, (route[i] - first) * scale, route[i]);
    }

    printf("\n%s\n%s\n", jumps, river);
    print_row(labels);
    if (missed_needs_a_row) printf("%*s%ld\n", missed * scale, "", (long)first + missed);
    print_legend(river);
}
