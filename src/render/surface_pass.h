/* surface_pass.h: draws the level's faces, each with its own few lights. */
#pragma once
#include "render/batch.h"
#include "render/faces.h"

typedef struct {
    GlStream stream;
    BatchItems items;
    IntArray first_vertices;               /* per item, and one more */
    ARRAY(struct SurfaceVertex) templates; /* per face: what all its vertices share */
    ARRAY(struct SurfaceVertex) vertices;
} SurfacePass;

SurfacePass surface_pass_create(void);
void surface_pass_free(SurfacePass *pass);

void surface_pass_gather(SurfacePass *pass, const Gathering *gathering, const Faces *faces);
/* Draws the items from `first` up to `end`. */
void surface_pass_draw(const SurfacePass *pass, Shaders *shaders, int first, int end);
