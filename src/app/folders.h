/* folders.h: where the player's own files are kept. Each path has no slash at its end, may not exist yet, and
 * is NULL when the player has no home. */
#pragma once
#include "base/memory.h"

/* For settings: $XDG_CONFIG_HOME/ruinbolt on Linux. */
const char *folders_config(Arena *arena);
/* For saves and recordings: $XDG_DATA_HOME/ruinbolt on Linux. */
const char *folders_data(Arena *arena);
