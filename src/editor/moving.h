/* moving.h: the edits that move, turn, mirror and delete what is selected. */
#pragma once
#include "editor/selection.h"

/* What goes along with what is selected. */
typedef enum {
    COMPANY_USUAL, /* a corner, an edge or a Line takes all that is joined to it; a sector, the Lines along it
                    */
    COMPANY_JOINED, /* a sector takes its neighbours' corners too */
    COMPANY_NONE,
} Company;

/* Mirrors in x if asked, and turns, both about the pivot; then shifts. */
typedef struct {
    vec2s shift, pivot;
    float degrees;
    bool mirrors;
    Company company;
} Motion;

vec2s motion_apply(Motion motion, vec2s point);

/* What stood on a floor stands on the one that it comes to. The selection moves too. False, with nothing
 * changed, past the map's limits. */
bool moving_move(Sketch *sketch, Selection *selection, Motion motion);

/* A deleted corner leaves its neighbours joined; cells lose only the actors of their glyphs. */
void moving_delete(Sketch *sketch, Selection *selection);
