#include "content/content.h"

#include "base/file.h"
#include "content/tree.h"
#include "content/wad_files.h"
#include "content/wad_images.h"
#include "content/wad_sounds.h"

#include <physfs.h>
#include <string.h>

typedef struct {
    const char *location; /* as the user gave it */
    const char *source;   /* the same, as PhysicsFS knows it */
    Entry *top;
    Entry *game; /* the folder that paths start from, at or under `top` */
} Layer;

struct Content {
    ARRAY(Layer) layers;
    Wads wads;
    ContentFiles found; /* every answer that content_find has given */
    NameTable found_by_path;
    Diagnostics *diag;
    Arena arena;
    Content *older;
};

#define LINK_FAULT "it is a link, and links are not followed"

/* PhysicsFS has one tree for the whole program, which the open stacks share. */
static Content *newest;
static int mounts_made;

Content *content_open(Diagnostics *diag)
{
    Content *content = memory_new(1, sizeof *content);
    content->diag = content->wads.diag = diag;
    if (!newest && !PHYSFS_init(NULL))
        diag_error(diag, COMMAND_LINE, "cannot start reading content: %s", tree_fault());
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

static Entry *find_game_folder(Entry *folder, int depth, Arena *arena)
{
    if (tree_find(folder, "Definitions", arena)) return folder;
    Entry *found = NULL;
    array_each (Entry, child, &folder->children)
        if (!found && depth > 0 && strcmp(child->name, "__MACOSX") != 0)
            found = find_game_folder(child, depth - 1, arena);
    return found;
}

bool content_add_plain(Content *content, const char *location)
{
    Arena *arena = &content->arena;
    if (!PHYSFS_mount(location, arena_format(arena, "%d", mounts_made++), true)) {
        diag_error(content->diag, (Origin){location, 0}, "cannot open it as a folder or a zip: %s",
                   tree_fault());
        return false;
    }
    /* PhysicsFS leaves a location that it already has where it was. */
    const char *mount = PHYSFS_getMountPoint(location);
    Entry *top = arena_new(arena, Entry, 1);
    *top = (Entry){arena_text(arena, mount, strcspn(mount, "/")), .kind = ENTRY_FOLDER};

    size_t length = strlen(location);
    while (length > 1 && location[length - 1] == '/') length--;
    array_push(&content->layers,
               (Layer){arena_text(arena, location, length), arena_copy(arena, location), top, top});
    content->found.count = 0;
    names_free(&content->found_by_path);
    return true;
}

bool content_add(Content *content, const char *location)
{
    /* PhysicsFS would open it as an archive, in which nothing would then be found. */
    if (name_ends_with(location, ".wad")) {
        diag_error(content->diag, (Origin){location, 0}, "a WAD is neither a folder nor a zip: use --wad");
        return false;
    }
    if (!content_add_plain(content, location)) return false;
    Layer *layer = array_last(&content->layers);
    Entry *game = find_game_folder(layer->top, 2, &content->arena);
    if (!game) game = tree_find(layer->top, "Data", &content->arena);
    if (game) layer->game = game;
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
    const char *kept = arena_copy(&content->arena, path), *name = kept + strlen(WAD_PREFIX);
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

static ContentFile file_of(Content *content, int layer, const Entry *entry)
{
    const Layer *source = &content->layers.items[layer];
    const char *shown = arena_format(&content->arena, "%s%s", source->location,
                                     entry->mounted + strlen(source->top->mounted));
    return (ContentFile){entry->name, shown, entry->mounted};
}

const char *content_layer_folder(Content *content, int layer)
{
    return file_of(content, layer, content->layers.items[layer].game).shown;
}

/* NULL when there is nothing at the path. */
static Entry *follow(Content *content, int layer, const char *path)
{
    Entry *entry = content->layers.items[layer].game;
    for (bool is_first = true; entry && *path && tree_kind(entry) != ENTRY_LINK;
         path += strspn(path, "/\\")) {
        const char *name = arena_text(&content->arena, path, strcspn(path, "/\\"));
        path += strlen(name);
        if (!*name || strcmp(name, ".") == 0) continue;
        if (!is_first || !name_equals(name, "Data")) entry = tree_find(entry, name, &content->arena);
        is_first = false;
    }
    if (!entry || tree_kind(entry) != ENTRY_LINK) return entry;
    diag_warning(content->diag, (Origin){file_of(content, layer, entry).shown, 0}, LINK_FAULT);
    return NULL;
}

ContentFile content_find_in_layer(Content *content, int layer, const char *path)
{
    Entry *entry = follow(content, layer, path);
    return entry && tree_kind(entry) == ENTRY_FILE ? file_of(content, layer, entry) : (ContentFile){0};
}

ContentFile content_find(Content *content, const char *path)
{
    int known = names_find(&content->found_by_path, path);
    if (known != NONE) return content->found.items[known];

    bool is_lump = name_starts_with(path, WAD_PREFIX);
    ContentFile file = is_lump ? find_lump(content, path) : (ContentFile){0};
    for (int layer = content->layers.count - 1; layer >= 0 && !file.mounted && !is_lump; layer--)
        file = content_find_in_layer(content, layer, path);
    names_set(&content->found_by_path, arena_copy(&content->arena, path), content->found.count);
    array_push(&content->found, file);
    return file;
}

/* One with no children when there is no such folder. */
static Entry listing_of(Content *content, int layer, const char *path)
{
    Entry *folder = follow(content, layer, path);
    if (!folder) return (Entry){0};
    tree_list(folder, &content->arena);
    return *folder;
}

ContentFiles content_list(Content *content, int layer, const char *folder)
{
    ContentFiles files = {0};
    Entry listing = listing_of(content, layer, folder);
    array_each (const Entry, entry, &listing.children)
        if (*entry->name != '.') array_push(&files, file_of(content, layer, entry));
    return files;
}

const char *content_hint(Content *content, const char *missing_path)
{
    if (!diag_wants_hints(content->diag)) return "";
    const char *name = file_name(missing_path);
    const char *folder = arena_text(&content->arena, missing_path, (size_t)(name - missing_path));

    Spelling spelling = {.typed = name};
    for (int layer = 0; layer < content->layers.count; layer++) {
        Entry listing = listing_of(content, layer, folder);
        array_each (const Entry, entry, &listing.children)
            if (*entry->name != '.' && !name_equals(entry->name, name))
                spelling_consider(&spelling, entry->name);
    }
    return arena_copy(&content->arena, spelling_hint(&spelling));
}

static bool read_file(ContentFile file, int size_limit, Bytes *bytes, Diagnostics *diag)
{
    PHYSFS_File *stream = PHYSFS_openRead(file.mounted);
    PHYSFS_sint64 size = stream ? PHYSFS_fileLength(stream) : -1;
    bool complete = false;
    if (size >= 0 && size <= size_limit) {
        array_resize(bytes, (int)size);
        complete = PHYSFS_readBytes(stream, bytes->items, (PHYSFS_uint64)size) == size;
    }
    if (size > size_limit)
        diag_error(diag, (Origin){file.shown, 0}, "larger than the limit of %d MB", size_limit >> 20);
    else if (!complete)
        diag_error(diag, (Origin){file.shown, 0}, "cannot read it: %s", tree_fault());
    if (stream) PHYSFS_close(stream);
    return complete;
}

bool content_read(Content *content, ContentFile file, int size_limit, Bytes *bytes)
{
    if (name_starts_with(file.mounted, WAD_PREFIX)) return read_lump(content, file, bytes);
    /* Opening a pipe would wait for ever. */
    EntryKind kind = tree_kind(&(Entry){file.mounted});
    if (kind == ENTRY_FILE) return read_file(file, size_limit, bytes, content->diag);
    diag_error(content->diag, (Origin){file.shown, 0},
               kind == ENTRY_LINK ? LINK_FAULT
                                  : "cannot read it: it is no plain file, or its name holds : or \\");
    return false;
}

const XmlElement *content_read_xml(Content *content, ContentFile file, Arena *arena)
{
    Bytes bytes = {0};
    const XmlElement *root = file.mounted && content_read(content, file, XML_SIZE_LIMIT, &bytes)
                                 ? xml_parse(&bytes, file.shown, arena, content->diag)
                                 : NULL;
    array_free(&bytes);
    return root;
}
