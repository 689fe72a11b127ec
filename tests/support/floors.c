#include "support/floors.h"

#include "level/grid.h"
#include "nav/heat.h"

#include <limits.h>

typedef struct {
    const MapSource *source;
    const Defs *defs;
    const Chamber *barred;
    bool are_gates_shut;
    bool *is_reached;
} Flood;

const MapDef *floors_map(const Library *library, int depth)
{
    const ModeDef *mode = library_find_mode(library, "descent");
    return &library->defs->maps.items[mode->maps.items[depth - 1].map.index];
}

static const TileDef *tile_at(const Flood *flood, Int2 square)
{
    return &flood->defs->tiles.items[*tile_grid_at(&flood->source->grid, square, 0)];
}

static vec2s middle_of(Int2 square)
{
    return v2((float)square.x + 0.5f, (float)square.y + 0.5f);
}

/* With the gates shut it is someone who breaks and climbs what can be; otherwise, someone who only walks. */
static bool can_step(const Flood *flood, Int2 from, Int2 to)
{
    const TileDef *tile = tile_at(flood, to);
    bool is_wall = tile->is_solid || tile->floor_height >= tile->ceiling_height;
    if (flood->are_gates_shut) return !tile->tag && (!is_wall || tile->is_breakable);
    return !is_wall && tile->ground.hazard.damage == 0.0f &&
           fabsf(tile->floor_height - tile_at(flood, from)->floor_height) <= 0.375f &&
           !(flood->barred && chamber_holds(flood->barred, middle_of(to), 0.0f));
}

static bool *reached(const Flood *flood, vec2s place)
{
    return &flood->is_reached[int_floor(place.y) * flood->source->grid.size.x + int_floor(place.x)];
}

static void flood_from(Flood *flood, vec2s place)
{
    const TileGrid *grid = &flood->source->grid;
    memset(flood->is_reached, 0, (size_t)grid->size.x * (size_t)grid->size.y);
    ARRAY(Int2) frontier = {0};
    array_push(&frontier, (Int2){int_floor(place.x), int_floor(place.y)});
    while (frontier.count > 0) {
        Int2 from = frontier.items[--frontier.count];
        for (int side = 0; side < TILE_SIDE_COUNT; side++) {
            Int2 to = tile_beside(from, side);
            if (!tile_grid_contains(grid, to) || *reached(flood, middle_of(to)) || !can_step(flood, from, to))
                continue;
            *reached(flood, middle_of(to)) = true;
            array_push(&frontier, to);
        }
    }
    array_free(&frontier);
}

static bool reaches_into(const Flood *flood, const Chamber *chamber)
{
    for (int y = int_round(chamber->inside.low.y); y < int_round(chamber->inside.high.y); y++)
        for (int x = int_round(chamber->inside.low.x); x < int_round(chamber->inside.high.x); x++)
            if (*reached(flood, middle_of((Int2){x, y}))) return true;
    return false;
}

static const char *find_fault(Flood *flood)
{
    const Chambers *chambers = &flood->source->chambers;
    const Chamber *start = chambers->items, *goal = chambers_goal(chambers);
    if (!goal) return "it has no end";
    flood_from(flood, start->heart);
    array_each (const Chamber, chamber, chambers) {
        if (!reaches_into(flood, chamber)) return "a room cannot be reached";
        for (int i = 0; i < chamber->spot_count; i++)
            if (!*reached(flood, chamber->spots[i])) return "a foe's mark cannot be reached";
    }
    array_each (const Chamber, arena, chambers) {
        if (!chamber_locks(arena)) continue;
        *flood = (Flood){flood->source, flood->defs, arena, false, flood->is_reached};
        flood_from(flood, start->heart);
        if (reaches_into(flood, goal) == arena->is_required)
            return arena->is_required ? "a required arena can be gone round"
                                      : "an optional arena is in the way";
        flood->are_gates_shut = true;
        flood_from(flood, arena->heart);
        array_each (const Chamber, other, chambers)
            if (other != arena && reaches_into(flood, other)) return "a locked arena has a way out";
    }
    return NULL;
}

const char *floors_find_fault(const MapSource *source, const Defs *defs)
{
    Flood flood = {source, defs,
                   .is_reached = memory_new((size_t)source->grid.size.x, (size_t)source->grid.size.y)};
    const char *fault = find_fault(&flood);
    free(flood.is_reached);
    return fault;
}

/* Passages, less rooms, plus one: each passage has two doors. */
int floors_count_loops(const MapSource *source, const Defs *defs)
{
    Flood flood = {source, defs};
    int door_tiles = 0;
    array_each (const Chamber, chamber, &source->chambers)
        for (int y = int_round(chamber->inside.low.y) - 1; y <= int_round(chamber->inside.high.y); y++)
            for (int x = int_round(chamber->inside.low.x) - 1; x <= int_round(chamber->inside.high.x); x++) {
                const TileDef *tile = tile_at(&flood, (Int2){x, y});
                door_tiles += !chamber_holds(chamber, middle_of((Int2){x, y}), 0.0f) && !tile->is_solid &&
                              tile->ceiling_height > tile->floor_height;
            }
    return door_tiles / 4 - source->chambers.count + 1;
}

static bool is_warm(const Sim *sim, const NavGraph *graph, const NavWalker *walker, const HeatMap *heat,
                    vec2s place)
{
    int sector = level_sector_at(&sim->map->level, place);
    int node = sector == NONE
                   ? NONE
                   : nav_node_at(graph, walker, v2_with_z(place, sim->world.sectors.items[sector].floor));
    return node != NONE && heat_at(heat, node).cost < INFINITY;
}

const char *floors_find_unwalkable(const Sim *sim)
{
    const Actor *player = world_player_actor(&sim->world, 0);
    const ActorDef *def = actor_def(sim->defs, player);
    NavGraph graph = {0};
    nav_build(&graph, sim->map, sim->defs, def->collision.radius, def->collision.shape);
    NavWalker walker = {sim_terrain(sim),
                        def->collision.height,
                        def->physics.step_height,
                        .blocked_by = LINE_BLOCKS_WALKERS,
                        .furthest_drop = def->physics.step_height,
                        .is_player = true};
    HeatMap heat = {0};
    heat_begin(&heat, &graph);
    heat_add_goal(&heat, nav_node_at(&graph, &walker, player->position), 0.0f);
    heat_spread(&heat, &graph, &walker, INFINITY, INT_MAX);

    const char *fault = sim->map->machinery.has_exit ? NULL : "it has no exit";
    array_each (const Chamber, chamber, &sim->map->chambers) {
        /* The end's heart is its portal, whose threshold lies on two sides of it. */
        bool is_met = chamber->role == ROOM_HALL || is_warm(sim, &graph, &walker, &heat, chamber->heart);
        for (int side = 0; side < 4 && chamber->role == ROOM_END; side++)
            is_met |= is_warm(sim, &graph, &walker, &heat,
                              v2_along(chamber->heart, trig_heading(90.0f * (float)side), 1.5f));
        for (int i = 0; i < chamber->spot_count; i++)
            is_met &= is_warm(sim, &graph, &walker, &heat, chamber->spots[i]);
        if (!is_met) fault = sim->defs->rooms.items[chamber->room].header.name;
    }
    heat_free(&heat);
    nav_free(&graph);
    return fault;
}
