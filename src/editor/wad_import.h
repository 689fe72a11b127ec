/* wad_import.h: writes a WAD's map out as sectors, lines and spawns. */
#pragma once
#include "editor/document.h"
#include "editor/workshop.h"

/* Adds them to the document's root. What the XML cannot say is reported as warnings. False, after an error,
 * when the map cannot be read. */
bool wad_import(Document *document, const Library *library, const MapDef *def);
