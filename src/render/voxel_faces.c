#include "render/voxel_faces.h"

#include "level/grid.h"
#include "render/sector_look.h"

/* As in faces.c: panels do not share all their corners with their neighbours. */
static const float OVERLAP = 1.0f / 1024.0f;
static const float CHUNK_REACH = 0.9f;

typedef struct {
    Faces *faces;
    const Gathering *gathering;
    const Scene *scene;
    Skins *skins;
    Gallery *textures;
    const Piece *piece; /* NULL for what stands */
    Placing placing;
    vec3s eye; /* among the voxels */
} Builder;

static vec3s in_world(const Builder *builder, vec3s point)
{
    return builder->piece ? placing_to_world(&builder->placing, point) : point;
}

/* With the light of the sector at the point. NULL when the texture is NONE. */
static Face *begin_face(const Builder *builder, int texture, vec3s point)
{
    if (texture == NONE) return NULL;
    const Level *level = &builder->scene->sim->map->level;
    int sector = level_sector_at(level, v3_xy(point));
    array_push(&builder->faces->list,
               (Face){gallery_covering(builder->textures, texture_frame(builder->scene, texture)), NONE,
                      builder->faces->corners.count,
                      .light = sector == NONE ? 0.5f : sector_light(builder->scene, sector),
                      .is_under_sky = sector != NONE && level->sectors.items[sector].ceiling_texture == NONE,
                      .opacity = 1.0f});
    return array_last(&builder->faces->list);
}

static void add_corner(const Builder *builder, Face *face, FaceCorner corner)
{
    array_push(&builder->faces->corners, (FaceCorner){in_world(builder, corner.position),
                                                      glms_vec2_div(corner.uv, face->covering->size)});
    face->count++;
}

static bool faces_eye(const Builder *builder, vec3s point, vec3s normal)
{
    return glms_vec3_dot(glms_vec3_sub(builder->eye, point), normal) > 0.0f;
}

static void add_panel(const Builder *builder, const SurfacePanel *panel)
{
    if (!faces_eye(builder, panel->corners[0], panel->normal)) return;
    vec3s centre = glms_vec3_center(panel->corners[0], panel->corners[2]);
    const Fabric *fabric = &builder->scene->sim->map->level.fabrics.items[panel->fabric];
    Face *face = begin_face(builder, fabric->textures[skin_side(panel->normal)],
                            in_world(builder, v3_along(centre, panel->normal, GRID_MARGIN)));
    if (!face) return;
    face->normal = placing_turn(&builder->placing, panel->normal);
    for (int i = 0; i < 4; i++) {
        vec3s corner =
            v3_along(panel->corners[i], glms_vec3_sign(glms_vec3_sub(panel->corners[i], centre)), OVERLAP);
        add_corner(builder, face, (FaceCorner){corner, skin_uv(corner, panel->normal)});
    }
}

static void add_chunk(const Builder *builder, const Voxels *voxels, int chunk)
{
    if (brick_is_void(voxels_brick(voxels, chunk))) return;
    const Gathering *gathering = builder->gathering;
    const View *view = &gathering->sight->view;
    vec3s centre = in_world(
        builder, glms_vec3_adds(voxel_corner(chunk_corner(voxels->chunks.items[chunk].place)), 0.5f));
    float reach = builder->piece ? CHUNK_REACH : 0.5f;
    if (!view_touches_sphere(view, centre, CHUNK_REACH) ||
        !sight_reaches(gathering->sight, v3_xy(centre), reach) ||
        occlusion_hides_box(gathering->occlusion, view, centre, glms_vec3_fill(reach + VOXEL_SIZE)))
        return;

    const Skin *skin = skins_get(builder->skins, builder->scene->sim, builder->piece, chunk);
    array_each (const SurfacePanel, panel, &skin->panels) add_panel(builder, panel);
    Face *face = NULL;
    int texture = NONE;
    array_each (const Shard, shard, &skin->shards) {
        if (!faces_eye(builder, shard->corners[0].position, shard->normal)) continue;
        if (shard->texture != texture) face = begin_face(builder, texture = shard->texture, centre);
        for (int i = 0; face && i < 3; i++) add_corner(builder, face, shard->corners[i]);
        if (face) face->is_rough = true;
    }
}

static Placing placing_now(const Piece *piece, float blend)
{
    Placing placing = piece->placing;
    placing.position = glms_vec3_lerp(piece->previous.position, placing.position, blend);
    for (int i = 0; i < 3; i++)
        placing.axes[i] =
            glms_vec3_normalize(glms_vec3_lerp(piece->previous.axes[i], placing.axes[i], blend));
    return placing;
}

void voxel_faces_add(Faces *faces, const Gathering *gathering, Skins *skins, Gallery *textures,
                     bool has_pieces)
{
    const Scene *scene = gathering->scene;
    const Ruins *ruins = &scene->sim->world.ruins;
    Builder builder = {faces,
                       gathering,
                       scene,
                       skins,
                       textures,
                       NULL,
                       placing_moved(v3(0, 0, 0), v3(0, 0, 0)),
                       scene->camera.position};
    for (int chunk = 0; chunk < ruins->standing.chunks.count; chunk++)
        add_chunk(&builder, &ruins->standing, chunk);
    for (int i = 0; has_pieces && i < ruins->pieces.count; i++) {
        builder.piece = &ruins->pieces.items[i];
        builder.placing = placing_now(builder.piece, scene->blend);
        builder.eye = placing_to_own(&builder.placing, scene->camera.position);
        for (int chunk = 0; chunk < builder.piece->voxels.chunks.count; chunk++)
            add_chunk(&builder, &builder.piece->voxels, chunk);
    }
}
