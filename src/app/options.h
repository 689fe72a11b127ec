/* options.h: the command line. */
#pragma once
#include "match/library.h"
#include "match/script.h"

typedef enum {
    ACTION_PLAY,
    ACTION_MAPS,
    ACTION_CHECK,
    ACTION_REFERENCE,
    ACTION_PACK,
    ACTION_NEW,
    ACTION_SCHEMA,
    ACTION_EDIT,
    ACTION_SERVE,
    ACTION_JOIN,
    ACTION_HELP,
    ACTION_VERSION
} Action;

enum { EXIT_BAD_USAGE = 2 };

/* Text is borrowed from the arguments, and is NULL when not given. */
typedef struct {
    Action action;
    bool opens_title; /* in place of playing at once */
    const char *map;
    const char *folder, *sheet; /* to make a mod in, or to pack */
    Sources sources;
    const char *script, *record, *load, *save, *screenshot, *report;
    bool is_headless, is_autoplay, is_silent, is_timedemo, is_strict, has_seed;
    Rules rules;
    uint64_t seed;
    bool shows_insides;
    const char *model; /* to fit a body to */
    const char *mode;
    int bots, tier, ticks;      /* NONE when not given */
    int players, scale_percent; /* 0 when not given */
    const char *address, *listen, *password, *name;
    int port;
    Int2 size; /* 0,0 when not given */
} Options;

/* False, after an error, on bad usage. The options must be freed either way. */
bool options_parse(Options *options, int argc, char **argv, Diagnostics *diag);
void options_free(Options *options);
void options_print_help(void);

/* Whether the program stops when its one game does. */
static inline bool options_end_the_run(const Options *options)
{
    return options->ticks != NONE || options->script || options->is_headless;
}
