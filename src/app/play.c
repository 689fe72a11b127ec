#include "app/play.h"

#include "app/loop.h"
#include "app/run_settings.h"
#include "match/report.h"

#include <time.h>

enum { USUAL_WINDOW_HEIGHT = 720 };

typedef struct {
    const Options *options;
    Diagnostics *diag;
    Arena arena;
    SettingsFile settings;
    Station station;
    Script script;
    Match match;
    Screen screen;
    Loop loop;
    double load_ms;
} Session;

/* The command line outranks a script, which outranks the defaults. */
static bool start_match(Session *session, const Library *library)
{
    const Options *options = session->options;
    bool is_repeatable = options->ticks != NONE || options->script;
    Setup setup = {.seed = is_repeatable ? 0 : (uint64_t)time(NULL), .rules = options->rules};
    if (options->script && !script_load(&session->script, options->script, &setup, session->diag))
        return false;
    if (options->map) setup.map = options->map;
    if (options->rules.skill) setup.rules.skill = options->rules.skill;
    if (options->mode) setup.mode = options->mode;
    if (options->bots != NONE) setup.bots = options->bots, setup.has_bots = true;
    if (options->has_seed) setup.seed = options->seed;
    return match_start(&session->match, library, setup, options->script ? &session->script : NULL,
                       options->record != NULL);
}

static Int2 picture_size(const Session *session)
{
    if (session->options->size.x > 0) return session->options->size;
    return (Int2){int_round(USUAL_WINDOW_HEIGHT * session->match.sim.defs->config.window_aspect),
                  USUAL_WINDOW_HEIGHT};
}

static bool open_screen(Session *session, WindowUse use)
{
    return screen_open(&session->screen, use, picture_size(session), true);
}

static void run_headless(Loop *loop, bool will_draw)
{
    const Sim *sim = &loop->match->sim;
    while (!match_is_over(loop->match)) {
        match_tick(loop->match, command_at_rest(&sim->world, 0));
        station_follow(loop->screen->station, loop->match);
        if (will_draw) screen_follow(loop->screen);
    }
}

static bool run_in_window(Session *session)
{
    const Library *library = session->match.library;
    session->loop.audio = session->options->is_silent ? NULL : audio_open(library->content, library->defs);
    bool has_run = loop_run(&session->loop);
    audio_close(session->loop.audio);
    return has_run;
}

static bool save_screenshot(Session *session)
{
    if (session->options->is_headless && !open_screen(session, WINDOW_UNSEEN)) return false;
    Scene scene = station_scene(&session->station, &session->match.sim, 1.0f, false);
    Int2 size =
        session->options->is_headless ? picture_size(session) : window_pixels(&session->screen.window);
    Image image = screen_capture(&session->screen, &scene, size);
    bool is_saved = image.pixels && image_save_png(&image, session->options->screenshot, session->diag);
    image_free(&image);
    return is_saved;
}

/* Each is written even when another fails. */
static bool save_results(Session *session, bool can_draw)
{
    const Options *options = session->options;
    Match *match = &session->match;
    bool are_saved = true;
    if (options->record)
        are_saved &= recording_save(&match->recording, &match->sim.world, options->record, session->diag);
    if (options->report)
        are_saved &= report_save(match, session->load_ms, &session->loop.frame_timings, options->report,
                                 session->diag);
    if (options->screenshot && can_draw) are_saved &= save_screenshot(session);
    return are_saved;
}

static bool run(Session *session, double start_seconds)
{
    const Options *options = session->options;
    session->match.ticks_left = options->ticks;
    session->match.is_autoplay = options->is_autoplay;
    bool ends_by_itself = options->ticks != NONE || options->script;
    run_settings_open(&session->settings, options, &session->arena, session->diag);
    if (!session->settings.path) session->settings.now.video.window_size = picture_size(session);
    session->station = (Station){&session->settings.now};
    session->screen = (Screen){
        &session->match,        options->sources.home, NONE, {.shows_insides = options->shows_insides},
        &session->settings.now, &session->station};
    session->loop =
        (Loop){.match = &session->match, .screen = &session->screen, .is_timedemo = options->is_timedemo};
    station_enter(&session->station, &session->match);
    if (!options->is_headless &&
        !open_screen(session, ends_by_itself ? WINDOW_IF_POSSIBLE : WINDOW_FOR_A_PLAYER))
        return false;
    session->load_ms = (clock_seconds() - start_seconds) * 1e3;

    bool has_run = true;
    if (options->is_headless)
        run_headless(&session->loop, options->screenshot != NULL);
    else
        has_run = run_in_window(session);
    match_verify(&session->match);
    return save_results(session, has_run) && has_run && !session->match.has_gone_astray &&
           !session->match.has_failed;
}

bool play(const Options *options, const Library *library, double start_seconds)
{
    Session session = {.options = options, .diag = content_diagnostics(library->content)};
    bool has_played = start_match(&session, library) && run(&session, start_seconds);
    settings_save(&session.settings, session.diag);
    station_free(&session.station);
    arena_free(&session.arena);
    timings_free(&session.loop.frame_timings);
    screen_close(&session.screen);
    match_free(&session.match);
    script_free(&session.script);
    return has_played;
}
