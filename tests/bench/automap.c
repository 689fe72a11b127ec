#include "automap.h"

#include "app/screen.h"
#include "support/processor.h"
#include "worlds.h"

enum { TICKS = 1800, FRAMES = 40 };

static double follow_the_bot(Station *station, Match *match)
{
    double ms = 0.0;
    match->is_autoplay = true;
    for (int tick = 0; tick < TICKS; tick++) {
        match_tick(match, (Command){0});
        double start = processor_ms();
        station_follow(station, match, &match->sim);
        ms += processor_ms() - start;
    }
    return ms / TICKS;
}

static void see_everything(Match *match)
{
    explored_free(&match->explored);
    array_each (const Line, line, &match->map.level.lines)
        array_push(&match->explored.lines,
                   (SeenLine){glms_vec2_lerp(line->segment.start, line->segment.end, 0.5f), {1, 1}});
}

static double frame_ms(Screen *screen, AutomapMode mode)
{
    screen->stations->automap.mode = mode;
    Scene scene = station_scene(screen->stations, &screen->match->sim, 1.0f, false);
    double start = 0.0;
    for (int frame = -1; frame < FRAMES; frame++) {
        if (frame == 0) start = processor_ms();
        if (!screen_show(screen, &scene, NULL)) exit(EXIT_FAILURE);
        glFinish();
    }
    return (processor_ms() - start) / FRAMES;
}

void bench_automap(void)
{
    BenchWorld world;
    if (!bench_open_freedoom(&world, "MAP12")) return;
    Station station = {settings_defaults()};
    station_enter(&station, &world.match);
    printf("map    MAP12, keeping what is seen   %6.3f CPU ms a tick\n",
           follow_the_bot(&station, &world.match));

    see_everything(&world.match);
    station_enter(&station, &world.match);
    automap_zoom(&station.automap, -2.5f);
    Screen screen = {&world.match, RUINBOLT_HOME, TIER_LOW, .stations = &station, .station_count = 1};
    if (!screen_open(&screen, WINDOW_UNSEEN, (Int2){1280, 720}, false)) exit(EXIT_FAILURE);
    const char *const names[] = {"shut", "full", "overlaid"};
    for (AutomapMode mode = AUTOMAP_OFF; mode <= AUTOMAP_OVERLAY; mode++) {
        double ms = frame_ms(&screen, mode);
        printf("map    MAP12, all seen, %-12s %6.2f CPU ms a frame, %d lines\n", names[mode], ms,
               station.automap.landmarks.count);
    }
    screen_close(&screen);
    station_free(&station);
    bench_close(&world);
}
