#include "app/shell.h"

#include "app/backdrop.h"
#include "app/folders.h"
#include "app/menu_pages.h"
#include "app/run_settings.h"

void shell_open(Shell *shell, const Options *options)
{
    *shell = (Shell){.options = options, .menus = menus_create()};
    Diagnostics diag = SHELL_DIAGNOSTICS;
    run_settings_open(&shell->settings, options, &shell->arena, &diag);
    shell_report(shell, &diag);
    if (shell->settings.path) shell->folder = folders_data(&shell->arena);
    if (shell->folder)
        shell->keeping = (Keeping){arena_format(&shell->arena, "%s/saves", shell->folder),
                                   arena_format(&shell->arena, "%s/replays", shell->folder)};
    shell->couch = couch_create(&shell->settings.now);
    shell->screen = (Screen){NULL,
                             options->sources.home,
                             NONE,
                             {.shows_insides = options->shows_insides},
                             &shell->settings.now,
                             shell->couch.stations};
}

void shell_close(Shell *shell)
{
    session_end(&shell->session);
    menus_free(shell);
    keeping_end(shell);
    slots_free(&shell->keeping.slots);
    shell_save_settings(shell);
    audio_close(shell->audio);
    screen_close(&shell->screen);
    couch_free(&shell->couch);
    game_destroy(shell->game);
    bulletin_free(&shell->bulletin);
    timings_free(&shell->frame_timings);
    arena_free(&shell->arena);
}

void shell_adopt(Shell *shell, Game *game)
{
    keeping_end(shell);
    if (!game->is_shared) session_end(&shell->session);
    Game *last = shell->game;
    shell->game = game;
    shell->games_adopted++;
    screen_set_match(&shell->screen, &game->match);
    couch_seat(&shell->couch, game);
    shell->screen.station_count = shell->couch.count;
    if (shell->audio && last->shelf != game->shelf) {
        audio_close(shell->audio);
        shell->audio = audio_open(game->shelf->library.content, game->shelf->library.defs);
    }
    game_destroy(last);
    keeping_begin(shell);
    menus_close_all(shell);
    if (game->kind == GAME_BACKDROP) menus_open(shell, &TITLE_PAGE);
    menu_await_players(shell);
}

/* The shelf says nothing twice, so a second failure would be a silent one without a word of our own. */
static bool adopt_or_explain(Shell *shell, Game *game, bool has_started)
{
    shell_report_shelf(shell, game->shelf);
    if (has_started) {
        shell_adopt(shell, game);
    } else {
        bulletin_post(&shell->bulletin, "That cannot be played. The reason is under Problems, in the menu",
                      true);
        game_destroy(game);
    }
    return has_started;
}

bool shell_start(Shell *shell, Setup setup)
{
    Game *game = game_create(shell->game->shelf, GAME_PLAYED);
    return adopt_or_explain(
        shell, game,
        match_start(&game->match, &game->shelf->library, setup, NULL, shell->options->record != NULL));
}

bool shell_show_title(Shell *shell, Shelf *shelf)
{
    Game *game = game_create(shelf, GAME_BACKDROP);
    return adopt_or_explain(shell, game, backdrop_start(&game->match, &shelf->library));
}

void shell_go_on(Shell *shell)
{
    keeping_go_on(shell);
    couch_seat(&shell->couch, shell->game);
    menus_close_all(shell);
}

Shelf *shell_shelf_for(Shell *shell, const Sources *sources)
{
    Shelf *shelf = shell->game->shelf;
    if (library_has_sources(&shelf->library, sources)) return shelf_share(shelf);
    Sources at_home = *sources;
    at_home.home = shell->options->sources.home;
    bool is_open;
    shelf = shelf_open(&at_home, &is_open);
    if (is_open) return shelf;
    shell_report_shelf(shell, shelf);
    shelf_release(shelf);
    return NULL;
}

void shell_tell(Shell *shell, const char *format, ...)
{
    Arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    bulletin_post(&shell->bulletin, arena_vformat(&arena, format, arguments), false);
    va_end(arguments);
    arena_free(&arena);
}

void shell_report(Shell *shell, Diagnostics *diag)
{
    bulletin_report(&shell->bulletin, diag, 0);
    diag_free(diag);
}

void shell_report_shelf(Shell *shell, Shelf *shelf)
{
    bulletin_report(&shell->bulletin, &shelf->diag, shelf->reported);
    shelf->reported = shelf->diag.messages.count;
}

void shell_save_settings(Shell *shell)
{
    Diagnostics diag = SHELL_DIAGNOSTICS;
    settings_save(&shell->settings, &diag);
    shell_report(shell, &diag);
}
