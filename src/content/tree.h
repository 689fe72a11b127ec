/* tree.h: what PhysicsFS has mounted, with names that ignore case. A folder is listed once, and an entry is
 * looked at once, so later changes on the disk are not seen. No link is ever followed. */
#pragma once
#include "base/array.h"

typedef enum { ENTRY_UNSEEN, ENTRY_FILE, ENTRY_FOLDER, ENTRY_LINK, ENTRY_UNUSABLE } EntryKind;

/* Start from one that has only the mount point as `mounted`. */
typedef struct Entry {
    const char *mounted, *name;
    EntryKind kind;               /* see tree_kind */
    ARRAY(struct Entry) children; /* see tree_list */
} Entry;

EntryKind tree_kind(Entry *entry);
/* Fills in its children, sorted without regard to case. Only a folder has any. */
void tree_list(Entry *entry, Arena *arena);
/* The child of exactly that name, or else of that name in any case, or NULL. */
Entry *tree_find(Entry *folder, const char *name, Arena *arena);

/* Why the last call to PhysicsFS failed. */
const char *tree_fault(void);
