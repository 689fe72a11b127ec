/* The ray walks the grid tile by tile and meets the lines in order. It keeps no "current sector": where lines
 * meet, rounding may swap their order, so each stretch between two finds its own. */
#include "level/trace.h"

#include "collide/grid_walk.h"
#include "level/tile_edges.h"
#include "voxel/voxel_ray.h"

#include <float.h>

static const float SLACK = GRID_MARGIN / 4.0f;
static const LevelHit MISS = {.line = NONE};

typedef struct {
    float distance;
    int line;
    int near_side;
} Crossing;

static bool comes_before(Crossing a, Crossing b)
{
    return a.distance < b.distance || (a.distance == b.distance && a.line < b.line);
}

/* The first crossing after `last` and within `limit`, and how many there are. */
static int next_crossing(const Level *level, Ray ray, LineRun run, Crossing last, float limit,
                         Crossing *first)
{
    vec2s origin = v3_xy(ray.origin), heading = v3_xy(ray.direction);
    int count = 0;
    for (const int *index = run.first; index < run.end; index++) {
        Segment segment = level->lines.items[*index].segment;
        vec2s start = glms_vec2_sub(segment.start, origin), end = glms_vec2_sub(segment.end, origin);

        /* A vertex is on the same side of the ray for every line that shares it, so no joint leaks. */
        float start_side = glms_vec2_cross(heading, start), end_side = glms_vec2_cross(heading, end);
        if ((start_side > 0.0f) == (end_side > 0.0f)) continue;

        vec2s point = v2_along(start, glms_vec2_sub(end, start), start_side / (start_side - end_side));
        Crossing crossing = {glms_vec2_dot(point, heading) / glms_vec2_norm2(heading), *index,
                             start_side > 0.0f ? FRONT : BACK};
        if (!(crossing.distance <= limit) || !comes_before(last, crossing)) continue;
        if (count++ == 0 || comes_before(crossing, *first)) *first = crossing;
    }
    return count;
}

static inline bool is_open_at(Terrain terrain, int sector, float z)
{
    if (sector == NONE) return false;
    Gap gap = terrain_gap(terrain, sector, z);
    return z >= gap.floor && z < gap.ceiling;
}

static float height_at(Ray ray, float distance)
{
    return ray.origin.z + ray.direction.z * distance;
}

static bool has_sky(Terrain terrain, int sector)
{
    return sector != NONE && terrain.level->sectors.items[sector].ceiling_texture == NONE;
}

/* A vertex on the ray counts as being to its right, so a ray along a line is in the sector to its left. */
static int sector_after(const Level *level, Ray ray, float from, float to)
{
    vec2s point = v3_xy(v3_along(ray.origin, ray.direction, from + glm_min(to - from, 1.0f) / 2.0f));
    vec2s left = v2_left(v3_xy(ray.direction));
    point.x += glm_signf(left.x) * FLT_EPSILON * (fabsf(point.x) + 1.0f);
    point.y += glm_signf(left.y) * FLT_EPSILON * (fabsf(point.y) + 1.0f);
    return level_sector_at(level, point);
}

/* The floor or ceiling that stops the ray while it is in one sector. */
static inline LevelHit hit_planes(Terrain terrain, Ray ray, int sector, float from, float to)
{
    /* A stretch of next to no length is at a joint, or on the surface that the ray is leaving. */
    if (!is_open_at(terrain, sector, height_at(ray, from)))
        return to - from > SLACK ? (LevelHit){ray_hit_at(ray, from, glms_vec3_negate(ray.direction)), NONE}
                                 : MISS;
    if (ray.direction.z == 0.0f) return MISS;

    Gap gap = terrain_gap(terrain, sector, height_at(ray, from));
    bool rises = ray.direction.z > 0.0f;
    float distance = ((rises ? gap.ceiling : gap.floor) - ray.origin.z) / ray.direction.z;
    if (distance > to) return MISS;
    bool is_sky = rises && has_sky(terrain, sector) && gap.ceiling == terrain.sectors[sector].ceiling;
    return (LevelHit){ray_hit_at(ray, glm_max(distance, from), v3(0, 0, rises ? -1 : 1)), NONE, is_sky};
}

/* For a ray that goes from the sector `near` into one that has no room for it. */
static inline LevelHit hit_wall(Terrain terrain, Ray ray, int near, EdgeCrossing wall)
{
    bool is_sky = has_sky(terrain, wall.beyond) && has_sky(terrain, near) &&
                  height_at(ray, wall.distance) >= terrain.sectors[wall.beyond].ceiling;
    return (LevelHit){ray_hit_at(ray, wall.distance, v2_with_z(wall.normal, 0.0f)), wall.line, is_sky};
}

static LevelHit hit_line(Terrain terrain, Ray ray, Crossing crossing)
{
    const Line *line = &terrain.level->lines.items[crossing.line];
    int near = line->sectors[crossing.near_side], far = line->sectors[!crossing.near_side];
    if (near == NONE || is_open_at(terrain, far, height_at(ray, crossing.distance))) return MISS;
    vec2s left = glms_vec2_normalize(v2_left(glms_vec2_sub(line->segment.end, line->segment.start)));
    return hit_wall(terrain, ray, near,
                    (EdgeCrossing){crossing.distance, crossing.line, far,
                                   crossing.near_side == BACK ? left : glms_vec2_negate(left)});
}

static LevelHit trace_lines(Terrain terrain, Ray ray)
{
    const Level *level = terrain.level;
    const LevelGrid *grid = &level->grid;
    Crossing last = {.line = NONE};
    float end = 0.0f;

    for (GridWalk walk = grid_walk_start(v3_xy(ray.origin), v3_xy(ray.direction));; grid_walk_next(&walk)) {
        Int2 tile = {walk.tile.x - grid->origin.x, walk.tile.y - grid->origin.y};
        if (!grid_contains(grid, tile)) break;
        end = glm_min(walk.leave, ray.range);

        LineRun run = grid_lines_in_row(grid, tile.y, tile.x, tile.x);
        for (bool has_more = run.first < run.end; has_more;) {
            Crossing next;
            int count = next_crossing(level, ray, run, last, end + 2.0f * SLACK, &next);
            if (count == 0 || next.distance > glm_min(end + SLACK, ray.range)) break;
            const int *sectors = level->lines.items[next.line].sectors;
            int near = count == 1 && sectors[FRONT] != sectors[BACK]
                           ? sectors[next.near_side]
                           : sector_after(level, ray, last.distance, next.distance);
            LevelHit hit = hit_planes(terrain, ray, near, last.distance, next.distance);
            if (!hit.ray.hit) hit = hit_line(terrain, ray, next);
            if (hit.ray.hit) return hit;
            last = next;
            has_more = count > 1;
        }
        if (walk.leave >= ray.range) break;
    }

    if (end == 0.0f) end = ray.range;
    return hit_planes(terrain, ray, sector_after(level, ray, last.distance, end), last.distance, end);
}

static LevelHit trace_sectors(Terrain terrain, Ray ray)
{
    const Level *level = terrain.level;
    EdgeWalk walk;
    if (!edge_walk_start(&walk, &level->grid, v3_xy(ray.origin), v3_xy(ray.direction), ray.range))
        return trace_lines(terrain, ray);

    int sector = level->grid.sector[walk.tile];
    float from = 0.0f;
    for (EdgeCrossing next;
         edge_walk_next(&walk, &level->grid, &next) && next.distance <= glm_min(ray.range, FLT_MAX);
         from = next.distance) {
        LevelHit hit = hit_planes(terrain, ray, sector, from, next.distance);
        if (hit.ray.hit) return hit;
        if (!is_open_at(terrain, next.beyond, height_at(ray, next.distance)))
            return hit_wall(terrain, ray, sector, next);
        sector = next.beyond;
    }
    return hit_planes(terrain, ray, sector, from, ray.range);
}

LevelHit level_trace(Terrain terrain, Ray ray)
{
    if (!terrain.voxels) return trace_sectors(terrain, ray);
    LevelHit hit = trace_sectors(terrain, ray);
    if (hit.ray.hit) ray.range = hit.ray.distance;
    RayHit met = ray_voxels(ray, terrain.voxels);
    return met.hit ? (LevelHit){met, NONE, .is_breakable = true} : hit;
}

bool level_sees(Terrain terrain, vec3s from, vec3s to)
{
    vec3s offset = glms_vec3_sub(to, from);
    float distance = glms_vec3_norm(offset);
    return distance == 0.0f ||
           !level_trace(terrain, (Ray){from, glms_vec3_divs(offset, distance), distance}).ray.hit;
}

/* Which side each end is on settles it, so a body that stops on a line and goes on crosses it exactly once.
 * Without the sectors' heights, no line is shut. */
float level_crossings_until_shut(Terrain terrain, Segment path, LineCrossings *crossings)
{
    const Level *level = terrain.level;
    const LevelGrid *grid = &level->grid;
    vec2s offset = glms_vec2_sub(path.end, path.start);
    float length = glms_vec2_norm(offset);
    crossings->count = 0;
    if (length == 0.0f) return length;

    Ray ray = {v2_with_z(path.start, 0), v2_with_z(glms_vec2_divs(offset, length), 0), length};
    Crossing last = {-SLACK, NONE}, next;
    for (GridWalk walk = grid_walk_start(path.start, v3_xy(ray.direction)); walk.enter <= length;
         grid_walk_next(&walk)) {
        Int2 tile = {walk.tile.x - grid->origin.x, walk.tile.y - grid->origin.y};
        if (!grid_contains(grid, tile)) break;
        LineRun run = grid_lines_in_row(grid, tile.y, tile.x, tile.x);
        for (bool has_more = run.first < run.end; has_more; last = next) {
            int count = next_crossing(level, ray, run, last, glm_min(walk.leave, length) + SLACK, &next);
            if (count == 0) break;
            has_more = count > 1;
            const Line *line = &level->lines.items[next.line];
            int side = segment_side(line->segment, path.start) > 0.0f ? BACK : FRONT;
            if (line->sectors[side] == NONE ||
                (segment_side(line->segment, path.end) > 0.0f) == (side == BACK))
                continue;
            array_push(crossings, (LineCrossing){next.line, side});
            if (terrain.sectors && terrain_is_shut(terrain, line)) return glm_max(next.distance, 0.0f);
        }
    }
    return length;
}

void level_crossings(const Level *level, Segment path, LineCrossings *crossings)
{
    level_crossings_until_shut((Terrain){level}, path, crossings);
}
