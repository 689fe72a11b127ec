#include "render/voxel_faces.h"

#include "level/grid.h"
#include "render/sector_look.h"

/* As in faces.c: panels do not share all their corners with their neighbours. */
static const float OVERLAP = 1.0f / 1024.0f;
static const float CHUNK_REACH = 0.9f;

typedef struct ChunkInSight {
    const Piece *piece; /* NULL for what stands */
    int chunk, order;
    vec3s centre;
    float distance;
} ChunkInSight;

typedef struct {
    Faces *faces;
    const Gathering *gathering;
    const Scene *scene;
    Gallery *textures;
    Occluders *occluders; /* NULL where there is no occlusion */
    const Piece *piece;
    Placing placing;
    vec3s eye; /* among the voxels */
} Builder;

static Placing placing_now(const Piece *piece, float blend)
{
    if (!piece) return placing_moved(v3(0, 0, 0), v3(0, 0, 0));
    Placing placing = piece->placing;
    placing.position = glms_vec3_lerp(piece->previous.position, placing.position, blend);
    for (int i = 0; i < 3; i++)
        placing.axes[i] =
            glms_vec3_normalize(glms_vec3_lerp(piece->previous.axes[i], placing.axes[i], blend));
    return placing;
}

static void turn_to(Builder *builder, const Piece *piece)
{
    builder->piece = piece;
    builder->placing = placing_now(piece, builder->scene->blend);
    builder->eye = placing_to_own(&builder->placing, builder->scene->camera.position);
}

static vec3s in_world(const Builder *builder, vec3s point)
{
    return builder->piece ? placing_to_world(&builder->placing, point) : point;
}

/* With the light of the sector at the point. */
static Face *begin_face(const Builder *builder, int texture, vec3s point)
{
    const Level *level = &builder->scene->sim->map->level;
    int sector = level_sector_at(level, v3_xy(point));
    array_push(&builder->faces->list,
               (Face){gallery_covering(builder->textures, texture_frame(builder->scene, texture)), NONE,
                      builder->faces->corners.count,
                      .light = sector == NONE ? 0.5f : sector_light(builder->scene, sector),
                      .is_under_sky = sector != NONE && level->sectors.items[sector].ceiling_texture == NONE,
                      .opacity = 1.0f, .is_of_voxels = true});
    return array_last(&builder->faces->list);
}

static bool faces_eye(const Builder *builder, vec3s point, vec3s normal)
{
    return glms_vec3_dot(glms_vec3_sub(builder->eye, point), normal) > 0.0f;
}

/* Takes the corners into the world. False when nothing of them would show; otherwise they hide what is
 * behind. */
static bool place_if_shown(const Builder *builder, FaceCorner *corners, int count)
{
    for (int i = 0; i < count; i++) corners[i].position = in_world(builder, corners[i].position);
    if (!builder->occluders) return true;
    Outline outline;
    outline_project(&outline, builder->gathering->view, &corners->position, sizeof *corners, count);
    if (occlusion_hides(builder->gathering->occlusion, outline.corners, count, 0.0f)) return false;
    occluders_add(builder->occluders, outline.corners, count);
    return true;
}

static void add_corners(const Builder *builder, Face *face, const FaceCorner *corners, int count)
{
    for (int i = 0; i < count; i++)
        array_push(&builder->faces->corners,
                   (FaceCorner){corners[i].position, glms_vec2_div(corners[i].uv, face->covering->size)});
    face->count += count;
}

static void add_panel(const Builder *builder, const SurfacePanel *panel)
{
    int texture =
        builder->scene->sim->map->level.fabrics.items[panel->fabric].textures[skin_side(panel->normal)];
    if (texture == NONE || !faces_eye(builder, panel->corners[0], panel->normal)) return;
    vec3s centre = glms_vec3_center(panel->corners[0], panel->corners[2]);
    FaceCorner corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        vec3s corner =
            v3_along(panel->corners[i], glms_vec3_sign(glms_vec3_sub(panel->corners[i], centre)), OVERLAP);
        corners[i] = (FaceCorner){corner, skin_uv(corner, panel->normal)};
    }
    if (!place_if_shown(builder, corners, COUNT_OF(corners))) return;
    Face *face =
        begin_face(builder, texture, in_world(builder, v3_along(centre, panel->normal, GRID_MARGIN)));
    face->normal = placing_turn(&builder->placing, panel->normal);
    add_corners(builder, face, corners, COUNT_OF(corners));
}

static void add_shards(const Builder *builder, const Skin *skin, vec3s centre)
{
    Face *face = NULL;
    int texture = NONE;
    array_each (const Shard, shard, &skin->shards) {
        if (shard->texture == NONE || !faces_eye(builder, shard->corners[0].position, shard->normal))
            continue;
        FaceCorner corners[] = {shard->corners[0], shard->corners[1], shard->corners[2]};
        if (!place_if_shown(builder, corners, COUNT_OF(corners))) continue;
        if (!face || shard->texture != texture) face = begin_face(builder, texture = shard->texture, centre);
        face->is_rough = true;
        add_corners(builder, face, corners, COUNT_OF(corners));
    }
}

static float reach_of_chunk(const Piece *piece)
{
    return piece ? CHUNK_REACH : 0.5f;
}

static void find_chunks_in_sight(VoxelFaces *working, const Builder *builder, const Voxels *voxels)
{
    const Sight *sight = builder->gathering->sight;
    for (int chunk = 0; chunk < voxels->chunks.count; chunk++) {
        vec3s centre = in_world(
            builder, glms_vec3_adds(voxel_corner(chunk_corner(voxels->chunks.items[chunk].place)), 0.5f));
        if (view_touches_sphere(&sight->view, centre, CHUNK_REACH) &&
            !brick_is_void(voxels_brick(voxels, chunk)) &&
            sight_reaches(sight, v3_xy(centre), reach_of_chunk(builder->piece)))
            array_push(&working->chunks, (ChunkInSight){builder->piece, chunk, working->chunks.count, centre,
                                                        glms_vec3_distance2(centre, sight->view.eye)});
    }
}

static int compare_distances(const void *a, const void *b)
{
    const ChunkInSight *first = a, *second = b;
    if (first->distance == second->distance) return first->order - second->order;
    return first->distance > second->distance ? 1 : -1;
}

void voxel_faces_add(VoxelFaces *working, Faces *faces, const Gathering *gathering, Skins *skins,
                     Gallery *textures, bool has_pieces)
{
    const Ruins *ruins = &gathering->scene->sim->world.ruins;
    Builder builder = {faces, gathering, gathering->scene, textures,
                       gathering->occlusion ? &working->occluders : NULL};
    working->chunks.count = 0;
    find_chunks_in_sight(working, &builder, &ruins->standing);
    for (int i = 0; has_pieces && i < ruins->pieces.count; i++) {
        turn_to(&builder, &ruins->pieces.items[i]);
        find_chunks_in_sight(working, &builder, &builder.piece->voxels);
    }
    if (working->chunks.count == 0) return;
    array_sort(&working->chunks, compare_distances);
    if (builder.occluders) occluders_begin(builder.occluders, gathering->occlusion);

    array_each (const ChunkInSight, seen, &working->chunks) {
        if (occlusion_hides_box(gathering->occlusion, gathering->view, seen->centre,
                                glms_vec3_fill(reach_of_chunk(seen->piece) + VOXEL_SIZE)))
            continue;
        turn_to(&builder, seen->piece);
        const Skin *skin = skins_get(skins, builder.scene->sim, seen->piece, seen->chunk);
        array_each (const SurfacePanel, panel, &skin->panels) add_panel(&builder, panel);
        add_shards(&builder, skin, seen->centre);
        if (builder.occluders) occluders_commit(builder.occluders);
    }
}

void voxel_faces_free(VoxelFaces *working)
{
    array_free(&working->chunks);
    occluders_free(&working->occluders);
}
