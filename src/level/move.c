#include "level/move.h"

#include "collide/sweep.h"
#include "level/grid.h"
#include "level/outcrop.h"

enum { MOST_SLIDES = 4, USUAL_WALL_COUNT = 64 };

/* A move is cut into strides, each of which goes across and then up or down. */
static const float LONGEST_STRIDE = 0.25f, STEEPEST_STRIDE = 0.125f, FINEST_STRIDE = 1.0f / 64.0f;
static const float LONGEST_MOVE = 2.0f * LEVEL_SIDE_LIMIT;
static const float FIRMEST_NUDGE = 1.0f / 16.0f;
static const float SMALLEST_RADIUS = MOVE_SKIN;
static const float HEIGHT_SLACK = 1.0f / 2048.0f;

typedef struct {
    const Line *line;
    bool blocks;
} Wall;

/* One stride, with the lines and voxels that it could touch. */
typedef struct {
    Terrain terrain;
    Motion *motion;
    float height; /* the body's, or less where it is too tall */
    Wall *walls;
    int wall_count;
    bool is_near_step_up;
    Wall usual_walls[USUAL_WALL_COUNT];
    Outcrop outcrop;
} Stride;

/* Seen from above: how a move set out, and how far each stride goes now that walls have turned it. */
typedef struct {
    vec2s first_pace, first_velocity, pace;
} Course;

static void gather_walls(Stride *stride, float reach)
{
    const Level *level = stride->terrain.level;
    vec2s centre = v3_xy(stride->motion->body.base);
    TileRect tiles = grid_tiles_near(&level->grid, centre, reach);
    int most = stride->motion->ignores_level ? 0 : grid_line_count(&level->grid, tiles);
    stride->walls = most <= USUAL_WALL_COUNT ? stride->usual_walls : memory_new((size_t)most, sizeof(Wall));
    stride->wall_count = 0;

    for (int y = tiles.low.y; most > 0 && y <= tiles.high.y; y++) {
        LineRun run = grid_lines_in_row(&level->grid, y, tiles.low.x, tiles.high.x);
        for (const int *index = run.first; index < run.end; index++) {
            const Line *line = &level->lines.items[*index];
            if (!segment_is_within(line->segment, centre, reach) || line->sectors[FRONT] == NONE) continue;
            /* Repeats are harmless, and nearly all of them are close together. */
            bool is_repeat = false;
            for (int i = int_max(stride->wall_count - 8, 0); i < stride->wall_count; i++)
                is_repeat |= stride->walls[i].line == line;
            if (!is_repeat) stride->walls[stride->wall_count++] = (Wall){line, false};
        }
    }
}

static void release_walls(Stride *stride)
{
    if (stride->walls != stride->usual_walls) free(stride->walls);
}

static Gap narrower(Gap a, Gap b)
{
    return (Gap){glm_max(a.floor, b.floor), glm_min(a.ceiling, b.ceiling)};
}

static float highest_step(const Motion *motion)
{
    return motion->body.base.z + motion->step_height + HEIGHT_SLACK;
}

/* Slabs up to this height are underfoot. Stepping onto one that is overhead would pass through it. */
static float highest_slab(const Motion *motion)
{
    return motion->body.base.z + glm_min(motion->step_height, motion->body.height) + HEIGHT_SLACK;
}

static Stance stance_under(const Stride *stride, float ceiling)
{
    return (Stance){stride->motion->body.base.z, highest_slab(stride->motion), stride->height, ceiling};
}

static Gap gap_in(const Stride *stride, int sector)
{
    if (stride->motion->ignores_level) return (Gap){-INFINITY, INFINITY};
    return terrain_gap(stride->terrain, sector, highest_slab(stride->motion));
}

/* Whether the body can straddle the line with its head under `ceiling`; if so, the gap that it has there. */
static bool fits_across(const Stride *stride, const Line *line, float ceiling, Gap *opening)
{
    const Motion *motion = stride->motion;
    if (line->sectors[BACK] == NONE || line->flags & motion->blocked_by) return false;
    *opening = narrower(gap_in(stride, line->sectors[FRONT]), gap_in(stride, line->sectors[BACK]));
    float headroom = glm_min(opening->ceiling, ceiling) - glm_max(opening->floor, motion->body.base.z);
    return opening->floor <= highest_step(motion) && headroom >= stride->height - HEIGHT_SLACK &&
           headroom > 0.0f;
}

static bool is_above(const Stride *stride, Body obstacle)
{
    return obstacle.base.z >= stride->motion->body.base.z + stride->height - HEIGHT_SLACK;
}

static bool is_below(const Stride *stride, Body obstacle)
{
    return obstacle.base.z + obstacle.height <= stride->motion->body.base.z + HEIGHT_SLACK;
}

/* The gap of the whole footprint, and the obstacles, if any, that make its floor and its ceiling. */
typedef struct {
    Gap gap;
    int underfoot, overhead;
} Footing;

static Footing find_footing(const Stride *stride, int sector)
{
    const Motion *motion = stride->motion;
    Footing footing = {gap_in(stride, sector), NONE, NONE};
    if (stride->outcrop.is_near)
        footing.gap = narrower(footing.gap,
                               outcrop_gap(&stride->outcrop, motion->body, stance_under(stride, INFINITY)));
    for (int i = 0; i < stride->wall_count; i++) {
        const Line *line = stride->walls[i].line;
        Gap opening;
        if (fits_across(stride, line, INFINITY, &opening) &&
            overlap_segment(motion->body, line->segment).depth > 0.0f)
            footing.gap = narrower(footing.gap, opening);
    }
    for (int i = 0; i < motion->obstacle_count; i++) {
        Body obstacle = motion->obstacles[i];
        float top = obstacle.base.z + obstacle.height;
        bool raises_floor = is_below(stride, obstacle) && top > footing.gap.floor;
        bool lowers_ceiling = is_above(stride, obstacle) && obstacle.base.z < footing.gap.ceiling;
        if (!(raises_floor || lowers_ceiling) || overlap_body(motion->body, obstacle).depth <= 0.0f) continue;
        if (raises_floor)
            footing.gap.floor = top, footing.underfoot = i;
        else
            footing.gap.ceiling = obstacle.base.z, footing.overhead = i;
    }
    return footing;
}

static bool fits_in(const Stride *stride, Gap gap)
{
    return gap.ceiling - gap.floor >= stride->height - HEIGHT_SLACK;
}

static bool is_brink(const Stride *stride, const Line *line)
{
    float drop = stride->motion->furthest_drop;
    return drop > 0.0f && fabsf(gap_in(stride, line->sectors[FRONT]).floor -
                                gap_in(stride, line->sectors[BACK]).floor) > drop + HEIGHT_SLACK;
}

static void mark_blocking_walls(Stride *stride, float ceiling)
{
    stride->is_near_step_up =
        stride->outcrop.is_near && outcrop_find_walls(&stride->outcrop, stance_under(stride, ceiling));
    for (int i = 0; i < stride->wall_count; i++) {
        Gap opening;
        bool fits = fits_across(stride, stride->walls[i].line, ceiling, &opening);
        stride->walls[i].blocks = !fits || is_brink(stride, stride->walls[i].line);
        stride->is_near_step_up |= fits && opening.floor > stride->motion->body.base.z;
    }
}

/* What stopped a fast body on stairs may be within reach from the step that it has come over. */
static bool climb(Stride *stride)
{
    vec3s *base = &stride->motion->body.base;
    int sector = stride->is_near_step_up ? level_sector_at(stride->terrain.level, v3_xy(*base)) : NONE;
    if (sector == NONE) return false;
    Gap gap = find_footing(stride, sector).gap;
    if (gap.floor <= base->z || !fits_in(stride, gap)) return false;
    base->z = gap.floor;
    mark_blocking_walls(stride, gap.ceiling);
    return true;
}

static void note_contact(Motion *motion, int obstacle)
{
    motion->touched = true;
    if (motion->obstacle == NONE) motion->obstacle = obstacle;
}

static Contact first_contact(const Stride *stride, vec2s displacement, int *obstacle, int *line)
{
    const Motion *motion = stride->motion;
    Contact first =
        stride->outcrop.is_near ? outcrop_sweep(&stride->outcrop, motion->body, displacement) : (Contact){0};
    if (!first.hit) first.fraction = INFINITY;
    *obstacle = *line = NONE;
    for (int i = 0; i < stride->wall_count; i++) {
        if (!stride->walls[i].blocks) continue;
        Contact contact = sweep_segment(motion->body, displacement, stride->walls[i].line->segment);
        if (contact.hit && contact.fraction < first.fraction)
            first = contact, *line = (int)(stride->walls[i].line - stride->terrain.level->lines.items);
    }
    for (int i = 0; i < motion->obstacle_count; i++) {
        if (is_above(stride, motion->obstacles[i]) || is_below(stride, motion->obstacles[i])) continue;
        Contact contact = sweep_body(motion->body, displacement, motion->obstacles[i]);
        if (contact.hit && contact.fraction < first.fraction) first = contact, *obstacle = i, *line = NONE;
    }
    return first;
}

/* What is left of `v` along a surface. Where that would lead back into the last one, or against the way that
 * it first went, it is a corner. */
static vec2s deflect(vec2s v, vec2s first, vec2s normal, vec2s last_normal)
{
    vec2s along = v2_along(v, normal, -glm_min(glms_vec2_dot(v, normal), 0.0f));
    bool is_wedged = glms_vec2_dot(along, last_normal) < 0.0f && glms_vec2_dot(normal, last_normal) < 0.999f;
    return is_wedged || glms_vec2_dot(along, first) < 0.0f ? v2(0, 0) : along;
}

/* Goes one pace, and turns the course along whatever it meets. */
static void slide(Stride *stride, Course *course)
{
    Motion *motion = stride->motion;
    vec3s *base = &motion->body.base;
    vec2s displacement = course->pace, last_normal = {0};
    for (int slides = 0; slides < MOST_SLIDES && glms_vec2_norm2(displacement) > 0.0f;) {
        int obstacle, line;
        Contact contact = first_contact(stride, displacement, &obstacle, &line);
        float fraction = 1.0f;
        if (contact.hit)
            fraction = glm_max(
                contact.fraction - MOVE_SKIN / fabsf(glms_vec2_dot(displacement, contact.normal)), 0.0f);
        *base = v2_with_z(v2_along(v3_xy(*base), displacement, fraction), base->z);
        if (!contact.hit) return;
        displacement = glms_vec2_scale(displacement, 1.0f - fraction);
        if (climb(stride)) continue;

        note_contact(motion, obstacle);
        motion->normal = contact.normal;
        if (line != NONE) motion->line = line;
        motion->met_voxels |= line == NONE && obstacle == NONE;
        if (motion->stops_at_contact) return;
        course->pace = deflect(course->pace, course->first_pace, contact.normal, last_normal);
        vec2s velocity =
            deflect(v3_xy(motion->velocity), course->first_velocity, contact.normal, last_normal);
        motion->velocity = v2_with_z(velocity, motion->velocity.z);

        /* Leaning a little away from the surface keeps rounding from meeting it again. */
        displacement = deflect(displacement, course->first_pace, contact.normal, last_normal);
        displacement = v2_along(displacement, contact.normal, glms_vec2_norm(displacement) * 1e-4f);
        last_normal = contact.normal;
        slides++;
    }
}

/* Keeps the skin between the body and the walls, so that it cannot catch on the joint between two, and eases
 * out a body that was placed in one. */
static void keep_off_walls(Stride *stride)
{
    Overlap deepest = {.depth = -MOVE_SKIN / 2.0f};
    for (int i = 0; i < stride->wall_count; i++) {
        if (!stride->walls[i].blocks) continue;
        Overlap overlap = overlap_segment(stride->motion->body, stride->walls[i].line->segment);
        if (overlap.depth > deepest.depth) deepest = overlap;
    }
    if (stride->outcrop.is_near) {
        Overlap overlap = outcrop_overlap(&stride->outcrop, stride->motion->body);
        if (overlap.depth > deepest.depth) deepest = overlap;
    }
    if (deepest.depth == -MOVE_SKIN / 2.0f) return;

    Motion *motion = stride->motion, before = *motion;
    float nudge = glm_min(deepest.depth + MOVE_SKIN, FIRMEST_NUDGE);
    slide(stride, &(Course){.pace = glms_vec2_scale(deepest.normal, nudge)});
    before.body = motion->body;
    *motion = before;
}

static Footing go_across(Stride *stride, Course *course)
{
    Motion *motion = stride->motion;
    vec3s start = motion->body.base;
    if (stride->wall_count > 0 || stride->outcrop.is_near) {
        mark_blocking_walls(stride, find_footing(stride, motion->sector).gap.ceiling);
        if (outcrop_buries(&stride->outcrop, motion->body)) {
            motion->is_buried = motion->met_voxels = motion->touched = true;
            course->pace = v2(0, 0);
        }
        if (!motion->stops_at_contact) keep_off_walls(stride);
    }
    slide(stride, course);

    int sector = level_sector_at(stride->terrain.level, v3_xy(motion->body.base));
    if (motion->ignores_level && sector == NONE) sector = motion->sector;
    if (sector != NONE || motion->ignores_level) {
        Footing footing = find_footing(stride, sector);
        if (fits_in(stride, footing.gap)) {
            motion->sector = sector;
            return footing;
        }
    }
    /* A step and a low ceiling that each allow the body may not allow it together. */
    motion->body.base = start;
    motion->velocity.x = motion->velocity.y = 0.0f;
    course->pace = v2(0, 0);
    note_contact(motion, NONE);
    return find_footing(stride, motion->sector);
}

static void go_up_or_down(Motion *motion, float height, Footing footing, float *rise)
{
    float z = motion->body.base.z + *rise;
    bool hugs_floor = motion->is_grounded && *rise <= 0.0f;
    if (z + height > footing.gap.ceiling) {
        z = footing.gap.ceiling - height;
        motion->velocity.z = glm_min(motion->velocity.z, 0.0f);
        if (*rise > 0.0f) note_contact(motion, footing.overhead);
        *rise = glm_min(*rise, 0.0f);
    }
    bool steps_down = hugs_floor && z - footing.gap.floor <= motion->step_height + HEIGHT_SLACK;
    motion->is_grounded = steps_down || z <= footing.gap.floor;
    if (motion->is_grounded) {
        z = footing.gap.floor;
        motion->velocity.z = glm_max(motion->velocity.z, 0.0f);
        if (*rise < 0.0f) note_contact(motion, footing.underfoot);
    }
    motion->body.base.z = z;
    motion->gap = footing.gap;
}

static void begin_stride(Stride *stride, Terrain terrain, Motion *motion, float length)
{
    stride->terrain = terrain;
    stride->motion = motion;
    stride->is_near_step_up = false;
    Gap gap = gap_in(stride, motion->sector);
    stride->height = glm_clamp(gap.ceiling - gap.floor, 0.0f, motion->body.height);
    float reach = length + FIRMEST_NUDGE + 2.0f * MOVE_SKIN;
    gather_walls(stride, motion->body.radius + reach);
    outcrop_gather(&stride->outcrop, motion->ignores_level ? NULL : terrain.voxels, motion->body, reach);
}

/* Most moves are a short way through the open, and need none of the care above. */
static bool move_in_the_open(Terrain terrain, Motion *motion, vec3s displacement)
{
    if (motion->obstacle_count > 0 || motion->ignores_level ||
        !level_is_open(terrain, motion->body, displacement))
        return false;
    motion->sector = level_sector_at(terrain.level, v3_xy(motion->body.base));
    if (motion->sector == NONE) return false;

    Gap gap = terrain_gap(terrain, motion->sector, highest_slab(motion));
    float z = motion->body.base.z + displacement.z;
    if (motion->stops_at_contact && (z < gap.floor || z + motion->body.height > gap.ceiling)) return false;
    motion->body.base.x += displacement.x;
    motion->body.base.y += displacement.y;
    go_up_or_down(motion, glm_clamp(gap.ceiling - gap.floor, 0.0f, motion->body.height),
                  (Footing){gap, NONE, NONE}, &displacement.z);
    return true;
}

static void move_in_strides(Terrain terrain, Motion *motion, vec3s displacement)
{
    float across = glms_vec2_norm(v3_xy(displacement));
    if (across > LONGEST_MOVE) {
        displacement = glms_vec3_scale(displacement, LONGEST_MOVE / across);
        across = LONGEST_MOVE;
    }
    /* Rising by more than half its height at a time, a small body could step round what is in its path. */
    float steepest = glm_clamp(motion->body.height / 2.0f, FINEST_STRIDE, STEEPEST_STRIDE);
    float needed =
        glm_max(across / LONGEST_STRIDE, glm_min(fabsf(displacement.z) / steepest, across / FINEST_STRIDE));
    if (terrain.voxels)
        needed = glm_max(needed, glm_min(fabsf(displacement.z), LONGEST_MOVE) / OUTCROP_STEEPEST_STRIDE);
    int count = int_floor(needed) + 1;
    vec2s pace = glms_vec2_divs(v3_xy(displacement), (float)count);
    Course course = {pace, v3_xy(motion->velocity), pace};
    float rise = displacement.z / (float)count;

    for (int i = 0; i < count; i++) {
        Stride stride;
        begin_stride(&stride, terrain, motion, glms_vec2_norm(course.pace));
        Footing footing = go_across(&stride, &course);
        release_walls(&stride);
        if (motion->stops_at_contact && motion->touched) rise = 0.0f;
        go_up_or_down(motion, stride.height, footing, &rise);
        if (motion->stops_at_contact && motion->touched) return;
    }
}

void level_move(Terrain terrain, Motion *motion, vec3s displacement)
{
    motion->touched = motion->met_voxels = motion->is_buried = false;
    motion->obstacle = motion->line = NONE;
    motion->is_in_the_open = move_in_the_open(terrain, motion, displacement);
    if (motion->is_in_the_open) return;

    motion->sector = level_sector_at(terrain.level, v3_xy(motion->body.base));
    if (motion->sector != NONE || motion->ignores_level) {
        /* A mere point would slip through a line. */
        float radius = motion->body.radius;
        motion->body.radius = glm_max(radius, SMALLEST_RADIUS);
        move_in_strides(terrain, motion, displacement);
        motion->body.radius = radius;
        return;
    }
    motion->gap = (Gap){motion->body.base.z, motion->body.base.z + motion->body.height};
    motion->velocity = v3(0, 0, 0);
    motion->touched = true;
}

bool level_has_room(Terrain terrain, Body body, float step_height)
{
    Motion motion = {.body = body, .step_height = step_height, .blocked_by = LINE_BLOCKS_WALKERS};
    motion.sector = level_sector_at(terrain.level, v3_xy(body.base));
    if (motion.sector == NONE) return false;

    Stride stride;
    begin_stride(&stride, terrain, &motion, 0.0f);
    mark_blocking_walls(&stride, find_footing(&stride, motion.sector).gap.ceiling);
    bool has_room = (stride.height > 0.0f || body.height == 0.0f) && !outcrop_buries(&stride.outcrop, body) &&
                    outcrop_overlap(&stride.outcrop, body).depth <= MOVE_SKIN;
    for (int i = 0; i < stride.wall_count; i++)
        if (stride.walls[i].blocks && overlap_segment(body, stride.walls[i].line->segment).depth > MOVE_SKIN)
            has_room = false;
    release_walls(&stride);
    return has_room;
}
