/* links.h: the way from each trigger to what it acts on, and from each group to the trigger that waits for
 * it. */
#pragma once
#include "editor/lookup.h"

typedef struct {
    const Node *source, *target; /* NULL for cells */
    Segment way;
} Link;

/* All zeros is none yet. */
typedef struct {
    ARRAY(Link) list;
    int revision;
} Links;

void links_update(Links *links, const Sketch *sketch);
void links_free(Links *links);
