#include "content/wad_text.h"

#include <ctype.h>
#include <string.h>

static const char MARKS[] = "{}=;,";

static void skip_to(Tokens *tokens, const char *end)
{
    for (; tokens->rest < end; tokens->rest++) tokens->origin.line += *tokens->rest == '\n';
}

static void skip_space_and_comments(Tokens *tokens)
{
    for (const char *at = tokens->rest;; at = tokens->rest) {
        if (isspace((unsigned char)*at)) {
            skip_to(tokens, at + 1);
        } else if (at[0] == '/' && at[1] == '/') {
            skip_to(tokens, at + strcspn(at, "\n"));
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            skip_to(tokens, end ? end + 2 : at + strlen(at));
        } else {
            return;
        }
    }
}

static void take_string(Tokens *tokens)
{
    const char *at = tokens->rest + 1;
    for (; *at && *at != '"'; at++) {
        if (*at == '\\' && at[1]) at++;
        array_push(&tokens->text, (unsigned char)*at);
    }
    skip_to(tokens, *at ? at + 1 : at);
}

void tokens_next(Tokens *tokens)
{
    skip_space_and_comments(tokens);
    tokens->text.count = 0;
    char first = *tokens->rest;
    tokens->kind = !first                 ? TOKEN_END
                   : first == '"'         ? TOKEN_STRING
                   : strchr(MARKS, first) ? TOKEN_MARK
                                          : TOKEN_WORD;
    if (tokens->kind == TOKEN_STRING) {
        take_string(tokens);
    } else if (first) {
        size_t length = 1 + (tokens->kind == TOKEN_WORD ? strcspn(tokens->rest + 1, "{}=;,\"/ \t\r\n") : 0);
        bytes_append(&tokens->text, tokens->rest, length);
        tokens->rest += length;
    }
    array_push(&tokens->text, 0);
}

Tokens tokens_start(const char *text, Origin origin, Diagnostics *diag)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    Tokens tokens = {text + (name_starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0),
                     {origin.file, 1},
                     diag};
    tokens_next(&tokens);
    return tokens;
}

void tokens_free(Tokens *tokens)
{
    array_free(&tokens->text);
}

bool tokens_accept(Tokens *tokens, char mark)
{
    if (tokens->kind != TOKEN_MARK || *tokens_text(tokens) != mark) return false;
    tokens_next(tokens);
    return true;
}

void tokens_fail(Tokens *tokens, const char *expected)
{
    if (!tokens->has_failed)
        diag_error(tokens->diag, tokens->origin, "expected %s, not '%s'", expected,
                   tokens->kind == TOKEN_END ? "the end" : tokens_text(tokens));
    tokens->has_failed = true;
    tokens->rest = "";
    tokens_next(tokens);
}
