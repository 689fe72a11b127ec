#include "base/diag.h"

#include "base/file.h"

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

static bool say(Diagnostics *diag, Origin origin, const char *severity, const char *cause)
{
    const char *place = origin.file ? origin.file : "ruinbolt";
    if (origin.line > 0) place = arena_format(&diag->arena, "%s:%d", place, origin.line);
    const char *message = defuse(arena_format(&diag->arena, "%s: %s: %s", place, severity, cause));
    if (!remember(diag, message)) return false;
    array_push(&diag->messages, message);
    if (diag->echo) fprintf(diag->echo, "%s\n", message);
    return true;
}

PRINTF_LIKE(3, 0)
static void report(Diagnostics *diag, Finding finding, const char *format, va_list arguments)
{
    finding.cause = defuse(arena_vformat(&diag->arena, format, arguments));
    if (!say(diag, finding.origin, finding.is_error ? "error" : "warning", finding.cause)) return;
    if (finding.origin.file) finding.origin.file = arena_copy(&diag->arena, finding.origin.file);
    array_push(&diag->findings, finding);
    ++*(finding.is_error ? &diag->errors : &diag->warnings);
}

void diag_note(Diagnostics *diag, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(diag, origin, "note", arena_vformat(&diag->arena, format, arguments));
    va_end(arguments);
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

void diag_repeat(Diagnostics *diag, const Finding *finding)
{
    if (finding->has_position)
        diag_warning_at(diag, finding->origin, finding->position, "%s", finding->cause);
    else
        (finding->is_error ? diag_error : diag_warning)(diag, finding->origin, "%s", finding->cause);
}

static const char *gist_of(const Finding *finding, Arena *arena)
{
    return arena_format(arena, "%s\n%s", finding->origin.file ? file_name(finding->origin.file) : "",
                        finding->cause);
}

void diag_repeat_news(Diagnostics *diag, const Diagnostics *now, const Diagnostics *before)
{
    Arena arena = {0};
    NameTable known = {0};
    array_each (const Finding, finding, &before->findings) names_set(&known, gist_of(finding, &arena), 0);
    array_each (const Finding, finding, &now->findings)
        if (names_find(&known, gist_of(finding, &arena)) == NONE) diag_repeat(diag, finding);
    names_free(&known);
    arena_free(&arena);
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
