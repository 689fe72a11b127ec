/* particle_pass.h: particles live in a ring on the GPU, where transform feedback advances them; the CPU only
 * writes each one's birth. When the ring is full, the oldest make way. */
#pragma once
#include "render/effects.h"
#include "render/material.h"
#include "render/shaders.h"

typedef struct {
    int capacity;
    int oldest, count;  /* the part of the ring that may hold living ones */
    struct Fate *fates; /* per place in the ring */
    float now;
    GLuint array, buffers[2]; /* the first has the present state; made when the first particle is born */
    GLuint frames;
    GlTable emitters;
} ParticlePass;

ParticlePass particle_pass_create(Tier tier);
void particle_pass_free(ParticlePass *pass);

/* Takes in the newborn, and brings all up to the time of the shaders' view. */
void particle_pass_advance(ParticlePass *pass, Effects *effects, const Scene *scene, const Lights *lights,
                           Materials *materials, Shaders *shaders);
/* The solid ones, or those that add light. */
void particle_pass_draw(const ParticlePass *pass, Shaders *shaders, bool solid);
