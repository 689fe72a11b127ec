#include "render/surface_pass.h"

#include <string.h>

typedef struct SurfaceVertex {
    FaceCorner corner;
    vec3s normal;
    float sector_light, opacity;
    uint8_t lights[LIGHTS_PER_SURFACE];
} SurfaceVertex;

static const GlAttribute ATTRIBUTES[] = {
    {3, GL_FLOAT, offsetof(SurfaceVertex, corner.position), false},
    {2, GL_FLOAT, offsetof(SurfaceVertex, corner.uv), false},
    {3, GL_FLOAT, offsetof(SurfaceVertex, normal), false},
    {2, GL_FLOAT, offsetof(SurfaceVertex, sector_light), false},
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

static LightChoice choose_lights(const Faces *faces, const Face *face, const Lights *lights)
{
    const FaceCorner *corners = faces->corners.items + face->first;
    LitPatch patch = {corners->position, corners->position, face->normal, corners->position,
                      face->is_under_sky};
    for (int i = 1; i < face->count; i++) {
        patch.low = glms_vec3_minv(patch.low, corners[i].position);
        patch.high = glms_vec3_maxv(patch.high, corners[i].position);
    }
    return lights_choose(lights, &patch);
}

static void add_triangles(SurfacePass *pass, const Faces *faces, int index)
{
    const Face *face = &faces->list.items[index];
    SurfaceVertex vertex = {.normal = face->normal, .sector_light = face->light, .opacity = face->opacity};
    memcpy(vertex.lights, pass->choices.items[index].lights, sizeof vertex.lights);
    for (int i = 2; i < face->count; i++)
        for (int j = 0; j < 3; j++) {
            vertex.corner = faces->corners.items[face->first + (j == 0 ? 0 : i + j - 2)];
            array_push(&pass->vertices, vertex);
        }
}

void surface_pass_gather(SurfacePass *pass, const Faces *faces, const Lights *lights)
{
    pass->faces = faces;
    pass->items.count = pass->vertices.count = 0;
    array_resize(&pass->choices, faces->list.count);
    for (int i = 0; i < faces->list.count; i++) {
        const Face *face = &faces->list.items[i];
        if (!face->texture) continue;
        pass->choices.items[i] = choose_lights(faces, face, lights);
        array_push(&pass->items,
                   (BatchItem){face->has_holes ? SHADER_SURFACE_WITH_HOLES : SHADER_SURFACE, face->texture,
                               pass->choices.items[i].count, face->opacity < 1.0f, .index = i});
    }
    batch_sort(&pass->items);
    array_each (const BatchItem, item, &pass->items) add_triangles(pass, faces, item->index);
    gl_stream_fill(&pass->stream, pass->vertices.items, pass->vertices.count);
}

void surface_pass_draw(const SurfacePass *pass, Shaders *shaders, bool translucent)
{
    glBindVertexArray(pass->stream.array);
    for (int item = 0, first_vertex = 0; item < pass->items.count;) {
        bool is_drawn = pass->items.items[item].is_translucent == translucent;
        int vertex_count = 0;
        for (int end = is_drawn ? batch_bind(&pass->items, item, shaders) : item + 1; item < end; item++)
            vertex_count += 3 * (pass->faces->list.items[pass->items.items[item].index].count - 2);
        if (is_drawn) glDrawArrays(GL_TRIANGLES, first_vertex, vertex_count);
        first_vertex += vertex_count;
    }
}
