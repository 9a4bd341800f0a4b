// Works out the layout: a list in brackets, a column under a header, or plain numbers, which may
// begin with their count.
#include "reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Blanks the fences of a Markdown code block, and the line that tells Excel the separator.
static void blank_markup(char *text) {
    for (char *line = text; *line; line = next_line(line)) {
        const size_t width = (size_t)(line_end(line) - line);
        const bool is_fence = strncmp(line, "```", 3) == 0 || strncmp(line, "~~~", 3) == 0;
        const bool is_for_excel = strncmp(line, "sep=", 4) == 0;
        if ((is_fence || is_for_excel) && !find_number(line, line + width))
            memset(line, ' ', width);
    }
}

// What programs write in place of a value, and digits that are not ASCII, must not pass for words.
static bool is_bad_value(char *line) {
    static const char *const marks[] = {"nan",  "na",  "n/a",  "null",
                                        "none", "inf", "-inf", "infinity"};
    const char *full_width = "\xEF\xBC";
    char word[sizeof "-infinity"] = "";
    line += *line == '"';
    const size_t width = strcspn(line, SEPARATORS "\"");
    for (size_t i = 0; i < width && i + 1 < sizeof word; i++) {
        word[i] = (char)tolower((unsigned char)line[i]);
    }
    for (size_t i = 0; i < sizeof marks / sizeof marks[0]; i++) {
        if (strcmp(word, marks[i]) == 0) return true;
    }
    const bool is_spreadsheet_error = line[0] == '#' && isupper((unsigned char)line[1]);
    return is_spreadsheet_error || strncmp(line, full_width, strlen(full_width)) == 0;
}

// Words without a number. In UTF-16, letters that are not ASCII have become '?'.
static bool is_header(char *line, const char *end) {
    if (find_number(line, end) || is_bad_value(line)) return false;
    while (line < end && !isalpha((unsigned char)*line) && *line != '?' && !(*line & 0x80)) line++;
    return line < end;
}

// Whether it is a spreadsheet's empty row, such as `,,` or `""`.
static bool is_empty_row(char *line) {
    return *line && line + strspn(line, " \t,;\"") >= line_end(line);
}

// Skips a label such as `stones =` or `stones:`, if there is one.
static char *skip_label(char *line) {
    char *sign = line + strcspn(line, "=:" LINE_ENDS);
    return (*sign == '=' || *sign == ':') && is_header(line, sign) ? sign + 1 : line;
}

// Whether a header could name the numbers of this row, with a cell or a word for each. The empty
// cells that pad a title name nothing.
static bool names_columns(char *header, char *row) {
    const char *after_first_cell = header + strcspn(header, ",;\t" LINE_ENDS);
    const char *end = line_end(header);
    if (after_first_cell == end) return count_items(row) == count_items(header);
    return after_first_cell + strspn(after_first_cell, SEPARATORS QUOTES) < end;
}

static bool has_rows(char *text) {
    char *row = find_row(text);
    return row && find_row(next_line(row));
}

static void refuse_columns(char *body, char *row) {
    refuse_if_in_thousands(body);
    refuse("there are several columns, as in \"%.*s\"; keep one, with a plain number a line",
           shown(row, line_end(row)), row);
}

// The stones, and the text that they were read from.
typedef struct {
    int32_t *stones;
    size_t len;
    char *source;
} reading;

static reading read_plain(char *text, bool in_brackets) {
    reading taken = {.source = text};
    taken.stones = read_numbers(text, in_brackets, &taken.len);
    return taken;
}

static reading read_counted(char *text) {
    reading taken = read_plain(text, false);
    taken.source = drop_counts(text, taken.stones, &taken.len);
    return taken;
}

// Under a header there is one column, one row that it does not name, or a count and the stones.
static reading read_under(char *header, char *body) {
    // An empty cell under the header is a missing stone, unlike one between titles.
    char *empty_cell = memchr(line_end(header), '"', (size_t)(body - line_end(header)));
    if (empty_cell) body = empty_cell;
    char *row = find_row(body);
    if (!row) {
        // What is left of the other columns is empty.
        for (char *at = body; (at = strpbrk(at, ",;"));) *at = ' ';
    } else if (row == body && (count_items(next_line(row)) > 0 || names_columns(header, row))) {
        refuse_columns(body, row);
    }
    const reading taken = read_counted(body);
    if (row && row != body && taken.source == body) {
        refuse_columns(body, row);
    }
    return taken;
}

// A title may hold numbers, after a word. But `stones: 0 1 3` is a river.
static bool is_title(char *line) {
    const char *number = find_number(line, line_end(line));
    char *values = skip_label(line);
    const bool is_river =
        count_items(values) > 1 && values + strspn(values, DIGITS " \t,;") >= line_end(line);
    return number && !is_river && is_header(line, number);
}

// The last line of words above the numbers, or NULL.
static char *find_header(char *top, bool is_under_a_comment) {
    char *header = NULL;
    for (char *line = top; *line; line = next_line(line)) {
        if (is_header(line, line_end(line))) {
            header = line;
        } else if (!is_title(line) && !((line > top || is_under_a_comment) && is_empty_row(line))) {
            break;
        }
    }
    return header;
}

// A comment above the numbers may be the header of a table.
static reading read_lines(char *text, bool is_under_a_comment) {
    char *body = text + strspn(text, BLANKS);
    char *header = find_header(body, is_under_a_comment);
    if (header) body = next_line(header);
    while (header && is_empty_row(body)) body = next_line(body);
    if (skip_label(body) != body) return read_plain(skip_label(body), false);
    if (is_under_a_comment && find_row(body) == body && has_rows(body)) refuse_columns(body, body);
    return header ? read_under(header, body) : read_counted(body);
}

// How many characters are neither blanks, separators nor quotes.
static size_t count_content(const char *text) {
    size_t count = 0;
    for (; *text; text++) count += !strchr(SEPARATORS QUOTES, *text);
    return count;
}

// Why these stones may not be what the user meant, or NULL. Whatever guess has left text out, it
// shows here, so no layout needs a note of its own.
static const char *doubt_about(reading taken, bool in_brackets, size_t content) {
    const size_t brackets = in_brackets ? strlen("[]") : 0;
    if (count_content(taken.source) + brackets < content) return "the rest was left out";
    if (in_brackets) return NULL;
    if (has_rows(taken.source)) return "the rows were joined; if they are a table, keep one column";
    if (looks_like_a_count(taken.source, taken.stones, taken.len)) {
        return "the first was taken as a stone; if it is their count, remove it";
    }
    const bool may_run_together = taken.len == 1 && taken.stones[0] > 9;
    return may_run_together ? "put a space or a comma between positions" : NULL;
}

static void refuse_no_stones(void) {
    refuse("there are no stones; give their positions. " HOW_TO_GIVE_A_FILE);
}

int32_t *read_stones(int argc, char **argv, size_t *len) {
    char *text = read_text(argc, argv);
    const size_t content = count_content(text);
    const char *top = text + strspn(text, BLANKS);
    blank_comments(text);
    const bool is_under_a_comment = *top == ' ';
    blank_markup(text + strspn(text, BLANKS));
    if (!find_number(text, text + strlen(text))) refuse_no_stones();

    char *list = cut_out_list(text);
    const reading taken = list ? read_plain(list, true) : read_lines(text, is_under_a_comment);
    if (taken.len == 0) refuse_no_stones();
    if (!list) refuse_if_in_thousands(taken.source);
    const char *doubt = doubt_about(taken, list != NULL, content);
    if (doubt) note_stones(taken.stones, taken.len, doubt);
    free(text);
    *len = taken.len;
    return taken.stones;
}
