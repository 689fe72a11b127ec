/* diag.h: what is wrong with the user's input, as "FILE:LINE: error: what". A message is never repeated. */
#pragma once
#include "base/names.h"
#include "base/vec.h"

#include <stdio.h>

/* Where something was written. Line 0 means the whole file, and no file means the command line. */
typedef struct {
    const char *file;
    int line;
} Origin;

#define COMMAND_LINE ((Origin){0})

/* A message in its parts. */
typedef struct {
    Origin origin;
    const char *cause;
    bool is_error, has_position;
    vec2s position; /* on the map that it is about */
} Finding;

/* All zeros collects messages without printing them. */
typedef struct {
    FILE *echo;
    ARRAY(const char *) messages;
    ARRAY(Finding) findings; /* one for each error and warning */
    int errors, warnings;
    NameTable said;
    Arena arena;
} Diagnostics;

void diag_error(Diagnostics *diag, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_warning(Diagnostics *diag, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_warning_at(Diagnostics *diag, Origin origin, vec2s position, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Something that is no fault. It is only a message, and is not counted. */
void diag_note(Diagnostics *diag, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
/* Reports what was found elsewhere. */
void diag_repeat(Diagnostics *diag, const Finding *finding);
/* The same for each finding of `now` that `before` lacks, on whatever line, since an edit moves lines. */
void diag_repeat_news(Diagnostics *diag, const Diagnostics *now, const Diagnostics *before);

/* True only the first time for each topic and name, so that a habit costs one warning. */
bool diag_first_time(Diagnostics *diag, const char *topic, const char *name);
/* Looking for what a misspelt name meant takes a search, which is not worth it once nobody will read on. */
static inline bool diag_wants_hints(const Diagnostics *diag)
{
    return diag->messages.count < 200;
}

void diag_free(Diagnostics *diag);
