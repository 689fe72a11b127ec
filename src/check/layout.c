/* Sectors that are unclosed or have no floor, lines that do nothing, and spawns that have no room. */
#include "check/survey.h"
#include "collide/sweep.h"
#include "level/footing.h"
#include "level/topology.h"
#include "maps/arrangement.h"
#include "voxel/islands.h"

/* A line's end: +1 where it leaves a corner with the sector on its right, and -1 where it arrives. */
typedef struct {
    vec2s corner;
    int flow;
} LineEnd;

typedef ARRAY(LineEnd) LineEnds;

static int compare_ends(const void *a, const void *b)
{
    return arrangement_compare_points(((const LineEnd *)a)->corner, ((const LineEnd *)b)->corner);
}

/* Round a closed sector, as many lines leave each corner as reach it. */
static Site find_opening(const Level *level, int sector, LineEnds *ends)
{
    LineRun run = sector_lines(level, sector);
    ends->count = 0;
    for (const int *index = run.first; index < run.end; index++) {
        const Line *line = &level->lines.items[*index];
        int flow = (line->sectors[FRONT] == sector) - (line->sectors[BACK] == sector);
        array_push(ends, (LineEnd){line->segment.start, flow});
        array_push(ends, (LineEnd){line->segment.end, -flow});
    }
    array_sort(ends, compare_ends);
    for (int i = 0, balance = 0; i < ends->count; i++) {
        balance += ends->items[i].flow;
        if (balance != 0 && (i + 1 == ends->count || compare_ends(&ends->items[i], &ends->items[i + 1]) != 0))
            return site_at(ends->items[i].corner);
    }
    return (Site){0};
}

static void check_wad_sectors(Survey *survey)
{
    const Level *level = &survey->map->level;
    LineEnds ends = {0};
    for (int sector = 0; sector < level->sectors.count; sector++) {
        Site opening = find_opening(level, sector, &ends);
        if (opening.exists)
            survey_warn(survey, survey->source->wad.origin, opening,
                        arena_format(&survey->arena, "sector %d", sector),
                        "is not closed: a line is missing there, or strays, or faces the wrong sector");
    }
    array_free(&ends);
}

static bool is_flat(const Outlines *outlines, const Ring *ring)
{
    const vec2s *corners = outlines->corners.items + ring->first;
    for (int i = 1; i + 1 < ring->count; i++)
        if (fabsf(segment_side((Segment){corners[0], corners[i]}, corners[i + 1])) > 1e-6f) return false;
    return true;
}

static void check_outlines(Survey *survey)
{
    const Outlines *outlines = &survey->source->outlines;
    const MapDef *def = survey->source->def;
    bool *is_shown = arena_new(&survey->arena, bool, def->sectors.count);
    for (int side = 0; side < 2 * survey->source->pieces.count; side++)
        if (survey->source->regions.tops[side] != NONE) is_shown[survey->source->regions.tops[side]] = true;
    for (int i = 0; i < def->sectors.count; i++) {
        const TileDef *tile = &def->sectors.items[i].tile;
        const Ring *ring = &outlines->rings.items[outlines->first_rings.items[i]];
        Site site = site_at(outlines->corners.items[ring->first]);
        if (is_flat(outlines, ring))
            survey_warn(survey, tile->header.origin, site, "the sector",
                        "closes round nothing: its points lie on one line");
        else if (!is_shown[i])
            survey_warn(survey, tile->header.origin, site, "the sector",
                        "is wholly covered by later ones: put it after them");
    }
}

static bool is_set(const SideDef *side)
{
    return side->upper.name || side->middle.name || side->lower.name || glms_vec2_norm2(side->offset) > 0.0f;
}

static void check_lines(Survey *survey)
{
    array_each (const LineDef, line, &survey->source->def->lines) {
        bool is_dressed = is_set(&line->front) || line->has_back || line->alignment != ALIGN_WORLD ||
                          glms_vec2_norm2(line->scroll) > 0.0f;
        if (!is_dressed && line->blocks == BLOCKS_NOTHING && !line->muffles && !line->tag &&
            line->triggers.count == 0)
            survey_warn(survey, line->origin, site_at(segment_middle((Segment){line->from, line->to})),
                        "the stray line", "has no texture, trigger or tag, and blocks nothing");
    }
}

static float depth_in_walls(const Level *level, Body body)
{
    float deepest = 0.0f;
    TileRect tiles = grid_tiles_near(&level->grid, v3_xy(body.base), body.radius);
    for (int y = tiles.low.y; y <= tiles.high.y; y++) {
        LineRun run = grid_lines_in_row(&level->grid, y, tiles.low.x, tiles.high.x);
        for (const int *index = run.first; index < run.end; index++)
            if (level->lines.items[*index].sectors[BACK] == NONE)
                deepest = glm_max(deepest, overlap_segment(body, level->lines.items[*index].segment).depth);
    }
    return deepest;
}

static bool is_between(vec3s point, vec3s corner, vec3s opposite)
{
    return glms_vec3_max(glms_vec3_mul(glms_vec3_sub(point, corner), glms_vec3_sub(point, opposite))) <= 0.0f;
}

static void check_room(Survey *survey, Terrain terrain, const Thing *thing, int kind)
{
    int sector = level_sector_at(terrain.level, v3_xy(thing->position));
    if (kind == NONE || sector == NONE) return;
    const ActorDef *def = &survey->defs->actors.items[kind];
    if (!def->physics.is_simulated || !def->collision.with_world) return;

    Body body = {thing->position, def->collision.radius, def->collision.height, def->collision.shape};
    Gap gap = terrain_gap(terrain, sector, body.base.z);
    Site site = site_at(v3_xy(body.base));
    const char *name = survey->defs->actors.items[thing->actor == NONE ? kind : thing->actor].header.name;
    body.base.z = glm_max(body.base.z, gap.floor);
    /* A body that is only a little too tall still moves, and a sector with a tag may be a cell that opens
     * later. */
    if (gap.ceiling - gap.floor < body.height / 2.0f &&
        survey->map->machinery.sectors.items[sector].tag == NO_TAG)
        survey_warn(survey, thing->origin, site, arena_format(&survey->arena, "the %s", name),
                    "is stuck: it is %g tall, and has %g from floor to ceiling", (double)body.height,
                    (double)glm_max(gap.ceiling - gap.floor, 0.0f));
    else if (depth_in_walls(terrain.level, body) > body.radius / 2.0f)
        survey_warn(survey, thing->origin, site, arena_format(&survey->arena, "the %s", name),
                    "is partly in a wall: its radius is %g", (double)body.radius);
    else if (terrain_clear_height(terrain, body) > body.base.z + def->physics.step_height)
        survey_warn(survey, thing->origin, site, arena_format(&survey->arena, "the %s", name),
                    "is in a breakable wall");
}

/* Takes away the voxels that it reports. */
static void check_foundations(Survey *survey, Terrain terrain, Voxels *voxels)
{
    Bedrock bedrock = terrain_bedrock(&terrain);
    if (islands_count_voxels(voxels, &bedrock) == 0) return;
    IslandSearch search = {0};
    Islands islands = {0};
    array_each (const Volume, volume, &terrain.level->volumes)
        islands_detach(&search, voxels, volume->box, &bedrock, 0, &islands);
    array_each (Island, island, &islands) {
        vec3s sample = voxel_centre(island->sample);
        Origin origin = survey->map->def->header.origin;
        array_each (const VolumeDef, def, &survey->map->def->volumes)
            if (!def->is_hollow && is_between(sample, def->from, def->to)) origin = def->origin;
        survey_warn(
            survey, origin, site_at(v3_xy(sample)), "the breakable wall",
            "has no foundation, so it hangs in the air until it is hit: stand it on something, or give it "
            "hangs=\"true\" and something to hang from");
        voxels_free(&island->voxels);
    }
    array_free(&islands);
    island_search_free(&search);
}

static void check_solids(Survey *survey)
{
    const Map *map = survey->map;
    SectorState *starts = arena_new(&survey->arena, SectorState, map->level.sectors.count);
    for (int i = 0; i < map->level.sectors.count; i++) starts[i] = map->level.sectors.items[i].start;
    Voxels voxels = {0};
    level_fill_voxels(&map->level, &voxels);
    Terrain terrain = {&map->level, starts, voxels.chunks.count > 0 ? &voxels : NULL};
    array_each (const Thing, start, &map->starts)
        if (start->origin.file) check_room(survey, terrain, start, survey->player);
    array_each (const Thing, thing, &map->things) check_room(survey, terrain, thing, thing->actor);
    if (terrain.voxels) check_foundations(survey, terrain, &voxels);
    voxels_free(&voxels);
}

void survey_layout(Survey *survey)
{
    if (survey->source->form == SOURCE_WAD) {
        check_wad_sectors(survey);
        return;
    }
    if (survey->source->form == SOURCE_SECTORS) {
        check_outlines(survey);
        check_lines(survey);
    }
    check_solids(survey);
}
