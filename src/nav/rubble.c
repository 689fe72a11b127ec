#include "nav/rubble.h"

#include "level/outcrop.h"

enum { MOST_FEELERS = 24, DEEPEST_DROP = 16 };

/* One that flies goes over voxels no higher than one that walks. */
static const float HIGHEST_STEP = 0.5f, FEELER_SPACING = 1.5f * VOXEL_SIZE;

/* A walker in voxels' units, with heights counted from the reader's bottom. */
typedef struct {
    ColumnReader reader;
    int step, height, ceiling;
} Legs;

static Legs legs_of(const NavWalker *walker, RubbleWay way, float z)
{
    int bottom = int_max(int_floor(way.gap.floor * VOXELS_PER_TILE + 0.01f),
                         int_round(z * VOXELS_PER_TILE) - DEEPEST_DROP);
    return (Legs){column_reader(walker->terrain.voxels, bottom),
                  int_floor(glm_min(walker->step_height, HIGHEST_STEP) * VOXELS_PER_TILE + 0.01f),
                  -int_floor(0.01f - walker->height * VOXELS_PER_TILE),
                  int_floor(way.gap.ceiling * VOXELS_PER_TILE + 0.01f) - bottom};
}

static inline uint64_t column_at(Legs *legs, vec2s point)
{
    Int3 voxel = voxel_at(v2_with_z(point, 0.0f));
    return column_read(&legs->reader, voxel.x, voxel.y);
}

/* NONE where there is no room. The floor itself is the level's to judge. */
static int stand_at(Legs *legs, vec2s point)
{
    int feet = bits_first_gap(column_at(legs, point), legs->height);
    return feet == 0 || (feet + legs->height <= legs->ceiling && feet < COLUMN_HEIGHT) ? feet : NONE;
}

/* `met` is the columns under the front of the footprint, laid over each other. */
static bool step_onto(const Legs *legs, uint64_t met, int *feet)
{
    int floor = bits_top(met & bits_below(*feet + legs->step));
    if (met & ~bits_below(floor) & bits_below(int_max(*feet, floor) + legs->height) ||
        (floor > 0 && floor + legs->height > legs->ceiling))
        return false;
    *feet = floor;
    return true;
}

/* Feels along with the front of the footprint, a voxel at a time. Returns where its feet end up, or NONE. */
static int walk_along(Legs *legs, Segment path, float radius, int feet)
{
    radius = glm_min(radius, OUTCROP_WIDEST_RADIUS) - 0.02f;
    vec2s offset = glms_vec2_sub(path.end, path.start), ahead = glms_vec2_normalize(offset),
          feelers[MOST_FEELERS + 1];
    int count = int_clamp(int_floor(2.0f * radius / FEELER_SPACING) + 2, 2, MOST_FEELERS);
    for (int i = 0; i < count; i++) {
        float aside = 2.0f * (float)i / (float)(count - 1) - 1.0f;
        feelers[i] = v2_along(glms_vec2_scale(v2_left(ahead), aside * radius), ahead,
                              radius * sqrtf(glm_max(1.0f - aside * aside, 0.0f)));
    }
    feelers[count++] = v2(0, 0);

    /* A feeler at a time, since each stays in one tile for long. */
    enum { MOST_PACES = 32 };
    uint64_t met[MOST_PACES + 1] = {0};
    int paces = int_min(int_floor(glms_vec2_norm(offset) * VOXELS_PER_TILE) + 1, MOST_PACES);
    vec2s pace = glms_vec2_divs(offset, (float)paces);
    for (int i = 0; i < count; i++)
        for (int j = 0; j <= paces; j++)
            met[j] |= column_at(legs, v2_along(glms_vec2_add(path.start, feelers[i]), pace, (float)j));

    for (int j = 0; j <= paces; j++)
        if (!step_onto(legs, met[j], &feet)) return NONE;
    return feet;
}

bool rubble_is_near(const NavWalker *walker, RubbleWay way, float z)
{
    if (!walker->terrain.voxels) return false;
    VoxelBox box =
        voxel_box_round(footprint_box((Body){v2_with_z(way.path.start, way.gap.floor), way.radius}, 0.0f),
                        footprint_box((Body){v2_with_z(way.path.end, z + walker->height), way.radius}, 0.0f));
    return voxels_are_near(walker->terrain.voxels, box);
}

bool rubble_walk(const NavWalker *walker, RubbleWay way, float *z)
{
    Legs legs = legs_of(walker, way, *z);
    int feet = walk_along(&legs, way.path, way.radius,
                          int_max(int_round(*z * VOXELS_PER_TILE) - legs.reader.bottom, 0));
    *z = feet > 0 ? (float)(legs.reader.bottom + feet) * VOXEL_SIZE : way.gap.floor;
    return feet != NONE;
}

bool rubble_lets_by(const NavWalker *walker, RubbleWay way)
{
    static const float shifts[] = {0.0f, 1.0f, -1.0f, 0.5f, -0.5f};
    Legs legs = legs_of(walker, way, way.gap.floor);
    int start = stand_at(&legs, way.path.start), end = stand_at(&legs, way.path.end);
    vec2s left = v2_left(glms_vec2_normalize(glms_vec2_sub(way.path.end, way.path.start)));
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        /* Any further, and a thin wall could lie between this way and the last. */
        float shift = glm_clamp(shifts[i] * RUBBLE_FURTHEST_SHIFT, -way.radius, way.radius);
        Segment path = {v2_along(way.path.start, left, shift), v2_along(way.path.end, left, shift)};
        int feet = stand_at(&legs, path.start);
        if (feet == NONE || (start != NONE && feet > start + legs.step) || stand_at(&legs, path.end) == NONE)
            continue;
        feet = walk_along(&legs, path, way.radius, feet);
        if (feet != NONE && (end == NONE || feet >= end - legs.step)) return true;
    }
    return false;
}

bool rubble_seems_to_let_by(const NavWalker *walker, RubbleWay way)
{
    enum { PACES = 3 };
    Legs legs = legs_of(walker, way, way.gap.floor);
    vec2s left = v2_left(glms_vec2_scale_as(glms_vec2_sub(way.path.end, way.path.start), 0.7f * way.radius));
    int feet = int_max(stand_at(&legs, way.path.start), 0);
    for (int i = 1; i <= PACES; i++) {
        vec2s middle = glms_vec2_lerp(way.path.start, way.path.end, (float)i / PACES);
        uint64_t met = 0;
        for (int side = -1; side <= 1; side++) met |= column_at(&legs, v2_along(middle, left, (float)side));
        if (!step_onto(&legs, met, &feet)) return false;
    }
    return true;
}

float rubble_height(const NavWalker *walker, RubbleWay way)
{
    Legs legs = legs_of(walker, way, way.gap.floor);
    int feet = stand_at(&legs, way.path.start);
    return feet > 0 ? (float)(legs.reader.bottom + feet) * VOXEL_SIZE : way.gap.floor;
}
