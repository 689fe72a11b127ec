#include "render/sight.h"

#include "level/grid.h"

void sight_create(Sight *sight, const Level *level)
{
    *sight = (Sight){.blocks = blocks_create(level)};
    sight->last_seen =
        memory_new((size_t)sight->blocks.size.x * (size_t)sight->blocks.size.y, sizeof(unsigned));
}

void sight_free(Sight *sight)
{
    blocks_free(&sight->blocks);
    array_free(&sight->seen);
    free(sight->last_seen);
    sight->last_seen = NULL;
}

bool sight_is_blocked_by(Terrain terrain, const Line *line)
{
    if (!terrain_is_shut(terrain, line)) return false;
    /* Between two skies a ceiling is not drawn, so only a floor that reaches it hides what is beyond. */
    const Sector *sectors = terrain.level->sectors.items;
    if (line->sectors[BACK] == NONE || sectors[line->sectors[FRONT]].ceiling_texture != NONE ||
        sectors[line->sectors[BACK]].ceiling_texture != NONE)
        return true;
    SectorState front = terrain.sectors[line->sectors[FRONT]], back = terrain.sectors[line->sectors[BACK]];
    return front.floor >= front.ceiling || back.floor >= back.ceiling;
}

static void look_at_wall(Sight *sight, Terrain terrain, int index)
{
    const WallPiece *wall = &sight->blocks.walls.items[index];
    const Line *line = &terrain.level->lines.items[wall->line];
    int side = segment_side(line->segment, sight->horizon.eye) > 0.0f ? BACK : FRONT;
    if (!wall->faces_block[side] || line->sectors[side] == NONE) return;

    vec2s left = side == FRONT ? wall->segment.start : wall->segment.end;
    vec2s right = side == FRONT ? wall->segment.end : wall->segment.start;
    if (!horizon_shows_arc(&sight->horizon, right, left)) return;
    array_push(&sight->seen, (Sighting){true, index, side});
    if (sight->view.kind != VIEW_THROUGH && sight_is_blocked_by(terrain, line))
        horizon_close(&sight->horizon, right, left);
}

static void look_in_node(Sight *sight, Terrain terrain, int index)
{
    if (index == NONE) return;
    const BlockNode *node = &sight->blocks.nodes.items[index];
    if (node->is_leaf) {
        if (horizon_shows_outline(&sight->horizon, sight->blocks.corners.items + node->first, node->count))
            array_push(&sight->seen, (Sighting){.index = index});
        return;
    }
    int near = segment_side(node->divider, sight->horizon.eye) > 0.0f ? BACK : FRONT;
    look_in_node(sight, terrain, node->children[near]);
    for (int i = 0; i < node->count; i++) look_at_wall(sight, terrain, node->first + i);
    look_in_node(sight, terrain, node->children[!near]);
}

static void look_in_square(Sight *sight, Terrain terrain, Int2 block, int side)
{
    if (block.x >= sight->blocks.size.x || block.y >= sight->blocks.size.y) return;
    vec2s low = blocks_corner(&sight->blocks, block), high = glms_vec2_adds(low, (float)(side * BLOCK_TILES));
    vec2s centre = v3_xy(sight->view.centre),
          nearest_point = glms_vec2_minv(glms_vec2_maxv(centre, low), high);
    if (glms_vec2_distance(centre, nearest_point) > sight->view.reach ||
        !horizon_shows_outline(&sight->horizon, (vec2s[]){low, v2(high.x, low.y), high, v2(low.x, high.y)},
                               4))
        return;

    if (side == 1) {
        int seen_before = sight->seen.count;
        look_in_node(sight, terrain, blocks_root(&sight->blocks, block));
        if (sight->seen.count > seen_before)
            sight->last_seen[block.y * sight->blocks.size.x + block.x] = sight->frame;
        return;
    }
    vec2s middle = glms_vec2_lerp(low, high, 0.5f);
    int half = side / 2, nearest = (sight->horizon.eye.x > middle.x) | (sight->horizon.eye.y > middle.y) << 1;
    for (int i = 0; i < 4; i++) {
        int quarter = nearest ^ i;
        look_in_square(sight, terrain,
                       (Int2){block.x + (quarter & 1) * half, block.y + (quarter >> 1) * half}, half);
    }
}

void sight_look(Sight *sight, Terrain terrain, const View *view)
{
    sight->frame++;
    sight->view = *view;
    sight->seen.count = 0;
    horizon_open(&sight->horizon, view);
    int side = 1;
    while (side < int_max(sight->blocks.size.x, sight->blocks.size.y)) side *= 2;
    look_in_square(sight, terrain, (Int2){0, 0}, side);
}

bool sight_reaches(const Sight *sight, vec2s point, float reach)
{
    TileRect tiles = grid_tiles_near(&sight->blocks.level->grid, point, reach);
    for (int y = tiles.low.y / BLOCK_TILES; y <= tiles.high.y / BLOCK_TILES; y++)
        for (int x = tiles.low.x / BLOCK_TILES; x <= tiles.high.x / BLOCK_TILES; x++)
            if (sight->last_seen[y * sight->blocks.size.x + x] == sight->frame) return true;
    return false;
}
