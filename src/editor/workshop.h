/* workshop.h: the game whose maps are being edited, and the folders of it that may be written to. */
#pragma once
#include "match/library.h"

/* It points into itself, so it must not be moved once opened. */
typedef struct {
    Sources sources; /* as given, and then `folder` if it is none of those */
    Library library;
    Diagnostics diag;   /* the library's */
    Diagnostics known;  /* what reading the library found */
    const char *folder; /* takes new maps, and the edits of maps that cannot be changed where they are */
    bool is_folder_given;
    Arena arena;
} Workshop;

/* Unless the last source is a folder of the user's, edits go to a mod under `user_folder`, which is laid over
 * the game once it exists. Faults are printed to `echo`, which may be NULL. False when the game cannot be
 * opened; the workshop must be closed either way. */
bool workshop_open(Workshop *workshop, const Sources *sources, const char *user_folder, FILE *echo);
/* Reads the game again. Nothing may still refer to the old library. It stays as it was on failure; and,
 * unless `insists`, when the new one has errors that it has not, which are then all that the diagnostics
 * hold. */
bool workshop_reload(Workshop *workshop, bool insists);
void workshop_close(Workshop *workshop);

/* False for a zip, for a folder that is read-only, and for our own game wherever it is reached from. */
bool workshop_may_write(const Workshop *workshop, int layer);

/* A folder for new files inside `folder`, in whatever case it is there already. It is in `arena`. NULL, after
 * an error, when it cannot be made, or is a link. */
const char *workshop_make_subfolder(Workshop *workshop, const char *name, Arena *arena);

/* Empties the diagnostics, so that they hold only what happens next. */
Diagnostics *workshop_listen(Workshop *workshop);
/* The first error since then, for the user. */
const char *workshop_fault(Workshop *workshop);

/* The last map or template of that name, leaving out those from `limit` on; NULL when there is none. */
const WrittenDef *workshop_find_map(const Workshop *workshop, const char *name, const WrittenDef *limit);
