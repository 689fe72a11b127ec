#include "render/surface_pass.h"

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

/* A decal takes the light of the face beneath it, if that is in the sheet. */
static bool share_light(const SurfacePass *pass, const Face *face, BatchItem *item, SurfaceVertex *vertex)
{
    if (!face->is_decal || !sheet_mapping_is_set(pass->templates.items[face->beneath].in_sheet)) return false;
    vertex->in_sheet = pass->templates.items[face->beneath].in_sheet;
    item->features |= READS_SHEET;
    item->detail = 0;
    return true;
}

static void give_light(const Gathering *gathering, const Face *face, const FaceCorner *corners,
                       Imprint imprint, BatchItem *item, SurfaceVertex *vertex)
{
    LitPatch patch = {corners->position, corners->position,  face->normal,
                      corners->position, face->is_under_sky, face->piece};
    for (int i = 1; i < face->count; i++) {
        patch.low = glms_vec3_minv(patch.low, corners[i].position);
        patch.high = glms_vec3_maxv(patch.high, corners[i].position);
    }
    LightChoice choice = batch_light(item, gathering, &patch, face->covering->reflects);
    memcpy(vertex->lights, choice.lights, sizeof vertex->lights);
    if (!batch_may_light_coarsely(item, gathering)) return;
    FlatThing thing = {&corners->position,
                       sizeof *corners,
                       face->count,
                       face->normal,
                       .sector_light = face->light,
                       .is_sunlit = vertex->is_sunlit,
                       .finish = vertex->finish,
                       .choice = choice,
                       .imprint = imprint};
    if (face->is_rough)
        batch_use_vertices(item);
    else
        batch_use_sheet(item, gathering, &thing, &vertex->in_sheet);
}

static void add_item(SurfacePass *pass, const Gathering *gathering, const Faces *faces, int index,
                     Imprint imprint)
{
    const Face *face = &faces->list.items[index];
    /* Opaque faces come in order already. For shadows, all that are solid can be drawn at once. */
    bool is_plain_caster = gathering_is_for_shadows(gathering) && !face->has_holes;
    BatchItem item = {face->has_holes ? HAS_HOLES : 0,
                      is_plain_caster ? 0 : face->covering->texture,
                      face->covering->detail,
                      .is_translucent = face->opacity < 1.0f,
                      .goes_first = face->is_of_voxels && !is_plain_caster,
                      .index = index};
    if (item.is_translucent) item.distance = faces_sorting_distance(faces, face, gathering->view->eye);

    bool is_sunlit = face->is_under_sky || (gathering->lights && gathering->lights->sun_shines_indoors);
    SurfaceVertex *vertex = &pass->templates.items[index];
    *vertex = (SurfaceVertex){.normal = face->normal,
                              .opacity = face->opacity,
                              .sector_light = face->light,
                              .is_sunlit = is_sunlit ? 1.0f : 0.0f,
                              .density = face->covering->density * (1.0f + face->shrinkage),
                              .finish = face->covering->finish};
    if (!share_light(pass, face, &item, vertex))
        give_light(gathering, face, faces->corners.items + face->first, imprint, &item, vertex);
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
    if (face->is_rough) return;
    Polygon room;
    int count;
    const FaceCorner *corners = faces_trim(faces, face, view, &room, &count);
    for (int i = 0; i < fan_length(count); i++) {
        vertex.corner = corners[fan_corner(i)];
        array_push(&pass->vertices, vertex);
    }
}

static void add_if_shown(SurfacePass *pass, const Gathering *gathering, const Faces *faces, int index)
{
    const Face *face = &faces->list.items[index];
    Imprint imprint = face->imprint;
    if (face->is_rough) { /* each of its triangles has been tested */
        add_item(pass, gathering, faces, index, imprint);
        return;
    }
    if (gathering->sheet && imprint_is_empty(&imprint))
        imprint = imprint_of(gathering->view, gathering->sheet->size,
                             &faces->corners.items[face->first].position, sizeof(FaceCorner), face->count);
    if (!occlusion_hides_imprint(gathering->occlusion, &imprint))
        add_item(pass, gathering, faces, index, imprint);
}

void surface_pass_gather(SurfacePass *pass, const Gathering *gathering, const Faces *faces)
{
    pass->items.count = pass->vertices.count = pass->first_vertices.count = 0;
    array_resize(&pass->templates, faces->list.count);
    for (int i = 0; i < faces->list.count; i++) {
        pass->templates.items[i].in_sheet = (SheetMapping){0};
        if (faces->list.items[i].covering) add_if_shown(pass, gathering, faces, i);
    }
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
