#include "game/restore_ruins.h"

#include "game/ruins.h"

/* A fabric that is gone becomes the first. */
static int present_fabric(const Mapping *fabrics, int saved)
{
    return int_max(mapping_forward(fabrics, saved), 0);
}

static void translate_fabrics(Voxels *voxels, const Mapping *fabrics)
{
    array_each (Chunk, chunk, &voxels->chunks) chunk->fabric = present_fabric(fabrics, chunk->fabric);
    array_each (Brick, brick, &voxels->bricks)
        for (int i = 0; i < CHUNK_GRAINS; i++)
            brick->fabrics[i] = (uint8_t)present_fabric(fabrics, brick->fabrics[i]);
}

/* Whatever play has changed is rough. */
static void lay_changes_over(Voxels *fresh, const Voxels *saved)
{
    for (int chunk = 0; chunk < saved->chunks.count; chunk++) {
        const Brick *played = voxels_brick(saved, chunk);
        Int3 place = saved->chunks.items[chunk].place;
        for (int column = 0; column < CHUNK_COLUMNS; column++) {
            Brick *brick = played->rough[column] ? voxels_edit(fresh, place) : NULL;
            if (!brick) continue;
            brick->solid[column] &= (uint16_t)~played->rough[column];
            brick->rough[column] = played->rough[column];
            for (unsigned rubble = played->rough[column] & played->solid[column]; rubble;
                 rubble &= rubble - 1) {
                Int3 voxel = int3_add(column_foot(place, column), (Int3){0, 0, __builtin_ctz(rubble)});
                voxels_add_rubble(fresh, voxel, voxels_fabric(saved, chunk, voxel));
            }
        }
        voxels_finish_edit(fresh, chunk_box(place));
    }
}

bool restore_ruins(Sim *sim, const World *start, const Translation *translation)
{
    Ruins *ruins = &sim->world.ruins;
    const Mapping *fabrics = translation_mapping(translation, "fabric");
    if (!ruins_are_sound(ruins, fabrics->forward.count)) return false;
    if (sim->map->level.fabrics.count == 0) {
        fields_free(&RUINS_TABLE, ruins);
        *ruins = (Ruins){0};
    }
    if (!fabrics->is_same) {
        translate_fabrics(&ruins->standing, fabrics);
        array_each (Piece, piece, &ruins->pieces) {
            translate_fabrics(&piece->voxels, fabrics);
            piece->fabric = present_fabric(fabrics, piece->fabric);
        }
        array_each (RisingWall, wall, &ruins->rising_walls)
            wall->fabric = present_fabric(fabrics, wall->fabric);
    }
    if (translation_mapping(translation, "volume")->is_same && !translation->has_new_shape) return true;

    Voxels saved = ruins->standing;
    fields_copy(&VOXELS_TABLE, &ruins->standing, &start->ruins.standing);
    lay_changes_over(&ruins->standing, &saved);
    voxels_free(&saved);
    ruins_shake(sim, ruins->standing.bounds, (ActorId){0});
    sim->reshaped.count = 0;
    return true;
}
