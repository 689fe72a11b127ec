/* history.h: unlimited undo. It keeps the bytes that each step overwrote, so it can undo any edit without
 * knowing what the edit meant. Whatever it is shown must stay at its address for as long as it lives. */
#pragma once
#include "base/array.h"

/* All zeros has no steps. */
typedef struct {
    ARRAY(struct Change) changes;
    ARRAY(struct Step) steps;
    int done;      /* how many of the steps are in effect */
    int committed; /* how many of the changes belong to steps; the rest make up the open one */
    Bytes kept;
} History;

/* Call before changing the bytes. */
void history_keep(History *history, void *place, size_t size);
/* Makes a step of all that has been kept since the last, if anything has. The name is borrowed. */
bool history_commit(History *history, const char *name);
/* Takes it back instead. What could be redone before still can. */
void history_roll_back(History *history);

/* The name of the step that would be undone or redone, or NULL. */
const char *history_undo_name(const History *history);
const char *history_redo_name(const History *history);
/* Each rolls back the open step first, and is false when there is nothing to do. */
bool history_undo(History *history);
bool history_redo(History *history);

void history_free(History *history);
