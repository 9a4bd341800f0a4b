// Works out the layout of stones that are not in brackets: a column under a header, or plain numbers,
// which may begin with their count.
#include "comments.h"
#include "steps.h"

#include <ctype.h>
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
    const char *marks = "nan na n/a null none inf -inf infinity", *full_width = "\xEF\xBC";
    line += *line == '"';
    if (is_among(line, strcspn(line, SEPARATORS "\""), marks, IN_ANY_CASE)) return true;
    const bool may_be_an_error = line[0] == '#' && isupper((unsigned char)line[1]);
    if (may_be_an_error || is_spreadsheet_error(line)) return true;
    return strncmp(line, full_width, strlen(full_width)) == 0;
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

static void refuse_columns(char *body, char *row) {
    refuse_if_in_thousands(body);
    refuse("there are several columns, as in \"%.*s\"; keep one, with a plain number a line",
           shown(row, line_end(row)), row);
}

static reading read_plain(char *text) {
    reading taken = {.source = text};
    taken.stones = read_numbers(text, false, &taken.len);
    return taken;
}

static reading read_counted(char *text) {
    reading taken = read_plain(text);
    taken.source = drop_counts(text, taken.stones, &taken.len);
    taken.is_after_a_count = taken.source != text;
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
    if (row && row != body && !taken.is_after_a_count) {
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
reading read_lines(char *text, bool is_under_a_comment) {
    blank_markup(text + strspn(text, BLANKS));
    char *body = text + strspn(text, BLANKS);
    char *header = find_header(body, is_under_a_comment);
    if (header) body = next_line(header);
    while (header && is_empty_row(body)) body = next_line(body);
    if (skip_label(body) != body) return read_plain(skip_label(body));
    if (is_under_a_comment && find_row(body) == body && has_rows(body)) refuse_columns(body, body);
    return header ? read_under(header, body) : read_counted(body);
}
