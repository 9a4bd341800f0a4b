// Decides what is a comment: from # or // to the end of the line, and from /* to */.
#include "reader.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// One bit for each byte, from the '\0' before the text. So a reader may step backwards too.
static unsigned char *marks;
static const char *origin;

bool is_in_a_comment(const char *at) {
    const size_t place = (size_t)(at - origin);
    return marks[place / CHAR_BIT] & (1 << place % CHAR_BIT);
}

// Python's 10 // 2, 10 // k and 10 // len(x), or any that a comma ends. But not 10 // the last stone.
static bool is_a_division(const char *slashes) {
    const char *left = slashes - 1, *const right = slashes + 2 + strspn(slashes + 2, " \t");
    while (is_among(*left, " \t")) left--;
    const char *end = right + strcspn(right, "#/\n");
    while (is_among(end[-1], " \t")) end--;
    const size_t name = strspn(right, NAME ".");
    const bool is_a_variable = name == 1 && !is_among(right[1 + strspn(right + 1, " ")], LETTERS);
    const bool is_code = is_digit(*right) || is_a_variable || is_among(right[name], ",([])") || end[-1] == ',';
    return is_among(*left, DIGITS ".") && is_code;
}

// C's #if and #include, and Rust's #[cfg], which decide what a list holds.
static bool is_a_directive(const char *hash) {
    return strncmp(hash, "#if", 3) == 0 || strncmp(hash, "#include", 8) == 0 || strncmp(hash, "#[cfg", 5) == 0;
}

// Such as #N/A, #DIV/0!, #NAME? and the German #NV.
bool is_a_spreadsheets_error(const char *hash) {
    const char *const end = hash + 1 + strcspn(hash + 1, " \t\n,;#)]}");
    const bool is_two_initials = end - hash == sizeof "#N/A" - 1 && hash[2] == '/';
    return is_among(end[-1], "!?") || is_two_initials || follows(end, "#nv");
}

// Where the comment that begins here ends, or NULL if none does.
static const char *end_of_comment(const char *at) {
    // Such as C#, "#1", https:// and tests/*.in.
    if (is_among(at[-1], LETTERS QUOTES ":")) return NULL;
    if (at[0] == '/' && at[1] == '*') {
        const char *const closer = strstr(at + 2, "*/");
        return closer ? closer + 2 : strchr(at, '\0');
    }
    const bool has_slashes = at[0] == '/' && at[1] == '/' && !is_a_division(at);
    // Such as the link [#403](frog.md).
    const bool is_a_reference = is_among(at[-1], "[(") && is_digit(at[1]);
    const bool has_a_hash = at[0] == '#' && !is_a_reference && !is_a_directive(at) && !is_a_spreadsheets_error(at);
    return has_slashes || has_a_hash ? at + strcspn(at, "\n") : NULL;
}

void find_comments(const char *text) {
    origin = text - 1;
    marks = calloc((1 + strlen(text)) / CHAR_BIT + 1, 1);
    if (!marks) require(FROG_ERR_NO_MEMORY);
    for (const char *at = text; (at = strpbrk(at, "#/"));) {
        const char *const end = end_of_comment(at);
        if (!end) at++;
        for (; end && at < end; at++) marks[(at - origin) / CHAR_BIT] |= 1 << (at - origin) % CHAR_BIT;
    }
}
