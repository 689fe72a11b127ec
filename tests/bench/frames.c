#include "frames.h"

#include "app/screen.h"
#include "app/viewpoint.h"
#include "worlds.h"

#include <time.h>

enum { ROUND_TICKS = 240, MOST_TICKS = 30000 };

static const char *const CAMPAIGN[] = {"Undercroft", "Ossuary", "Stacks", "Foundry", "Ramparts", "Sanctum"};

typedef struct {
    const char *title, *map;
    bool is_in_freedoom;
    int demon_count; /* in place of a map */
    int walking_ticks;
} Brawl;

static const Brawl BRAWLS[] = {
    {"Showcase", "Showcase"},
    {"Crypt", "Crypt", .walking_ticks = 150},
    {"Ashfall", "Ashfall"},
    {"Freedoom MAP01", "MAP01", true, .walking_ticks = 60},
    {"Freedoom MAP12", "MAP12", true},
    {"1,000 Demons", .demon_count = 1000},
    {"10,000 Demons", .demon_count = 10000},
};

static bool open_brawl(BenchWorld *world, const Brawl *brawl)
{
    if (brawl->is_in_freedoom) return bench_open_freedoom(world, brawl->map);
    if (brawl->map)
        bench_open_own_map(world, brawl->map);
    else
        bench_open_horde(world, brawl->demon_count);
    return true;
}

static void tick(Screen *screen, Match *match, Viewpoint *viewpoint, Command wanted)
{
    wanted.yaw += command_at_rest(&match->sim.world, 0).yaw;
    match_tick(match, wanted);
    viewpoint_follow(viewpoint, &match->sim);
    screen_follow(screen);
}

/* The first round only lets shaders compile and pictures load. Each frame waits for its last pixel. */
static void time_frames(BenchWorld *world, const Brawl *brawl, Tier tier, Int2 size, Command command)
{
    Screen screen = {&world->match, RUINBOLT_HOME, tier};
    if (!screen_open(&screen, WINDOW_UNSEEN, size, false)) exit(EXIT_FAILURE);
    Viewpoint viewpoint = {0};
    for (int i = 0; i < brawl->walking_ticks; i++)
        tick(&screen, &world->match, &viewpoint, (Command){COMMAND_FULL_SPEED});

    int ticks_per_frame = tier == TIER_LOW || !gl_is_software() ? 1 : size.y > 720 ? ROUND_TICKS / 2 : 20;
    Timings timings[2] = {0};
    clock_t processor_time = 0;
    for (int i = 1; i <= 2 * ROUND_TICKS; i++) {
        tick(&screen, &world->match, &viewpoint, command);
        if (i % ticks_per_frame != 0) continue;
        Scene scene = viewpoint_scene(&viewpoint, &world->match.sim, 1.0f, NULL);
        double start = clock_seconds();
        clock_t processor_start = clock();
        if (!screen_show(&screen, &scene, NULL)) exit(EXIT_FAILURE);
        glFinish();
        timings_add_since(&timings[i > ROUND_TICKS], start);
        if (i > ROUND_TICKS) processor_time += clock() - processor_start;
    }
    FrameFacts facts = renderer_facts(screen.renderer);
    printf(
        "frame  %-6s %-16s mean %8.2f ms   p99 %8.2f ms   CPU %8.2f ms   last: %d draws, %d lights, %d particles\n",
        TIER_NAMES[tier], brawl->title, timings_mean_ms(&timings[1]), timings_percentile_ms(&timings[1], 99),
        1e3 * (double)processor_time / CLOCKS_PER_SEC / (double)timings[1].count, facts.draw_calls,
        facts.lights, facts.particles);
    fflush(stdout);
    for (int round = 0; round < 2; round++) timings_free(&timings[round]);
    screen_close(&screen);
    bench_close(world);
}

/* One screen and one library serve all the maps, as they do for a player. */
typedef struct {
    BenchWorld world;
    Screen screen;
    Viewpoint viewpoint;
} Playthrough;

/* Returns how long it took, with the tick. */
static double play_a_frame(Playthrough *play, Timings *timings)
{
    double start = clock_seconds();
    tick(&play->screen, &play->world.match, &play->viewpoint, (Command){0});
    Scene scene = viewpoint_scene(&play->viewpoint, &play->world.match.sim, 1.0f, NULL);
    if (!screen_show(&play->screen, &scene, NULL)) exit(EXIT_FAILURE);
    glFinish();
    if (timings) timings_add_since(timings, start);
    return 1e3 * (clock_seconds() - start);
}

/* Returns the milliseconds until its first frame has been drawn. */
static double enter(Playthrough *play, const char *map)
{
    Match *match = &play->world.match;
    double start = clock_seconds();
    match_free(match);
    if (!match_start(match, &play->world.library, (Setup){map, .rules.is_god_mode = true}, NULL, false))
        exit(EXIT_FAILURE);
    screen_set_match(&play->screen, match);
    play->viewpoint = (Viewpoint){0};
    play_a_frame(play, NULL);
    match->is_autoplay = true;
    return 1e3 * (clock_seconds() - start);
}

/* Frames are drawn in short bursts. The first of each has to catch up with much, and is not counted. */
static void time_run(Playthrough *play, const char *map)
{
    enum { BURST = 5, PERIOD = 100 };
    double load_ms = enter(play, map);
    Match *match = &play->world.match;
    Timings frames = {0};
    for (int i = 0; i < MOST_TICKS && match->sim.world.outcome == OUTCOME_PLAYING; i++)
        if (i % PERIOD < BURST)
            play_a_frame(play, i % PERIOD == 0 ? NULL : &frames);
        else
            tick(&play->screen, match, &play->viewpoint, (Command){0});
    printf("run    %-12s load %4.0f ms   frame with its tick: mean %5.1f ms, p90 %5.1f, p99 %5.1f\n", map,
           load_ms, timings_mean_ms(&frames), timings_percentile_ms(&frames, 90),
           timings_percentile_ms(&frames, 99));
    fflush(stdout);
    timings_free(&frames);
}

/* It comes first, so that it meets the first shot, the first blast and the first collapse. */
static void time_hitches(Playthrough *play, const char *map)
{
    enum { FRAME_COUNT = 45 * TICK_RATE };
    double load_ms = enter(play, map), lengths[FRAME_COUNT];
    Timings frames = {0};
    for (int i = 0; i < FRAME_COUNT; i++) lengths[i] = play_a_frame(play, &frames);
    double usual = timings_percentile_ms(&frames, 50);
    int hitches = 0;
    for (int i = 0; i < FRAME_COUNT; i++) hitches += lengths[i] > 2.0 * usual;
    printf(
        "hitch  %-12s load %4.0f ms with shaders   median %.1f ms, worst %.1f; %d of %d frames over twice the median\n",
        map, load_ms, usual, timings_percentile_ms(&frames, 100), hitches, FRAME_COUNT);
    fflush(stdout);
    timings_free(&frames);
}

/* Draws every frame, and lets the render scale fall and rise as it does for a player. */
static void time_whole_run(Playthrough *play, const char *map)
{
    enter(play, map);
    Timings frames = {0};
    Governor governor = {0};
    int at_full_scale = 0, slow_seconds = 0;
    double second_ms = 0.0;
    while (frames.count < MOST_TICKS && play->world.match.sim.world.outcome == OUTCOME_PLAYING) {
        double ms = play_a_frame(play, &frames);
        play->screen.settings.scale = governor_advance(&governor, ms);
        at_full_scale += governor.step == 0;
        second_ms += ms;
        if (frames.count % TICK_RATE != 0) continue;
        slow_seconds += second_ms > 1e3;
        second_ms = 0.0;
    }
    printf(
        "whole  %-12s mean %5.1f ms, p99 %5.1f   %3.0f %% of frames at full scale   %d of %ld seconds under 60 frames\n",
        map, timings_mean_ms(&frames), timings_percentile_ms(&frames, 99),
        100.0 * at_full_scale / (double)frames.count, slow_seconds, frames.count / TICK_RATE);
    fflush(stdout);
    timings_free(&frames);
}

static void open_playthrough(Playthrough *play)
{
    bench_open_own_map(&play->world, CAMPAIGN[0]);
    play->screen = (Screen){&play->world.match, RUINBOLT_HOME, TIER_LOW};
    if (!screen_open(&play->screen, WINDOW_UNSEEN, (Int2){1280, 720}, false)) exit(EXIT_FAILURE);
    play->screen.is_for_a_player = true; /* who is spared hitches */
}

static void close_playthrough(Playthrough *play)
{
    screen_close(&play->screen);
    bench_close(&play->world);
}

void bench_campaign(void)
{
    Playthrough play;
    open_playthrough(&play);
    time_hitches(&play, "Foundry");
    for (int i = 0; i < COUNT_OF(CAMPAIGN); i++) time_run(&play, CAMPAIGN[i]);
    close_playthrough(&play);
}

void bench_whole_campaign(void)
{
    Playthrough play;
    open_playthrough(&play);
    for (int i = 0; i < COUNT_OF(CAMPAIGN); i++) time_whole_run(&play, CAMPAIGN[i]);
    close_playthrough(&play);
}

void bench_frames(Tier highest)
{
    BenchWorld world;
    Command whirl = {.yaw = command_angle(360.0f / ROUND_TICKS), .buttons = BUTTON_FIRE | BUTTON_SPELL_1};
    for (Tier tier = 0; tier <= highest; tier++)
        for (const Brawl *brawl = BRAWLS; brawl < BRAWLS + COUNT_OF(BRAWLS); brawl++)
            if ((tier == TIER_LOW || brawl->map) && open_brawl(&world, brawl))
                time_frames(&world, brawl, tier, (Int2){1280, 720}, whirl);
    if (highest < TIER_HIGH) return;
    bench_open_fountains(&world);
    time_frames(&world, &(Brawl){"Fountains, 1080p"}, TIER_HIGH, (Int2){1920, 1080}, (Command){0});
}
