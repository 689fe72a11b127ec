/* insides_pass.h: draws what the simulation sees: bodies, the latest rays, heat maps and paths. */
#pragma once
#include "render/effects.h"
#include "render/shaders.h"
#include "render/way_lines.h"

typedef struct {
    GlStream stream;
    LineEnds ends;
} InsidesPass;

InsidesPass insides_pass_create(void);
void insides_pass_free(InsidesPass *pass);
/* `effects` may be NULL. */
void insides_pass_draw(InsidesPass *pass, const Scene *scene, const Effects *effects, Shaders *shaders);
