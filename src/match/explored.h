/* explored.h: the walls of a map that its players have seen. It follows from where they stood and faced,
 * never from drawing, and nothing in the world depends on it. */
#pragma once
#include "game/sim.h"

/* A line is known by where it is, so that what is saved still fits a map that has been edited. */
typedef struct {
    vec2s middle;
    uint32_t storeys[2]; /* for each side, a bit for each of that sector's storeys from which it was seen */
    int line;            /* not saved */
} SeenLine;

/* All zeros has seen nothing. */
typedef struct {
    ARRAY(SeenLine) lines;
    ARRAY(vec3s) breakables; /* a point in each chunk of voxels */

    /* Built from the lines when first needed. */
    IntArray places; /* per line: its place in `lines`, or NONE */
    ARRAY(bool) has_chunk;
    LineCrossings crossings;
} Explored;

extern const FieldTable EXPLORED_TABLE;

/* Each casts rays from the actor's eye, and finds again any lines that were loaded. A glance is for one tick,
 * and takes a few of them to fill the view in. */
void explored_glance(Explored *explored, const Sim *sim, const Actor *actor);
void explored_survey(Explored *explored, const Sim *sim, const Actor *actor);

void explored_free(Explored *explored);
