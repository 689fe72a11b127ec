#include "ruins.h"

#include "game/life.h"
#include "render/skins.h"
#include "worlds.h"

enum { TICKS_BETWEEN_BOMBS = 15, SECONDS = 60 };

static void throw_bomb(Sim *sim, vec2s from, float yaw, float pitch)
{
    life_spawn(sim, (Spawn){defs_find(sim->defs, DEF_ACTOR, "MortarBomb"), v2_with_z(from, 0.7f),
                            glms_vec3_scale(trig_direction(yaw, pitch), 20.0f),
                            .owner = sim->world.players.items[0].actor});
}

/* Only in the first bays, so that a larger hall takes the same fire. */
static vec2s in_bay(int bay, float x, float y)
{
    int column = bay % 8, row = bay / 8;
    return v2((float)(column * BENCH_BAY_SIDE) + x, (float)(row * BENCH_BAY_SIDE) + y);
}

static void throw_anywhere(Sim *sim, Random *random)
{
    int bay = random_below(random, 64);
    float yaw = random_between(random, 0.0f, 360.0f);
    throw_bomb(sim, in_bay(bay, 2.5f, 2.5f), yaw, random_between(random, -25.0f, -5.0f));
}

/* From under each roof in turn, twice at each of its four pillars. */
static void throw_at_pillar(Sim *sim, int turn)
{
    int bay = turn / 8 % 64;
    throw_bomb(sim, in_bay(bay, 5.5f, 4.5f), 45.0f + 90.0f * (float)turn, -5.0f);
}

typedef struct {
    Skins skins;
    const Sim *sim;
} Mesher;

static void mesh_chunk(void *context, vec3s low, vec3s high)
{
    Mesher *mesher = context;
    Int3 place = chunk_holding(voxel_at(glms_vec3_center(low, high)));
    skins_get(&mesher->skins, mesher->sim, NULL, voxels_find(&mesher->sim->world.ruins.standing, place));
}

/* All that has changed, whether or not it would be in view. */
static void mesh(Mesher *mesher)
{
    const Ruins *ruins = &mesher->sim->world.ruins;
    skins_follow(&mesher->skins, ruins, mesh_chunk, mesher);
    array_each (const Piece, piece, &ruins->pieces)
        for (int i = 0; i < piece->voxels.chunks.count; i++) skins_get(&mesher->skins, mesher->sim, piece, i);
}

static void time_bombardment(int bays, bool has_roofs)
{
    BenchWorld world;
    bench_open_brittle_hall(&world, bays, has_roofs);
    Sim *sim = &world.match.sim;
    Mesher mesher = {.sim = sim};
    mesh(&mesher);
    int whole = voxels_count(&sim->world.ruins.standing);
    Random random = {4};
    Timings timings = {0};
    for (int tick = 0; tick < SECONDS * TICK_RATE; tick++) {
        if (tick % TICKS_BETWEEN_BOMBS == 0 && has_roofs) throw_at_pillar(sim, tick / TICKS_BETWEEN_BOMBS);
        if (tick % TICKS_BETWEEN_BOMBS == 0 && !has_roofs) throw_anywhere(sim, &random);
        double start = clock_seconds();
        match_tick(&world.match, command_at_rest(&sim->world, 0));
        mesh(&mesher);
        timings_add_since(&timings, start);
    }
    printf(
        "ruin   %8d breakable tiles%-8s mean %6.3f ms   p99 %6.3f ms   worst %6.3f ms   %.1f MB, %d cubic tiles carved, %d pieces\n",
        13 * bays * bays, has_roofs ? ", roofs" : "", timings_mean_ms(&timings),
        timings_percentile_ms(&timings, 99), timings_percentile_ms(&timings, 100),
        (double)voxels_memory(&sim->world.ruins.standing) / 1e6,
        (whole - voxels_count(&sim->world.ruins.standing)) / 4096, sim->world.ruins.last_serial);
    timings_free(&timings);
    skins_free(&mesher.skins);
    bench_close(&world);
}

void bench_ruins(void)
{
    time_bombardment(9, false);
    time_bombardment(28, false);
    time_bombardment(9, true);
}
