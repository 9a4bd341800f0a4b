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

// Such as 2, k, size + 1, len(x), or anything that a comma ends. But not `the last stone` or `run-up`.
static bool looks_like_code(const char *start) {
    const size_t name = strspn(start, NAME ".");
    const char *const next = start + name + strspn(start + name, " \t"), *end = start + strcspn(start, "#/\n");
    while (is_among(end[-1], " \t")) end--;
    const bool is_a_variable = name == 1 && !is_among(*next, LETTERS);
    const bool has_an_operator = *next == '-' ? !is_among(next[1], LETTERS) : name > 0 && is_among(*next, "+*/%,)]");
    return is_digit(*start) || is_a_variable || has_an_operator || is_among(start[name], "([") || end[-1] == ',';
}

// Python's 10 // 2.
static bool is_a_division(const char *slashes) {
    const char *left = slashes - 1;
    while (is_among(*left, " \t")) left--;
    return is_among(*left, DIGITS ".") && looks_like_code(slashes + 2 + strspn(slashes + 2, " \t"));
}

// These decide what a list holds. An #if is known by its #endif, since a comment may begin with "if".
static bool is_a_directive(const char *hash) {
    const char *const word = hash + 1 + strspn(hash + 1, " \t");
    return begins_with(word, "endif") || begins_with(hash, "#include ") || begins_with(hash, "#[cfg");
}

// Such as #N/A, #DIV/0! and #NAME?, or in other languages #N/D, #I/T and #NV.
bool is_a_spreadsheets_error(const char *hash) {
    const char *const end = hash + 1 + strcspn(hash + 1, " \t\n,;#)]}");
    const bool is_two_initials = end - hash == sizeof "#N/A" - 1 && hash[2] == '/' && is_among(hash[1], "nNI");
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
