#include "content/content.h"

#include "content/wad_files.h"
#include "content/wad_images.h"
#include "content/wad_sounds.h"

#include <physfs.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *location; /* as the user gave it */
    const char *source;   /* the same, as PhysicsFS knows it */
    const char *mount;    /* where PhysicsFS has it */
    const char *root;     /* the folder of the game, at or under `mount` */
} Layer;

typedef struct {
    const char *folder;
    char **entries;
} Listing;

struct Content {
    ARRAY(Layer) layers;
    Wads wads;
    ContentFiles found; /* every answer that content_find has given */
    NameTable found_by_path;
    ARRAY(Listing) listings; /* each costs two system calls an entry, so it is made once */
    Diagnostics *diag;
    Arena arena;
    Content *older;
};

/* PhysicsFS has one tree for the whole program, which the open stacks share. */
static Content *newest;
static int mounts_made;

static const char *last_fault(void)
{
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

Content *content_open(Diagnostics *diag)
{
    Content *content = memory_new(1, sizeof *content);
    content->diag = content->wads.diag = diag;
    if (!newest && !PHYSFS_init(NULL))
        diag_error(diag, COMMAND_LINE, "cannot start reading content: %s", last_fault());
    content->older = newest;
    newest = content;
    return content;
}

static bool is_in_use(const char *source)
{
    for (const Content *content = newest; content; content = content->older)
        array_each (const Layer, layer, &content->layers)
            if (strcmp(layer->source, source) == 0) return true;
    return false;
}

void content_close(Content *content)
{
    if (!content) return;
    Content **link = &newest;
    while (*link != content) link = &(*link)->older;
    *link = content->older;
    array_each (const Layer, layer, &content->layers)
        if (!is_in_use(layer->source)) PHYSFS_unmount(layer->source);
    array_each (const Listing, listing, &content->listings) PHYSFS_freeList(listing->entries);
    array_free(&content->listings);
    if (!newest) PHYSFS_deinit();
    wads_free(&content->wads);
    array_free(&content->layers);
    array_free(&content->found);
    names_free(&content->found_by_path);
    arena_free(&content->arena);
    free(content);
}

Diagnostics *content_diagnostics(const Content *content)
{
    return content->diag;
}

int content_layer_count(const Content *content)
{
    return content->layers.count;
}

/* May be NULL. */
static char **entries_of(Content *content, const char *folder)
{
    array_each (const Listing, listing, &content->listings)
        if (strcmp(listing->folder, folder) == 0) return listing->entries;
    array_push(&content->listings, (Listing){folder, PHYSFS_enumerateFiles(folder)});
    return array_last(&content->listings)->entries;
}

/* The entry of `folder` that has this name, in whatever case, or NULL. */
static const char *find_entry(Content *content, const char *folder, const char *name)
{
    const char *path = arena_format(&content->arena, "%s/%s", folder, name);
    if (PHYSFS_exists(path)) return path;

    for (char **entry = entries_of(content, folder); entry && *entry; entry++)
        if (PHYSFS_utf8stricmp(*entry, name) == 0)
            return arena_format(&content->arena, "%s/%s", folder, *entry);
    return NULL;
}

static const char *find_game_folder(Content *content, const char *folder, int depth)
{
    if (find_entry(content, folder, "Definitions")) return folder;
    const char *found = NULL;
    char **entries = depth > 0 ? PHYSFS_enumerateFiles(folder) : NULL;
    for (char **entry = entries; entry && *entry && !found; entry++)
        if (strcmp(*entry, "__MACOSX") != 0)
            found =
                find_game_folder(content, arena_format(&content->arena, "%s/%s", folder, *entry), depth - 1);
    PHYSFS_freeList(entries);
    return found;
}

bool content_add(Content *content, const char *location)
{
    const char *mount = arena_format(&content->arena, "%d", mounts_made++);
    if (!PHYSFS_mount(location, mount, true)) {
        diag_error(content->diag, (Origin){location, 0}, "cannot open it as a folder or a zip: %s",
                   last_fault());
        return false;
    }
    /* PhysicsFS leaves a location that it already has where it was. */
    const char *actual = PHYSFS_getMountPoint(location);
    mount = arena_text(&content->arena, actual, strcspn(actual, "/"));

    const char *root = find_game_folder(content, mount, 2);
    if (!root) root = find_entry(content, mount, "Data");
    size_t length = strlen(location);
    while (length > 1 && location[length - 1] == '/') length--;
    array_push(&content->layers,
               (Layer){arena_text(&content->arena, location, length),
                       arena_text(&content->arena, location, strlen(location)), mount, root ? root : mount});
    content->found.count = 0;
    names_free(&content->found_by_path);
    return true;
}

bool content_add_wads(Content *content, const char *const *paths, int count)
{
    return wad_files_open(&content->wads, paths, count);
}

const Wads *content_wads(const Content *content)
{
    return &content->wads;
}

static ContentFile find_lump(Content *content, const char *path)
{
    if (!wad_has_path(&content->wads, path)) return (ContentFile){0};
    int lump = names_find(&content->wads.by_name, path + strlen(WAD_PREFIX));
    const char *file = lump == NONE ? "wad" : wads_origin(&content->wads, lump).file;
    const char *kept = arena_text(&content->arena, path, strlen(path)), *name = kept + strlen(WAD_PREFIX);
    return (ContentFile){name, arena_format(&content->arena, "%s/%s", file, name), kept};
}

static bool read_lump(Content *content, ContentFile file, Bytes *bytes)
{
    int lump = names_find(&content->wads.by_name, file.name);
    if (lump == NONE || !wads_read(&content->wads, lump, bytes)) return false;
    if (wad_sound_convert(bytes)) return true;
    diag_warning(content->diag, wads_origin(&content->wads, lump), "the sound %s is damaged", file.name);
    return false;
}

static ContentFile file_at(Content *content, const Layer *layer, const char *mounted)
{
    const char *shown =
        arena_format(&content->arena, "%s%s", layer->location, mounted + strlen(layer->mount));
    return (ContentFile){strrchr(shown, '/') ? strrchr(shown, '/') + 1 : shown, shown, mounted};
}

const char *content_layer_folder(Content *content, int layer)
{
    return file_at(content, &content->layers.items[layer], content->layers.items[layer].root).shown;
}

static const char *follow(Content *content, const Layer *layer, const char *path)
{
    const char *mounted = layer->root;
    for (bool is_first = true; mounted && *path; path += strspn(path, "/\\")) {
        const char *name = arena_text(&content->arena, path, strcspn(path, "/\\"));
        path += strlen(name);
        if (!*name || strcmp(name, ".") == 0) continue;
        if (!is_first || !name_equals(name, "Data")) mounted = find_entry(content, mounted, name);
        is_first = false;
    }
    return mounted;
}

ContentFile content_find_in_layer(Content *content, int layer, const char *path)
{
    const char *mounted = follow(content, &content->layers.items[layer], path);
    PHYSFS_Stat status;
    if (!mounted || !PHYSFS_stat(mounted, &status) || status.filetype != PHYSFS_FILETYPE_REGULAR)
        return (ContentFile){0};
    return file_at(content, &content->layers.items[layer], mounted);
}

ContentFile content_find(Content *content, const char *path)
{
    int known = names_find(&content->found_by_path, path);
    if (known != NONE) return content->found.items[known];

    bool is_lump = name_starts_with(path, WAD_PREFIX);
    ContentFile file = is_lump ? find_lump(content, path) : (ContentFile){0};
    for (int layer = content->layers.count - 1; layer >= 0 && !file.mounted && !is_lump; layer--)
        file = content_find_in_layer(content, layer, path);
    names_set(&content->found_by_path, arena_text(&content->arena, path, strlen(path)), content->found.count);
    array_push(&content->found, file);
    return file;
}

static int compare_names(const void *a, const void *b)
{
    const char *first = ((const ContentFile *)a)->name, *second = ((const ContentFile *)b)->name;
    int order = strcasecmp(first, second);
    return order != 0 ? order : strcmp(first, second);
}

ContentFiles content_list(Content *content, int layer, const char *folder)
{
    ContentFiles files = {0};
    const Layer *source = &content->layers.items[layer];
    const char *mounted = follow(content, source, folder);
    char **entries = mounted ? PHYSFS_enumerateFiles(mounted) : NULL;
    for (char **entry = entries; entry && *entry; entry++)
        if (**entry != '.')
            array_push(&files,
                       file_at(content, source, arena_format(&content->arena, "%s/%s", mounted, *entry)));
    PHYSFS_freeList(entries);
    array_sort(&files, compare_names);
    return files;
}

const char *content_hint(Content *content, const char *missing_path)
{
    if (!diag_wants_hints(content->diag)) return "";
    const char *name = missing_path + strlen(missing_path);
    while (name > missing_path && !strchr("/\\", name[-1])) name--;
    const char *folder = arena_text(&content->arena, missing_path, (size_t)(name - missing_path));

    Spelling spelling = {.typed = name};
    for (int layer = 0; layer < content->layers.count; layer++) {
        ContentFiles files = content_list(content, layer, folder);
        array_each (const ContentFile, file, &files) spelling_consider(&spelling, file->name);
        array_free(&files);
    }
    return arena_format(&content->arena, "%s", spelling_hint(&spelling));
}

bool content_read(Content *content, ContentFile file, int size_limit, Bytes *bytes)
{
    if (name_starts_with(file.mounted, WAD_PREFIX)) return read_lump(content, file, bytes);
    PHYSFS_File *stream = PHYSFS_openRead(file.mounted);
    PHYSFS_sint64 size = stream ? PHYSFS_fileLength(stream) : -1;
    bool complete = false;
    if (size >= 0 && size <= size_limit) {
        array_resize(bytes, (int)size);
        complete = PHYSFS_readBytes(stream, bytes->items, (PHYSFS_uint64)size) == size;
    }
    if (size > size_limit)
        diag_error(content->diag, (Origin){file.shown, 0}, "larger than the limit of %d MB",
                   size_limit >> 20);
    else if (!complete)
        diag_error(content->diag, (Origin){file.shown, 0}, "cannot read it: %s", last_fault());
    if (stream) PHYSFS_close(stream);
    return complete;
}
