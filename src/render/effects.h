/* effects.h: the particles, marks and rays that a world's ticks give rise to. They are only for show: they
 * have their own random numbers, and the world never hears of them. None of this needs OpenGL. */
#pragma once
#include "game/sim.h"

enum { DECAL_LIMIT = 256 };

/* As shaders/emitters.glsl has it. Times are seconds since the map began. */
typedef struct {
    vec3s position;
    float time;
    vec3s velocity;
    float floor;
    float birth, lifetime, emitter, light;
} Particle;

typedef struct {
    int picture;
    vec3s centre, normal, across; /* the last reaches its edge */
    int sector;                   /* whose floor or ceiling it moves with, or NONE */
    Plane plane;
    float height; /* of that plane, when the mark was made */
} Decal;

typedef struct {
    vec3s from, to;
    int tick;
} RayMark;

/* All zeros is none. */
typedef struct {
    ARRAY(Particle) newborn; /* whoever draws them takes them away */
    ARRAY(Decal) decals;
    int next_decal; /* the oldest, once there are DECAL_LIMIT */
    ARRAY(RayMark) rays;
    Random random;
} Effects;

typedef struct {
    const vec3s *items;
    int count;
} Eyes;

/* Call after each tick. Only what is near one of the eyes makes particles, and `density` thins them. */
void effects_follow(Effects *effects, const Sim *sim, Eyes eyes, float density);
void effects_free(Effects *effects);
