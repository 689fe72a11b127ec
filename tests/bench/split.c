#include "split.h"

#include "app/couch.h"
#include "app/screen.h"

#include <time.h>

enum { ROUND_TICKS = 10 * TICK_RATE, TICKS_PER_FRAME = 10 };

static const Int2 SIZE = {1280, 720};

/* Bots play the four people, so the bout is the same however many of them are shown. The first round only
 * lets shaders compile and pictures load. */
static void time_views(Shelf *shelf, const char *map, Quality quality, int views)
{
    Game *game = game_create(shelf, GAME_WATCHED);
    Match *match = &game->match;
    Setup setup = {map, .mode = "arena", .partners = LOCAL_PLAYER_LIMIT - 1};
    if (!match_start(match, &shelf->library, setup, NULL, false)) exit(EXIT_FAILURE);
    match->is_autoplay = true;
    Settings settings = *settings_defaults();
    settings.video = (VideoSettings){.display = 1,
                                     .window_size = SIZE,
                                     .field_of_view = 90,
                                     .quality = quality,
                                     .render_scale = 100,
                                     .brightness = 100};
    Couch couch = couch_create(&settings);
    couch_seat(&couch, game);
    Screen screen = {match, RUINBOLT_HOME, .chosen = &settings, .stations = couch.stations,
                     .station_count = views};
    if (!screen_open(&screen, WINDOW_UNSEEN, SIZE, false)) exit(EXIT_FAILURE);

    Timings timings = {0};
    clock_t processor_time = 0;
    for (int tick = 1; tick <= 2 * ROUND_TICKS; tick++) {
        match_tick(match, (Command){0});
        couch_follow(&couch, match, &match->sim);
        screen_follow(&screen);
        if (tick % TICKS_PER_FRAME != 0) continue;
        Scenes scenes = couch_scenes(&couch, &match->sim, 1.0f, false);
        double start = clock_seconds();
        clock_t processor_start = clock();
        if (!screen_show(&screen, scenes.items, NULL)) exit(EXIT_FAILURE);
        glFinish();
        if (tick <= ROUND_TICKS) continue;
        timings_add_since(&timings, start);
        processor_time += clock() - processor_start;
    }
    printf("split  %-6s %-10s %d views   mean %7.2f ms   p99 %7.2f ms   CPU %7.2f ms\n",
           TIER_NAMES[screen.tier], map, views, timings_mean_ms(&timings),
           timings_percentile_ms(&timings, 99),
           1e3 * (double)processor_time / CLOCKS_PER_SEC / (double)timings.count);
    fflush(stdout);
    timings_free(&timings);
    screen_close(&screen);
    couch_free(&couch);
    game_destroy(game);
}

void bench_split(void)
{
    static const char *const maps[] = {"Cloister", "Bindery", "Smeltery"};
    bool is_open;
    Shelf *shelf = shelf_open(&(Sources){RUINBOLT_HOME}, &is_open);
    if (!is_open) exit(EXIT_FAILURE);
    for (int i = 0; i < COUNT_OF(maps); i++)
        for (int views = 1; views <= LOCAL_PLAYER_LIMIT; views *= 2)
            time_views(shelf, maps[i], QUALITY_AUTO, views);
    shelf_release(shelf);
}
