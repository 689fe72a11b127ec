/* surface_pass.h: draws the level's faces, each with its own few lights. */
#pragma once
#include "render/batch.h"
#include "render/faces.h"

typedef struct {
    GlStream stream;
    BatchItems items;
    ARRAY(LightChoice) choices; /* per face */
    ARRAY(struct SurfaceVertex) vertices;
} SurfacePass;

SurfacePass surface_pass_create(void);
void surface_pass_free(SurfacePass *pass);
void surface_pass_draw(SurfacePass *pass, const Faces *faces, Terrain terrain, const Lights *lights,
                       Shaders *shaders);
