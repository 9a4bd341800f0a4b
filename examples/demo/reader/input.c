// Reads the text, splits it into tokens, and takes the stones from a list in brackets or else from
// its lines. steps.h says which file does what.
#include "expression.h"
#include "reader.h"
#include "steps.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// How many characters are neither blanks, separators nor quotes.
static size_t count_content(const char *text) {
    bool is_filler[UCHAR_MAX + 1] = {false};
    for (const char *at = SEPARATORS QUOTES; *at; at++) is_filler[(unsigned char)*at] = true;
    size_t count = 0;
    for (; *text; text++) count += !is_filler[(unsigned char)*text];
    return count;
}

// Whether the only list is in a comment, and nothing else could be the river.
static bool is_pasted_comment(tokens all) {
    if (!all.has_a_list_in_a_comment) return false;
    for (const token *at = all.first; at->kind != EDGE; at++) {
        const bool assigns_stones = name_assigned_by(at) && is(name_assigned_by(at), "stones");
        if (at->kind == NUMBERS || assigns_stones) return false;
    }
    return true;
}

static tokens split_without_comments(char *text) {
    const size_t size = strlen(text) + 1;
    char *with_comments = memcpy(resize(NULL, size, 1), text, size);
    tokens all = split_into_tokens(text, DROP_COMMENTS);
    if (is_pasted_comment(all)) {
        free_tokens(all);
        all = split_into_tokens(memcpy(text, with_comments, size), DROP_ONLY_THEIR_MARKS);
    }
    free(with_comments);
    return all;
}

static reading read_list(const token *open) {
    reading taken = {.open = open, .source = open->start + 1};
    *partner(open)->start = '\0';
    taken.stones = read_numbers(taken.source, true, &taken.len);
    return taken;
}

static void refuse_no_stones(void) {
    refuse("there are no stones; give their positions. " HOW_TO_GIVE_A_FILE);
}

int32_t *read_stones(int argc, char **argv, size_t *len) {
    char *text = read_text(argc, argv);
    const size_t content = count_content(text);
    const char *top = text + strspn(text, BLANKS);
    const tokens all = split_without_comments(text);
    const bool is_under_a_comment = *top == ' ';
    if (!find_number(text, text + strlen(text))) refuse_no_stones();

    const token *open = choose_list(all.first);
    const reading taken = open ? read_list(open) : read_lines(text, is_under_a_comment);
    if (taken.len == 0) refuse_no_stones();
    if (!open) refuse_if_in_thousands(taken.source);
    const size_t brackets = open ? strlen("[]") : 0;
    note_any_doubt(taken, all, count_content(taken.source) + brackets == content);
    free_tokens(all);
    free(text);
    *len = taken.len;
    return taken.stones;
}
