// Judges a pair of brackets by the characters next to it, and by nothing else in the text.
#include "reader.h"

#include <string.h>

// Markdown writes \[0, 1\], and a line of code that goes on may end in a backslash.
#define BLANKS " \t\\"
#define NAME LETTERS DIGITS "_"
#define QUOTES "\"'`"

// The nearest character on that side that is not among those to be skipped.
static const char *before(const char *at, const char *skipped) {
    while (is_among(at[-1], skipped)) at--;
    return at - 1;
}

static const char *after(const char *at, const char *skipped) {
    return at + 1 + strspn(at + 1, skipped);
}

static bool is_line_break(char character) {
    return character == '\n' || character == '\0';
}

bool is_call(const char *opener) {
    if (*opener != '(' || !is_among(opener[-1], NAME ")]>!")) return false;
    const bool is_rs_c = opener[-1] == 'c' && !is_among(opener[-2], NAME);
    const bool makes_a_list = follows(opener, "of") || follows(opener, "list") || follows(opener, "array");
    const bool takes_indexes =
        follows(opener, "indexof") || follows(opener, "sublist") || follows(opener, "subarray");
    return takes_indexes || !(makes_a_list || is_rs_c);
}

// It begins a line, or a line of a quotation or a comment. An indented + goes on with a sum instead.
static bool is_bullet(const char *at) {
    if (*at == '+' && at[-1] != '\n' && *before(at, BLANKS) == '\n') return false;
    return is_among(*at, "-*+") && is_line_break(*before(at, BLANKS ">#/*"));
}

static bool is_operator(const char *at) {
    if (!is_among(*at, "+*") || is_bullet(at)) return false;
    // Markdown's ** is none, and nor is either end of a /* comment */.
    return *at == '+' || !(is_among(at[-1], "*/") || is_among(at[1], "*/"));
}

bool is_operand(const char *opener, const char *closer) {
    // A name in front is a part of the list, as in vec![0, 1] and List.of(0, 1).
    const char *left = before(before(opener, NAME ".!") + 1, BLANKS "\n");
    const char *right = after(closer, BLANKS "\n");
    // So is whatever only wraps it, as in np.array([0, 1]) * 2.
    while (*left == '(' && *right == ')' && !is_call(left)) {
        left = before(before(left, NAME ".") + 1, BLANKS "\n");
        right = after(right, BLANKS "\n");
    }
    if (*left == '=' && is_among(left[-1], "+*")) left--;
    return is_operator(left) || is_operator(right);
}

// This leaves out an index, a footnote, Go's [3]int, 2^{31}, and the set in seen = {0}.
bool stands_as_a_value(const char *opener, const char *closer) {
    const char *left = before(opener, BLANKS), *right = after(closer, BLANKS);
    const bool is_before_a_comment = *right == '#' || strncmp(right, "//", 2) == 0;
    if (!is_among(*right, ",;]})" QUOTES) && !is_line_break(*right) && !is_before_a_comment) return false;
    if (*opener == '[') return is_among(*left, "[{(=:,!" QUOTES) || is_line_break(*left) || is_bullet(left);
    const bool touches_a_type = is_among(opener[-1], LETTERS DIGITS "]>");
    return *opener == '{' && (touches_a_type || *before(opener, BLANKS "\n") == '\0' || *right == ';');
}
