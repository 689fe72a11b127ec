#include "app/loop.h"

#include "app/gamepad.h"
#include "match/pacer.h"

static bool takes_input(const Loop *loop)
{
    return !loop->match->script && !loop->match->is_autoplay && !loop->is_timedemo;
}

static void set_paused(Loop *loop, bool is_paused)
{
    if (is_paused == loop->is_paused) return;
    loop->is_paused = is_paused;
    station_release(loop->screen->station);
    SDL_SetRelativeMouseMode(!is_paused && takes_input(loop));
    SDL_FlushEvent(SDL_MOUSEMOTION);
    audio_set_paused(loop->audio, is_paused);
}

static void handle_press(Loop *loop, const SDL_Event *event)
{
    Settings *settings = loop->screen->chosen;
    Binding press = input_press_of(event);
    if (bindings_has(&settings->bindings, CONTROL_MENU, press)) set_paused(loop, !loop->is_paused);
    if (press.kind == BINDING_KEY && press.code == SDL_SCANCODE_F10 && loop->is_paused) loop->has_quit = true;
    if (bindings_has(&settings->bindings, CONTROL_STATISTICS, press))
        loop->screen->settings.shows_insides ^= true;
    if (bindings_has(&settings->bindings, CONTROL_QUALITY, press))
        settings->video.quality = settings->video.quality % QUALITY_HIGH + 1;
    if (bindings_has(&settings->bindings, CONTROL_FULLSCREEN, press)) settings->video.is_fullscreen ^= true;
}

static void handle_event(Loop *loop, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) loop->has_quit = true;
    gamepads_handle(event);
    audio_handle(loop->audio, event);
    window_handle(&loop->screen->window, event, &loop->screen->chosen->video);
    handle_press(loop, event);
    /* A run of a set length must end by itself, so only a player's game waits for the focus to come back. */
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
        loop->match->ticks_left == NONE && !loop->match->script)
        set_paused(loop, true);

    if (!loop->is_paused)
        station_handle(loop->screen->station, event);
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
    Input *input = &loop->screen->station->input;
    bool has_pressed = input_take_press(input, CONTROL_FIRE) || input_take_press(input, CONTROL_USE);
    if (++loop->idle_ticks < TICK_RATE / 2 || !(has_pressed || loop->is_timedemo || loop->match->is_autoplay))
        return;
    loop->idle_ticks = 0;
    match_go_on(loop->match);
    station_enter(loop->screen->station, loop->match);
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
        match_tick(loop->match, station_take_command(loop->screen->station, sim));
        ease_towards_time_since(&loop->screen->pace.tick_ms, start);
        station_follow(loop->screen->station, loop->match);
        screen_follow(loop->screen);
        audio_play_events(loop->audio, sim);
    }
    keep_music(loop);
}

static Scene compose_scene(Loop *loop, float blend)
{
    const Sim *sim = &loop->match->sim;
    bool waits = match_awaits_player(loop->match);
    Scene scene =
        station_scene(loop->screen->station, sim, waits ? 1.0f : blend, takes_input(loop) && !waits);
    audio_apply(loop->audio, &loop->screen->chosen->sound, SDL_GetKeyboardFocus() != NULL);
    audio_listen(loop->audio, (Listener){scene.camera.position, scene.camera.yaw}, sim);
    return scene;
}

bool loop_run(Loop *loop)
{
    Pacer pacer = {0};
    if (takes_input(loop)) gamepads_start();
    SDL_SetRelativeMouseMode(takes_input(loop));
    compose_scene(loop, 1.0f);

    for (double last_start = clock_seconds(); !is_over(loop);) {
        /* A paused game sleeps until something happens, and owes no time for it. */
        bool was_paused = loop->is_paused;
        if (was_paused) SDL_WaitEvent(NULL);
        for (SDL_Event event; SDL_PollEvent(&event);) handle_event(loop, &event);
        double start = clock_seconds(), seconds = was_paused || loop->is_paused ? 0.0 : start - last_start;
        last_start = start;

        station_advance(loop->screen->station, &loop->match->sim,
                        (float)fmin(seconds, PACER_MOST_TICKS * TICK_SECONDS));
        run_ticks(loop,
                  loop->is_timedemo
                      ? !loop->is_paused
                      : pacer_advance(&pacer, seconds * percent(loop->screen->chosen->comfort.game_speed)));

        double drawing_start = clock_seconds();
        Scene scene = compose_scene(loop, loop->is_timedemo ? 1.0f : (float)pacer.owed_ticks);
        if (!screen_show(loop->screen, &scene, loop->is_paused)) return false;
        ease_towards_time_since(&loop->screen->pace.frame_ms, drawing_start);
        if (!loop->is_paused) timings_add_since(&loop->frame_timings, drawing_start);
    }
    return true;
}
