// The three kinds of evidence that the numbers after an opening bracket are not the stones. A name
// that these files do not list is never evidence.
#ifndef EVIDENCE_H
#define EVIDENCE_H

#include "expression.h"

// Each is the first word of a method's name, so "push" stands for push_back too.
#define CHANGING_METHODS                                                                        \
    "append add push pop insert prepend extend remove delete erase clear reverse splice shift " \
    "unshift shuffle resize emplace assign fill truncate retain drain swap rotate replace set"
#define MAKING_METHODS                                                                            \
    CHANGING_METHODS " map concat filter slice sublist select reject where plus minus drop take " \
    "skip repeat reversed appended shuffled cumsum scan tail"

// operators.c: where the code starts that applies an operator, an index or a method directly to
// this list, or NULL.
const token *find_operation(expression list);

// sizes.c: whether the numbers are a range's bounds, a size or a repeat.
bool only_describes_a_list(const token *open);
// Whether it is the [8] of `new int[8]` or of `stones[8]`.
bool is_size_or_index(const token *open);

// changes.c: the later statement that changes this list, or NULL.
const token *find_change(expression list);

#endif
