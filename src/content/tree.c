#include "content/tree.h"

#include <physfs.h>
#include <string.h>

const char *tree_fault(void)
{
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

/* PhysicsFS hides links unless they are permitted. They are so only while looking, and never while opening.
 */
EntryKind tree_kind(Entry *entry)
{
    if (entry->kind != ENTRY_UNSEEN) return entry->kind;
    PHYSFS_Stat status;
    PHYSFS_permitSymbolicLinks(true);
    if (!PHYSFS_stat(entry->mounted, &status)) status.filetype = PHYSFS_FILETYPE_OTHER;
    PHYSFS_permitSymbolicLinks(false);
    entry->kind = status.filetype == PHYSFS_FILETYPE_REGULAR     ? ENTRY_FILE
                  : status.filetype == PHYSFS_FILETYPE_DIRECTORY ? ENTRY_FOLDER
                  : status.filetype == PHYSFS_FILETYPE_SYMLINK   ? ENTRY_LINK
                                                                 : ENTRY_UNUSABLE;
    return entry->kind;
}

typedef struct {
    ARRAY(Entry) entries;
    Arena *arena;
} Listing;

static PHYSFS_EnumerateCallbackResult collect(void *context, const char *folder, const char *name)
{
    Listing *listing = context;
    const char *mounted = arena_format(listing->arena, "%s/%s", folder, name);
    array_push(&listing->entries, (Entry){mounted, mounted + strlen(folder) + 1});
    return PHYSFS_ENUM_OK;
}

static int compare_entries(const void *a, const void *b)
{
    const char *first = ((const Entry *)a)->name, *second = ((const Entry *)b)->name;
    int order = PHYSFS_utf8stricmp(first, second);
    return order != 0 ? order : strcmp(first, second);
}

void tree_list(Entry *entry, Arena *arena)
{
    if (entry->children.items || tree_kind(entry) != ENTRY_FOLDER) return;
    Listing listing = {.arena = arena};
    PHYSFS_permitSymbolicLinks(true);
    PHYSFS_enumerate(entry->mounted, collect, &listing);
    PHYSFS_permitSymbolicLinks(false);
    array_sort(&listing.entries, compare_entries);
    entry->children.items = arena_new(arena, Entry, listing.entries.count);
    array_each (const Entry, child, &listing.entries) entry->children.items[entry->children.count++] = *child;
    array_free(&listing.entries);
}

Entry *tree_find(Entry *folder, const char *name, Arena *arena)
{
    tree_list(folder, arena);
    Entry *children = folder->children.items;
    int count = folder->children.count, first = 0;
    for (int end = count; first < end;) {
        int middle = (first + end) / 2;
        if (PHYSFS_utf8stricmp(children[middle].name, name) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    int at = first;
    for (; at < count && PHYSFS_utf8stricmp(children[at].name, name) == 0; at++)
        if (strcmp(children[at].name, name) == 0) return &children[at];
    return at > first ? &children[first] : NULL;
}
