/* umapinfo.h: lays a WAD's UMAPINFO lump over the definitions of its maps. */
#pragma once
#include "base/xml.h"
#include "content/wad.h"

/* `maps` has an element for each of the WADs' maps, in their order. */
void umapinfo_apply(const Wads *wads, int lump, XmlElement **maps, Arena *arena);
