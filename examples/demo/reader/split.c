// Splits the text into tokens, in one pass from front to back.
#include "../report.h"
#include "comments.h"
#include "text.h"
#include "tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define LONGER_SIGNS                                                                        \
    "... ::: <<- ++= .. :: := :+ +: += -= *= /= %= |= &= ?. .+ .* ** ++ -- << == != <= >= => -> <- |>"

// No rule looks further than this many tokens past the one that it has reached.
enum { EDGES = 4, WIDEST_SIGN = 3 };

typedef struct {
    char *text;
    comment_rule rule;
    bool is_code;
    // Once a search for */ has failed, it is not made again.
    bool may_close_a_comment;
    bool has_a_list_in_a_comment;
    token *row;
    size_t len, room;
} splitter;

static bool is_digit(char character) {
    return isdigit((unsigned char)character);
}

// Whether there is a number right after this opening bracket, unlike the lone one of O(1) or stones[0].
static bool starts_a_list(const char *open, bool follows_a_name) {
    const char *number = open + 1 + strspn(open + 1, BLANKS QUOTES "+-");
    if (!is_digit(*number)) return false;
    const bool is_alone = number[strspn(number, DIGITS)] == closer_of(*open);
    return !is_alone || (*open != '(' && !follows_a_name);
}

// Whether this comment or string has a list in it.
static bool holds_a_list(const char *start, const char *end) {
    for (const char *at = start + 1; at < end; at++) {
        if (strchr(OPENERS, *at) && starts_a_list(at, is_name_character(at[-1]))) return true;
    }
    return false;
}

static token *last_token(const splitter *from) {
    return &from->row[from->len - 1];
}

static void append(splitter *to, token next) {
    if (to->len == to->room) {
        to->room = 2 * to->room + EDGES;
        to->row = resize(to->row, to->room, sizeof *to->row);
    }
    to->row[to->len++] = next;
}

// Adds a number to the numbers before it, if only separators lie between.
static void append_number(splitter *to, token number) {
    token *earlier = last_token(to);
    while (is_separator(earlier)) earlier--;
    if (earlier->kind != NUMBERS) {
        number.count = 1;
        append(to, number);
        return;
    }
    earlier->width = (uint32_t)(number.start + number.width - earlier->start);
    earlier->count++;
    to->len = (size_t)(earlier - to->row) + 1;
}

// Blanks the comment that starts here, if one does.
static bool drop_comment(splitter *in, char *at) {
    const size_t mark = comment_mark_width(in->text, at, in->is_code);
    if (mark == 0) return false;
    const bool is_block = at[0] == '/' && at[1] == '*';
    const char *close = is_block && in->may_close_a_comment ? strstr(at + mark, "*/") : NULL;
    if (is_block && !close) {
        in->may_close_a_comment = false;
        return false;
    }
    const char *end = is_block ? close + strlen("*/") : line_end(at);
    in->has_a_list_in_a_comment |= holds_a_list(at, end);
    memset(at, ' ', (size_t)(end - at));
    return true;
}

static bool drop_comment_mark(splitter *in, char *at) {
    const size_t mark = comment_mark_width(in->text, at, in->is_code);
    memset(at, ' ', mark);
    return mark > 0;
}

// The width of the string that starts here and ends on this line, or 0.
static size_t string_width(const splitter *in, const char *at, const char *end) {
    if (*at != '"' && *at != '\'') return 0;
    const bool is_apostrophe = at > in->text && is_name_character(at[-1]);
    // Lisp writes a list as '(0 1 3).
    if (*at == '\'' && (is_apostrophe || at[1] == '(')) return 0;
    for (const char *close = at + 1; close < end && !strchr(LINE_ENDS, *close); close++) {
        if (*close == *at) return (size_t)(close - at) + 1;
        if (*close == '\\' && !strchr(LINE_ENDS, close[1])) close++;
    }
    return 0;
}

// It may be no stone, as 1.5 and 0x10 are not. numbers.c judges that.
static size_t number_width(const token *previous, const char *at) {
    const bool is_attached_to_a_number = previous->kind == NUMBERS && previous->start + previous->width == at;
    const bool follows_a_value = previous->kind == CLOSER || is_attached_to_a_number;
    const char *end = at + (!follows_a_value && (*at == '-' || *at == '+'));
    if (!is_digit(*end)) return 0;
    while (is_name_character(*end) || *end == '.' || (*end == '+' && tolower(end[-1]) == 'e')) end++;
    return (size_t)(end - at);
}

// Letters outside ASCII make a name of their own, since Chinese puts no blank before `stones`.
static size_t name_width(const char *at) {
    const char *end = at;
    while (is_name_character(*end)) end++;
    if (end > at) return (size_t)(end - at);
    while (*end & 0x80) end++;
    return (size_t)(end - at);
}

static size_t sign_width(const char *at) {
    // An escaped quote starts no string.
    if (at[0] == '\\' && at[1] && strchr("\\" QUOTES, at[1])) return 2;
    size_t width = 1;
    while (width < WIDEST_SIGN && ispunct((unsigned char)at[width]) && at[0] != ',') width++;
    while (width > 1 && !is_among(at, width, LONGER_SIGNS, EXACTLY)) width--;
    return width;
}

static token make_token(token_kind kind, char *start, size_t width) {
    return (token){.kind = kind, .start = start, .width = (uint32_t)width};
}

static token read_token(const splitter *in, char *at, const char *end) {
    size_t width;
    if ((width = number_width(last_token(in), at))) return make_token(NUMBERS, at, width);
    if ((width = name_width(at))) return make_token(NAME, at, width);
    if ((width = string_width(in, at, end))) {
        const bool is_numeric = 1 + strspn(at + 1, DIGITS "+-.,;eE ") == width - 1;
        return make_token(is_numeric && holds_any(at, width, DIGITS) ? NUMBERS : STRING, at, width);
    }
    if (*at == '\n' || *at == '\r') return make_token(LINE_END, at, 1);
    if (strchr(OPENERS, *at)) return make_token(OPENER, at, 1);
    if (strchr(CLOSERS, *at)) return make_token(CLOSER, at, 1);
    return make_token(SIGN, at, sign_width(at));
}

static void split(splitter *to, char *at, const char *end, bool is_quoted) {
    bool (*drop)(splitter *, char *) = to->rule == DROP_COMMENTS ? drop_comment : drop_comment_mark;
    while (at < end) {
        if (*at == ' ' || *at == '\t' || (!is_quoted && drop(to, at))) {
            at++;
            continue;
        }
        // A backslash joins two lines.
        if (at[0] == '\\' && strspn(at + 1, LINE_ENDS) > 0) {
            at += 1 + strspn(at + 1, LINE_ENDS);
            continue;
        }
        token next = read_token(to, at, end);
        next.is_quoted = is_quoted;
        at += next.width;
        if (next.kind == NUMBERS) {
            append_number(to, next);
        } else if (next.kind == STRING && holds_a_list(next.start, at - 1)) {
            append(to, make_token(STRING, next.start, 1));
            split(to, next.start + 1, at - 1, true);
            append(to, make_token(STRING, at - 1, 1));
        } else if (next.kind != LINE_END || last_token(to)->kind != LINE_END) {
            append(to, next);
        }
    }
}

static bool closes(const token *close, const token *open) {
    return *close->start == closer_of(*open->start) && close->is_quoted == open->is_quoted;
}

static void pair_brackets(token *row, size_t len) {
    token **unclosed = resize(NULL, len, sizeof *unclosed);
    size_t depth = 0;
    for (token *at = row; at < row + len; at++) {
        // What a string leaves open stays open.
        while (depth > 0 && unclosed[depth - 1]->is_quoted && !at->is_quoted) depth--;
        if (at->kind == OPENER) unclosed[depth++] = at;
        if (at->kind != CLOSER || depth == 0 || !closes(at, unclosed[depth - 1])) continue;
        token *open = unclosed[--depth];
        open->to_partner = (int32_t)(at - open);
        at->to_partner = -open->to_partner;
    }
    free(unclosed);
}

tokens split_into_tokens(char *text, comment_rule rule) {
    char *end = text + strlen(text);
    splitter to = {.text = text, .rule = rule, .may_close_a_comment = true};
    to.is_code = strpbrk(text, OPENERS) != NULL;
    for (int i = 0; i < EDGES; i++) append(&to, make_token(EDGE, text, 0));
    split(&to, text, end, false);
    for (int i = 0; i < EDGES; i++) append(&to, make_token(EDGE, end, 0));
    pair_brackets(to.row, to.len);
    return (tokens){.first = to.row + EDGES, .has_a_list_in_a_comment = to.has_a_list_in_a_comment};
}

void free_tokens(tokens all) {
    free(all.first - EDGES);
}
