// Judges a pair of brackets by the characters next to it, and by nothing else in the text.
#include "reader.h"

#include <string.h>

// Markdown writes \[0, 1\], and a line of code that goes on may end in a backslash.
#define BLANKS " \t\\"
#define NAME LETTERS DIGITS "_"
#define QUOTES "\"'`"
#define LAST_ASCII 127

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
    const char *const end = opener - (opener[-1] == '\\');
    const bool touches_a_name = is_among(end[-1], NAME ".)]>!") || (unsigned char)end[-1] > LAST_ASCII;
    const bool is_rs_c = follows(end, "c") && !is_among(end[-2], NAME);
    const bool makes_a_list = is_rs_c || follows(end, "of") || follows(end, "list") || follows(end, "array");
    const bool takes_indexes = follows(end, "indexof") || follows(end, "sublist") || follows(end, "subarray");
    return *opener == '(' && touches_a_name && (takes_indexes || !makes_a_list);
}

// A mark that begins a line, even of a quotation or a comment, unless that line goes on with code.
static bool is_bullet(const char *at) {
    if (!is_among(*at, "-*+") || !is_line_break(*before(at, BLANKS ">#/*"))) return false;
    const bool is_indented = at[-1] != '\n' && *before(at, BLANKS) == '\n';
    const bool adds = *at == '+' && (is_indented || at[1] != ' ');
    const bool multiplies = is_digit(*after(at, BLANKS)) && strchr(")\n", *after(at, BLANKS DIGITS));
    return !adds && !multiplies && *before(at, " \t\n") != '\\';
}

// These are none: Markdown's ** and *Input:*, either end of a /* comment */, and C++.
static bool is_operator(const char *at) {
    if (!is_among(*at, "+*") || is_bullet(at) || follows(at + 1, "c++")) return false;
    return *at == '+' || !(is_among(at[-1], "*/:") || is_among(at[1], "*/"));
}

// A name in front belongs to the brackets, as in vec![0, 1] and List.of(0, 1).
static const char *before_the_name(const char *opener) {
    return before(before(opener, NAME ".:<>!&\\") + 1, BLANKS "\n");
}

bool is_operand(const char *opener, const char *closer) {
    const char *left = before_the_name(opener), *right = after(closer, BLANKS "\n");
    // Parentheses that leave it a list belong to it too, as in np.array([0, 1]) * 2.
    while (*left == '(' && *right == ')') {
        if (is_call(left) && !follows(left, "sorted") && !follows(left, "tuple")) break;
        left = before_the_name(left);
        right = after(right, BLANKS "\n");
    }
    if (*left == '=' && is_among(left[-1], "+*")) left--;
    return is_operator(left) || is_operator(right);
}

// This leaves out an index, a footnote, Go's [3]int, 2^{31}, and the set in seen = {0}.
bool stands_as_a_value(const char *opener, const char *closer) {
    const char *left = before(opener, BLANKS), *right = after(closer, BLANKS);
    const bool is_before_a_comment = *right == '#' || strncmp(right, "//", 2) == 0;
    if (!is_among(*right, ",;]})|" QUOTES) && !is_line_break(*right) && !is_before_a_comment) return false;
    if (*opener == '[') return is_among(*left, "[{(=:,!&|" QUOTES) || is_line_break(*left) || is_bullet(left);
    const bool follows_a_type = is_among(opener[-1], LETTERS DIGITS ">") || *left == ']';
    return *opener == '{' && (follows_a_type || *before(opener, BLANKS "\n") == '\0' || *right == ';');
}
