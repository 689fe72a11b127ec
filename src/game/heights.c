#include "game/heights.h"

#include "level/topology.h"

static float plane_of(const Sim *sim, int sector, bool is_ceiling)
{
    return is_ceiling ? sim->world.sectors.items[sector].ceiling : sim->world.sectors.items[sector].floor;
}

/* The lowest or, with a sign of -1, the highest of the neighbours' planes that lie beyond `past`. */
static float nearest_beyond(const Sim *sim, int sector, bool is_ceiling, float sign, float past,
                            float otherwise)
{
    const Level *level = &sim->map->level;
    LineRun run = sector_lines(level, sector);
    float least = INFINITY;
    for (const int *line = run.first; line < run.end; line++) {
        int other = line_other_sector(&level->lines.items[*line], sector);
        if (other != NONE && sign * plane_of(sim, other, is_ceiling) > past)
            least = glm_min(least, sign * plane_of(sim, other, is_ceiling));
    }
    return least < INFINITY ? sign * least : otherwise;
}

static int first_neighbour(const Level *level, int sector, int excepted)
{
    if (sector == NONE) return NONE;
    LineRun run = sector_lines(level, sector);
    for (const int *line = run.first; line < run.end; line++) {
        int other = line_other_sector(&level->lines.items[*line], sector);
        if (other != NONE && other != excepted) return other;
    }
    return NONE;
}

int heights_ring_of(const Level *level, int pillar)
{
    return first_neighbour(level, pillar, NONE);
}

float heights_find(const Sim *sim, int sector, const MoveDef *move, Height height, int near)
{
    const float slack = 1e-4f;
    bool moves_ceiling = move->plane == PLANE_CEILING;
    float floor = plane_of(sim, sector, false), ceiling = plane_of(sim, sector, true),
          own = moves_ceiling ? ceiling : floor;
    switch (height) {
    case HEIGHT_START: return own;
    case HEIGHT_ZERO: return 0.0f;
    case HEIGHT_FLOOR: return floor;
    case HEIGHT_CEILING: return ceiling;
    case HEIGHT_LOWEST_FLOOR: return glm_min(nearest_beyond(sim, sector, false, 1, -INFINITY, floor), floor);
    case HEIGHT_HIGHEST_FLOOR: return nearest_beyond(sim, sector, false, -1, -INFINITY, own);
    case HEIGHT_NEXT_FLOOR_UP: return nearest_beyond(sim, sector, false, 1, floor + slack, own);
    case HEIGHT_NEXT_FLOOR_DOWN: return nearest_beyond(sim, sector, false, -1, slack - floor, own);
    case HEIGHT_LOWEST_CEILING:
        return glm_min(nearest_beyond(sim, sector, true, 1, -INFINITY, ceiling),
                       moves_ceiling ? INFINITY : ceiling);
    case HEIGHT_HIGHEST_CEILING: return nearest_beyond(sim, sector, true, -1, -INFINITY, own);
    case HEIGHT_NEXT_CEILING_UP: return nearest_beyond(sim, sector, true, 1, ceiling + slack, own);
    case HEIGHT_NEXT_CEILING_DOWN: return nearest_beyond(sim, sector, true, -1, slack - ceiling, own);
    case HEIGHT_SHORTEST_TEXTURE:
        return own + sim->map->machinery.sectors.items[sector].shortest_textures[moves_ceiling] *
                         (move->way == WAY_DOWN ? -1.0f : 1.0f);
    case HEIGHT_TRIGGER_FLOOR: return near == NONE ? own : plane_of(sim, near, false);
    case HEIGHT_OUTER_FLOOR: break;
    }
    int outer = first_neighbour(&sim->map->level, heights_ring_of(&sim->map->level, sector), sector);
    return outer == NONE ? own : plane_of(sim, outer, false);
}

float heights_find_light(const Sim *sim, int sector, const SetLightDef *light)
{
    const Level *level = &sim->map->level;
    float found = sim->world.sectors.items[sector].light;
    if (light->to == LIGHT_LEVEL) return light->level;
    LineRun run = sector_lines(level, sector);
    for (const int *line = run.first; line < run.end && light->to != LIGHT_KEEP; line++) {
        int other = line_other_sector(&level->lines.items[*line], sector);
        if (other == NONE) continue;
        float other_light = sim->world.sectors.items[other].light;
        found = light->to == LIGHT_BRIGHTEST ? glm_max(found, other_light) : glm_min(found, other_light);
    }
    return found;
}
