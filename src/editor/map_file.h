/* map_file.h: a map that is open for editing, and the files that it comes from and goes to.
 *
 * Each function that can fail leaves the reason in the workshop's diagnostics. */
#pragma once
#include "editor/sketch.h"

/* A layer's image, as it was when last read or written. */
typedef struct {
    const char *path; /* NULL unless it is a PNG that may be replaced */
    uint64_t file_hash, pixel_hash;
    const char *name; /* its path in the content stack, if the editor chose it */
} ImageFile;

/* All zeros is no map. It may be moved. */
typedef struct {
    Sketch sketch;
    const char *path;   /* NULL until the map is in a file that may be written */
    uint64_t text_hash; /* of its element, as that file last had it */
    uint64_t file_hash; /* of the whole file, as it was last saved */
    ImageFile images[MAP_LAYER_LIMIT];
    const char *name_left_behind, *chosen_name; /* by the last Save As, if any */
    int saved_revision;                         /* of the root, when there was nothing to lose */
    const char *autosave_path;
    int autosaved_revision;
    ARRAY(const char *) notes; /* what opening it could not keep */
} MapFile;

/* False for a map that is generated, and so has nothing to edit. */
bool map_file_can_open(const MapDef *def);
/* Each is false on failure. The map must be closed either way. A new one is a room with a start in it. */
bool map_file_open(MapFile *file, Workshop *workshop, const char *name);
bool map_file_create(MapFile *file, Workshop *workshop, const char *name, MapForm form);
/* It leaves any autosave where it is. */
void map_file_close(MapFile *file);

const char *map_file_name(const MapFile *file);
bool map_file_has_changes(const MapFile *file);

/* Whether its element has been changed outside. */
bool map_file_is_outdated(MapFile *file);
/* Whether the file at that path is one of the map's, and is as it was last saved. */
bool map_file_has_written(const MapFile *file, const char *path);

typedef enum { SAVE_DONE, SAVE_NEEDLESS, SAVE_CONFLICT, SAVE_FAILED } SaveResult;

/* Writes only files that would change. The rest of the map's file is kept as it is now, so there is a
 * conflict, and nothing is written, only when the map itself or its image has been changed outside; unless
 * `overwrites`. */
SaveResult map_file_save(MapFile *file, bool overwrites);
/* Renames the map, as one step, and saves it in a new file. The old one stays as it was. */
SaveResult map_file_save_as(MapFile *file, const char *name);

/* Copies in the lists that the map inherits, so that they can be edited. A copy is saved only once it has
 * been. */
void map_file_borrow_lists(MapFile *file);
/* A path in the folder that nothing has yet, in the document's arena. */
const char *map_file_free_path(const MapFile *file, const char *folder, const char *ending);
