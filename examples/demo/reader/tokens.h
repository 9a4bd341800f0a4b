// The text as a row of tokens, so that a rule need only look at a token and its neighbours.
#ifndef TOKENS_H
#define TOKENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    // Several stand before the first token and after the last, so every token has neighbours.
    EDGE,
    // Numbers with only separators between them are one token, so a long river takes no memory here.
    NUMBERS,
    NAME,
    // A string of words. If a string holds a list, its inside is split too, and each quote is a STRING.
    STRING,
    OPENER,
    CLOSER,
    SIGN,
    // One or more.
    LINE_END,
} token_kind;

typedef struct {
    char *start;
    uint32_t width;
    // For NUMBERS, how many.
    uint32_t count;
    // For a bracket, how many tokens away its partner is, or 0 if it has none.
    int32_t to_partner;
    uint8_t kind;
    bool is_quoted;
} token;

typedef struct {
    token *first;
    bool has_a_list_in_a_comment;
} tokens;

typedef enum { DROP_COMMENTS, DROP_ONLY_THEIR_MARKS } comment_rule;

// split.c: the tokens point into the text, in which whatever is dropped becomes spaces.
tokens split_into_tokens(char *text, comment_rule rule);
void free_tokens(tokens all);

// Whether the token is one of these, which have spaces between them: is(at, "+ -").
bool is(const token *at, const char *choices);

// Whether a whole part of a name such as pop_back or removeAll is one of these lower-case words.
bool has_part(const token *name, const char *words);

// Whether its first part is.
bool has_first_part(const token *name, const char *words);

// Whether it is a name in ASCII, unlike a word of Chinese prose.
bool is_identifier(const token *at);

bool is_same_name(const token *one, const token *other);

// Whether it is a comma, a semicolon or a line end.
bool is_separator(const token *at);

// Whether there is no blank between this token and the one before it.
bool is_attached(const token *at);

// The neighbours, past any line end.
const token *before(const token *at);
const token *after(const token *at);

// The bracket that pairs with this one, or NULL.
const token *partner(const token *bracket);

#endif
