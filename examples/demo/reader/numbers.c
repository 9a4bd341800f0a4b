// Reads one item as a position.
#include "reader.h"

#include <stdlib.h>
#include <string.h>

enum { DIGITS_IN_A_GROUP = 3 };

// Such as -12.50e+01: the digits before and after the point, and how far the point moves.
typedef struct {
    bool negative;
    const char *whole;
    size_t whole_digits;
    const char *fraction;
    size_t fraction_digits;
    size_t exponent;
    const char *end;
} decimal;

static const char *skip_sign(const char *at) {
    return at + (*at == '-' || *at == '+');
}

static decimal split(passage item) {
    decimal number = {.negative = *item.start == '-', .whole = skip_sign(item.start)};
    number.whole_digits = strspn(number.whole, DIGITS);
    const char *at = number.fraction = number.whole + number.whole_digits;
    const bool has_point = at < item.end && (*at == '.' || *at == ',');
    if (has_point && (is_digit(at[1]) || item.style.is_list)) {
        number.fraction = at + 1;
        number.fraction_digits = strspn(number.fraction, DIGITS);
        at = number.fraction + number.fraction_digits;
    }
    if ((*at == 'e' || *at == 'E') && at[1] == '+' && is_digit(at[2])) {
        number.exponent = strtoul(at + 2, NULL, 10);
        at += 2 + strspn(at + 2, DIGITS);
    }
    number.end = at;
    return number;
}

static const char *fault_in(decimal number, passage item) {
    if (number.end != item.end || number.whole_digits == 0) {
        const char *rest = number.end;
        const bool is_split = rest > item.start && is_among(*rest, "_'") && is_digit(rest[1]);
        return is_split ? "has a separator between its digits; write it with digits alone"
                        : "is not a whole number";
    }
    if (number.exponent > number.fraction_digits) return "may have been rounded; write it out in full";
    for (size_t i = number.exponent; i < number.fraction_digits; i++) {
        if (number.fraction[i] == '0') continue;
        return number.fraction[-1] == ',' ? "could have a decimal comma, and is then not a whole number"
                                          : "is not a whole number";
    }
    if (*number.whole == '0' && number.whole_digits > 1) {
        return "has a leading zero, so it could be octal, or part of a number like 1,000";
    }
    const bool is_grouped = number.fraction_digits - number.exponent == DIGITS_IN_A_GROUP &&
                            number.whole_digits <= DIGITS_IN_A_GROUP;
    if (is_grouped && !item.style.has_three_decimals) {
        return "could be in thousands; write it with digits alone";
    }
    return NULL;
}

const char *convert(passage item, int32_t *position) {
    item = unquoted(item);
    if (is_empty(item)) return "is empty";
    const decimal number = split(item);
    const char *fault = fault_in(number, item);
    if (fault) return fault;

    // Digits past the range of int32 change nothing but to overflow.
    const int64_t too_large = (int64_t)INT32_MAX + 2;
    int64_t value = 0;
    for (size_t i = 0; i < number.whole_digits + number.exponent && value < too_large; i++) {
        const bool is_whole = i < number.whole_digits;
        const char digit = is_whole ? number.whole[i] : number.fraction[i - number.whole_digits];
        value = 10 * value + (digit - '0');
    }
    if (number.negative) value = -value;
    if (value < INT32_MIN || value > INT32_MAX) return "is outside the range of int32";
    *position = (int32_t)value;
    return NULL;
}

bool is_number(passage item) {
    item = unquoted(item);
    const char *at = skip_sign(item.start);
    if (at >= item.end || !is_digit(*at)) return false;
    for (at++; at < item.end; at++) {
        const bool is_exponents_sign = is_among(*at, "+-") && is_among(at[-1], "eE");
        if (!is_digit(*at) && !is_among(*at, LETTERS ".,_'") && !is_exponents_sign) return false;
    }
    return true;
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

// Reads a number as code may write it, such as 7L or 1_000, and moves past it.
static double take_number(const char **at) {
    char *end;
    double value = strtod(*at, &end);
    for (*at = end; is_among(**at, DIGITS "_LlUu"); ++*at) {
        if (is_digit(**at)) value = 10 * value + (value < 0 ? '0' - **at : **at - '0');
    }
    return value;
}

passage first_rise(passage rest, size_t least) {
    for (; rest.start < rest.end; rest.start++) {
        if (!is_digit(*skip_sign(rest.start))) continue;
        passage run = {rest.start, rest.start, rest.style};
        const double first = take_number(&run.end);
        double last = first;
        size_t count = 1;
        for (const char *next; (next = run.end + strspn(run.end, " \t\n,;\"'\\")) < rest.end; count++) {
            if (next == run.end || !is_digit(*skip_sign(next))) break;
            const double number = take_number(&next);
            if (number < last) break;
            last = number;
            run.end = next;
        }
        if (count >= least && last > first) return run;
        rest.start = run.end - 1;
    }
    return (passage){rest.end, rest.end, rest.style};
}
