/* folders.h: where files are kept. No path has a slash at its end. */
#pragma once
#include "base/memory.h"

/* Of the game's own files: share/ beside a program in its build folder, and otherwise where it is installed.
 */
const char *folders_home(Arena *arena);

/* The player's folders may not exist yet, and are NULL when the player has no home.
 * For settings: $XDG_CONFIG_HOME/ruinbolt on Linux. */
const char *folders_config(Arena *arena);
/* For saves and recordings: $XDG_DATA_HOME/ruinbolt on Linux. */
const char *folders_data(Arena *arena);
