/* shell.h: the program while it plays: one game at a time, what shows it, and the menus over it. There is
 * always a game; behind the title it is only a backdrop. */
#pragma once
#include "app/couch.h"
#include "app/game.h"
#include "app/keeping.h"
#include "app/menus.h"
#include "app/options.h"
#include "app/screen.h"
#include "app/session.h"
#include "audio/audio.h"
#include "settings/settings_file.h"
#include "ui/bulletin.h"

/* It points into itself, so it must not be moved. */
struct Shell {
    const Options *options;
    SettingsFile settings;
    const char *folder; /* for the player's saves, recordings and times; NULL when nothing is to be kept */
    Game *game;
    int games_adopted;
    Couch couch;
    Screen screen;
    Audio *audio; /* may be NULL */
    Keeping keeping;
    NetSession session;
    Menus menus;
    Bulletin bulletin;
    Timings frame_timings;
    bool is_trial; /* of a map that the editor holds, and no file: it is neither saved nor reloaded */
    bool has_quit, leaves_for_editor;
    Arena arena;
};

/* Reads the settings. It then needs a game, and must be closed. */
void shell_open(Shell *shell, const Options *options);
/* Writes the settings. */
void shell_close(Shell *shell);

/* Takes over a game whose match has started, in place of the last, and closes the menus; a backdrop gets the
 * title. Whatever pointed into the last game is then stale, so a page does this last in its pass. */
void shell_adopt(Shell *shell, Game *game);
/* Each adopts a new game, or says why not and returns false, and the last one then goes on. */
bool shell_start(Shell *shell, Setup setup);
bool shell_show_title(Shell *shell, Shelf *shelf);
/* To the next map, or after a loss to the same, as match_go_on. */
void shell_go_on(Shell *shell);

/* The running game's shelf if it has these sources, or else a new one. NULL, after saying why, when they
 * cannot be opened. The caller releases it. */
Shelf *shell_shelf_for(Shell *shell, const Sources *sources);

/* Shows a line of news for a few seconds, over the game or a menu. */
void shell_tell(Shell *shell, const char *format, ...) PRINTF_LIKE(2, 3);
/* Shows the errors, lists every message under Problems, and frees the diagnostics. Start from
 * SHELL_DIAGNOSTICS. */
void shell_report(Shell *shell, Diagnostics *diag);
/* The same for what a shelf has said since the last time. The running game's needs no call. */
void shell_report_shelf(Shell *shell, Shelf *shelf);

#define SHELL_DIAGNOSTICS ((Diagnostics){.echo = stderr})

void shell_save_settings(Shell *shell);

/* What the player is shown, which in a shared game is ahead of the match. */
static inline const Sim *shell_view(const Shell *shell)
{
    return shell->game->is_shared ? client_view(shell->session.client) : &shell->game->match.sim;
}

static inline const Defs *shell_defs(const Shell *shell)
{
    return shell->game->shelf->library.defs;
}
