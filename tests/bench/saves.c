#include "saves.h"

#include "app/slots.h"
#include "worlds.h"

enum { RUNS = 20, LISTED_SAVES = 200 };

static void print_timings(const char *what, const char *map, const Timings *timings)
{
    printf("%-6s %-31s mean %8.3f ms   p99 %8.3f ms\n", what, map, timings_mean_ms(timings),
           timings_percentile_ms(timings, 99));
}

/* Each is from file to match, or back, with the picture of a 720p frame. */
static void time_slot(BenchWorld *world, const char *what)
{
    world->match.is_autoplay = true;
    for (int i = 0; i < 10 * TICK_RATE; i++) match_tick(&world->match, (Command){0});
    Image frame = image_new(1280, 720);
    Random random = {1};
    for (int i = 0; i < frame.width * frame.height; i++) frame.pixels[i].r = (uint8_t)random_bits(&random);

    const char *folder = scratch_path(&world->scratch, "saves");
    Match *loaded = memory_new(1, sizeof *loaded);
    Timings saving = {0}, loading = {0};
    int size = 0;
    for (int i = 0; i < RUNS; i++) {
        double start = clock_seconds();
        if (!slots_save(folder, SLOT_QUICK, NULL, &world->match, &frame, &world->diag)) abort();
        timings_add_since(&saving, start);

        start = clock_seconds();
        Save save;
        if (!save_open(&save, scratch_path(&world->scratch, "saves/quick.save"), &world->diag) ||
            !save_resume(&save, loaded, &world->library, NULL, false, &world->diag))
            abort();
        timings_add_since(&loading, start);
        size = save.bytes.count;
        save_close(&save);
        match_free(loaded);
    }
    what = arena_format(&world->scratch.arena, "%s, %d kB", what, size >> 10);
    print_timings("save", what, &saving);
    print_timings("load", what, &loading);
    timings_free(&saving);
    timings_free(&loading);
    free(loaded);
    image_free(&frame);
}

static void time_listing(BenchWorld *world)
{
    const char *folder = scratch_path(&world->scratch, "many");
    for (int i = 0; i < LISTED_SAVES; i++)
        slots_save(folder, SLOT_NAMED, arena_format(&world->scratch.arena, "%d", i), &world->match, NULL,
                   &world->diag);
    Timings listing = {0};
    for (int i = 0; i < RUNS; i++) {
        double start = clock_seconds();
        Slots slots = slots_list(folder);
        timings_add_since(&listing, start);
        if (slots.count != LISTED_SAVES) abort();
        slots_free(&slots);
    }
    print_timings("list", arena_format(&world->scratch.arena, "%d saves", LISTED_SAVES), &listing);
    timings_free(&listing);
}

void bench_saves(void)
{
    BenchWorld world;
    if (bench_open_freedoom(&world, "MAP12")) {
        time_slot(&world, "MAP12");
        bench_close(&world);
    }
    bench_open_own_map(&world, "Crypt");
    time_slot(&world, "Crypt");
    time_listing(&world);
    bench_close(&world);
    bench_open_horde(&world, 10000);
    time_slot(&world, "10000 demons");
    bench_close(&world);
}
