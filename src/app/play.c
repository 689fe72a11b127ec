#include "app/play.h"

#include "app/edit.h"
#include "app/loop.h"
#include "match/report.h"
#include "match/save.h"

#include <time.h>

enum { USUAL_WINDOW_HEIGHT = 720 };

static bool resume_match(Game *game, const Options *options)
{
    Save save;
    Diagnostics *diag = &game->shelf->diag;
    bool is_resumed = save_open(&save, options->load, diag) &&
                      save_resume(&save, &game->match, &game->shelf->library,
                                  options->script ? &game->script : NULL, options->record != NULL, diag);
    save_close(&save);
    Rules *rules = &game->match.sim.world.rules;
    rules->is_god_mode |= options->rules.is_god_mode;
    rules->allows_jumping |= options->rules.allows_jumping;
    game->match.setup.rules = *rules;
    return is_resumed;
}

bool play_start_match(Game *game, const Options *options)
{
    Setup setup = {.seed = options_end_the_run(options) ? 0 : (uint64_t)time(NULL), .rules = options->rules};
    if (options->script && !script_load(&game->script, options->script, &setup, &game->shelf->diag))
        return false;
    if (options->load) return resume_match(game, options);
    if (options->map) setup.map = options->map;
    if (options->rules.skill) setup.rules.skill = options->rules.skill;
    if (options->mode) setup.mode = options->mode;
    if (options->bots != NONE) setup.bots = options->bots, setup.has_bots = true;
    if (options->players > 0) setup.partners = options->players - 1;
    if (options->has_seed) setup.seed = options->seed;
    return match_start(&game->match, &game->shelf->library, setup, options->script ? &game->script : NULL,
                       options->record != NULL);
}

static bool start_game(Shell *shell, Shelf *shelf)
{
    const Options *options = shell->options;
    bool is_watched = options->script || options->is_autoplay || options->is_timedemo;
    Game *game = game_create(shelf, is_watched ? GAME_WATCHED : GAME_PLAYED);
    if (!play_start_match(game, options)) {
        game_destroy(game);
        return false;
    }
    game->match.ticks_left = options->ticks;
    game->match.is_autoplay = options->is_autoplay;
    shell_adopt(shell, game);
    return true;
}

/* The Join page then offers the same again. */
static bool join_game(Shell *shell, Shelf *shelf)
{
    const Options *options = shell->options;
    SessionForm *form = &shell->session.form;
    plain_text_copy(form->address, sizeof form->address, options->address);
    plain_text_copy(form->name, sizeof form->name,
                    options->name ? options->name : shell->settings.now.network.name);
    plain_text_copy(form->password, sizeof form->password, options->password ? options->password : "");
    session_join(shell, shelf, (ClientOptions){form->address, form->name, form->password});
    return session_await_game(shell);
}

static Int2 picture_size(const Shell *shell)
{
    if (shell->options->size.x > 0) return shell->options->size;
    return (Int2){int_round(USUAL_WINDOW_HEIGHT * shell_defs(shell)->config.window_aspect),
                  USUAL_WINDOW_HEIGHT};
}

static bool open_screen(Shell *shell, WindowUse use)
{
    if (!shell->settings.path) shell->settings.now.video.window_size = picture_size(shell);
    return screen_open(&shell->screen, use, picture_size(shell), true);
}

static void run_headless(Shell *shell)
{
    Match *match = &shell->game->match;
    while (!match_is_over(match)) {
        match_tick(match, command_at_rest(&match->sim.world, 0));
        couch_follow(&shell->couch, match, &match->sim);
        if (shell->options->screenshot) screen_follow(&shell->screen);
    }
}

static bool save_screenshot(Shell *shell, Diagnostics *diag)
{
    if (shell->options->is_headless && !open_screen(shell, WINDOW_UNSEEN)) return false;
    Scenes scenes = couch_scenes(&shell->couch, &shell->game->match.sim, 1.0f, false);
    Int2 size = shell->options->is_headless ? picture_size(shell) : window_pixels(&shell->screen.window);
    Image image = screen_capture(&shell->screen, scenes.items, size);
    bool is_saved = image.pixels && image_save_png(&image, shell->options->screenshot, diag);
    image_free(&image);
    return is_saved;
}

/* Each is written even when another fails. */
static bool save_results(Shell *shell, double load_ms, bool can_draw)
{
    const Options *options = shell->options;
    Match *match = &shell->game->match;
    Diagnostics *diag = &shell->game->shelf->diag;
    bool are_saved = true;
    if (options->record && match->is_recording) {
        are_saved &= recording_save(&match->recording, &match->sim.world, options->record, diag);
        match->is_recording = false;
    }
    if (options->save && shell->game->kind != GAME_BACKDROP)
        are_saved &= save_write(match, match->setup.map, NULL, options->save, diag);
    if (options->report)
        are_saved &= report_save(match, load_ms, &shell->frame_timings, options->report, diag);
    if (options->screenshot && can_draw && world_has_player(&match->sim.world, shell->game->player))
        are_saved &= save_screenshot(shell, diag);
    return are_saved;
}

static bool run(Shell *shell, double start_seconds)
{
    const Options *options = shell->options;
    if (!options->is_headless &&
        !open_screen(shell, options_end_the_run(options) ? WINDOW_IF_POSSIBLE : WINDOW_FOR_A_PLAYER))
        return false;
    double load_ms = (clock_seconds() - start_seconds) * 1e3;

    bool has_run = true;
    if (options->is_headless && shell->game->is_shared)
        session_run_headless(shell);
    else if (options->is_headless)
        run_headless(shell);
    else
        has_run = loop_run(shell);
    Match *match = &shell->game->match;
    match_verify(match);
    return save_results(shell, load_ms, has_run) && has_run && !match->has_gone_astray && !match->has_failed;
}

/* If the player leaves for the editor, sets `to_edit` to the shelf in use, for the caller to release. */
static bool run_shell(const Options *options, Shelf *shelf, double start_seconds, Shelf **to_edit)
{
    Shell *shell = memory_new(1, sizeof *shell);
    shell_open(shell, options);
    bool has_begun = options->opens_title ? shell_show_title(shell, shelf)
                     : options->address   ? join_game(shell, shelf)
                                          : start_game(shell, shelf);
    bool has_played = has_begun && run(shell, start_seconds);
    *to_edit = has_played && shell->leaves_for_editor ? shelf_share(shell->game->shelf) : NULL;
    shell_close(shell);
    free(shell);
    return has_played;
}

/* Then opens the title again, on the files as the editor has left them. */
static bool visit_editor(const Options *options, Shelf **to_edit)
{
    Shelf *before = *to_edit;
    Options later = *options;
    later.sources = before->library.sources;
    later.map = NULL;
    later.scale_percent = 0;
    bool has_edited = edit(&later), is_open;

    later.scale_percent = options->scale_percent;
    later.opens_title = true;
    *to_edit = NULL;
    Shelf *after = shelf_open(&later.sources, &is_open);
    bool has_played = is_open && run_shell(&later, after, clock_seconds(), to_edit);
    shelf_release(after);
    shelf_release(before);
    return has_edited && has_played;
}

bool play(const Options *options, Shelf *shelf, double start_seconds)
{
    Shelf *to_edit;
    bool has_played = run_shell(options, shelf, start_seconds, &to_edit);
    while (to_edit) has_played &= visit_editor(options, &to_edit);
    return has_played;
}
