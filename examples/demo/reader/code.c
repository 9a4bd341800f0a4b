#include "reader.h"

#include <string.h>

#define SIGNS "+-*/%<"
// Words that end the name of a function which hands a list on as it is, or only asks about it.
#define HARMLESS                                                                                   \
    "list List array Array of Of vec Vec vector Vector Seq tuple tensor Series sorted from cross " \
    "Cross solve Solution check route Route reachable counts print println log True Equals "       \
    "expect toBe"
// Words within the name of a function or a method that changes a list.
#define CHANGING                                                                                   \
    "append add Add push pop insert Insert insort extend remove Remove erase clear del reverse "   \
    "splice shift shuffle resize emplace assign fill truncate retain drain swap .set"

static bool has_word(const char *name, const char *end, const char *words, bool must_end) {
    for (size_t width; (width = strcspn(words, " ")); words += width + (words[width] == ' ')) {
        for (const char *at = name; (size_t)(end - at) >= width; at++) {
            if (strncmp(at, words, width) == 0 && (!must_end || at + width == end)) return true;
        }
    }
    return false;
}

// Whether this character, in the value that holds the list, is a loop, a call, an index or a sum.
static bool computes(const char *value, const char *at, const char *list) {
    if (strncmp(at, " for ", 5) == 0) return at < list && strpbrk(value, OPENERS) < at;
    if (!strchr("([" SIGNS, *at)) return false;
    const char *left = skip_back(value, at, " "), *name = skip_back(value, left, NAME_CHARACTERS);
    const bool follows_a_bracket = left > value && strchr(CLOSERS, left[-1]);
    // R's c(0, 1) and C++'s stones({0, 1}) are plain lists.
    const bool is_call = left == at && name < at && strncmp(name, "c(", 2) != 0 && at[1] != '{';
    if (*at == '(') return is_call && !has_word(name, at, HARMLESS, true);
    if (*at == '[') return at > list && left == at && follows_a_bracket;
    // Prose has dashes and Markdown has stars, so a sign counts only between two values.
    if (follows_a_bracket && strspn(at + strspn(at, SIGNS " "), DIGITS)) return true;
    const bool precedes_a_value = strspn(at + 1 + strspn(at + 1, " "), NAME_CHARACTERS OPENERS);
    return strchr("+*", *at) && (follows_a_bracket || name < left) && precedes_a_value;
}

// Whether this later use of the list's name, which ends at `after`, changes the list.
static bool changes(const char *text, const char *name, const char *after) {
    const char *before = skip_back(text, name, " (!$&");
    const char *function = skip_back(text, before, NAME_CHARACTERS);
    const bool is_argument = strspn(after, ",)") || strncmp(function, "del ", 4) == 0;
    if (is_argument) return has_word(function, before, CHANGING, false);
    const char *method_end = after + strspn(after, "." NAME_CHARACTERS);
    if (*after == '.') return *method_end == '(' && has_word(after, method_end, CHANGING, false);

    const bool is_item = *after == '[';
    if (is_item) after += strcspn(after, "]" LINE_ENDS);
    after += strspn(after, "] ");
    if (*after && has_word(after, after + 2, is_item ? "++ --" : "<< <-", true)) return true;
    const bool is_keyword = !is_item && strchr("(,", skip_back(text, name, " ")[-1]);
    after += strspn(after, "+-*/%");
    return after[0] == '=' && after[1] != '=' && after[1] != '>' && !is_keyword;
}

// Where this statement starts, or with "=:" among the `stops`, its value. It may span lines.
static const char *start_of(const char *text, const char *at, const char *stops) {
    for (; at > text && !strchr(stops, at[-1]); at--) {
        if (!strchr(LINE_ENDS, at[-1])) continue;
        const char *above = skip_back(text, at, BLANKS);
        if (above == text || !strchr("[(+=", above[-1])) break;
    }
    return at;
}

static void refuse_code(const char *statement, const char *fault) {
    statement += strspn(statement, BLANKS);
    refuse("\"%.*s\" %s the stones, but code is not run; write them out as numbers",
           shown(statement, statement + strcspn(statement, LINE_ENDS)), statement, fault);
}

static void refuse_if_changed(const char *text, const char *at, const char *name, size_t width) {
    for (; *at; at += string_width(text, at)) {
        if (is_name_character(at[-1]) || strncmp(at, name, width) != 0) continue;
        if (is_name_character(at[width]) || !changes(text, at, at + width)) continue;
        refuse_code(start_of(text, at, ";"), "changes");
    }
}

void refuse_unless_written_out(const char *text, const char *open, const char *close) {
    const char *statement = start_of(text, open, ";"), *value = start_of(text, open, ";=:");
    for (const char *at = value; *at && *at != ';'; at += string_width(text, at)) {
        const bool ends_the_line = at > open && strchr(LINE_ENDS, *at);
        if (ends_the_line && !strspn(at + strspn(at, BLANKS), CLOSERS ".+")) break;
        if (computes(value, at, open)) refuse_code(statement, "may compute");
        if (at == open) at = close;
    }
    const char *gap = open + strcspn(open, ",;");
    const bool is_rusts_repeat = strncmp(gap, "; ", 2) == 0 && strpbrk(gap + 1, ",;]") == close;
    if (is_rusts_repeat) refuse_code(statement, "may compute");
    // Whatever the language, the list's name is one of the words before it that such a sign follows.
    for (const char *name = statement; name < open; name++) {
        const size_t width = strspn(name, NAME_CHARACTERS);
        const bool may_name_it = width > 0 && strspn(name + width + strspn(name + width, " "), "=:[{<");
        if (may_name_it) refuse_if_changed(text, close, name, width);
        name += width;
    }
}
