#include "match/landmarks.h"

#include "game/inventory.h"
#include "level/topology.h"

/* An opening any lower is no way through, and a rise any smaller is not worth a line. */
static const float LOWEST_OPENING = 0.3f, SMALLEST_LEDGE = 0.03f;
/* Floors this near in height belong to one storey. */
static const float STOREY_REACH = 0.55f;
static const float LOCK_NOTICE_RANGE = 2.5f;

enum { NO_LANDMARK = NONE };

static int first_item_in(uint64_t items)
{
    return items ? __builtin_ctzll(items) : NONE;
}

static int kind_of_trigger(const Defs *defs, const Trigger *trigger)
{
    int kind = trigger->on == ON_USE || trigger->on == ON_BUMP ? LANDMARK_DOOR : NO_LANDMARK;
    if (trigger->by == BY_MONSTERS || trigger->action->is_hidden) return NO_LANDMARK;
    if (trigger->lock.part_count > 0) kind = LANDMARK_LOCK;
    for (const ActionDef *action = trigger->action; action; action = action_next(defs, action)) {
        if (action->exit != EXIT_NONE) return LANDMARK_EXIT;
        if (action->has_teleport && action->teleport.arrival == ARRIVAL_AT_SPOT)
            kind = int_max(kind, LANDMARK_TELEPORT);
    }
    return kind;
}

/* Of the line's triggers that still work from a floor at that height, the one that matters most; or NULL. */
static const Trigger *chief_trigger(const Sim *sim, int line, float floor)
{
    const Machinery *machinery = &sim->map->machinery;
    const Trigger *chief = NULL;
    int best = NO_LANDMARK;
    if (sim->map->level.lines.items[line].flags & LINE_IS_SECRET) return NULL;
    for (int i = machinery->lines.items[line].first_link; i != NONE; i = machinery->links.items[i].next) {
        int index = machinery->links.items[i].trigger;
        const Trigger *trigger = &machinery->triggers.items[index];
        int kind = kind_of_trigger(sim->defs, trigger);
        if (kind > best && !sim->world.spent_triggers.items[index] &&
            floor >= trigger->heights.low - STOREY_REACH && floor <= trigger->heights.high + STOREY_REACH)
            best = kind, chief = trigger;
    }
    return chief;
}

static int kind_of_edge(Terrain terrain, const Line *line, int side, Gap near)
{
    if (line->sectors[!side] == NONE || line->flags & LINE_IS_SECRET) return LANDMARK_WALL;
    Gap far = terrain_gap(terrain, line->sectors[!side], near.floor + STOREY_REACH);
    float opening = glm_min(near.ceiling, far.ceiling) - glm_max(near.floor, far.floor);
    if (opening < LOWEST_OPENING) return LANDMARK_WALL;
    bool is_fenced = line->flags & LINE_BLOCKS_BODIES;
    return is_fenced || fabsf(far.floor - near.floor) >= SMALLEST_LEDGE ? LANDMARK_LEDGE : NO_LANDMARK;
}

/* Only slabs put one room over another. Without any, the whole level is one storey. */
static Elevation elevation_of(const Level *level, Gap gap, float feet)
{
    if (level->slabs.count == 0) return ELEVATION_LEVEL;
    return gap.ceiling <= feet + LOWEST_OPENING     ? ELEVATION_BELOW
           : gap.floor > feet + 2.0f * STOREY_REACH ? ELEVATION_ABOVE
                                                    : ELEVATION_LEVEL;
}

/* Both sides of a line, and its storeys, often look the same. */
static bool repeats_last(const Landmarks *landmarks, Landmark landmark)
{
    const Landmark *last = landmarks->count > 0 ? array_last(landmarks) : NULL;
    return last && last->kind == landmark.kind && last->elevation == landmark.elevation &&
           last->key == landmark.key && glms_vec2_eqv(last->segment.start, landmark.segment.start) &&
           glms_vec2_eqv(last->segment.end, landmark.segment.end);
}

static void add_face(Landmarks *landmarks, const Sim *sim, const Actor *viewer, LineCrossing face, int storey)
{
    Terrain terrain = sim_terrain(sim);
    const Line *line = &terrain.level->lines.items[face.line];
    Gap gap = terrain_storey_gap(terrain, line->sectors[face.side], storey);
    const Trigger *trigger = chief_trigger(sim, face.line, gap.floor);
    int kind = trigger ? kind_of_trigger(sim->defs, trigger) : kind_of_edge(terrain, line, face.side, gap);
    if (kind == NO_LANDMARK) return;
    int key = NONE;
    if (trigger && kind == LANDMARK_LOCK) {
        key = inventory_missing_key(&sim->world.players.items[viewer->player - 1], &trigger->lock);
        if (key == NONE) key = first_item_in(trigger->lock.parts[0]);
        if (key == NONE) kind = LANDMARK_DOOR;
    }
    Landmark landmark = {line->segment, (LandmarkKind)kind,
                         elevation_of(terrain.level, gap, viewer->position.z), key};
    if (!repeats_last(landmarks, landmark)) array_push(landmarks, landmark);
}

static bool touches(Segment segment, Bounds bounds)
{
    vec2s low = glms_vec2_minv(segment.start, segment.end), high = glms_vec2_maxv(segment.start, segment.end);
    return low.x <= bounds.high.x && low.y <= bounds.high.y && high.x >= bounds.low.x &&
           high.y >= bounds.low.y;
}

static bool has_grain(const Voxels *voxels, Int3 corner, Int2 grain)
{
    return voxels_has(voxels, int3_add(corner, (Int3){grain.x * GRAIN_SIDE + GRAIN_SIDE / 2,
                                                      grain.y * GRAIN_SIDE + GRAIN_SIDE / 2, 0}));
}

/* The outline, on one side, of a row of a chunk's grains. `out` points away from that side. */
static void add_outline(Landmarks *landmarks, const Voxels *voxels, Int3 corner, Int2 out, int row,
                        Landmark look)
{
    enum { GRAINS = VOXELS_PER_TILE / GRAIN_SIDE };
    vec2s origin = v3_xy(voxel_corner(corner));
    float across = (float)(row + (out.x + out.y > 0)) / GRAINS;
    bool was_edge = false;
    for (int i = 0; i < GRAINS; i++) {
        Int2 grain = out.x ? (Int2){row, i} : (Int2){i, row};
        bool is_edge = has_grain(voxels, corner, grain) &&
                       !has_grain(voxels, corner, (Int2){grain.x + out.x, grain.y + out.y});
        float from = (float)i / GRAINS, to = (float)(i + 1) / GRAINS;
        look.segment.start = glms_vec2_add(origin, out.x ? v2(across, from) : v2(from, across));
        if (is_edge && !was_edge) array_push(landmarks, look);
        if (is_edge)
            array_last(landmarks)->segment.end =
                glms_vec2_add(origin, out.x ? v2(across, to) : v2(to, across));
        was_edge = is_edge;
    }
}

/* A cut through the chunk as it stands now: at the viewer's waist if it reaches there, so that a way through
 * shows as a gap. */
static void add_breakable(Landmarks *landmarks, const Sim *sim, const Actor *viewer, vec3s point)
{
    static const Int2 SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Voxels *voxels = sim_terrain(sim).voxels;
    float bottom = floorf(point.z), waist = viewer->position.z + LOWEST_OPENING;
    Int3 corner = chunk_corner(chunk_holding(voxel_at(point)));
    bool is_level = floorf(waist) == bottom;
    corner.z = voxel_at(v3(0, 0, is_level ? waist : point.z)).z;
    Landmark look = {.kind = LANDMARK_BREAKABLE,
                     .elevation = is_level         ? ELEVATION_LEVEL
                                  : bottom > waist ? ELEVATION_ABOVE
                                                   : ELEVATION_BELOW,
                     .key = NONE};
    /* The rest of a wall that stands on this storey would hide its gaps. */
    bool is_upper_part = !is_level && voxels &&
                         voxels_find(voxels, chunk_holding(voxel_at(v3(point.x, point.y, waist)))) != NONE;
    for (int side = 0; voxels && !is_upper_part && side < COUNT_OF(SIDES); side++)
        for (int row = 0; row < VOXELS_PER_TILE / GRAIN_SIDE; row++)
            add_outline(landmarks, voxels, corner, SIDES[side], row, look);
}

static void add_line(Landmarks *landmarks, const Sim *sim, const Actor *viewer, SeenLine seen, Bounds bounds)
{
    const Level *level = &sim->map->level;
    const Line *line = &level->lines.items[seen.line];
    if (line->flags & LINE_IS_UNMAPPED || !touches(line->segment, bounds)) return;
    for (int side = FRONT; side <= BACK; side++) {
        if (line->sectors[side] == NONE) continue;
        int top = int_min(level->sectors.items[line->sectors[side]].slab_count, STOREY_LIMIT - 1);
        for (int storey = 0; storey <= top; storey++)
            if (seen.storeys[side] >> storey & 1)
                add_face(landmarks, sim, viewer, (LineCrossing){seen.line, side}, storey);
    }
}

static bool holds_a_map(const Sim *sim, const Actor *viewer)
{
    for (int i = 0; i < sim->defs->items.count; i++)
        if (sim->defs->items.items[i].reveals_map &&
            sim->world.players.items[viewer->player - 1].loadout.items[i] > 0)
            return true;
    return false;
}

void landmarks_gather(Landmarks *landmarks, const Explored *explored, const Sim *sim, const Actor *viewer,
                      Bounds bounds)
{
    landmarks->count = 0;
    array_each (const vec3s, point, &explored->breakables)
        if (touches((Segment){glms_vec2_subs(v3_xy(*point), 1.0f), glms_vec2_adds(v3_xy(*point), 1.0f)},
                    bounds))
            add_breakable(landmarks, sim, viewer, *point);
    array_each (const SeenLine, seen, &explored->lines) add_line(landmarks, sim, viewer, *seen, bounds);

    int first_unseen = landmarks->count;
    for (int i = 0, count = holds_a_map(sim, viewer) ? explored->places.count : 0; i < count; i++)
        if (explored->places.items[i] == NONE)
            add_line(landmarks, sim, viewer, (SeenLine){.storeys = {~0U, ~0U}, .line = i}, bounds);
    for (int i = first_unseen; i < landmarks->count; i++) landmarks->items[i].is_unseen = true;
}

int landmarks_key_wanted(const Sim *sim, const Actor *viewer)
{
    Ray ahead = {actor_eye(viewer, actor_def(sim->defs, viewer)), actor_aim(viewer, 0.0f), LOCK_NOTICE_RANGE};
    int line = level_trace(sim_terrain(sim), ahead).line;
    const Trigger *trigger = line != NONE ? chief_trigger(sim, line, viewer->position.z) : NULL;
    return trigger ? inventory_missing_key(&sim->world.players.items[viewer->player - 1], &trigger->lock)
                   : NONE;
}
