#include "game/ruin_state.h"

static const FieldTable POINT_TABLE = PLAIN_TABLE(vec3s, .help = NULL),
                        ID_TABLE = PLAIN_TABLE(ActorId, .help = NULL);

#define RECORD Piece
static const Field PIECE_FIELDS[] = {
    CHILD("voxels", voxels, VOXELS_TABLE, NULL),
    STATE(placing),
    STATE(previous),
    STATE(velocity),
    STATE(spin),
    STATE(volume),
    STATE(reach),
    STATE(inertia),
    LIST("probes", probes, POINT_TABLE, NULL),
    LIST("struck", struck, ID_TABLE, NULL),
    STATE(blamed),
    STATE(serial),
    STATE(fabric),
    STATE(loose_tick),
    STATE(moved_tick),
    STATE(landed_tick),
    STATE(is_cracking),
};
static const FieldTable PIECE_TABLE = {FIELD_TABLE(PIECE_FIELDS)};
#undef RECORD

#define RECORD RisingWall
static const Field WALL_FIELDS[] = {STATE(base), STATE(size), STATE(facing), STATE(fabric), STATE(layer)};
static const FieldTable WALL_TABLE = {FIELD_TABLE(WALL_FIELDS)};
#undef RECORD

#define RECORD Ruins
static const Field RUINS_FIELDS[] = {
    CHILD("standing", standing, VOXELS_TABLE, NULL),
    LIST("pieces", pieces, PIECE_TABLE, NULL),
    LIST("rising_walls", rising_walls, WALL_TABLE, NULL),
    STATE(last_serial),
};
const FieldTable RUINS_TABLE = {FIELD_TABLE(RUINS_FIELDS)};
#undef RECORD

/* False for NaN too. */
static bool is_within(vec3s point, float reach)
{
    return fabsf(point.x) <= reach && fabsf(point.y) <= reach && fabsf(point.z) <= reach;
}

/* Its bounds are tight, and no longer than its chunks could reach in a row. */
static bool has_sound_shape(const Piece *piece, int fabric_count)
{
    if (!voxels_are_sound(&piece->voxels, fabric_count)) return false;
    VoxelBox bounds = voxels_measure(&piece->voxels);
    int longest = int_max(bounds.high.x - bounds.low.x,
                          int_max(bounds.high.y - bounds.low.y, bounds.high.z - bounds.low.z));
    return int3_equals(bounds.low, piece->voxels.bounds.low) &&
           int3_equals(bounds.high, piece->voxels.bounds.high) && longest <= voxels_count(&piece->voxels) &&
           piece->reach <= 2.0f * (float)longest * VOXEL_SIZE &&
           is_within(glms_vec3_sub(voxel_corner(bounds.low), piece->placing.pivot),
                     (float)longest * VOXEL_SIZE);
}

static bool is_sound_placing(const Placing *placing)
{
    return is_within(placing->pivot, 4096.0f) && is_within(placing->position, 4096.0f) &&
           is_within(placing->axes[0], 1.01f) && is_within(placing->axes[1], 1.01f) &&
           is_within(placing->axes[2], 1.01f);
}

static bool is_sound_piece(const Piece *piece, int fabric_count)
{
    return has_sound_shape(piece, fabric_count) && piece->fabric >= 0 && piece->fabric < fabric_count &&
           is_sound_placing(&piece->placing) && is_sound_placing(&piece->previous) && piece->volume > 0.0f &&
           glms_vec3_min(piece->inertia) > 0.0f && piece->probes.count <= PROBE_LIMIT;
}

bool ruins_are_sound(const Ruins *ruins, int fabric_count)
{
    bool is_sound = voxels_are_sound(&ruins->standing, fabric_count) && ruins->pieces.count <= PIECE_LIMIT &&
                    ruins->rising_walls.count <= RISING_WALL_LIMIT;
    array_each (const Piece, piece, &ruins->pieces) is_sound &= is_sound_piece(piece, fabric_count);
    array_each (const RisingWall, wall, &ruins->rising_walls)
        is_sound &= wall->fabric >= 0 && wall->fabric < fabric_count && is_within(wall->base, 4096.0f) &&
                    is_within(wall->size, 8.0f) && abs(wall->layer) <= 256;
    return is_sound;
}

void piece_free(Piece *piece)
{
    fields_free(&PIECE_TABLE, piece);
}
