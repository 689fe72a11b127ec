#include "render/surface_pass.h"

#include "render/outline.h"

#include <string.h>

typedef struct SurfaceVertex {
    FaceCorner corner;
    vec3s normal;
    float opacity, sector_light, is_sunlit, density;
    Finish finish;
    uint8_t lights[LIGHTS_PER_SURFACE];
    SheetMapping in_sheet;
} SurfaceVertex;

static const GlAttribute ATTRIBUTES[] = {
    {3, GL_FLOAT, offsetof(SurfaceVertex, corner.position), false},
    {2, GL_FLOAT, offsetof(SurfaceVertex, corner.uv), false},
    {4, GL_FLOAT, offsetof(SurfaceVertex, normal), false},
    {3, GL_FLOAT, offsetof(SurfaceVertex, sector_light), false},
    {4, GL_UNSIGNED_BYTE, offsetof(SurfaceVertex, finish), false},
    {LIGHTS_PER_SURFACE, GL_UNSIGNED_BYTE, offsetof(SurfaceVertex, lights), true},
    {4, GL_FLOAT, offsetof(SurfaceVertex, in_sheet), false},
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
    array_free(&pass->first_vertices);
    array_free(&pass->templates);
    array_free(&pass->vertices);
}

static void add_item(SurfacePass *pass, const Gathering *gathering, const Faces *faces, int index)
{
    const Face *face = &faces->list.items[index];
    const FaceCorner *corners = faces->corners.items + face->first;
    LitPatch patch = {corners->position, corners->position,  face->normal,
                      corners->position, face->is_under_sky, face->piece};
    for (int i = 1; i < face->count; i++) {
        patch.low = glms_vec3_minv(patch.low, corners[i].position);
        patch.high = glms_vec3_maxv(patch.high, corners[i].position);
    }
    /* Opaque faces come in order already. For shadows, all that are solid can be drawn at once. */
    bool is_plain_caster = !gathering->lights && !face->has_holes;
    BatchItem item = {face->has_holes ? HAS_HOLES : 0, is_plain_caster ? 0 : face->covering->texture,
                      face->covering->detail, .is_translucent = face->opacity < 1.0f, .index = index};
    if (item.is_translucent) item.distance = faces_sorting_distance(faces, face, gathering->view->eye);
    LightChoice choice = batch_light(&item, gathering, &patch, face->covering->reflects);

    bool is_sunlit = face->is_under_sky || (gathering->lights && gathering->lights->sun_shines_indoors);
    SurfaceVertex *vertex = &pass->templates.items[index];
    *vertex = (SurfaceVertex){.normal = face->normal,
                              .opacity = face->opacity,
                              .sector_light = face->light,
                              .is_sunlit = is_sunlit ? 1.0f : 0.0f,
                              .density = face->covering->density * (1.0f + face->shrinkage),
                              .finish = face->covering->finish};
    memcpy(vertex->lights, choice.lights, sizeof vertex->lights);
    if (batch_may_light_coarsely(&item, gathering) && face->is_rough) {
        batch_use_vertices(&item);
    } else if (batch_may_light_coarsely(&item, gathering)) {
        FlatThing thing = {&corners->position,
                           sizeof *corners,
                           face->count,
                           face->normal,
                           .sector_light = face->light,
                           .is_sunlit = vertex->is_sunlit,
                           .finish = vertex->finish,
                           .choice = choice,
                           .shown = face->shown};
        batch_use_sheet(&item, gathering, &thing, &vertex->in_sheet);
    }
    array_push(&pass->items, item);
}

static void add_triangles(SurfacePass *pass, const Faces *faces, int index, const View *view)
{
    const Face *face = &faces->list.items[index];
    SurfaceVertex vertex = pass->templates.items[index];
    for (int i = 0; face->is_rough && i < face->count; i++) {
        const FaceCorner *corner = &faces->corners.items[face->first + i];
        if (i % 3 == 0)
            vertex.normal = glms_vec3_crossn(glms_vec3_sub(corner[1].position, corner->position),
                                             glms_vec3_sub(corner[2].position, corner->position));
        vertex.corner = *corner;
        array_push(&pass->vertices, vertex);
    }
    Polygon room;
    int count;
    const FaceCorner *corners = faces_trim(faces, face, view, &room, &count);
    for (int i = 2; !face->is_rough && i < count; i++)
        for (int j = 0; j < 3; j++) {
            vertex.corner = corners[j == 0 ? 0 : i + j - 2];
            array_push(&pass->vertices, vertex);
        }
}

static bool is_hidden(const Gathering *gathering, const Faces *faces, const Face *face)
{
    Outline outline;
    return gathering->occlusion &&
           outline_project(&outline, gathering->view, &faces->corners.items[face->first].position,
                           sizeof(FaceCorner), face->count) &&
           occlusion_hides(gathering->occlusion, outline.corners, outline.count, 0.0f);
}

void surface_pass_gather(SurfacePass *pass, const Gathering *gathering, const Faces *faces)
{
    pass->items.count = pass->vertices.count = pass->first_vertices.count = 0;
    array_resize(&pass->templates, faces->list.count);
    for (int i = 0; i < faces->list.count; i++)
        if (faces->list.items[i].covering && !is_hidden(gathering, faces, &faces->list.items[i]))
            add_item(pass, gathering, faces, i);
    batch_sort(&pass->items);

    array_each (const BatchItem, item, &pass->items) {
        array_push(&pass->first_vertices, pass->vertices.count);
        add_triangles(pass, faces, item->index, gathering->view);
    }
    array_push(&pass->first_vertices, pass->vertices.count);
    gl_stream_fill(&pass->stream, pass->vertices.items, pass->vertices.count);
}

void surface_pass_draw(const SurfacePass *pass, Shaders *shaders, int first, int end)
{
    glBindVertexArray(pass->stream.array);
    for (int next; first < end; first = next) {
        next = batch_bind(&pass->items, first, end, shaders, SHADER_SURFACE);
        glDrawArrays(GL_TRIANGLES, pass->first_vertices.items[first],
                     pass->first_vertices.items[next] - pass->first_vertices.items[first]);
    }
}
