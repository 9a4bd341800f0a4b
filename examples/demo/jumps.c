// The library says where the frog lands, but not how fast. Trial stones further on cannot tell
// either, since a faster frog lands on them from further back. So this follows the jumps themselves,
// for 64 positions at a time, as docs/engine.md describes for the sweep.
#include "jumps.h"

#include "report.h"

#include <stdbool.h>
#include <stdlib.h>

enum { WORD_BITS = 64, LONGEST_JUMP = FROG_MAX_LAST_JUMP + 1, MOST_RING_WORDS = 2048 };

// The positions in one word on which jumps of one length land, a bit each.
typedef struct {
    uint32_t jump;
    uint64_t landings;
} lane;

typedef struct {
    uint64_t stones;
    lane *lanes;
    size_t count, room;
} word;

// The words that a jump may come down in. They are a power of two, and fewer stay in the cache.
static word ring[MOST_RING_WORDS];
static uint32_t ring_words;

// In the word at hand, for each jump: the positions that it may leave.
static uint64_t takeoffs[LONGEST_JUMP + 1];
// The jumps that have any.
static uint32_t leaving[LONGEST_JUMP];

static word *word_at(uint32_t place) {
    return &ring[place & (ring_words - 1)];
}

// A jump of k takes a run-up of over k * k / 2, and may touch two words.
static void size_the_ring(uint32_t span) {
    for (ring_words = 2;; ring_words *= 2) {
        const uint64_t too_long = (ring_words - 1) * WORD_BITS;
        if (too_long * too_long / 2 > span) return;
    }
}

static inline void land(uint32_t place, uint32_t jump, uint64_t positions) {
    word *to = word_at(place);
    if (!(positions & to->stones)) return;
    if (to->count == to->room) {
        to->room = 2 * to->room + 1;
        to->lanes = resize(to->lanes, to->room, sizeof *to->lanes);
    }
    to->lanes[to->count++] = (lane){jump, positions & to->stones};
}

// Turns the lanes that have landed in a word into takeoffs. Returns how many jumps are leaving.
static size_t collect(word *here) {
    size_t count = 0;
    for (size_t i = 0; i < here->count; i++) {
        const lane landed = here->lanes[i];
        for (uint32_t jump = landed.jump > 1 ? landed.jump - 1 : 1; jump <= landed.jump + 1; jump++) {
            if (!takeoffs[jump]) leaving[count++] = jump;
            takeoffs[jump] |= landed.landings;
        }
    }
    here->count = 0;
    return count;
}

// Makes every jump from one word, and notes in `is_possible` those that leave `watched`.
static void leave(uint32_t place, uint64_t watched, bool *is_possible) {
    word *here = word_at(place);
    // A short jump may land in the same word, so there are rounds. It need be made only once.
    uint64_t made[WORD_BITS] = {0};
    while (here->count > 0) {
        const size_t count = collect(here);
        for (size_t i = 0; i < count; i++) {
            const uint32_t jump = leaving[i], words = jump / WORD_BITS, bits = jump % WORD_BITS;
            uint64_t from = takeoffs[jump];
            takeoffs[jump] = 0;
            if (words == 0) {
                from &= ~made[jump];
                made[jump] |= from;
            }
            if (from & watched) is_possible[jump] = true;
            land(place + words, jump, from << bits);
            if (bits > 0) land(place + words + 1, jump, from >> (WORD_BITS - bits));
        }
    }
    here->stones = 0;
}

static uint32_t word_of(const int32_t *stones, size_t index) {
    return ((uint32_t)stones[index] - (uint32_t)stones[0]) / WORD_BITS;
}

static uint64_t bit_of(const int32_t *stones, size_t index) {
    return UINT64_C(1) << ((uint32_t)stones[index] - (uint32_t)stones[0]) % WORD_BITS;
}

int32_t *jumps_from_the_last(const int32_t *stones, size_t len, size_t *count) {
    static bool is_possible[LONGEST_JUMP + 1];
    size_the_ring((uint32_t)stones[len - 1] - (uint32_t)stones[0]);
    size_t loaded = 0;
    for (size_t stone = 0; stone < len; stone++) {
        const uint32_t place = word_of(stones, stone);
        for (; loaded < len && word_of(stones, loaded) < place + ring_words; loaded++) {
            word_at(word_of(stones, loaded))->stones |= bit_of(stones, loaded);
        }
        if (stone == 0) land(place, 0, bit_of(stones, 0));
        const uint64_t watched = place == word_of(stones, len - 1) ? bit_of(stones, len - 1) : 0;
        if (word_at(place)->stones) leave(place, watched, is_possible);
    }

    int32_t *jumps = resize(NULL, LONGEST_JUMP, sizeof *jumps);
    *count = 0;
    for (int32_t jump = 1; jump <= LONGEST_JUMP; jump++) {
        if (is_possible[jump]) jumps[(*count)++] = jump;
    }
    return jumps;
}
