/* proof.h: a document as the game would have it: compiled, checked, or ready to play. */
#pragma once
#include "editor/sketch.h"
#include "maps/map.h"

/* All zeros is none yet. It points into itself, so it must not be moved. */
typedef struct {
    int revision;
    MapDef def;
    MapSource source;
    uint64_t shape; /* a hash of what the source's arrangement depends on */
    Map map;
    bool has_source, has_map;
    Arena arena;
} Proof;

/* Whether updating would have to arrange the sectors again, which is the slow part. */
bool proof_needs_arranging(const Proof *proof, const Sketch *sketch);
/* Compiles the map, unless it is as it was. False when it cannot be played; the workshop's diagnostics say
 * why. */
bool proof_update(Proof *proof, Sketch *sketch);
void proof_free(Proof *proof);

/* All that `ruinbolt check` would say of the map, with origins for document_node_at. Release it with
 * diag_free. */
Diagnostics proof_check(Sketch *sketch);

/* The map to play, in `arena`. `start` takes the place of the map's own starts; it may be NULL. */
MapDef proof_for_trial(Sketch *sketch, const Thing *start, Arena *arena);
