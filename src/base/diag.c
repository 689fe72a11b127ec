#include "base/diag.h"

#include <ctype.h>

static bool remember(Diagnostics *diag, const char *text)
{
    if (names_find(&diag->said, text) != NONE) return false;
    names_set(&diag->said, text, 0);
    return true;
}

PRINTF_LIKE(4, 0)
static bool report(Diagnostics *diag, Origin origin, const char *severity, const char *format,
                   va_list arguments)
{
    const char *place = origin.file ? origin.file : "ruinbolt";
    if (origin.line > 0) place = arena_format(&diag->arena, "%s:%d", place, origin.line);
    const char *cause = arena_vformat(&diag->arena, format, arguments);
    char *message = arena_format(&diag->arena, "%s: %s: %s", place, severity, cause);

    /* Messages quote the user's files, whose text must not act on a terminal. */
    for (char *letter = message; *letter; letter++)
        if (iscntrl((unsigned char)*letter)) *letter = ' ';

    if (!remember(diag, message)) return false;
    array_push(&diag->messages, message);
    if (diag->echo) fprintf(diag->echo, "%s\n", message);
    return true;
}

void diag_error(Diagnostics *diag, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diag->errors += report(diag, origin, "error", format, arguments);
    va_end(arguments);
}

void diag_warning(Diagnostics *diag, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diag->warnings += report(diag, origin, "warning", format, arguments);
    va_end(arguments);
}

bool diag_first_time(Diagnostics *diag, const char *topic, const char *name)
{
    return remember(diag, arena_format(&diag->arena, "%s\n%s", topic, name));
}

void diag_free(Diagnostics *diag)
{
    array_free(&diag->messages);
    names_free(&diag->said);
    arena_free(&diag->arena);
}
