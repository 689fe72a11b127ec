/* ambience.h: the sounds that actors make for as long as they live, such as fires and drips. */
#pragma once
#include "audio/hearing.h"
#include "game/sim.h"

enum { AMBIENT_SOUND_LIMIT = 4 };

/* All the actors that make one sound share it, so passing from one to the next has no seam. */
typedef struct {
    int sound;
    Loudness ears;  /* in each, that of the loudest actor */
    vec3s position; /* of the loudest in either */
} AmbientSound;

typedef struct {
    AmbientSound items[AMBIENT_SOUND_LIMIT];
    int count;
} Ambience;

/* The loudest of those within earshot, in no order. */
Ambience ambience_hear(const Sim *sim, const Audience *audience);

/* NULL when that sound is not among them. */
AmbientSound *ambience_find(Ambience *ambience, int sound);
