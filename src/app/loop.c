#include "app/loop.h"

#include "match/pacer.h"

/* Where the driver ignores vsync, frames still need not come faster than any screen shows them. */
static const double SHORTEST_FRAME_SECONDS = 1.0 / 500.0;

static bool takes_input(const Loop *loop)
{
    return !loop->match->script && !loop->match->is_autoplay && !loop->is_timedemo;
}

static void set_paused(Loop *loop, bool is_paused)
{
    if (is_paused == loop->is_paused) return;
    loop->is_paused = is_paused;
    loop->input = (Input){.turn = loop->input.turn};
    SDL_SetRelativeMouseMode(!is_paused && takes_input(loop));
    SDL_FlushEvent(SDL_MOUSEMOTION);
    audio_set_paused(loop->audio, is_paused);
}

static void handle_key(Loop *loop, SDL_Keysym key)
{
    if (key.sym == SDLK_ESCAPE) set_paused(loop, !loop->is_paused);
    if (key.sym == SDLK_F10 && loop->is_paused) loop->has_quit = true;
    if (key.sym == SDLK_F3) loop->screen->settings.shows_insides ^= true;
    if (key.sym == SDLK_F4) screen_set_tier(loop->screen, (Tier)((loop->screen->tier + 1) % TIER_COUNT));
    if (key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && key.mod & KMOD_ALT))
        window_toggle_fullscreen(&loop->screen->window);
}

static void handle_event(Loop *loop, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) loop->has_quit = true;
    if (event->type == SDL_KEYDOWN && !event->key.repeat) handle_key(loop, event->key.keysym);
    /* A run of a set length must end by itself, so only a player's game waits for the focus to come back. */
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
        loop->match->ticks_left == NONE && !loop->match->script)
        set_paused(loop, true);

    if (!loop->is_paused && takes_input(loop))
        input_handle(&loop->input, event);
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        set_paused(loop, false);
}

static bool is_over(const Loop *loop)
{
    return loop->has_quit || match_is_over(loop->match);
}

static void keep_music(Loop *loop)
{
    const Sim *sim = &loop->match->sim;
    Ref music = sim->map->def->music.name ? sim->map->def->music : sim->defs->config.game_music;
    if (sim->world.music_action) music = sim->defs->actions.items[sim->world.music_action - 1].music;
    if (loop->maps_entered == loop->match->maps_entered && loop->music == music.index) return;
    loop->maps_entered = loop->match->maps_entered;
    loop->music = music.index;
    audio_play_music(loop->audio, music.index);
}

/* A moment's wait keeps the press that ended the map from dismissing the tally too. */
static void await_player(Loop *loop)
{
    bool has_pressed = loop->input.tapped & (BUTTON_FIRE | BUTTON_USE);
    loop->input.tapped = 0;
    loop->input.turn = v2(0, 0);
    if (++loop->idle_ticks < TICK_RATE / 2 || !(has_pressed || loop->is_timedemo || loop->match->is_autoplay))
        return;
    loop->idle_ticks = 0;
    loop->input = (Input){0};
    match_go_on(loop->match);
    viewpoint_follow(&loop->viewpoint, &loop->match->sim);
}

/* Slowly enough to be read. */
static void ease_towards_time_since(double *milliseconds, double start)
{
    *milliseconds += ((clock_seconds() - start) * 1e3 - *milliseconds) * 0.05;
}

static void run_ticks(Loop *loop, int count)
{
    const Sim *sim = &loop->match->sim;
    for (int i = 0; i < count && !is_over(loop); i++) {
        if (match_awaits_player(loop->match)) {
            await_player(loop);
            continue;
        }
        double start = clock_seconds();
        match_tick(loop->match, input_take_command(&loop->input, sim));
        ease_towards_time_since(&loop->screen->pace.tick_ms, start);
        viewpoint_follow(&loop->viewpoint, sim);
        screen_follow(loop->screen);
        audio_play_events(loop->audio, sim);
    }
    keep_music(loop);
}

static Scene compose_scene(Loop *loop, float blend)
{
    const Sim *sim = &loop->match->sim;
    bool waits = match_awaits_player(loop->match);
    vec2s angles = input_view(&loop->input, world_player_actor(&sim->world, 0));
    Scene scene = viewpoint_scene(&loop->viewpoint, sim, waits ? 1.0f : blend,
                                  takes_input(loop) && !waits ? &angles : NULL);
    audio_listen(loop->audio, (Listener){scene.camera.position, scene.camera.yaw}, sim);
    return scene;
}

bool loop_run(Loop *loop)
{
    Pacer pacer = {0};
    SDL_SetRelativeMouseMode(takes_input(loop));
    compose_scene(loop, 1.0f);

    for (double last_start = clock_seconds(); !is_over(loop);) {
        /* A paused game sleeps until something happens, and owes no time for it. */
        bool was_paused = loop->is_paused;
        if (was_paused) SDL_WaitEvent(NULL);
        for (SDL_Event event; SDL_PollEvent(&event);) handle_event(loop, &event);
        double start = clock_seconds(), seconds = was_paused || loop->is_paused ? 0.0 : start - last_start;
        last_start = start;

        input_advance(&loop->input, &loop->match->sim, (float)fmin(seconds, PACER_MOST_TICKS * TICK_SECONDS));
        run_ticks(loop, loop->is_timedemo ? !loop->is_paused : pacer_advance(&pacer, seconds));

        double drawing_start = clock_seconds();
        Scene scene = compose_scene(loop, loop->is_timedemo ? 1.0f : (float)pacer.owed_ticks);
        if (!screen_show(loop->screen, &scene, loop->is_paused)) return false;
        ease_towards_time_since(&loop->screen->pace.frame_ms, drawing_start);
        if (!loop->is_paused) timings_add_since(&loop->frame_timings, drawing_start);
        if (!loop->is_timedemo && clock_seconds() - start < SHORTEST_FRAME_SECONDS) SDL_Delay(1);
    }
    return true;
}
