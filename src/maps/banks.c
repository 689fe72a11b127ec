#include "maps/banks.h"

static int add_triggers(Banks *banks, const TileDef *tile, int sector)
{
    int first = banks->triggers.count;
    array_each (const TriggerDef, def, &tile->triggers)
        array_push(&banks->triggers,
                   machinery_add_written_trigger(&banks->map->machinery, def, banks->defs, sector));
    return first;
}

int banks_add_sector(Banks *banks, const Column *column)
{
    int sector = map_add_sector(banks->map, column->sector);
    Machinery *machinery = &banks->map->machinery;
    machinery_apply_ground(machinery, sector, &column->tile->ground);
    machinery->sectors.items[sector].tag = machinery_tag(machinery, column->tile->tag);
    array_push(&banks->first_triggers, add_triggers(banks, column->tile, sector));
    return sector;
}

/* All the walls of a solid sector, or of one kind of solid tile, share its triggers, so a switch on a pillar
 * works once, not four times. */
static int first_trigger_of(Banks *banks, Bank bank)
{
    const TileDef *tile = bank.column->tile;
    if (bank.sector != NONE) return banks->first_triggers.items[bank.sector];
    /* A sector has no name. */
    const char *key = arena_format(&banks->keys, "%p", (const void *)tile);
    if (names_find(&banks->solid_triggers, key) == NONE)
        names_set(&banks->solid_triggers, key, add_triggers(banks, tile, NONE));
    return names_find(&banks->solid_triggers, key);
}

/* The offsets undo where each part would start, so that textures line up with the world and with each other.
 */
static void dress_side(Banks *banks, int line, int side, Bank near, Bank far)
{
    Segment segment = banks->map->level.lines.items[line].segment;
    vec2s left = side == FRONT ? segment.start : segment.end,
          right = side == FRONT ? segment.end : segment.start;
    float u = glms_vec2_dot(left, glms_vec2_normalize(glms_vec2_sub(right, left)));
    WallFace *faces = banks->map->level.looks.items[line].faces[side];
    const Column *column = far.column;
    if (far.sector == NONE) {
        faces[WALL_MIDDLE] = (WallFace){column->wall_texture, v2(u, 0), PEG_WORLD};
    } else {
        int upper = column->upper_texture != NONE ? column->upper_texture : near.column->upper_texture;
        faces[WALL_UPPER] = (WallFace){upper, v2(u, -column->sector.start.ceiling)};
        faces[WALL_LOWER] = (WallFace){column->wall_texture, v2(u, -column->sector.start.floor)};
    }
    if (!column->tile || near.sector == far.sector) return;

    Machinery *machinery = &banks->map->machinery;
    machinery_add_scroller(machinery, &machinery->lines.items[line].first_scroller,
                           (Scroller){SCROLL_WALL, column->tile->wall_scroll, .side = side});
    int first = column->tile->triggers.count > 0 ? first_trigger_of(banks, far) : 0;
    for (int i = 0; i < column->tile->triggers.count; i++)
        machinery_link(machinery, line, banks->triggers.items[first + i], 1u << side);
}

int banks_add_line(Banks *banks, Segment segment, Bank right, Bank left)
{
    if (right.sector == NONE && left.sector == NONE) return NONE;
    bool turns = right.sector == NONE;
    Bank front = turns ? left : right, back = turns ? right : left;
    unsigned flags = back.sector != NONE && front.column->is_walkable != back.column->is_walkable
                         ? LINE_BLOCKS_WALKERS
                         : 0;
    int line = map_add_line(
        banks->map,
        (Line){turns ? (Segment){segment.end, segment.start} : segment, {front.sector, back.sector}, flags});
    dress_side(banks, line, FRONT, front, back);
    if (back.sector != NONE) dress_side(banks, line, BACK, back, front);
    return line;
}

void banks_free(Banks *banks)
{
    array_free(&banks->first_triggers);
    array_free(&banks->triggers);
    names_free(&banks->solid_triggers);
    arena_free(&banks->keys);
}
