#include "render/model_store.h"

#include "render/gallery.h"

static const GlAttribute ATTRIBUTES[] = {
    {3, GL_FLOAT, offsetof(ModelVertex, position), false},
    {3, GL_FLOAT, offsetof(ModelVertex, normal), false},
    {2, GL_FLOAT, offsetof(ModelVertex, uv), false},
    {3, GL_FLOAT, offsetof(ModelVertex, color), false},
    {3, GL_FLOAT, offsetof(ModelVertex, emission), false},
    {2, GL_FLOAT, offsetof(ModelVertex, roughness), false},
    {JOINTS_PER_VERTEX, GL_FLOAT, offsetof(ModelVertex, weights), false},
    {JOINTS_PER_VERTEX, GL_INT, offsetof(ModelVertex, joints), true},
};

ModelStore model_store_create(Content *content, const Defs *defs, Tier tier)
{
    return (ModelStore){content, defs, tier, memory_new((size_t)defs->models.count + 1, sizeof(StoredModel))};
}

void model_store_free(ModelStore *store)
{
    for (StoredModel *stored = store->models; stored <= store->models + store->defs->models.count; stored++) {
        array_each (Mesh, mesh, &stored->meshes) {
            glDeleteBuffers(1, &mesh->indices);
            glDeleteTextures(1, &mesh->texture);
        }
        glDeleteBuffers(1, &stored->vertices);
        array_free(&stored->meshes);
        model_free(&stored->model);
    }
    free(store->models);
}

static GLuint buffer_of(const void *items, int count, size_t size)
{
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)((size_t)count * size), items, GL_STATIC_DRAW);
    return buffer;
}

static Mesh mesh_of(ModelPart *part, GLuint vertices, Tier tier)
{
    if (!part->picture.pixels) {
        part->picture = image_new(int_max(part->glow.width, 1), int_max(part->glow.height, 1));
        for (int i = 0; i < part->picture.width * part->picture.height; i++)
            part->picture.pixels[i] = (Color){255, 255, 255, 255};
    }
    material_add_glow(&part->picture, &part->glow, 0.0f);
    Mesh mesh = {vertices,
                 buffer_of(part->indices.items, part->indices.count, sizeof(int)),
                 gallery_repeating_texture(tier, &part->picture, material_halve, GL_NEAREST_MIPMAP_NEAREST),
                 part->indices.count,
                 .is_metal = part->is_metal,
                 .is_two_sided = part->is_two_sided};
    for (int i = 0; i < part->picture.width * part->picture.height; i++)
        mesh.has_holes |= part->picture.pixels[i].a == 0;
    return mesh;
}

const StoredModel *model_store_get(ModelStore *store, int model)
{
    StoredModel *stored = &store->models[model == NONE ? store->defs->models.count : model];
    if (stored->vertices) return stored;
    if (model == NONE || !model_load(&stored->model, store->content, store->defs->models.items[model]))
        model_make_stand_in(&stored->model);

    stored->bounds = model_bounds(&stored->model);
    stored->vertices =
        buffer_of(stored->model.vertices.items, stored->model.vertices.count, sizeof(ModelVertex));
    array_each (ModelPart, part, &stored->model.parts)
        if (part->indices.count > 0)
            array_push(&stored->meshes, mesh_of(part, stored->vertices, store->tier));
    return stored;
}

void mesh_bind(const Mesh *mesh, int first_location)
{
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    gl_point_attributes(ATTRIBUTES, COUNT_OF(ATTRIBUTES), first_location, sizeof(ModelVertex), 0, false);
}
