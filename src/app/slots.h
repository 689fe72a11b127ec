/* slots.h: a folder of the player's saves: named ones, a quicksave and a few autosaves that take turns. */
#pragma once
#include "match/save.h"

enum { AUTOSAVE_COUNT = 3, SLOT_PICTURE_WIDTH = 256 };

typedef enum { SLOT_NAMED, SLOT_QUICK, SLOT_AUTO } SlotKind;

typedef struct {
    SlotKind kind;
    Save save;         /* only its file and label */
    const char *fault; /* why it cannot be read, or NULL. Its label then has only a name, that of its file */
} Slot;

typedef ARRAY(Slot) Slots;

/* Newest first, so the first is the one to continue, unless it has a fault. It reads only the labels. A
 * folder that is missing or NULL is empty. */
Slots slots_list(const char *folder);
void slots_free(Slots *slots);
/* The newest sound one of that kind, or NULL. */
const Slot *slots_find(const Slots *slots, SlotKind kind);

/* No image when it has none. */
Image slot_picture(const Slot *slot);
bool slot_delete(const Slot *slot, Diagnostics *diag);

/* Replaces the slot of that name, the quicksave, or the oldest autosave. Only a named slot uses `name`, which
 * may be any text. The frame, of any size, may be NULL. False, after an error, when nothing was written. */
bool slots_save(const char *folder, SlotKind kind, const char *name, const Match *match, const Image *frame,
                Diagnostics *diag);
