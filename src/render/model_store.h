/* model_store.h: models as OpenGL has them, each loaded when it is first shown. One that cannot be loaded is
 * a bright box. */
#pragma once
#include "content/model.h"
#include "defs/defs.h"
#include "render/gl.h"

typedef struct {
    GLuint vertices, indices, texture;
    int index_count;
    bool has_holes, is_metal, is_two_sided;
} Mesh;

typedef struct {
    Model model;
    ModelBounds bounds;
    GLuint vertices;
    ARRAY(Mesh) meshes;
} StoredModel;

typedef struct {
    Content *content;
    const Defs *defs;
    Tier tier;
    StoredModel *models; /* indexed as the definitions' models are, and one more for those that are missing */
} ModelStore;

ModelStore model_store_create(Content *content, const Defs *defs, Tier tier);
void model_store_free(ModelStore *store);
const StoredModel *model_store_get(ModelStore *store, int model);

/* Points the attributes from `first_location` on at the mesh, in the bound vertex array. */
void mesh_bind(const Mesh *mesh, int first_location);
