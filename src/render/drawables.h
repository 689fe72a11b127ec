/* drawables.h: all the faces, sprites and models of one view, ready to draw any number of times. */
#pragma once
#include "render/coverage.h"
#include "render/model_pass.h"
#include "render/sprite_pass.h"
#include "render/surface_pass.h"
#include "render/voxel_faces.h"

/* Where the pictures and models come from. */
typedef struct {
    Gallery textures; /* the level's */
    Gallery sprites;
    ModelStore models;
    Skins skins;
} Wardrobe;

typedef struct {
    Faces faces;
    Coverage coverage;
    VoxelFaces voxels;
    SurfacePass surfaces;
    SpritePass sprites;
    ModelPass models;
} Drawables;

Drawables drawables_create(void);
void drawables_free(Drawables *drawables);

/* Both use the gathering's sight as it stands. The faces then go to surface_pass_gather. */
void drawables_gather_faces(Drawables *drawables, const Gathering *gathering, Wardrobe *wardrobe,
                            bool has_pieces);
void drawables_gather_actors(Drawables *drawables, const Gathering *gathering, Wardrobe *wardrobe);
void drawables_drop_actors(Drawables *drawables);

void drawables_draw_opaque(const Drawables *drawables, Shaders *shaders);
/* Furthest first, whatever their kind. */
void drawables_draw_translucent(const Drawables *drawables, Shaders *shaders);
