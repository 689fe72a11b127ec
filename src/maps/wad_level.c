#include "maps/wad_level.h"

#include "content/wad_images.h"
#include "level/topology.h"

#include <string.h>

/* Opening a self-referencing sector tests each of its lines against all the rest. */
enum { MOST_SELF_REFERENCING_LINES = 4096 };

static const char SKY_FLAT[] = "F_SKY1";

typedef struct {
    Map *map;
    const WadMap *wad;
    NameTable known[2]; /* flats, and wall textures */
} Builder;

static bool is_blank(const char *name)
{
    return !*name || strcmp(name, "-") == 0;
}

/* Later ports let a flat stand on a wall, and a wall texture on a floor. */
static int find_texture(Builder *builder, const char *name, bool is_wall)
{
    const Wads *wads = builder->wad->wads;
    bool as_flat = wad_list_find(&wads->flats, name) != NONE,
         as_wall = wad_list_find(&wads->textures, name) != NONE;
    if (!as_flat && !as_wall && diag_first_time(wads->diag, "texture", name))
        diag_warning(wads->diag, builder->wad->origin, "%s uses the unknown %s %s", builder->wad->name,
                     is_wall ? "texture" : "flat", name);
    const char *prefix =
        (is_wall ? as_wall || !as_flat : as_wall && !as_flat) ? WAD_TEXTURE_PREFIX : WAD_FLAT_PREFIX;
    return pictures_add(
        &builder->map->level.textures,
        (Picture){.path = arena_format(&builder->map->machinery.arena, "%s%s", prefix, name)});
}

static int texture_named(Builder *builder, const char *name, bool is_wall)
{
    if (is_wall ? is_blank(name) : name_equals(name, SKY_FLAT)) return NONE;
    int texture = names_find(&builder->known[is_wall], name);
    if (texture == NONE)
        names_set(&builder->known[is_wall], name, texture = find_texture(builder, name, is_wall));
    return texture;
}

static void add_sector(Builder *builder, const WadSector *sector)
{
    SectorState state = {sector->floor * TILES_PER_UNIT, sector->ceiling * TILES_PER_UNIT,
                         (float)int_clamp(sector->light, 0, 255) / 255.0f};
    map_add_sector(builder->map, (Sector){state, texture_named(builder, sector->floor_flat, false),
                                          texture_named(builder, sector->ceiling_flat, false)});
}

static void note_shortest(Builder *builder, const Line *line, const WadSide *side)
{
    const WallPart parts[] = {[PLANE_FLOOR] = WALL_LOWER, [PLANE_CEILING] = WALL_UPPER};
    for (int plane = PLANE_FLOOR; plane <= PLANE_CEILING; plane++) {
        if (is_blank(side->textures[parts[plane]])) continue;
        float height =
            (float)wad_texture_height(builder->wad->wads, side->textures[parts[plane]]) * TILES_PER_UNIT;
        for (int i = FRONT; i <= BACK && height > 0.0f; i++) {
            float *shortest =
                &builder->map->machinery.sectors.items[line->sectors[i]].shortest_textures[plane];
            *shortest = *shortest == 0.0f ? height : glm_min(*shortest, height);
        }
    }
}

/* Where a wall has no texture, Doom smears a floor over the gap; the same flat on the wall comes closest. */
static void dress_side(Builder *builder, int index, int which, const WadSide *side, unsigned flags)
{
    const Level *level = &builder->map->level;
    const Line *line = &level->lines.items[index];
    int far = line->sectors[!which];
    const Sector *filler = &level->sectors.items[far != NONE ? far : line->sectors[which]];
    int fillers[] = {[WALL_UPPER] = filler->ceiling_texture,
                     [WALL_MIDDLE] = far != NONE ? NONE : filler->floor_texture,
                     [WALL_LOWER] = filler->floor_texture};
    Peg pegs[] = {[WALL_UPPER] = flags & WAD_LINE_UPPER_UNPEGGED ? PEG_CEILING : PEG_USUAL,
                  [WALL_MIDDLE] = flags & WAD_LINE_LOWER_UNPEGGED ? PEG_FLOOR : PEG_USUAL,
                  [WALL_LOWER] = flags & WAD_LINE_LOWER_UNPEGGED ? PEG_CEILING : PEG_USUAL};

    for (int part = 0; part < WALL_PART_COUNT; part++) {
        int texture =
            far != NONE || part == WALL_MIDDLE ? texture_named(builder, side->textures[part], true) : NONE;
        level->looks.items[index].faces[which][part] =
            (WallFace){texture != NONE ? texture : fillers[part],
                       glms_vec2_scale(side->offset, TILES_PER_UNIT), pegs[part]};
    }
    if (far != NONE) note_shortest(builder, line, side);
}

/* Boom's lines that take their settings from texture names show no texture by those names. */
static WadSide without_settings(const Builder *builder, WadSide side, const WadLine *line)
{
    const Wads *wads = builder->wad->wads;
    for (int part = 0; line->special != 0 && part < WALL_PART_COUNT; part++) {
        const char *name = side.textures[part];
        if (wad_list_find(&wads->textures, name) == NONE &&
            (names_find(&wads->by_name, name) != NONE || name_equals(name, "WATERMAP")))
            side.textures[part] = "-";
    }
    return side;
}

static void add_line(Builder *builder, const WadLine *source)
{
    const WadMap *wad = builder->wad;
    int first = source->sides[FRONT] == NONE ? BACK : FRONT;
    Line line = {{glms_vec2_scale(wad->vertices.items[source->vertices[first]], TILES_PER_UNIT),
                  glms_vec2_scale(wad->vertices.items[source->vertices[!first]], TILES_PER_UNIT)},
                 .flags = (source->flags & WAD_LINE_BLOCKS ? LINE_BLOCKS_BODIES : 0) |
                          (source->flags & WAD_LINE_BLOCKS_MONSTERS ? LINE_BLOCKS_MONSTERS : 0) |
                          (source->flags & WAD_LINE_BLOCKS_SOUND ? LINE_BLOCKS_SOUND : 0) |
                          (source->flags & WAD_LINE_SECRET ? LINE_IS_SECRET : 0) |
                          (source->flags & WAD_LINE_UNMAPPED ? LINE_IS_UNMAPPED : 0) |
                          (source->flags & WAD_LINE_KNOWN ? LINE_IS_KNOWN : 0)};
    int sides[] = {source->sides[first], source->sides[!first]};
    for (int i = FRONT; i <= BACK; i++)
        line.sectors[i] = sides[i] == NONE ? NONE : wad->sides.items[sides[i]].sector;

    int index = map_add_line(builder->map, line);
    for (int i = FRONT; i <= BACK; i++)
        if (sides[i] != NONE)
            dress_side(builder, index, i,
                       (WadSide[]){without_settings(builder, wad->sides.items[sides[i]], source)},
                       source->flags);
}

static bool is_self_referencing(const Level *level, int sector)
{
    LineRun run = sector_lines(level, sector);
    for (const int *index = run.first; index < run.end; index++)
        if (level->lines.items[*index].sectors[FRONT] != level->lines.items[*index].sectors[BACK])
            return false;
    return run.end - run.first >= 3 && run.end - run.first <= MOST_SELF_REFERENCING_LINES;
}

static bool is_enclosed_by(const Level *level, LineRun run, vec2s point)
{
    bool is_inside = false;
    for (const int *index = run.first; index < run.end; index++)
        is_inside ^= segment_is_east_of(level->lines.items[*index].segment, point);
    return is_inside;
}

/* Mappers give a sector both sides of all its lines to make it unseen: deep water, or a bridge of air. It
 * becomes an ordinary sector that is drawn as the one round it. Returns whether there was any. */
static bool open_self_referencing_sectors(Map *map)
{
    Level *level = &map->level;
    bool has_any = false;
    for (int sector = 0; sector < level->sectors.count; sector++) {
        if (!is_self_referencing(level, sector)) continue;
        LineRun run = sector_lines(level, sector);
        for (const int *index = run.first; index < run.end; index++) {
            Line *line = &level->lines.items[*index];
            vec2s middle = glms_vec2_lerp(line->segment.start, line->segment.end, 0.49f);
            vec2s left = glms_vec2_scale_as(v2_left(glms_vec2_sub(line->segment.end, line->segment.start)),
                                            GRID_MARGIN);
            int side = is_enclosed_by(level, run, glms_vec2_add(middle, left)) ? FRONT : BACK;
            int outer = level_sector_at(level, v2_along(middle, left, side == BACK ? 1.0f : -1.0f));
            if (outer == NONE || outer == sector) continue;
            line->sectors[side] = outer;
            map->machinery.sectors.items[sector].heights_from = outer;
            map->machinery.sectors.items[sector].borrows_textures = has_any = true;
        }
    }
    return has_any;
}

void wad_level_build(Map *map, const WadMap *wad, const Defs *defs)
{
    Builder builder = {map, wad};
    array_reserve(&map->level.lines, wad->lines.count);
    array_reserve(&map->level.looks, wad->lines.count);
    array_each (const WadSector, sector, &wad->sectors) {
        add_sector(&builder, sector);
        SectorRules *rules = array_last(&map->machinery.sectors);
        rules->tag = sector->tag;
        rules->shortest_textures[PLANE_FLOOR] = rules->shortest_textures[PLANE_CEILING] = 0.0f;
    }
    array_each (const WadLine, line, &wad->lines) add_line(&builder, line);
    for (int i = 0; i < COUNT_OF(builder.known); i++) names_free(&builder.known[i]);

    level_build_grid(&map->level);
    if (open_self_referencing_sectors(map)) level_build_grid(&map->level);
    bool knows_all_things = wad_things_place(map, wad, defs);
    wad_specials_apply(map, wad, defs);
    wad_needs_report(map, wad, !knows_all_things);
}
