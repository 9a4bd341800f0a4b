#include "tokens.h"

#include "text.h"

#include <ctype.h>
#include <string.h>

bool is(const token *at, const char *choices) {
    return is_among(at->start, at->width, choices, EXACTLY);
}

// A part is a run of letters, in which a capital after a small letter starts the next part.
static size_t part_width(const char *part, const char *end) {
    const char *at = part;
    while (at < end && isupper((unsigned char)*at)) at++;
    while (at < end && islower((unsigned char)*at)) at++;
    return at > part ? (size_t)(at - part) : 1;
}

bool has_part(const token *name, const char *words) {
    if (name->kind != NAME) return false;
    const char *end = name->start + name->width;
    for (const char *part = name->start; part < end; part += part_width(part, end)) {
        if (is_among(part, part_width(part, end), words, IN_ANY_CASE)) return true;
    }
    return false;
}

bool has_first_part(const token *name, const char *words) {
    if (name->kind != NAME) return false;
    return is_among(name->start, part_width(name->start, name->start + name->width), words, IN_ANY_CASE);
}

bool is_identifier(const token *at) {
    return at->kind == NAME && is_name_character(*at->start);
}

bool is_same_name(const token *one, const token *other) {
    return one->width == other->width && memcmp(one->start, other->start, one->width) == 0;
}

bool is_separator(const token *at) {
    return at->kind == LINE_END || (at->kind == SIGN && strchr(",;", *at->start));
}

bool is_attached(const token *at) {
    const bool is_beside_a_line_end = at[-1].kind == LINE_END || at->kind == LINE_END;
    // Chinese prose has no blanks, so there it means nothing that two tokens touch.
    const bool follows_other_script = at[-1].kind == NAME && !is_identifier(at - 1);
    return !is_beside_a_line_end && !follows_other_script && at[-1].start + at[-1].width == at->start;
}

const token *before(const token *at) {
    return at[-1].kind == LINE_END ? at - 2 : at - 1;
}

const token *after(const token *at) {
    return at[1].kind == LINE_END ? at + 2 : at + 1;
}

const token *partner(const token *bracket) {
    return bracket->to_partner ? bracket + bracket->to_partner : NULL;
}
