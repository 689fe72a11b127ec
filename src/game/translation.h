/* translation.h: turns the indices of a saved state into those of the present map and definitions. */
#pragma once
#include "game/spaces.h"

/* How one space has changed. Each entry is NONE where the member is not on the other side. */
typedef struct {
    const Space *saved, *present;
    IntArray forward, backward;
    bool is_same;
} Mapping;

typedef struct {
    ARRAY(Mapping) mappings;
    bool has_new_shape;
    Origin origin;
    Diagnostics *diag; /* gets a warning for each definition that was in use and is gone */
    const char *stray; /* the name of a row with an index that never led anywhere, or NULL */
} Translation;

/* Both lists must outlive it. */
Translation translation_between(const Spaces *saved, const Spaces *present, Origin origin, Diagnostics *diag);
void translation_free(Translation *translation);

/* The space must be one of the present ones. */
const Mapping *translation_mapping(const Translation *translation, const char *space);
/* NONE when the member is gone, or never was. */
int mapping_forward(const Mapping *mapping, int saved);

/* Afterwards, unless there is a stray, each index is in range or none. An item of a list that has lost what
 * it referred to is left out. What the save has no state for is copied from `start`, which is such a record
 * as it is when the map begins. */
void translation_apply(Translation *translation, const FieldTable *table, void *record, const void *start);
