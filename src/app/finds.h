/* finds.h: the games, WADs and mods that a player can choose from. */
#pragma once
#include "match/library.h"

/* The first two take the place of our game, and the others add to one. */
typedef enum { FIND_GAME, FIND_BASE_WAD, FIND_WAD, FIND_MOD } FindKind;

typedef struct {
    FindKind kind;
    const char *path;
} Find;

/* All zeros is empty. No file is in it twice, by whatever path. */
typedef struct {
    ARRAY(Find) list;
    Arena arena;
} Finds;

/* In the usual folders of WADs, and in wads/, mods/ and games/ of the player's own folder, which may be NULL.
 */
void finds_search(Finds *finds, const char *own_folder);
/* Each returns its place in the list. The second tells the kind by looking, and gives NONE for anything but a
 * WAD, a zip or a folder. */
int finds_add(Finds *finds, FindKind kind, const char *path);
int finds_add_any(Finds *finds, const char *path);
void finds_free(Finds *finds);

static inline bool find_is_base(const Find *find)
{
    return find->kind == FIND_GAME || find->kind == FIND_BASE_WAD;
}
