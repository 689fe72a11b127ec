/* side_file.h: unsaved work, kept in side files in a hidden folder of the workshop's, which the game
 * never reads. One that is there when the editor starts has outlived a crash. */
#pragma once
#include "editor/map_file.h"

#define SIDE_FILE_FOLDER ".autosave"

/* Whether the side file is behind the document. */
bool side_file_is_due(const MapFile *file);
/* Writes it or, when the map has no changes, removes it. False when it cannot be written. */
bool side_file_write(MapFile *file);
void side_file_discard(MapFile *file);

typedef struct {
    const char *path, *map;
} SideFile;

typedef ARRAY(SideFile) SideFiles;

/* Their text is in `arena`. Free the array. */
SideFiles side_file_list(const Workshop *workshop, Arena *arena);
/* Opens the map with the work in it, as unsaved changes. The map must be closed either way. */
bool side_file_recover(MapFile *file, Workshop *workshop, const char *path);
