// Reads numbers: where one ends, what it is worth, and whether it can be a position.
#include "reader.h"

#include <stdlib.h>
#include <string.h>

// What people put between groups of digits, as in 1_000 and 1'000.
#define GROUP_MARKS "_'"
#define NOT_WHOLE "is not a whole number"

enum { DIGITS_IN_A_GROUP = 3, MOST_CHARACTERS = 127 };
// People type 1.25e9. Programs write more decimals, or the exponent's sign.
enum { MOST_TYPED_DECIMALS = 3 };

static const char *skip_sign(const char *at) {
    return at + (*at == '-' || *at == '+');
}

static bool continues_a_number(const char *at, notation style) {
    if (is_digit(*at) || *at == '.') return true;
    if (*at == ',') return style.has_decimal_commas;
    if (*at == '\'') return is_digit(at[-1]) && is_digit(at[1]);
    if (*at == '+' || *at == '-') return is_among(at[-1], "eE");
    return is_among(*at, LETTERS "_");
}

// The number that begins the text, with all that clings to it, as in 1_000L or 2nd. Or else it is empty.
static passage scan(passage text) {
    const char *const digits = skip_sign(text.start), *end = digits;
    if (is_digit(*digits) && !is_hidden(digits, text.style)) {
        while (end < text.end && continues_a_number(end, text.style)) end++;
    }
    return (passage){text.start, end > digits ? end : text.start, text.style};
}

// Writes the number as C would, and converts it. `*suffix` is the part of `plain` that is left over.
static double value_of(passage number, char plain[MOST_CHARACTERS + 1], char **suffix) {
    size_t length = 0;
    for (const char *at = number.start; at < number.end && length < MOST_CHARACTERS; at++) {
        const bool is_between_groups = is_digit(at[-1]) && is_among(*at, GROUP_MARKS) && is_digit(at[1]);
        if (!is_between_groups) plain[length++] = *at == ',' ? '.' : *at;
    }
    plain[length] = '\0';
    return strtod(plain, suffix);
}

// It judges by the digits, since a double would hide a tiny fraction.
static const char *doubt_about(passage number, const char *plain) {
    const char *const whole = skip_sign(plain), *const point = whole + strspn(whole, DIGITS);
    const char *const fraction = point + (*point == '.'), *const e = fraction + strspn(fraction, DIGITS);
    const long decimals = e - fraction, exponent = *e ? strtol(e + 1, NULL, 10) : 0;
    if (*e == 'x' || *e == 'X') return "is hexadecimal; write it in decimal";
    if (exponent < 0 || (*point == '.' && decimals == 0 && !number.style.is_list)) return NOT_WHOLE;
    if (exponent < decimals && fraction + exponent + strspn(fraction + exponent, "0") < e) {
        return holds(number, ",") ? "could have a decimal comma, and is then not a whole number" : NOT_WHOLE;
    }
    const bool is_a_programs = *e && (e[1] == '+' || decimals > MOST_TYPED_DECIMALS);
    if (is_a_programs && exponent > decimals) return "may have been rounded; write it out in full";
    if (*whole == '0' && point - whole > 1) {
        return "has a leading zero, so it could be octal, or part of a number like 1,000";
    }
    const bool is_grouped = !*e && decimals == DIGITS_IN_A_GROUP && point - whole <= DIGITS_IN_A_GROUP;
    if (is_grouped && !number.style.has_three_decimals) return "could be in thousands; write it with digits alone";
    // Such as 5'11 or 2024_05_03.
    if (number.end - number.start > DIGITS_IN_A_GROUP) number.start = number.end - DIGITS_IN_A_GROUP;
    return holds(number, GROUP_MARKS) ? "has a separator, but not between thousands" : NULL;
}

const char *convert(passage item, int32_t *position) {
    item = unquoted(item);
    if (is_empty(item)) return "is empty";
    if (scan(item).end != item.end) return NOT_WHOLE;
    if (item.end - item.start > MOST_CHARACTERS) return "is too long";
    char plain[MOST_CHARACTERS + 1], *suffix;
    const double value = value_of(item, plain, &suffix);
    const char *fault = *suffix ? NOT_WHOLE : doubt_about(item, plain);
    if (fault) return fault;
    if (value < INT32_MIN || value > INT32_MAX) return "is outside the range of int32";
    *position = (int32_t)value;
    return NULL;
}

bool is_number(passage item) {
    item = unquoted(item);
    return !is_empty(item) && scan(item).end == item.end;
}

bool begins_at_0(passage stones) {
    int32_t first;
    return convert(first_item(stones), &first) == NULL && first == 0;
}

bool has_a_run_of_numbers(passage rest, size_t length) {
    size_t run = 0;
    for (passage item; run < length && !is_empty(item = take_item(&rest));) {
        run = is_number(item) ? run + 1 : 0;
    }
    return run == length;
}

bool is_in_thousands(passage row) {
    row = unquoted(trimmed(row));
    const char *at = skip_sign(row.start);
    if (*at == '0' || strspn(at, DIGITS) > DIGITS_IN_A_GROUP) return false;
    at += strspn(at, DIGITS);
    while (at < row.end && *at == ',' && strspn(at + 1, DIGITS) == DIGITS_IN_A_GROUP) {
        at += 1 + DIGITS_IN_A_GROUP;
    }
    return at == row.end;
}

bool ascends(passage rest, size_t most) {
    int32_t highest = INT32_MIN, number;
    for (passage item; most-- > 0 && !is_empty(item = take_item(&rest));) {
        if (convert(item, &number) != NULL) continue;
        if (number < highest) return false;
        highest = number;
    }
    return true;
}

static bool is_between_numbers(const char *at, notation style) {
    return is_among(*at, " \t\n,;\"'\\") || is_hidden(at, style);
}

passage first_rise(passage rest, size_t least) {
    while (!is_empty(rest)) {
        passage run = scan(rest);
        size_t count = 0;
        double first = 0, last = 0;
        for (passage number = run; !is_empty(number); number = scan(rest)) {
            char plain[MOST_CHARACTERS + 1], *suffix;
            const double value = value_of(number, plain, &suffix);
            if (count > 0 && value < last) break;
            if (count++ == 0) first = value;
            last = value;
            rest.start = run.end = number.end;
            while (!is_empty(rest) && is_between_numbers(rest.start, rest.style)) rest.start++;
            // Code writes 7L, but 7th is a word, and 7-8 is no pair.
            if (suffix[strspn(suffix, "LlUu")] || rest.start == number.end) break;
        }
        if (count >= least && last > first) return run;
        if (count == 0) rest.start++;
    }
    return (passage){rest.end, rest.end, rest.style};
}
