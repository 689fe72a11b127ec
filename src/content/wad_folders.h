/* wad_folders.h: where Doom's WADs are usually installed. */
#pragma once
#include "base/file.h"

/* Those that DOOMWADDIR and DOOMWADPATH name, then the system's, then Steam's. Most will not exist. Free the
 * array. */
FileNames wad_folders_list(Arena *arena);

/* The path of the first file of that name in them, in any letter case, or NULL. */
const char *wad_folders_find(const char *name, Arena *arena);
