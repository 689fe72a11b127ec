/* wad_text.h: the words of Doom's text lumps, UDMF and UMAPINFO: names, numbers, "strings", marks and C
 * comments. */
#pragma once
#include "base/diag.h"

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_STRING, TOKEN_MARK } TokenKind;

typedef struct {
    const char *rest; /* ends with a zero */
    Origin origin;    /* of the current token */
    Diagnostics *diag;
    TokenKind kind;
    Bytes text; /* of the current token, ending with a zero */
    bool has_failed;
} Tokens;

/* Reads the first token. */
Tokens tokens_start(const char *text, Origin origin, Diagnostics *diag);
void tokens_next(Tokens *tokens);
void tokens_free(Tokens *tokens);

static inline const char *tokens_text(const Tokens *tokens)
{
    return (const char *)tokens->text.items;
}

/* Moves past the mark, if that is what is there. */
bool tokens_accept(Tokens *tokens, char mark);
/* Reports that something else was expected, and ends the text. Only the first failure is reported. */
void tokens_fail(Tokens *tokens, const char *expected);
