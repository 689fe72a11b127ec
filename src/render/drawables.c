#include "render/drawables.h"

enum { SURFACES, SPRITES, MODELS, KIND_COUNT };

Drawables drawables_create(void)
{
    return (Drawables){
        .surfaces = surface_pass_create(), .sprites = sprite_pass_create(), .models = model_pass_create()};
}

void drawables_free(Drawables *drawables)
{
    faces_free(&drawables->faces);
    coverage_free(&drawables->coverage);
    voxel_faces_free(&drawables->voxels);
    surface_pass_free(&drawables->surfaces);
    sprite_pass_free(&drawables->sprites);
    model_pass_free(&drawables->models);
}

void drawables_gather_faces(Drawables *drawables, const Gathering *gathering, Wardrobe *wardrobe,
                            bool has_pieces)
{
    faces_build(&drawables->faces, gathering->sight, gathering->scene, &wardrobe->textures);
    if (gathering->occlusion)
        coverage_cull(&drawables->coverage, &drawables->faces, gathering->view, gathering->occlusion);
    voxel_faces_add(&drawables->voxels, &drawables->faces, gathering, &wardrobe->skins, &wardrobe->textures,
                    has_pieces);
}

void drawables_gather_actors(Drawables *drawables, const Gathering *gathering, Wardrobe *wardrobe)
{
    sprite_pass_gather(&drawables->sprites, gathering, &wardrobe->sprites);
    model_pass_gather(&drawables->models, gathering, &wardrobe->models);
}

void drawables_drop_actors(Drawables *drawables)
{
    drawables->sprites.items.count = drawables->models.items.count = 0;
}

static const BatchItems *items_of(const Drawables *drawables, int kind)
{
    return kind == SURFACES  ? &drawables->surfaces.items
           : kind == SPRITES ? &drawables->sprites.items
                             : &drawables->models.items;
}

static void draw(const Drawables *drawables, Shaders *shaders, int kind, int first, int end)
{
    if (kind == SURFACES) surface_pass_draw(&drawables->surfaces, shaders, first, end);
    if (kind == SPRITES) sprite_pass_draw(&drawables->sprites, shaders, first, end);
    if (kind == MODELS) model_pass_draw(&drawables->models, shaders, first, end);
}

/* Actors go first: they are few pixels, and what they hide is the dearer to light. */
void drawables_draw_opaque(const Drawables *drawables, Shaders *shaders)
{
    for (int kind = KIND_COUNT - 1; kind >= 0; kind--)
        draw(drawables, shaders, kind, 0, batch_opaque_count(items_of(drawables, kind)));
}

/* The kind whose next item is furthest away, or NONE when all have been drawn. */
static int furthest_kind(const Drawables *drawables, const int next[KIND_COUNT])
{
    int furthest = NONE;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const BatchItems *items = items_of(drawables, kind);
        if (next[kind] < items->count &&
            (furthest == NONE || items->items[next[kind]].distance >
                                     items_of(drawables, furthest)->items[next[furthest]].distance))
            furthest = kind;
    }
    return furthest;
}

void drawables_draw_translucent(const Drawables *drawables, Shaders *shaders)
{
    int next[KIND_COUNT];
    for (int kind = 0; kind < KIND_COUNT; kind++) next[kind] = batch_opaque_count(items_of(drawables, kind));
    for (int kind; (kind = furthest_kind(drawables, next)) != NONE;) {
        int first = next[kind];
        while (furthest_kind(drawables, next) == kind) next[kind]++;
        draw(drawables, shaders, kind, first, next[kind]);
    }
}
