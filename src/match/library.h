/* library.h: a game's files and its definitions, opened together. */
#pragma once
#include "defs/defs.h"

typedef struct {
    const char *home; /* the folder of our own assets/, data/, shaders/ and fonts/ */
    const char *data; /* a game in place of ours, or NULL */
    FileNames mods, wads;
} Sources;

typedef struct {
    Content *content;
    Defs *defs;
    Sources sources; /* a copy, with paths that hold from any working folder */
    Arena arena;
} Library;

/* False, after an error, when a source cannot be opened. The library must be closed either way. */
bool library_open(Library *library, const Sources *sources, Diagnostics *diag);
void library_close(Library *library);
/* Whether they name the same game, mods and WADs. */
bool library_has_sources(const Library *library, const Sources *sources);

/* The names of their files, without folders, for a player to read; "" for our own game alone. */
const char *sources_title(const Sources *sources, Arena *arena);

/* NULL, after an error, when there is no such map. */
const MapDef *library_find_map(const Library *library, const char *name);
/* The same for a mode. With no name, it is the default. */
const ModeDef *library_find_mode(const Library *library, const char *name);

/* Sets `maps` to the indices of those that the mode offers, in order; with no mode, of all that are listed.
 */
void library_list_maps(const Library *library, const ModeDef *mode, IntArray *maps);
