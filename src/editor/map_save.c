/* Saving the maps of map_file.h. */
#include "editor/map_file.h"

#include "base/file.h"
#include "editor/edits.h"
#include "editor/markup.h"
#include "editor/side_file.h"

#include <ctype.h>
#include <xxhash.h>

enum { LONGEST_STEM = 48 };

/* A name may be any text, of which only what is safe on every system goes into a path. */
const char *map_file_free_path(const MapFile *file, const char *folder, const char *ending)
{
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "COM", "LPT", NULL};
    Arena *arena = &file->sketch.document->arena;
    char stem[LONGEST_STEM + 1] = "", start[4];
    int length = 0;
    for (const char *at = map_file_name(file); *at && length < LONGEST_STEM; at++)
        if (*at > 0 && (isalnum(*at) || *at == '_')) stem[length++] = *at;
    snprintf(start, sizeof start, "%.3s", stem);
    bool needs_prefix = length == 0 || (name_index(start, devices) != NONE &&
                                        (length == 3 || (length == 4 && isdigit(stem[3]))));

    FileNames taken = file_list(folder, arena);
    array_push(&taken, NULL);
    const char *name = arena_format(arena, "%s%s%s", needs_prefix ? "Map" : "", stem, ending);
    for (int number = 2; name_index(name, taken.items) != NONE; number++)
        name = arena_format(arena, "%s%s-%d%s", needs_prefix ? "Map" : "", stem, number, ending);
    array_free(&taken);
    return arena_format(arena, "%s/%s", folder, name);
}

static uint64_t hash_of(const Bytes *bytes)
{
    return XXH3_64bits(bytes->items, (size_t)bytes->count);
}

static uint64_t hash_of_file(const char *path)
{
    Bytes bytes = {0};
    Diagnostics unheard = {0};
    file_read(path, XML_SIZE_LIMIT, &bytes, &unheard);
    uint64_t hash = hash_of(&bytes);
    diag_free(&unheard);
    array_free(&bytes);
    return hash;
}

bool map_file_has_written(const MapFile *file, const char *path)
{
    uint64_t hash = hash_of_file(path);
    bool is_own = hash == file->file_hash;
    for (int i = 0; i < MAP_LAYER_LIMIT; i++) is_own |= hash == file->images[i].file_hash;
    return is_own;
}

typedef struct {
    MapFile *file;
    Image images[MAP_LAYER_LIMIT]; /* those that have changed */
    uint64_t pixel_hashes[MAP_LAYER_LIMIT];
    MarkupFile markup;
    bool is_there, is_found, has_written;
    Arena arena;
} Saver;

/* Returns whether any of them has also been changed outside. */
static bool find_changed_images(Saver *saver)
{
    const Document *document = saver->file->sketch.document;
    bool has_conflict = false;
    for (int i = 0; document->form == FORM_IMAGES && i < document->cells.layer_count; i++) {
        const ImageFile *known = &saver->file->images[i];
        Image image = cells_image(&document->cells, i, &saver->arena);
        saver->pixel_hashes[i] = image_hash(&image);
        if (saver->pixel_hashes[i] == known->pixel_hash) continue;
        saver->images[i] = image;
        has_conflict |=
            known->path && file_exists(known->path) && hash_of_file(known->path) != known->file_hash;
    }
    return has_conflict;
}

/* Returns whether the map has been changed outside. A file that has gone is no loss to write again. */
static bool find_element(Saver *saver)
{
    const MapFile *file = saver->file;
    Bytes bytes = {0};
    saver->is_there = file->path && file_exists(file->path);
    saver->is_found = saver->is_there &&
                      file_read(file->path, XML_SIZE_LIMIT, &bytes, &file->sketch.workshop->diag) &&
                      markup_find(&saver->markup, &bytes, file->sketch.replaces);
    array_free(&bytes);
    if (!saver->is_found) return saver->is_there;
    return markup_hash(&saver->markup) != file->text_hash;
}

bool map_file_is_outdated(MapFile *file)
{
    Saver saver = {file};
    bool differs = find_element(&saver) && saver.is_found;
    markup_free(&saver.markup);
    return differs;
}

static Node *node_of_layer(const Document *document, int layer)
{
    for (Node *node = document->root; node; node = node_walk(node, document->root))
        if (node->table && node_is(node, "Layer") && layer-- == 0) return node;
    return document->root;
}

/* The map names its image's file whatever is undone later, since the two were saved together. */
static void name_image(MapFile *file, int layer)
{
    Document *document = file->sketch.document;
    document_set(document, node_of_layer(document, layer), "image", file->images[layer].name);
    document_commit(document, "Name the image");
}

static bool save_image(Saver *saver, int layer)
{
    MapFile *file = saver->file;
    Workshop *workshop = file->sketch.workshop;
    ImageFile *known = &file->images[layer];
    if (saver->images[layer].pixels) {
        const char *folder = known->path ? "" : workshop_make_subfolder(workshop, "Maps", &saver->arena);
        const char *path = known->path || !folder ? known->path : map_file_free_path(file, folder, ".png");
        if (!path || !image_save_png(&saver->images[layer], path, &workshop->diag)) return false;
        const char *name = known->path
                               ? known->name
                               : arena_format(&file->sketch.document->arena, "%s%s",
                                              name_ends_with(workshop->folder, "/Data") ? "Data/" : "",
                                              path + strlen(workshop->folder) + 1);
        *known = (ImageFile){path, hash_of_file(path), saver->pixel_hashes[layer], name};
        saver->has_written = true;
    }
    if (known->name) name_image(file, layer);
    return true;
}

/* A file in which the map can no longer be found is left as it is, and the map gets a new one. */
static bool save_element(Saver *saver)
{
    MapFile *file = saver->file;
    Bytes element = {0}, bytes = {0};
    cells_write_rows(file->sketch.document);
    markup_write(file->sketch.document->root, &element);
    const char *path = file->path;
    if (saver->is_found) {
        markup_splice(&saver->markup, &element, &bytes);
    } else {
        const char *folder = workshop_make_subfolder(file->sketch.workshop, "Definitions", &saver->arena);
        path = !folder ? NULL : path && !saver->is_there ? path : map_file_free_path(file, folder, ".xml");
        const char *newline = file->sketch.document->newline;
        bytes_printf(&bytes, "<Definitions>%.*s%s</Definitions>%s", element.count, element.items, newline,
                     newline);
    }
    bool is_same = saver->is_found && hash_of(&bytes) == hash_of_file(path);
    bool is_saved = is_same || (path && file_write(path, &bytes, &file->sketch.workshop->diag));
    saver->has_written |= !is_same;
    if (is_saved) {
        MarkupFile written;
        markup_find(&written, &bytes, map_file_name(file));
        file->text_hash = markup_hash(&written);
        file->path = path;
        file->file_hash = hash_of(&bytes);
        file->sketch.replaces = map_file_name(file);
        markup_free(&written);
    }
    array_free(&element);
    array_free(&bytes);
    return is_saved;
}

/* Undoing a Save As brings back the name of the map that was left behind. */
static void keep_chosen_name(MapFile *file)
{
    Document *document = file->sketch.document;
    if (!file->name_left_behind || strcmp(map_file_name(file), file->name_left_behind) != 0) return;
    document_set(document, document->root, "name", file->chosen_name);
    document_commit(document, "Rename");
}

static bool is_name_taken(const MapFile *file)
{
    const char *name = map_file_name(file);
    const WrittenDef *other = workshop_find_map(file->sketch.workshop, name, NULL);
    if (!other || (file->sketch.replaces && name_equals(name, file->sketch.replaces)) ||
        (file->path && strcmp(other->element->origin.file, file->path) == 0))
        return false;
    diag_error(&file->sketch.workshop->diag, COMMAND_LINE, "there is already a map named '%s'", name);
    return true;
}

SaveResult map_file_save(MapFile *file, bool overwrites)
{
    const Document *document = file->sketch.document;
    if (!map_file_has_changes(file) && file->path && file_exists(file->path)) return SAVE_NEEDLESS;
    workshop_listen(file->sketch.workshop);
    keep_chosen_name(file);
    if (is_name_taken(file)) return SAVE_FAILED;
    Saver saver = {file};
    bool has_conflict = find_changed_images(&saver);
    has_conflict |= find_element(&saver);
    /* A second file for the map would be hidden by the first, once that is mended. */
    bool is_broken = saver.is_there && !saver.is_found && !saver.markup.is_well_formed;
    if (is_broken)
        diag_error(&file->sketch.workshop->diag, (Origin){file->path},
                   "it is not well-formed XML now: mend it, or use Save as");
    bool is_saved = !is_broken && (overwrites || !has_conflict);
    for (int i = 0; is_saved && document->form == FORM_IMAGES && i < document->cells.layer_count; i++)
        is_saved = save_image(&saver, i);
    is_saved = is_saved && save_element(&saver);
    markup_free(&saver.markup);
    arena_free(&saver.arena);
    if (!is_saved) return has_conflict && !overwrites && !is_broken ? SAVE_CONFLICT : SAVE_FAILED;
    file->saved_revision = document->root->revision;
    side_file_discard(file);
    sketch_update(&file->sketch);
    return saver.has_written ? SAVE_DONE : SAVE_NEEDLESS;
}

SaveResult map_file_save_as(MapFile *file, const char *name)
{
    Sketch *sketch = &file->sketch;
    const char *replaced = sketch->replaces, *old_name = map_file_name(file);
    sketch->replaces = NULL;
    if (edit_set(sketch, sketch->document->root, "name", name)) {
        sketch->replaces = replaced;
        return SAVE_FAILED;
    }
    document_commit(sketch->document, "Rename");
    file->name_left_behind = old_name;
    file->chosen_name = map_file_name(file);
    file->path = NULL;
    memset(file->images, 0, sizeof file->images);
    return map_file_save(file, false);
}
