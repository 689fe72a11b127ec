#include "base/diag.h"

#include <ctype.h>

static bool remember(Diagnostics *diag, const char *text)
{
    if (names_find(&diag->said, text) != NONE) return false;
    names_set(&diag->said, text, 0);
    return true;
}

/* Messages quote the user's files, whose text must not act on a terminal. */
static const char *defuse(char *text)
{
    for (char *letter = text; *letter; letter++)
        if (iscntrl((unsigned char)*letter)) *letter = ' ';
    return text;
}

PRINTF_LIKE(3, 0)
static void report(Diagnostics *diag, Finding finding, const char *format, va_list arguments)
{
    if (finding.origin.file) finding.origin.file = arena_format(&diag->arena, "%s", finding.origin.file);
    const char *place = finding.origin.file ? finding.origin.file : "ruinbolt";
    if (finding.origin.line > 0) place = arena_format(&diag->arena, "%s:%d", place, finding.origin.line);
    finding.cause = defuse(arena_vformat(&diag->arena, format, arguments));
    const char *message = defuse(arena_format(&diag->arena, "%s: %s: %s", place,
                                              finding.is_error ? "error" : "warning", finding.cause));

    if (!remember(diag, message)) return;
    array_push(&diag->messages, message);
    array_push(&diag->findings, finding);
    ++*(finding.is_error ? &diag->errors : &diag->warnings);
    if (diag->echo) fprintf(diag->echo, "%s\n", message);
}

void diag_error(Diagnostics *diag, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diag, (Finding){origin, .is_error = true}, format, arguments);
    va_end(arguments);
}

void diag_warning(Diagnostics *diag, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diag, (Finding){origin}, format, arguments);
    va_end(arguments);
}

void diag_warning_at(Diagnostics *diag, Origin origin, vec2s position, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diag, (Finding){origin, .has_position = true, .position = position}, format, arguments);
    va_end(arguments);
}

bool diag_first_time(Diagnostics *diag, const char *topic, const char *name)
{
    return remember(diag, arena_format(&diag->arena, "%s\n%s", topic, name));
}

void diag_free(Diagnostics *diag)
{
    array_free(&diag->messages);
    array_free(&diag->findings);
    names_free(&diag->said);
    arena_free(&diag->arena);
}
