#include "game/noise.h"

#include "level/topology.h"

/* Rapid fire need not flood the map with every shot. A chaser minds only a noise that is this fresh. */
enum { TICKS_BETWEEN_NOISES = 12, FRESH_TICKS = 30 };

static void reach(Sim *sim, const Actor *maker, int sector, int storey, IntArray *frontier)
{
    Noise *noise = &sim->world.plays.items[sector].noise;
    if (noise->tick != sim->world.tick || noise->player != maker->player)
        *noise =
            (Noise){.position = v3_xy(maker->position), .tick = sim->world.tick, .player = maker->player};
    if (noise->storeys >> storey & 1) return;
    noise->storeys |= 1u << storey;
    array_push(frontier, sector * STOREY_LIMIT + storey);
}

/* Passes the noise over the sector's lines: the muffling ones, or the others. */
static void spread(Sim *sim, const Actor *maker, int place, bool through_muffling, IntArray *frontier)
{
    Terrain terrain = sim_terrain(sim);
    int sector = place / STOREY_LIMIT;
    Gap here = terrain_storey_gap(terrain, sector, place % STOREY_LIMIT);
    LineRun run = sector_lines(terrain.level, sector);
    for (const int *index = run.first; index < run.end; index++) {
        const Line *line = &terrain.level->lines.items[*index];
        int other = line_other_sector(line, sector);
        if (other == NONE || ((line->flags & LINE_BLOCKS_SOUND) != 0) != through_muffling) continue;
        if (glms_vec2_distance(segment_nearest(line->segment, v3_xy(maker->position)),
                               v3_xy(maker->position)) > sim->defs->keenest_hearing)
            continue;
        for (int storey = 0;
             storey <= int_min(terrain.level->sectors.items[other].slab_count, STOREY_LIMIT - 1); storey++) {
            Gap there = terrain_storey_gap(terrain, other, storey);
            if (glm_min(here.ceiling, there.ceiling) > glm_max(here.floor, there.floor))
                reach(sim, maker, other, storey, frontier);
        }
    }
}

void noise_make(Sim *sim, const Actor *maker)
{
    if (sim->defs->keenest_hearing == 0.0f || maker->sector == NONE) return;
    const Noise *last = &sim->world.plays.items[maker->sector].noise;
    if (last->player == maker->player && sim->world.tick - last->tick < TICKS_BETWEEN_NOISES) return;

    IntArray *frontier = &sim->sectors;
    frontier->count = 0;
    reach(sim, maker, maker->sector, sector_storey_at(&sim->map->level, maker->sector, maker->position.z),
          frontier);
    int done = 0;
    for (; done < frontier->count; done++) spread(sim, maker, frontier->items[done], false, frontier);
    for (int i = 0; i < done; i++) spread(sim, maker, frontier->items[i], true, frontier);
    for (; done < frontier->count; done++) spread(sim, maker, frontier->items[done], false, frontier);
}

Actor *noise_heard_by(const Sim *sim, const Actor *actor)
{
    const AiDef *ai = &actor_def(sim->defs, actor)->ai;
    if (actor->sector == NONE) return NULL;
    const Noise *noise = &sim->world.plays.items[actor->sector].noise;
    if (!noise->player || glms_vec2_distance(noise->position, v3_xy(actor->position)) >= ai->hearing_radius)
        return NULL;
    if (ai->behavior == BEHAVIOR_CHASE && sim->world.tick - noise->tick > FRESH_TICKS) return NULL;
    if (!(noise->storeys >> sector_storey_at(&sim->map->level, actor->sector, actor->position.z) & 1))
        return NULL;

    if (!world_has_player(&sim->world, noise->player - 1)) return NULL;
    Actor *maker = world_player_actor(&sim->world, noise->player - 1);
    bool is_enemy =
        factions_are_enemies(actor_def(sim->defs, actor)->faction, actor_def(sim->defs, maker)->faction);
    return is_enemy && actor_is(maker, ACTOR_ALIVE) ? maker : NULL;
}
