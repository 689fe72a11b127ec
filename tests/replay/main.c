/* Plays recordings with the simulation alone, so that scripts/check-replays need not build the whole game.
 * Usage: ruinbolt-replay MOD RECORDING... */
#include "match/match.h"

static bool replay(const Library *library, const char *path, Diagnostics *diag)
{
    Script script = {0};
    Setup setup = {0};
    Match match = {0};
    bool has_begun =
        script_load(&script, path, &setup, diag) && match_start(&match, library, setup, &script, false);
    match.ticks_left = NONE;
    while (has_begun && !match_is_over(&match)) match_tick(&match, (Command){0});
    if (has_begun) match_verify(&match);
    bool agrees = has_begun && !match.has_gone_astray && !match.has_failed;
    match_free(&match);
    script_free(&script);
    return agrees;
}

int main(int argc, char **argv)
{
    Diagnostics diag = {.echo = stderr};
    Library library = {0};
    Sources sources = {RUINBOLT_HOME, .mods = {(const char **)argv + 1, 1, 1}};
    bool agrees = argc > 2 && library_open(&library, &sources, &diag);
    for (int i = 2; agrees && i < argc; i++) agrees = replay(&library, argv[i], &diag);
    library_close(&library);
    diag_free(&diag);
    return agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}
