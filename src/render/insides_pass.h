/* insides_pass.h: draws what the simulation sees: the bodies of actors, and the latest rays. */
#pragma once
#include "render/effects.h"
#include "render/shaders.h"

typedef struct {
    GlStream stream;
    ARRAY(struct LineEnd) ends;
} InsidesPass;

InsidesPass insides_pass_create(void);
void insides_pass_free(InsidesPass *pass);
/* `effects` may be NULL. */
void insides_pass_draw(InsidesPass *pass, const Scene *scene, const Effects *effects, Shaders *shaders);
