/* wad_defs.h: what WADs say about maps and textures, put as the XML would put it, so that it is read, checked
 * and laid over the game's definitions like any mod: the maps themselves, UMAPINFO, ANIMATED and SWITCHES. */
#pragma once
#include "base/xml.h"
#include "content/wad.h"

/* Each map extends the template of its own name if `templates` has that name, and else the one named here. */
#define WAD_MAP_TEMPLATE "WadMap"

/* A list of definitions, in `arena`. */
const XmlElement *wad_definitions(const Wads *wads, const NameTable *templates, Arena *arena);

/* The first map of the last WAD that has any, or NULL. */
const char *wad_first_map(const Wads *wads);
