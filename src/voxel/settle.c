#include "voxel/settle.h"

#include "voxel/columns.h"
#include "voxel/voxel_ray.h"

enum { WINDOW = 32, HIGHEST_HEAP = 40, LARGEST_NUDGED = 1000, FURTHEST_DROP = 1024 * VOXELS_PER_TILE };

typedef struct {
    Voxels *voxels;
    const Voxels *piece;
    const Placing *placing;
    const Bedrock *bedrock;
    VoxelBox changed;
    Int3 place; /* of the piece's chunk that was last read */
    int chunk;
} Pouring;

VoxelBox placing_box(const Placing *placing, VoxelBox own)
{
    VoxelBox box = {0};
    for (int i = 0; i < 8; i++) {
        Int3 corner = {i & 1 ? own.high.x : own.low.x, i & 2 ? own.high.y : own.low.y,
                       i & 4 ? own.high.z : own.low.z};
        box = voxel_box_round(box, voxel_box_of(voxel_at(placing_to_world(placing, voxel_corner(corner)))));
    }
    return box;
}

static uint32_t filled_from(const Voxels *voxels, const Bedrock *bedrock, Int3 voxel)
{
    ColumnReader reader = column_reader(voxels, voxel.z);
    return (uint32_t)column_read(&reader, voxel.x, voxel.y) | bedrock->firm_from(bedrock->level, voxel);
}

/* Goes up from `foot`, a voxel of the world, for `count` voxels, and further for whatever it has had to put
 * off. */
static void pour_column(Pouring *pouring, Int3 foot, int count)
{
    const Placing *placing = pouring->placing;
    vec3s first = placing_to_own(placing, voxel_centre(foot)),
          up = placing_turn_back(placing, v3(0, 0, VOXEL_SIZE));
    int owed = 0, fabric = 0, window = -WINDOW;
    uint32_t filled = 0;
    for (int i = 0; i < count || (owed > 0 && i < count + HIGHEST_HEAP); i++) {
        Int3 own = voxel_at(v3_along(first, up, (float)i)), voxel = {foot.x, foot.y, foot.z + i};
        if (!int3_equals(pouring->place, chunk_holding(own))) {
            pouring->place = chunk_holding(own);
            pouring->chunk = voxels_find(pouring->piece, pouring->place);
        }
        const Brick *brick = voxels_brick(pouring->piece, pouring->chunk);
        if (brick->solid[column_holding(own)] >> (own.z & 15) & 1)
            owed++, fabric = voxels_fabric(pouring->piece, pouring->chunk, own);
        if (owed == 0) continue;

        if (i >= window + WINDOW) window = i, filled = filled_from(pouring->voxels, pouring->bedrock, voxel);
        if (filled >> (i - window) & 1) continue;
        voxels_add_rubble(pouring->voxels, voxel, fabric);
        owed--;
        pouring->changed = voxel_box_round(pouring->changed, voxel_box_of(voxel));
    }
}

/* Each voxel of the world asks which of the piece's lies there, which leaves no gaps and keeps the volume. */
static VoxelBox pour(Voxels *voxels, const Voxels *piece, const Placing *placing, const Bedrock *bedrock)
{
    Pouring pouring = {voxels, piece, placing, bedrock, .place = {INT32_MIN}};
    VoxelBox own = voxel_box_grown(piece->bounds, 1), box = placing_box(placing, own);
    voxel_box_each_column (foot, box) {
        Ray upwards = {placing_to_own(placing, voxel_centre(foot)),
                       placing_turn_back(placing, v3(0, 0, VOXEL_SIZE))};
        float enter = 0.0f, leave = (float)(box.high.z - box.low.z);
        if (voxel_box_clip(own, upwards, &enter, &leave))
            pour_column(&pouring, (Int3){foot.x, foot.y, foot.z + int_floor(enter)},
                        int_floor(leave) - int_floor(enter) + 1);
    }
    voxels_finish_edit(voxels, pouring.changed);
    return pouring.changed;
}

static int count_sampled(const Voxels *piece, const Placing *placing)
{
    VoxelBox box = placing_box(placing, piece->bounds);
    int count = 0;
    voxel_box_each (voxel, box)
        count += voxels_has(piece, voxel_at(placing_to_own(placing, voxel_centre(voxel))));
    return count;
}

/* Chance decides how many voxels a small piece covers, so it is nudged to where that is nearest its own. */
static Placing nudged(const Voxels *piece, const Placing *placing)
{
    int wanted = voxels_count(piece), least_error = wanted;
    Placing best = *placing;
    for (int i = 0; wanted < LARGEST_NUDGED && i < 8 && least_error > wanted / 25; i++) {
        Placing tried = *placing;
        tried.position = v3_along(tried.position, v3((float)(i & 1), (float)(i >> 1 & 1), (float)(i >> 2)),
                                  0.45f * VOXEL_SIZE);
        int error = abs(count_sampled(piece, &tried) - wanted);
        if (error < least_error) least_error = error, best = tried;
    }
    return best;
}

static int room_under(const Voxels *voxels, const Bedrock *bedrock, Int3 voxel, int most)
{
    for (int room = 0; room < most; room += WINDOW) {
        uint32_t filled = filled_from(voxels, bedrock, (Int3){voxel.x, voxel.y, voxel.z - room - WINDOW});
        if (filled) return int_min(room + __builtin_clz(filled), most);
    }
    return most;
}

static int room_to_drop(const Voxels *voxels, const Voxels *piece, const Bedrock *bedrock)
{
    int room = FURTHEST_DROP;
    for (int chunk = 0; chunk < piece->chunks.count; chunk++)
        for (int column = 0; column < CHUNK_COLUMNS && room > 0; column++) {
            unsigned solid = voxels_brick(piece, chunk)->solid[column];
            for (unsigned undersides = solid & ~(solid << 1); undersides; undersides &= undersides - 1) {
                Int3 voxel = column_foot(piece->chunks.items[chunk].place, column);
                voxel.z += __builtin_ctz(undersides);
                room = room_under(voxels, bedrock, voxel, room);
            }
        }
    return room;
}

VoxelBox settle_piece(IslandSearch *search, Voxels *voxels, const Voxels *piece, const Placing *placing,
                      const Bedrock *bedrock)
{
    Placing resting = nudged(piece, placing);
    VoxelBox changed = pour(voxels, piece, &resting, bedrock);
    Islands islands = {0};
    islands_detach(search, voxels, changed, bedrock, 0, &islands);
    /* All that is left stands, so whatever an island drops on will hold it. */
    array_each (Island, island, &islands) {
        int room = room_to_drop(voxels, &island->voxels, bedrock);
        Placing dropped = placing_moved(v3(0, 0, 0), voxel_corner((Int3){0, 0, -room}));
        changed = voxel_box_round(changed, pour(voxels, &island->voxels, &dropped, bedrock));
        voxels_free(&island->voxels);
    }
    array_free(&islands);
    return changed;
}
