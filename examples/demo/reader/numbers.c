#include "steps.h"

#include <stdlib.h>
#include <string.h>

enum { DIGITS_IN_A_GROUP = 3 };

// What the whole text shows about how its numbers are written.
typedef struct {
    // Spreadsheets that put ';' between cells write one and a half as 1,5.
    bool decimal_commas;
    // "3." is a float in a list, but elsewhere it may number a line.
    bool bare_points;
    // There is a 0.000, so 1.000 is not a thousand.
    bool three_decimals;
} notation;

// Such as -12.50e+01: the digits before and after the point, and how far the point moves.
typedef struct {
    bool negative;
    const char *whole;
    size_t whole_digits;
    const char *fraction;
    size_t fraction_digits;
    size_t exponent;
} decimal;

// Returns where the number ends.
static const char *split(const char *at, notation style, decimal *number) {
    *number = (decimal){.negative = *at == '-'};
    number->whole = at + (*at == '-' || *at == '+');
    number->whole_digits = strspn(number->whole, DIGITS);
    at = number->fraction = number->whole + number->whole_digits;
    if (*at != '.' && !(*at == ',' && style.decimal_commas)) return at;

    number->fraction = at + 1;
    number->fraction_digits = strspn(number->fraction, DIGITS);
    if (number->fraction_digits == 0 && !style.bare_points) return at;
    at = number->fraction + number->fraction_digits;
    if ((*at != 'e' && *at != 'E') || at[1] != '+' || strspn(at + 2, DIGITS) == 0) return at;
    number->exponent = strtoul(at + 2, NULL, 10);
    return at + 2 + strspn(at + 2, DIGITS);
}

// Sets `*stone`, or returns what is wrong with the item.
static const char *convert(const char *item, const char *end, notation style, int32_t *stone) {
    if (end - item >= 2 && strchr(QUOTES, *item) && end[-1] == *item) {
        item++;
        end--;
    }
    if (item == end) return "is empty";
    decimal number;
    const char *rest = split(item, style, &number);
    if (rest > item && rest + 1 < end && strchr("_'", *rest) && strchr(DIGITS, rest[1]))
        return "has a separator between its digits; write it with digits alone";
    if (rest != end || number.whole_digits == 0) return "is not a whole number";
    if (number.exponent > number.fraction_digits)
        return "may have been rounded; write it out in full";
    const size_t decimals = number.fraction_digits - number.exponent;
    if (strspn(number.fraction + number.exponent, "0") < decimals) return "is not a whole number";
    if (*number.whole == '0' && number.whole_digits > 1) {
        return "has a leading zero, so it could be octal, or part of a number like 1,000";
    }
    const bool is_grouped =
        decimals == DIGITS_IN_A_GROUP && number.whole_digits <= DIGITS_IN_A_GROUP;
    if (is_grouped && !style.three_decimals)
        return "could be in thousands; write it with digits alone";

    // Digits past the range of int32 change nothing but to overflow.
    const int64_t too_large = (int64_t)INT32_MAX + 2;
    int64_t value = 0;
    for (size_t i = 0; i < number.whole_digits + number.exponent && value < too_large; i++) {
        const bool is_whole = i < number.whole_digits;
        value = 10 * value +
                (is_whole ? number.whole[i] : number.fraction[i - number.whole_digits]) - '0';
    }
    if (number.negative) value = -value;
    if (value < INT32_MIN || value > INT32_MAX) return "is outside the range of int32";
    *stone = (int32_t)value;
    return NULL;
}

static notation notation_of(const char *text, bool in_brackets) {
    notation style = {.bare_points = in_brackets};
    const char *semicolon = strchr(text, ';');
    style.decimal_commas =
        semicolon && semicolon[strspn(semicolon, SEPARATORS)] && !strchr(text, ' ');
    const char *zero = style.decimal_commas ? "0,000" : "0.000";
    for (const char *at = text; !style.three_decimals && (at = strstr(at, zero)); at++) {
        style.three_decimals = at == text || !strchr(DIGITS, at[-1]);
    }
    return style;
}

int32_t *read_numbers(char *text, bool in_brackets, size_t *len) {
    const char *at = text + strspn(text, BLANKS);
    const notation style = notation_of(at, in_brackets);
    int32_t *numbers = resize(NULL, strlen(at) / 2 + 1, sizeof *numbers);
    for (*len = 0; at[strspn(at, SEPARATORS)]; ++*len) {
        const size_t width = strcspn(at, style.decimal_commas ? BLANKS ";" : SEPARATORS);
        const char *problem = convert(at, at + width, style, &numbers[*len]);
        if (problem && !in_brackets) refuse_if_in_thousands(text);
        if (problem) refuse("item %zu, \"%.*s\", %s", *len + 1, shown(at, at + width), at, problem);
        at += width + strspn(at + width, BLANKS);
        if (*at == ',' || *at == ';') at += 1 + strspn(at + 1, BLANKS);
    }
    return numbers;
}

// Whether the line is one number such as 1,200, which a spreadsheet would quote.
static bool is_in_thousands(char *line) {
    const char *at = line + strspn(line, QUOTES "+-");
    const size_t leading = strspn(at, DIGITS);
    if (leading == 0 || leading > DIGITS_IN_A_GROUP || *at == '0' || at[leading] != ',') return false;
    at += leading;
    while (*at == ',' && strspn(at + 1, DIGITS) == DIGITS_IN_A_GROUP) at += 1 + DIGITS_IN_A_GROUP;
    if (*at == '.') at += 1 + strspn(at + 1, DIGITS);
    return at + strspn(at, " \t" QUOTES) == line_end(line);
}

void refuse_if_in_thousands(char *text) {
    char *first = text + strspn(text, BLANKS), *grouped = NULL;
    if (!*next_line(first)) return;
    for (char *line = first; *line; line = next_line(line)) {
        if (is_in_thousands(line)) {
            grouped = grouped ? grouped : line;
        } else if (count_items(line) > 1 || memchr(line, ',', (size_t)(line_end(line) - line))) {
            return;
        }
    }
    if (!grouped) return;
    char digits[sizeof "-2147483648"] = "";
    size_t count = 0;
    for (const char *at = grouped; !strchr(BLANKS, *at) && count + 1 < sizeof digits; at++) {
        if (!strchr("," QUOTES, *at)) digits[count++] = *at;
    }
    refuse("in a column, \"%.*s\" could be %s; write it with digits alone, or one stone a line",
           shown(grouped, line_end(grouped)), grouped, digits);
}
