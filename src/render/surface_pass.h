/* surface_pass.h: draws the level's faces, each with its own few lights. */
#pragma once
#include "render/batch.h"
#include "render/faces.h"

typedef struct {
    const Faces *faces;
    GlStream stream;
    BatchItems items;
    ARRAY(LightChoice) choices; /* per face */
    ARRAY(struct SurfaceVertex) vertices;
} SurfacePass;

SurfacePass surface_pass_create(void);
void surface_pass_free(SurfacePass *pass);

void surface_pass_gather(SurfacePass *pass, const Faces *faces, const Lights *lights);
/* Draws the opaque faces, or the others. */
void surface_pass_draw(const SurfacePass *pass, Shaders *shaders, bool translucent);
