// Where a list's expression begins and ends, and what the code calls it.
#ifndef EXPRESSION_H
#define EXPRESSION_H

#include "tokens.h"

// A list with its type and anything that hands it on as it is: all of `np.array([0, 1])`.
typedef struct {
    const token *first, *last;
    // Its first bracket that is not part of a type.
    const token *open;
} expression;

expression expression_around(const token *first, const token *last);

// What is called with these brackets: the `List` of `List<int>(`.
const token *callee(const token *open);

// The name of the method that is called on the value that ends with this token, or NULL.
const token *method_after(const token *last);

// Whether [:] or [..] starts here.
bool is_whole_slice(const token *open);

// The `<` that this token closes, if it is the `>` of a type. Otherwise NULL.
const token *opening_angle(const token *at);

// The `stones` of `stones =` or of `stones: Vec<i32> =`, or NULL if this token assigns nothing.
const token *name_assigned_by(const token *sign);
const token *assigned_name(expression list);

// The `stones` of C++'s `vector<int> stones{...}`, or NULL.
const token *constructed_name(expression list);

// The `stones` of `stones: ...` or of `"stones": ...`, or NULL.
const token *label(expression list);

#endif
