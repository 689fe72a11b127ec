/* tumbling.h: moves the falling pieces as rigid bodies, against the level, its voxels and each other.
 *
 * Each probe traces the way that it is about to go. What it would meet becomes a contact, which lets it come
 * up to the surface and no further, so pieces do not tunnel. Contacts are solved by sequential impulses. */
#pragma once
#include "game/sim.h"

/* What a piece met in a tick. */
typedef struct {
    bool is_grounded; /* on something that stands */
    float jolt;       /* the speed that was knocked out of it */
    vec3s point;
} Bump;

/* Sets one bump for each piece. */
void tumbling_advance(Sim *sim, Bump *bumps);
