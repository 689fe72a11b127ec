#include "maps/tile_things.h"

#include "level/grid.h"

/* A map may have a spawn in each tile of solid rock, and each makes a search. */
enum { FURTHEST_MOVE = 16 };

static vec2s centre_of(Int2 square)
{
    return v2((float)square.x + 0.5f, (float)square.y + 0.5f);
}

static bool is_open(TileSpace space, Int2 square, float z)
{
    const TileGrid *grid = space.grid;
    if (!tile_grid_contains(grid, square) || level_sector_at(space.level, centre_of(square)) == NONE)
        return false;
    int index = *tile_grid_at(grid, square, int_clamp(int_floor(z), 0, grid->layer_count - 1));
    if (index == NONE) return true;
    const TileDef *tile = &space.defs->tiles.items[index];
    return tile->is_solid ? z >= tile->tile_height && grid->layer_count == 1 : tile->is_walkable;
}

/* Searches square rings outwards, until no further ring could hold a nearer tile. */
static bool move_to_open_tile(TileSpace space, int widest_ring, vec3s *position)
{
    vec2s from = v3_xy(*position);
    Int2 centre = {int_floor(from.x), int_floor(from.y)};
    float nearest = INFINITY;
    for (int ring = 0; ring <= widest_ring && (float)ring - 1.0f < nearest; ring++)
        for (int y = -ring; y <= ring; y++)
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                Int2 square = {centre.x + x, centre.y + y};
                vec2s spot = centre_of(square);
                if (!is_open(space, square, position->z) || glms_vec2_distance(from, spot) >= nearest)
                    continue;
                nearest = glms_vec2_distance(from, spot);
                *position = v2_with_z(spot, position->z);
            }
    return nearest < INFINITY;
}

bool tile_thing_settle(Thing *thing, TileSpace space, Diagnostics *diag)
{
    const TileGrid *grid = space.grid;
    const char *name = space.defs->actors.items[thing->actor].header.name;
    double x = thing->position.x, y = thing->position.y;
    Int2 square = {int_floor(thing->position.x), int_floor(thing->position.y)};
    if (!tile_grid_contains(grid, square)) {
        diag_warning_at(diag, thing->origin, v3_xy(thing->position),
                        "the %s at %g,%g is outside the %d x %d map, and is skipped", name, x, y,
                        grid->size.x, grid->size.y);
        return false;
    }
    if (is_open(space, square, thing->position.z)) return true;
    if (!move_to_open_tile(space, FURTHEST_MOVE, &thing->position)) {
        diag_warning_at(diag, thing->origin, v3_xy(thing->position),
                        "the %s at %g,%g is in a wall, and is skipped", name, x, y);
        return false;
    }
    diag_warning_at(diag, thing->origin, v3_xy(thing->position),
                    "the %s at %g,%g is in a wall, and is moved to %g,%g", name, x, y,
                    (double)thing->position.x, (double)thing->position.y);
    return true;
}

bool tile_any_open_spot(TileSpace space, vec3s *spot)
{
    *spot = v3((float)space.grid->size.x / 2.0f, (float)space.grid->size.y / 2.0f, 0.0f);
    return move_to_open_tile(space, int_max(space.grid->size.x, space.grid->size.y), spot);
}
