/* shadows.h: shadow maps. Every lamp has a cube of the level round it, kept until something there moves, so
 * none shines through a wall on any tier. The sun has one map round the eye. On the high tier the nearest
 * lights are drawn afresh for each frame, finer, and with the actors in them. */
#pragma once
#include "render/drawables.h"

/* A place in the atlas. */
typedef struct {
    Int2 corner;
    int side; /* of each of its six pictures */

    /* What it holds. */
    ActorId carrier;
    vec3s position;
    IntArray seen, sectors; /* pieces of level, as keys; and the sectors that they border */
    float radius;
    bool is_stale;
    unsigned last_used, last_drawn;
} ShadowCube;

typedef struct {
    Tier tier;
    unsigned frame;
    Drawables casters;
    ARRAY(Gap) heights; /* of every sector, as all that is kept here has them */

    Int2 atlas_size;
    GLuint atlas, atlas_framebuffer; /* made when a light first needs them */
    ARRAY(ShadowCube) kept, fresh;

    GLuint sun_map, sun_framebuffer;
    Drawables sun_casters;
    vec2s sun_centre; /* that its level's faces were gathered round */
    bool is_sun_stale;
} Shadows;

typedef struct {
    const Scene *scene;
    Sight *sight; /* is used, and so forgets its last look */
    Wardrobe *wardrobe;
    Shaders *shaders;
} ShadowTools;

Shadows shadows_create(Tier tier);
void shadows_free(Shadows *shadows);

/* Draws what is out of date, tells the lights where their shadows are, and binds the maps. It changes the
 * framebuffer, the viewport and the shaders' view. */
void shadows_cast(Shadows *shadows, ShadowTools tools, Lights *lights);

/* Whatever was kept of the level between these corners is drawn again when next it is needed. */
void shadows_outdate(Shadows *shadows, vec3s low, vec3s high);

/* For shadows_cast. */
void shadows_cast_sun(Shadows *shadows, ShadowTools tools, Lights *lights);
