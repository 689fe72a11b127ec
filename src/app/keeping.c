#include "app/keeping.h"

#include "app/shell.h"
#include "base/file.h"

static const Int2 PICTURE_SIZE = {2 * SLOT_PICTURE_WIDTH, 2 * SLOT_PICTURE_WIDTH * 9 / 16};

static bool is_kept(const Shell *shell)
{
    return shell->keeping.saves && shell->game->kind == GAME_PLAYED && !shell->game->is_shared;
}

void keeping_begin(Shell *shell)
{
    Match *match = &shell->game->match;
    shell->keeping.autosaver = (Autosaver){0};
    shell->keeping.saved_ticks = match->ticks_played;
    if (match->ticks_played > 0) autosave_put_off(&shell->keeping.autosaver, match);
    if (is_kept(shell) && !shell->options->record) tape_begin(&shell->keeping.tape, match);
}

void keeping_follow(Shell *shell)
{
    if (is_kept(shell) && autosave_is_due(&shell->keeping.autosaver, &shell->game->match))
        keeping_save(shell, SLOT_AUTO, NULL);
}

void keeping_go_on(Shell *shell)
{
    Match *match = &shell->game->match;
    bool is_retry = match->sim.world.outcome == OUTCOME_LOST && !match_has_ended_run(match);
    int ticks_played = match->ticks_played;
    match_go_on(match);
    /* A few retries would otherwise replace every autosave from further into the map. */
    if (is_retry) autosave_put_off(&shell->keeping.autosaver, match);
    shell->keeping.tape.ticks_before -= ticks_played - match->ticks_played;
}

void keeping_end(Shell *shell)
{
    if (!shell->game) return;
    Diagnostics diag = SHELL_DIAGNOSTICS;
    Match *match = &shell->game->match;
    if (shell->options->record && match->is_recording)
        recording_save(&match->recording, &match->sim.world, shell->options->record, &diag);
    tape_end(&shell->keeping.tape, match, shell->keeping.replays, &diag);
    shell_report(shell, &diag);
}

void keeping_refresh(Shell *shell)
{
    slots_free(&shell->keeping.slots);
    shell->keeping.slots = slots_list(shell->keeping.saves);
}

bool keeping_can_save(const Shell *shell)
{
    const Match *match = &shell->game->match;
    const World *world = &match->sim.world;
    return is_kept(shell) &&
           (world->outcome == OUTCOME_PLAYING || (world->outcome == OUTCOME_WON && match_next_map(match))) &&
           (shell->couch.count > 1 || actor_is(world_player_actor(world, 0), ACTOR_ALIVE));
}

bool keeping_has_unsaved_play(const Shell *shell)
{
    return keeping_can_save(shell) && shell->game->match.ticks_played > shell->keeping.saved_ticks;
}

bool keeping_save(Shell *shell, SlotKind kind, const char *name)
{
    if (!keeping_can_save(shell)) {
        shell_tell(shell, "The game cannot be saved now");
        return false;
    }
    const Match *match = &shell->game->match;
    Scenes scenes = couch_scenes(&shell->couch, &match->sim, 1.0f, false);
    Image frame =
        screen_capture_under(&shell->screen, scenes.items, PICTURE_SIZE, &(Overlay){.hides_hud = true});
    Diagnostics diag = SHELL_DIAGNOSTICS;
    bool is_saved = slots_save(shell->keeping.saves, kind, name, match, &frame, &diag);
    image_free(&frame);
    if (!is_saved) bulletin_post(&shell->bulletin, "The game was not saved", true);
    shell_report(shell, &diag);
    if (is_saved) shell->keeping.saved_ticks = match->ticks_played;
    if (is_saved && kind != SLOT_AUTO) {
        autosave_put_off(&shell->keeping.autosaver, match);
        shell_tell(shell, "Saved");
    }
    return is_saved;
}

/* NULL, after an error, when it is refused. */
static Game *resume(Shell *shell, Save *save, const char *script, Diagnostics *diag)
{
    Sources sources = save_sources(save, shell->options->sources.home, shell->folder);
    Shelf *shelf = shell_shelf_for(shell, &sources);
    if (!shelf) return NULL;
    Game *game = game_create(shelf, script ? GAME_WATCHED : GAME_PLAYED);
    shelf_release(shelf);
    if ((!script ||
         script_load(&game->script, arena_format(&shell->arena, "%s", script), &(Setup){0}, diag)) &&
        save_resume(save, &game->match, &game->shelf->library, script ? &game->script : NULL,
                    !script && shell->options->record, diag))
        return game;
    shell_report_shelf(shell, game->shelf);
    game_destroy(game);
    return NULL;
}

static void open_game(Shell *shell, const char *path, const char *script)
{
    Diagnostics diag = SHELL_DIAGNOSTICS;
    Save save;
    Game *game = save_open(&save, path, &diag) ? resume(shell, &save, script, &diag) : NULL;
    if (game && diag.warnings > 0)
        shell_tell(shell, "The game has changed since that was saved. See Problems, in the menu");
    shell_report(shell, &diag);
    save_close(&save);
    if (game)
        shell_adopt(shell, game);
    else
        bulletin_post(&shell->bulletin, "That cannot be loaded", true);
}

void keeping_load(Shell *shell, const char *path)
{
    open_game(shell, path, NULL);
}

void keeping_load_quicksave(Shell *shell)
{
    keeping_refresh(shell);
    const Slot *slot = slots_find(&shell->keeping.slots, SLOT_QUICK);
    if (slot)
        keeping_load(shell, slot->save.file);
    else
        shell_tell(shell, "There is no quicksave");
}

void keeping_watch(Shell *shell, const Slot *replay)
{
    Arena arena = {0};
    open_game(shell, replay->save.file, replay_script(replay, &arena));
    arena_free(&arena);
}
