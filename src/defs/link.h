/* link.h: the second half of loading: turns names into indices, and compiles what definitions describe. */
#pragma once
#include "defs/defs.h"

void defs_link(Defs *defs, Content *content);

/* Links a map that is not among the definitions, which gain any pictures and sounds that are new in it. */
void defs_link_map(Defs *defs, Content *content, MapDef *map, Arena *arena);
