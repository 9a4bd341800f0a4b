// Works out the layout: a list in brackets, a column under a header, or plain numbers, which may
// begin with their count.
#include "input.h"

#include "brackets.h"
#include "count.h"
#include "numbers.h"
#include "report.h"
#include "text.h"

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

// Under a header there is one column, or one row that is not one number for each of its words.
static int32_t *read_under(char *header, char *body, size_t *len) {
    // An empty cell under the header is a missing stone, unlike one between titles.
    char *empty_cell = memchr(line_end(header), '"', (size_t)(body - line_end(header)));
    if (empty_cell) body = empty_cell;
    char *row = find_row(body);
    if (row) {
        const bool has_cells = header + strcspn(header, ",;\t") < line_end(header);
        const bool is_alone = row == body && count_items(next_line(row)) == 0;
        if (has_cells || !is_alone || count_items(row) == count_items(header)) {
            refuse(
                "there are several columns, as in \"%.*s\"; keep one, with a plain number a line",
                shown(row, line_end(row)), row);
        }
    } else {
        // What is left of the other columns is empty.
        for (char *at = body; (at = strpbrk(at, ",;"));) *at = ' ';
    }
    return read_numbers(body, false, len);
}

// A title may hold numbers, after a word or a '#'. But `stones: 0 1 3` is a river.
static bool is_title(char *line) {
    const char *number = find_number(line, line_end(line));
    char *values = skip_label(line);
    const bool is_river =
        count_items(values) > 1 && values + strspn(values, DIGITS " \t,;") >= line_end(line);
    return number && !is_river && (*line == '#' || is_header(line, number));
}

// The last comment or line of words above the numbers, or NULL. If titles stand above it, a note
// names it, in case it is a spoilt stone.
static char *find_header(char *top) {
    char *header = NULL;
    for (char *line = top; *line; line = next_line(line)) {
        if (is_header(line, line_end(line)) || strncmp(line, "# ", 2) == 0) {
            header = line;
        } else if (!is_title(line) && !(line > top && is_empty_row(line))) {
            break;
        }
    }
    if (header && header > top) {
        note("the line \"%.*s\" was taken as a header", shown(header, line_end(header)), header);
    }
    return header;
}

static int32_t *read_lines(char *text, size_t *len) {
    char *body = text + strspn(text, BLANKS);
    char *header = find_header(body);
    if (header) body = next_line(header);
    while (header && is_empty_row(body)) body = next_line(body);
    if (skip_label(body) != body) return read_numbers(skip_label(body), false, len);
    if (header) return read_under(header, body, len);
    int32_t *numbers = read_numbers(body, false, len);
    drop_counts(body, numbers, len);
    return numbers;
}

int32_t *read_stones(int argc, char **argv, size_t *len) {
    char *text = read_text(argc, argv);
    blank_markup(text + strspn(text, BLANKS));
    if (!find_number(text, text + strlen(text))) {
        refuse("there are no stones; give their positions, such as 0 1 3 5. " HOW_TO_GIVE_A_FILE);
    }
    const char *list = cut_out_list(text);
    int32_t *stones = list ? read_numbers(list, true, len) : read_lines(text, len);
    if (*len == 1 && !list && stones[0] > 9) {
        note("%ld was taken as one stone. Put a space or a comma between positions",
             (long)stones[0]);
    }
    free(text);
    return stones;
}
