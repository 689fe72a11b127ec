#include "app/loop.h"

#include "app/backdrop.h"
#include "app/gamepad.h"
#include "app/menu_pages.h"
#include "app/shortcuts.h"

#include <time.h>

static const double SHORTEST_MENU_FRAME_SECONDS = 1.0 / 60.0;
/* Of one core, that the title's scene may take where the CPU draws it. */
static const double BACKDROP_SHARE = 0.12, LONGEST_BACKDROP_FRAME_SECONDS = 1.0;
/* Even an idle loop looks round this often. */
static const double LONGEST_SLEEP_SECONDS = 0.25;

static bool is_backdrop(const Shell *shell)
{
    return shell->game->kind == GAME_BACKDROP;
}

static void keep_music(Loop *loop)
{
    const Shell *shell = loop->shell;
    const Sim *sim = &shell->game->match.sim;
    const GameConfig *config = &sim->defs->config;
    Ref music = sim->map->def->music.name ? sim->map->def->music : config->game_music;
    if (sim->world.music_action) music = sim->defs->actions.items[sim->world.music_action - 1].music;
    if (is_backdrop(shell) && config->menu_music.index != NONE) music = config->menu_music;
    Int2 place = {shell->games_adopted, shell->game->match.maps_entered};
    if (place.x == loop->music_for.x && place.y == loop->music_for.y && loop->music == music.index) return;
    loop->music_for = place;
    loop->music = music.index;
    audio_play_music(shell->audio, music.index);
}

/* Hands the mouse, the keys and the sound to the menus, or back to the game, when that has changed. */
static void follow_menus(Loop *loop)
{
    Shell *shell = loop->shell;
    const OpenPage *top = menus_top(shell);
    if ((top ? top->page : NULL) != loop->named_page) {
        loop->named_page = top ? top->page : NULL;
        char title[64];
        snprintf(title, sizeof title, top ? "Ruinbolt: %s" : "Ruinbolt", top ? top->page->name : "");
        SDL_SetWindowTitle(shell->screen.window.handle, title);
    }
    bool wants_mouse = !top && shell->game->kind == GAME_PLAYED;
    if (wants_mouse != SDL_GetRelativeMouseMode()) SDL_SetRelativeMouseMode(wants_mouse);
    if ((menus_has(shell, &PAUSE_PAGE) && !shell->game->is_shared) != loop->is_hushed) {
        loop->is_hushed ^= true;
        audio_set_paused(shell->audio, loop->is_hushed);
    }
    if ((top != NULL) == loop->is_in_menu) return;
    loop->is_in_menu ^= true;
    couch_release(&shell->couch);
    ui_feed_clear(&shell->menus.feed);
}

static void handle_event(Loop *loop, const SDL_Event *event)
{
    Shell *shell = loop->shell;
    shell->has_quit |= event->type == SDL_QUIT;
    loop->is_stale |= event->type == SDL_WINDOWEVENT;
    /* A run of a set length must end by itself, so only a player's game waits for the focus to come back. */
    bool loses_focus = event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    bool loses_pad = couch_notice_unplugging(&shell->couch, event);
    if ((loses_focus || loses_pad) && !options_end_the_run(shell->options)) menu_pause(shell);
    if (loses_pad) menu_await_players(shell);
    ui_feed_note_device(&shell->menus.feed, event);
    if (loses_focus ||
        (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED))
        loop->has_focus = !loses_focus;
    if (event->type == SDL_DROPFILE && !options_end_the_run(shell->options))
        menu_take_dropped(shell, event->drop.file);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) SDL_free(event->drop.file);
    gamepads_handle(event);
    window_handle(&shell->screen.window, event, &shell->settings.now.video);
    audio_handle(shell->audio, event);

    bool may_join = !menus_top(shell) && couch_has_vacancy(&shell->couch);
    if ((may_join && couch_admit(&shell->couch, event, shell->couch.count)) ||
        menus_intercept(shell, event) || shortcuts_handle(shell, event))
        loop->is_stale = true;
    else if (menus_top(shell))
        menus_handle(shell, event);
    else
        couch_handle(&shell->couch, event);
    follow_menus(loop);
}

static bool is_over(const Shell *shell)
{
    return shell->has_quit || (options_end_the_run(shell->options) && match_is_over(&shell->game->match));
}

/* Nobody is there to dismiss the tally of a game that is only watched, so it goes after a moment. */
static void await_player(Loop *loop)
{
    Shell *shell = loop->shell;
    if (shell->game->kind == GAME_PLAYED) menu_open_outcome(shell);
    if (shell->game->kind != GAME_WATCHED || ++loop->idle_ticks < TICK_RATE / 2) return;
    loop->idle_ticks = 0;
    shell_go_on(shell);
}

/* Slowly enough to be read. */
static void ease_towards_time_since(double *milliseconds, double start)
{
    *milliseconds += ((clock_seconds() - start) * 1e3 - *milliseconds) * 0.05;
}

static void run_tick(Shell *shell)
{
    Match *match = &shell->game->match;
    double start = clock_seconds();
    Command commands[PLAYER_LIMIT];
    couch_take_commands(&shell->couch, &match->sim, commands);
    match_tick_all(match, commands);
    ease_towards_time_since(&shell->screen.pace.tick_ms, start);
    couch_follow(&shell->couch, match, &match->sim);
    screen_follow(&shell->screen);
    if (!is_backdrop(shell)) audio_play_events(shell->audio, &match->sim);
    keeping_follow(shell);
}

static bool is_running(const Shell *shell)
{
    return !menus_top(shell) || is_backdrop(shell);
}

static void advance(Loop *loop, double seconds)
{
    Shell *shell = loop->shell;
    Match *match = &shell->game->match;
    couch_advance(&shell->couch, &match->sim, (float)fmin(seconds, PACER_MOST_TICKS * TICK_SECONDS));
    int count = shell->options->is_timedemo
                    ? 1
                    : pacer_advance(&loop->pacer, seconds * percent(shell->settings.now.comfort.game_speed));
    for (int i = 0; i < count && is_running(shell) && !match_is_over(match); i++) {
        if (match_awaits_player(match))
            await_player(loop);
        else
            run_tick(shell);
    }
    if (!match_is_over(match) || options_end_the_run(shell->options)) return;
    match_verify(match);
    shell_report_shelf(shell, shell->game->shelf);
    shell->has_quit |= !shell_show_title(shell, shell->game->shelf);
}

/* A shared game waits for no menu, and keeps the server's speed. */
static void advance_session(Loop *loop, double seconds)
{
    Shell *shell = loop->shell;
    session_listen(shell, seconds);
    if (shell->game->is_shared && !session_ending(&shell->session)) {
        couch_advance(&shell->couch, shell_view(shell),
                      (float)fmin(seconds, PACER_MOST_TICKS * TICK_SECONDS));
        for (int count = pacer_advance(&loop->pacer, seconds); count > 0; count--) session_tick(shell);
        client_note_seen(shell->session.client);
    }
    if (session_ending(&shell->session)) session_conclude(shell);
}

static void draw_menus(void *shell, Page page)
{
    menus_draw(shell, page);
}

static bool show_frame(Loop *loop)
{
    Shell *shell = loop->shell;
    const Match *match = &shell->game->match;
    double start = clock_seconds();
    clock_t work_start = clock();
    bool waits = match_awaits_player(match), is_in_menu = menus_top(shell) != NULL;
    float blend = waits || shell->options->is_timedemo ? 1.0f : (float)loop->pacer.owed_ticks;
    Scenes scenes =
        couch_scenes(&shell->couch, shell_view(shell), blend, shell->game->kind == GAME_PLAYED && !waits);
    if (is_backdrop(shell)) scenes.items[0] = backdrop_scene(scenes.items[0], !gl_is_software());
    audio_listen(shell->audio, couch_audience(&scenes), &match->sim);
    if (!screen_show(
            &shell->screen, scenes.items,
            &(Overlay){draw_menus, shell, is_in_menu && !menus_has(shell, &CHAT_PAGE), is_backdrop(shell)}))
        return false;

    loop->is_stale = false;
    loop->last_drawn = start;
    double work = is_in_menu && gl_is_software() ? (double)(clock() - work_start) / CLOCKS_PER_SEC : 0.0;
    loop->next_backdrop_frame = start + fmin(work / BACKDROP_SHARE, LONGEST_BACKDROP_FRAME_SECONDS);
    ease_towards_time_since(&shell->screen.pace.frame_ms, start);
    if (!is_in_menu) timings_add_since(&shell->frame_timings, start);
    return true;
}

/* Play draws all the time; a menu, only when something in it changes, or its backdrop can afford to. */
static double next_frame_time(const Loop *loop)
{
    const Shell *shell = loop->shell;
    if (!menus_top(shell)) return 0.0;
    if (shell->session.client) return loop->last_drawn + SHORTEST_MENU_FRAME_SECONDS;
    double due = loop->is_stale ? 0.0 : menus_next_change(shell);
    if (is_backdrop(shell) && loop->has_focus) due = fmin(due, loop->next_backdrop_frame);
    return fmax(due, loop->last_drawn + SHORTEST_MENU_FRAME_SECONDS);
}

static void handle_events(Loop *loop)
{
    Shell *shell = loop->shell;
    double sleep = fmin(next_frame_time(loop) - clock_seconds(), ui_feed_idle_seconds(&shell->menus.feed));
    if (sleep > 0.0) SDL_WaitEventTimeout(NULL, (int)ceil(fmin(sleep, LONGEST_SLEEP_SECONDS) * 1e3));
    for (SDL_Event event; !shell->has_quit && SDL_PollEvent(&event);) handle_event(loop, &event);
    if (menus_top(shell) && ui_feed_idle_seconds(&shell->menus.feed) == 0.0) menus_advance(shell);
}

bool loop_start(Loop *loop, Shell *shell)
{
    *loop = (Loop){shell, .has_focus = true};
    /* Devices can be slow to open, and the title need not wait for them. */
    if (is_backdrop(shell) && !show_frame(loop)) return false;
    const Library *library = &shell->game->shelf->library;
    if (!shell->options->is_silent) shell->audio = audio_open(library->content, library->defs);
    if (!shell->options->is_timedemo) gamepads_start();
    follow_menus(loop);
    loop->last_turn = clock_seconds();
    return true;
}

bool loop_turn(Loop *loop)
{
    Shell *shell = loop->shell;
    /* No time is owed for a wait in a menu. */
    bool was_running = !menus_top(shell);
    handle_events(loop);
    if (!shell->options->is_timedemo && !shell->is_trial && !shell->session.client)
        loop->is_stale |= reloader_advance(&loop->reloader, shell);
    double start = clock_seconds();
    if (shell->session.client) advance_session(loop, start - loop->last_turn);
    if (shell->has_quit && shell->game->is_shared) return true;
    if (is_running(shell) && !shell->game->is_shared)
        advance(loop, was_running || is_backdrop(shell) ? start - loop->last_turn : 0.0);
    loop->last_turn = start;

    shell_report_shelf(shell, shell->game->shelf);
    follow_menus(loop);
    keep_music(loop);
    audio_apply(shell->audio, &shell->settings.now.sound, loop->has_focus);
    return start < next_frame_time(loop) || show_frame(loop);
}

void loop_free(Loop *loop)
{
    reloader_free(&loop->reloader);
}

bool loop_run(Shell *shell)
{
    Loop loop;
    bool can_draw = loop_start(&loop, shell);
    while (can_draw && !is_over(shell)) can_draw = loop_turn(&loop);
    loop_free(&loop);
    return can_draw;
}
