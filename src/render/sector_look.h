/* sector_look.h: how a sector and its walls look at the moment of a frame: between two ticks, with lights
 * that shimmer, textures that animate and scroll, and whatever it borrows from other sectors. */
#pragma once
#include "render/scene.h"

typedef struct {
    float height, light;
    int texture;
    vec2s shift; /* of the texture, in the world */
} PlaneLook;

typedef struct {
    PlaneLook floor, ceiling;
    float light; /* on its walls and actors */
} SectorLook;

SectorLook sector_look(const Scene *scene, int sector);
/* The same as the look's, for less work. */
float sector_light(const Scene *scene, int sector);
/* Its own, whatever it borrows. */
Gap sector_heights(const Scene *scene, int sector);

/* The face as it shows now, pressed, animated and scrolled. */
WallFace wall_look(const Scene *scene, int line, int side, WallPart part);
int texture_frame(const Scene *scene, int texture);
