/* tool_inputs.h: generated mods of any size, for timing the tools. Each has a map named Bench. */
#pragma once
#include "support/scratch.h"

typedef void ToolInput(Scratch *mod, int size);

/* That many definitions: actors, weapons, tiles and emitters. */
ToolInput write_definitions;
/* That many definitions, each with a misspelt name and a missing file. */
ToolInput write_faults;
/* That many images in frames/, as animations of eight; and as many in textures/, named in another case. */
ToolInput write_images;
/* Rooms with doorways and monsters, about that many tiles in all. */
ToolInput write_rows, write_drawn_map;
/* That many sectors, each with a line that triggers it, and a monster in every fourth. */
ToolInput write_sectors;
