// Finds a later statement that begins with a list's name, and changes the list.
#include "evidence.h"

#define ASSIGNMENTS "= <- <<- += -= *= /= %= |= &= ++= << ++"

// How far a rule looks along a line. Enough for `stones = new ArrayList<>(stones)`.
enum { MOST_TOKENS_AWAY = 16 };

static bool is_a_member(const token *name) {
    return is(name - 1, ". ->") && is_attached(name);
}

// The colon of `for x in more:`, unlike that of `Explanation:`.
static bool ends_a_condition(const token *colon) {
    if (!is(colon, ":")) return false;
    for (const token *at = colon; colon - at < MOST_TOKENS_AWAY; at--) {
        if (at->kind == LINE_END || at->kind == EDGE) break;
        if (is(at, "if elif else for while try")) return true;
    }
    return false;
}

static bool begins_a_statement(const token *name) {
    const token *previous = is_a_member(name) ? name - 3 : name - 1;
    if (is(previous, "$ @")) previous--;
    // A line may go on with the arguments of a call.
    if (previous->kind == LINE_END) return !is(previous - 1, "( [ , <<");
    const bool is_a_prompt = is(previous, ">") && !opening_angle(previous);
    return is_a_prompt || ends_a_condition(previous) || is(previous, "; { } ) => do then else");
}

static bool ends_a_statement(const token *at) {
    return is_separator(at) || at->kind == EDGE || is(at, "}");
}

// The last token of `stones.copy()` or `stones[:]`, or else the name itself.
static const token *with_any_copying(const token *name) {
    const token *method = method_after(name);
    if (method && is(method, "copy clone sorted tolist toList") && is(method + 2, ")")) return method + 2;
    return is_whole_slice(name + 1) ? name + 3 : name;
}

// stones = sorted(stones)
static bool gets_itself_back(const token *name) {
    const token *sign = name + 1, *again = sign;
    while (!is_same_name(again, name)) {
        if (again->kind == EDGE || again - sign == MOST_TOKENS_AWAY) return false;
        again++;
    }
    const expression value = expression_around(again, with_any_copying(again));
    return is(sign, "= <-") && value.first == after(sign) && ends_a_statement(value.last + 1);
}

static bool is_assigned_to(const token *name) {
    const token *sign = name + 1;
    // MATLAB shows a list's value so.
    const bool is_an_echo = sign[1].kind == LINE_END && sign[2].kind == NUMBERS;
    return is(sign, ASSIGNMENTS) && !is_an_echo && !gets_itself_back(name);
}

// stones[2] = 9, and also stones[1], stones[2] = 2, 9
static bool is_item_assigned_to(const token *open) {
    const token *next = partner(open) + 1;
    if (is(next, ",") && is(next + 2, "[") && partner(next + 2)) return is(partner(next + 2) + 1, "=");
    return is(next, ASSIGNMENTS " --");
}

static bool is_changing_call(const token *method) {
    const token *next = method + 1;
    // Ruby's stones.map! and stones.pop
    if (is(next, "!")) return has_first_part(method, MAKING_METHODS);
    if (!is(next, "(") || !partner(next)) return is(method, CHANGING_METHODS) && !is(next, ".");
    return has_first_part(method, CHANGING_METHODS) || is_item_assigned_to(next);
}

static bool changes(const token *name) {
    if (method_after(name)) return is_changing_call(method_after(name));
    if (is(name + 1, "[ (") && partner(name + 1)) return is_item_assigned_to(name + 1);
    return is_assigned_to(name);
}

// A whole statement of stones.clear() or stones = null
static bool discards(const token *name) {
    const token *method = method_after(name);
    if (method) return is(method, "clear Clear") && is(method + 2, ")") && ends_a_statement(method + 3);
    return is(name + 1, "= <-") && is(name + 2, "null NULL nullptr nil None") && ends_a_statement(name + 3);
}

// Under a problem's `Input: stones = [0, 1]`, the words `stones[0] = 0` only state a fact.
static bool describes_an_example(const token *at, const token *name) {
    const bool is_an_input = is(name - 2, "Input") && is(name - 1, ":") && !is_identifier(name - 3);
    const token *subject_end = is(at + 1, "[") && partner(at + 1) ? partner(at + 1) : at;
    return is_an_input && is(subject_end + 1, "=");
}

const token *find_change(expression list) {
    const token *name = assigned_name(list) ? assigned_name(list) : constructed_name(list);
    if (!name) return NULL;
    bool was_used = false;
    // To discard a list after its use changes no river, unless the name is used again.
    const token *clean_up = NULL;
    for (const token *at = list.last; at->kind != EDGE; at++) {
        if (!is_same_name(at, name) || at->is_quoted != name->is_quoted) continue;
        if (is_a_member(at) != is_a_member(name)) continue;
        const bool is_another_variable = is(at - 1, "let mut var val const") || is(at + 1, ":=");
        if (is_another_variable) break;
        if (clean_up) return clean_up;
        if (!begins_a_statement(at)) {
            was_used = true;
        } else if (was_used && discards(at)) {
            clean_up = at;
        } else if (changes(at) && !describes_an_example(at, name)) {
            return at;
        }
    }
    return NULL;
}
