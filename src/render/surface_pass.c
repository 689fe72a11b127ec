#include "render/surface_pass.h"

#include <string.h>

typedef struct SurfaceVertex {
    FaceCorner corner;
    vec3s normal;
    float sector_light;
    uint8_t lights[LIGHTS_PER_SURFACE];
} SurfaceVertex;

static const GlAttribute ATTRIBUTES[] = {
    {3, GL_FLOAT, offsetof(SurfaceVertex, corner.position), false},
    {2, GL_FLOAT, offsetof(SurfaceVertex, corner.uv), false},
    {3, GL_FLOAT, offsetof(SurfaceVertex, normal), false},
    {1, GL_FLOAT, offsetof(SurfaceVertex, sector_light), false},
    {LIGHTS_PER_SURFACE, GL_UNSIGNED_BYTE, offsetof(SurfaceVertex, lights), true},
};

SurfacePass surface_pass_create(void)
{
    return (SurfacePass){
        .stream = gl_stream_create(ATTRIBUTES, COUNT_OF(ATTRIBUTES), sizeof(SurfaceVertex), false)};
}

void surface_pass_free(SurfacePass *pass)
{
    gl_stream_free(&pass->stream);
    array_free(&pass->items);
    array_free(&pass->choices);
    array_free(&pass->vertices);
}

static LightChoice choose_lights(const Faces *faces, const Face *face, Terrain terrain, const Lights *lights)
{
    const FaceCorner *corners = faces->corners.items + face->first;
    LitPatch patch = {corners->position, corners->position, face->normal, corners->position,
                      terrain.level->sectors.items[face->sector].ceiling_texture == NONE};
    for (int i = 1; i < face->count; i++) {
        patch.low = glms_vec3_minv(patch.low, corners[i].position);
        patch.high = glms_vec3_maxv(patch.high, corners[i].position);
    }
    return lights_choose(lights, &patch);
}

static void add_triangles(SurfacePass *pass, const Faces *faces, int index, Terrain terrain)
{
    const Face *face = &faces->list.items[index];
    SurfaceVertex vertex = {.normal = face->normal, .sector_light = terrain.sectors[face->sector].light};
    memcpy(vertex.lights, pass->choices.items[index].lights, sizeof vertex.lights);
    for (int i = 2; i < face->count; i++)
        for (int j = 0; j < 3; j++) {
            vertex.corner = faces->corners.items[face->first + (j == 0 ? 0 : i + j - 2)];
            array_push(&pass->vertices, vertex);
        }
}

void surface_pass_draw(SurfacePass *pass, const Faces *faces, Terrain terrain, const Lights *lights,
                       Shaders *shaders)
{
    pass->items.count = pass->vertices.count = 0;
    array_resize(&pass->choices, faces->list.count);
    for (int i = 0; i < faces->list.count; i++) {
        const Face *face = &faces->list.items[i];
        if (!face->texture) continue;
        pass->choices.items[i] = choose_lights(faces, face, terrain, lights);
        array_push(&pass->items, (BatchItem){face->texture, pass->choices.items[i].count, .index = i});
    }
    batch_sort(&pass->items);
    array_each (const BatchItem, item, &pass->items) add_triangles(pass, faces, item->index, terrain);
    gl_stream_fill(&pass->stream, pass->vertices.items, pass->vertices.count);

    for (int item = 0, first_vertex = 0; item < pass->items.count;) {
        int vertex_count = 0;
        for (int end = batch_bind(&pass->items, item, shaders, SHADER_SURFACE); item < end; item++)
            vertex_count += 3 * (faces->list.items[pass->items.items[item].index].count - 2);
        glDrawArrays(GL_TRIANGLES, first_vertex, vertex_count);
        first_vertex += vertex_count;
    }
}
