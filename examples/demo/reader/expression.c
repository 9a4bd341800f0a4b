#include "expression.h"

// Functions and types that give back the list that they are given.
#define WRAPPERS                                                                                   \
    "list tuple set sorted array asarray tensor Series vector Vec from of asList listOf List Array " \
    "ArrayList deque integer"

// Real code stays within these, and they keep the time spent on each list constant.
enum { MOST_TOKENS_IN_A_TYPE = 16, MOST_WRAPPERS = 4 };

const token *opening_angle(const token *at) {
    if (!is(at, ">")) return NULL;
    int depth = 0;
    for (int step = 0; step < MOST_TOKENS_IN_A_TYPE; step++, at--) {
        if (at->kind == EDGE || at->kind == LINE_END) break;
        depth += is(at, ">") - is(at, "<");
        if (depth == 0) return at[-1].kind == NAME || is(at - 1, "::") ? at : NULL;
    }
    return NULL;
}

// The start of the piece of a type or of a callee that stands before `first`, or NULL.
static const token *piece_before(const token *first) {
    const token *piece = first - 1;
    if (is(piece, "new")) return piece;
    if (opening_angle(piece)) return opening_angle(piece);
    // `new int[] {`, `(int[]) {` and `range (` may have a blank. `return [` has no callee.
    const bool may_stand_apart = is(first, "{ (");
    if (!is_attached(first) && !may_stand_apart) return NULL;
    if (piece->kind == CLOSER) return partner(piece);
    return piece->kind == NAME || is(piece, ". :: ! & $ @ '") ? piece : NULL;
}

// Goes back over the `new int[]`, `vec!` or `np.array` before this token.
static const token *with_prefix(const token *first) {
    for (int step = 0; step < MOST_TOKENS_IN_A_TYPE && piece_before(first); step++) {
        first = piece_before(first);
    }
    return first;
}

const token *callee(const token *open) {
    const token *angle = opening_angle(open - 1);
    return angle ? angle - 1 : open - 1;
}

const token *method_after(const token *last) {
    const token *dot = after(last);
    return is(dot, ". ?. ->") && is_attached(dot + 1) && dot[1].kind == NAME ? dot + 1 : NULL;
}

bool is_whole_slice(const token *open) {
    return is(open, "[") && is(open + 1, ": ..") && is(open + 2, "]");
}

static const token *name_after_a_type(const token *open) {
    return open[-1].kind == NAME && opening_angle(open - 2) && !is_attached(open - 1) ? open - 1 : NULL;
}

// Whether the round brackets that open here hold this list, and give it back as it is.
static bool hands_on(const token *open, expression list) {
    if (!is(open, "(") || !partner(open)) return false;
    const token *next = after(list.last);
    const bool has_options = is(next, ",") && is(after(next) + 1, "=");
    if (is(next, ",")) next = after(next);
    if (next != partner(open) && !has_options) return false;
    const bool only_groups = !piece_before(open);
    return only_groups || is(callee(open), WRAPPERS) || name_after_a_type(open);
}

expression expression_around(const token *first, const token *last) {
    expression list = {.first = with_prefix(first), .last = last, .open = first};
    for (int step = 0; step < MOST_WRAPPERS && hands_on(before(list.first), list); step++) {
        const token *open = before(list.first);
        list = (expression){.first = with_prefix(open), .last = partner(open), .open = open};
    }
    return list;
}

// The name in the declaration that ends with this token, or NULL.
static const token *declared_name(const token *last) {
    const token *bracket = is(last, "]") ? partner(last) : opening_angle(last);
    const token *start = with_prefix(bracket ? bracket : last);
    // `Input: stones` has a colon too, but no type.
    const bool ends_in_a_type = bracket || is(last, "list tuple ndarray List Array IntArray");
    const token *name = last;
    if (ends_in_a_type && is(start - 1, ":")) {
        name = start - 2;  // stones: List[int]
    } else if (bracket) {
        name = bracket - 1;  // int stones[8]
    } else if (is(start, "[") && is(start - 2, "var")) {
        name = start - 1;  // var stones []int
    }
    return name->kind == NAME ? name : NULL;
}

const token *name_assigned_by(const token *sign) {
    return is(sign, "= := <-") ? declared_name(before(sign)) : NULL;
}

const token *assigned_name(expression list) {
    return name_assigned_by(before(list.first));
}

const token *constructed_name(expression list) {
    if (name_after_a_type(list.open)) return name_after_a_type(list.open);
    const bool follows_a_type = list.first[-1].kind == NAME && !is(list.first, "new");
    return follows_a_type && is(list.open, "{") && is_attached(list.open) ? declared_name(list.open - 1) : NULL;
}

const token *label(expression list) {
    const token *sign = before(list.first);
    return is(sign, ": => ==") ? before(sign) : NULL;
}
