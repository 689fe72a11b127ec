#include "match/explored.h"

#include "level/topology.h"
#include "voxel/voxel_ray.h"

enum { RAYS_PER_GLANCE = 8, GLANCES_PER_SURVEY = 120, MOST_CROSSINGS = 1024 };

static const float VIEW_DEGREES = 130.0f, VIEW_RANGE = 64.0f;
/* What is this near is noticed all round. */
static const float NOTICE_RANGE = 3.0f;
static const float STEEPEST_SLOPE = 1e4f;
/* At which voxels are looked for. */
static const float PITCHES[] = {0.0f, 4.0f, 0.0f, 14.0f, -8.0f};

#define RECORD SeenLine
static const Field SEEN_LINE_FIELDS[] = {STATE(middle), STATE(storeys)};
static const FieldTable SEEN_LINE_TABLE = {FIELD_TABLE(SEEN_LINE_FIELDS)};
#undef RECORD

static const FieldTable POINT_TABLE = PLAIN_TABLE(vec3s, .help = NULL);

#define RECORD Explored
static const Field EXPLORED_FIELDS[] = {LIST("lines", lines, SEEN_LINE_TABLE, NULL),
                                        LIST("breakables", breakables, POINT_TABLE, NULL)};
const FieldTable EXPLORED_TABLE = {FIELD_TABLE(EXPLORED_FIELDS)};
#undef RECORD

static vec2s middle_of(const Line *line)
{
    return glms_vec2_lerp(line->segment.start, line->segment.end, 0.5f);
}

static int find_unseen_line(const Explored *explored, const Level *level, vec2s middle)
{
    Int2 tile = grid_tile_at(&level->grid, middle);
    if (!grid_contains(&level->grid, tile)) return NONE;
    LineRun run = grid_lines_in_row(&level->grid, tile.y, tile.x, tile.x);
    for (const int *line = run.first; line < run.end; line++)
        if (explored->places.items[*line] == NONE &&
            glms_vec2_eqv(middle_of(&level->lines.items[*line]), middle))
            return *line;
    return NONE;
}

/* True the first time for each chunk. */
static bool claim_chunk(Explored *explored, const Voxels *voxels, vec3s point)
{
    int chunk = voxels ? voxels_find(voxels, chunk_holding(voxel_at(point))) : NONE;
    while (explored->has_chunk.count <= chunk) array_push(&explored->has_chunk, false);
    if (chunk == NONE || explored->has_chunk.items[chunk]) return false;
    return explored->has_chunk.items[chunk] = true;
}

/* What is no longer there is dropped. */
static void link_to_level(Explored *explored, Terrain terrain)
{
    const Level *level = terrain.level;
    if (explored->places.items) return;
    array_resize(&explored->places, level->lines.count);
    array_each (int, place, &explored->places) *place = NONE;
    int kept = 0;
    array_each (SeenLine, seen, &explored->lines) {
        seen->line = find_unseen_line(explored, level, seen->middle);
        if (seen->line == NONE) continue;
        explored->places.items[seen->line] = kept;
        explored->lines.items[kept++] = *seen;
    }
    explored->lines.count = kept;

    kept = explored->has_chunk.count = 0;
    array_each (const vec3s, point, &explored->breakables)
        if (claim_chunk(explored, terrain.voxels, *point)) explored->breakables.items[kept++] = *point;
    explored->breakables.count = kept;
}

static void note(Explored *explored, const Level *level, LineCrossing crossing, int storey)
{
    int *place = &explored->places.items[crossing.line];
    if (*place == NONE) {
        *place = explored->lines.count;
        array_push(&explored->lines,
                   (SeenLine){middle_of(&level->lines.items[crossing.line]), .line = crossing.line});
    }
    explored->lines.items[*place].storeys[crossing.side] |= 1u << storey;
}

/* All the rays in one upright plane. */
typedef struct {
    Explored *explored;
    Terrain terrain;
    vec3s eye;
    vec2s heading;
    float range;
} Fan;

/* Those of them that are still going, in one storey of the sector before a crossing. */
typedef struct {
    int crossing, storey;
    Range slopes;
} Beam;

static float distance_to(const Fan *fan, Segment segment)
{
    vec2s along = glms_vec2_sub(segment.end, segment.start);
    float distance = glms_vec2_cross(glms_vec2_sub(segment.start, v3_xy(fan->eye)), along) /
                     glms_vec2_cross(fan->heading, along);
    return distance > GRID_MARGIN ? distance : GRID_MARGIN;
}

static Range narrowed(Range slopes, Gap gap, float eye, float distance)
{
    return (Range){glm_max(slopes.low, (gap.floor - eye) / distance),
                   glm_min(slopes.high, (gap.ceiling - eye) / distance)};
}

/* Where the far side has several storeys, the beam parts. */
static void follow(const Fan *fan, Beam beam)
{
    if (beam.crossing == fan->explored->crossings.count) return;
    const Level *level = fan->terrain.level;
    LineCrossing crossing = fan->explored->crossings.items[beam.crossing];
    const Line *line = &level->lines.items[crossing.line];
    int near = line->sectors[crossing.side], far = line->sectors[!crossing.side];
    if (beam.storey > level->sectors.items[near].slab_count) return;
    float distance = distance_to(fan, line->segment);
    Range slopes =
        narrowed(beam.slopes, terrain_storey_gap(fan->terrain, near, beam.storey), fan->eye.z, distance);
    if (distance > fan->range || slopes.low >= slopes.high) return;
    note(fan->explored, level, crossing, beam.storey);

    for (int storey = 0;
         far != NONE && storey <= int_min(level->sectors.items[far].slab_count, STOREY_LIMIT - 1); storey++) {
        Range through = narrowed(slopes, terrain_storey_gap(fan->terrain, far, storey), fan->eye.z, distance);
        if (through.low < through.high) follow(fan, (Beam){beam.crossing + 1, storey, through});
    }
}

/* Notes the voxels that a ray at that pitch meets, and ends the fan at those which are level with the eye. */
static void meet_voxels(Fan *fan, float pitch)
{
    const Voxels *voxels = fan->terrain.voxels;
    Ray tilted = {fan->eye, trig_tilt(fan->heading, pitch), fan->range};
    RayHit met = ray_voxels(tilted, voxels);
    vec3s inside = v3_along(tilted.origin, tilted.direction, met.distance + VOXEL_SIZE / 8.0f);
    if (met.hit && level_trace(fan->terrain, tilted).is_breakable &&
        claim_chunk(fan->explored, voxels, inside))
        array_push(&fan->explored->breakables, inside);
    if (pitch != 0.0f) met = ray_voxels((Ray){fan->eye, v2_with_z(fan->heading, 0.0f), fan->range}, voxels);
    if (met.hit) fan->range = met.distance;
}

static void cast(Explored *explored, const Sim *sim, const Actor *actor, vec2s angles, float range)
{
    Fan fan = {explored, sim_terrain(sim), actor_eye(actor, actor_def(sim->defs, actor)),
               trig_rotate(actor->facing, trig_heading(angles.x))};
    const Level *level = fan.terrain.level;
    Segment path = {v3_xy(fan.eye), v2_along(v3_xy(fan.eye), fan.heading, range)};
    fan.range = level_crossings_until_shut(fan.terrain, path, &explored->crossings) + 2.0f * GRID_MARGIN;
    if (fan.terrain.voxels) meet_voxels(&fan, angles.y);
    explored->crossings.count = int_min(explored->crossings.count, MOST_CROSSINGS);
    follow(&fan,
           (Beam){0, sector_storey_at(level, actor->sector, fan.eye.z), {-STEEPEST_SLOPE, STEEPEST_SLOPE}});
}

/* Steps of the golden ratio spread the rays of successive turns evenly, however many there are. */
static void glance(Explored *explored, const Sim *sim, const Actor *actor, int turn)
{
    link_to_level(explored, sim_terrain(sim));
    if (actor->sector == NONE) return;
    float offset = (float)fmod(turn * 0.6180339887, 1.0);
    for (int i = 0; i < RAYS_PER_GLANCE; i++) {
        float share = ((float)i + offset) / RAYS_PER_GLANCE;
        cast(explored, sim, actor, v2((share - 0.5f) * VIEW_DEGREES, PITCHES[(turn + i) % COUNT_OF(PITCHES)]),
             VIEW_RANGE);
        if (i % 2 == 0)
            cast(explored, sim, actor, v2((share + offset / RAYS_PER_GLANCE) * 360.0f, 0.0f), NOTICE_RANGE);
    }
}

void explored_glance(Explored *explored, const Sim *sim, const Actor *actor)
{
    glance(explored, sim, actor, sim->world.tick);
}

void explored_survey(Explored *explored, const Sim *sim, const Actor *actor)
{
    const Level *level = &sim->map->level;
    link_to_level(explored, sim_terrain(sim));
    for (int i = 0; i < level->lines.count; i++)
        if (level->lines.items[i].flags & LINE_IS_KNOWN) note(explored, level, (LineCrossing){i, FRONT}, 0);
    for (int turn = 0; turn < GLANCES_PER_SURVEY; turn++) glance(explored, sim, actor, turn);
}

void explored_free(Explored *explored)
{
    array_free(&explored->lines);
    array_free(&explored->breakables);
    array_free(&explored->has_chunk);
    array_free(&explored->places);
    array_free(&explored->crossings);
}
