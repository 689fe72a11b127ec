#include "content/wad.h"

#include "content/wad_images.h"

#include <ctype.h>
#include <string.h>

enum { HEADER_SIZE = 12, ENTRY_SIZE = 16, SPRITE_NAME_LENGTH = 4 };

typedef enum { SECTION_NONE, SECTION_FLATS, SECTION_SPRITES, SECTION_TEXTURES } Section;

static const char *const MAP_LUMPS[] = {"THINGS",  "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",     "SSECTORS",
                                        "NODES",   "SECTORS",  "REJECT",   "BLOCKMAP", "BEHAVIOR", "SCRIPTS",
                                        "TEXTMAP", "ZNODES",   "DIALOGUE", NULL};

const char *wad_name(Arena *arena, const unsigned char *bytes)
{
    char *name = arena_text(arena, (const char *)bytes, strnlen((const char *)bytes, WAD_NAME_LENGTH));
    for (char *letter = name; *letter; letter++)
        *letter = isprint((unsigned char)*letter) ? (char)toupper((unsigned char)*letter) : '?';
    return name;
}

int wad_list_find(const WadList *list, const char *name)
{
    int place = names_find(&list->by_name, name);
    return place == NONE ? NONE : list->entries.items[place].index;
}

void wad_list_add(WadList *list, const char *name, int index)
{
    names_set(&list->by_name, name, list->entries.count);
    array_push(&list->entries, (WadEntry){name, index});
}

/* A newcomer with a known name takes the old one's place in the order. */
static void merge_into(WadList *list, const char *name, int index)
{
    int place = names_find(&list->by_name, name);
    if (place == NONE)
        wad_list_add(list, name, index);
    else
        list->entries.items[place].index = index;
}

static void add_rotations(Wads *wads, const char *name, const char *view, int lump, bool is_mirrored)
{
    for (int rotation = '1'; rotation < '1' + SPRITE_ROTATIONS; rotation++) {
        if (view[1] != '0' && view[1] != rotation) continue;
        char key[] = {name[0], name[1], name[2], name[3], view[0], (char)rotation};
        names_set(&wads->rotations, arena_text(&wads->arena, key, sizeof key), lump * 2 + is_mirrored);
    }
}

static void add_sprite(Wads *wads, const char *name, int lump)
{
    size_t length = strlen(name);
    if (length >= SPRITE_NAME_LENGTH + 2) add_rotations(wads, name, name + SPRITE_NAME_LENGTH, lump, false);
    if (length == WAD_NAME_LENGTH) add_rotations(wads, name, name + SPRITE_NAME_LENGTH + 2, lump, true);
}

SpriteView wads_sprite(const Wads *wads, const char *sprite, char frame, int rotation)
{
    if (strnlen(sprite, SPRITE_NAME_LENGTH) < SPRITE_NAME_LENGTH) return (SpriteView){0};
    const char key[] = {sprite[0], sprite[1], sprite[2], sprite[3], frame, (char)('0' + rotation), '\0'};
    int found = names_find(&wads->rotations, key);
    return found == NONE ? (SpriteView){0} : (SpriteView){wads->lumps.items[found / 2].name, found % 2};
}

static Section section_after(const char *name, Section section)
{
    static const char *const starts[] = {"F_START", "FF_START", "S_START", "SS_START", "TX_START", NULL};
    static const char *const ends[] = {"F_END", "FF_END", "S_END", "SS_END", "TX_END", NULL};
    if (!strchr(name, '_')) return section;
    if (name_index(name, starts) != NONE) return (Section)(SECTION_FLATS + name_index(name, starts) / 2);
    return name_index(name, ends) != NONE ? SECTION_NONE : section;
}

static bool is_map_lump(const char *name)
{
    return name_index(name, MAP_LUMPS) != NONE;
}

static void index_lumps(Wads *wads, int first)
{
    Section section = SECTION_NONE;
    for (int i = first; i < wads->lumps.count; i++) {
        const Lump *lump = &wads->lumps.items[i];
        section = section_after(lump->name, section);
        if (section == SECTION_NONE && i + 1 < wads->lumps.count && is_map_lump(lump[1].name) &&
            !is_map_lump(lump->name) &&
            wads_map_lump(wads, i, "LINEDEFS") + wads_map_lump(wads, i, "TEXTMAP") +
                    wads_map_lump(wads, i, "THINGS") !=
                3 * NONE)
            merge_into(&wads->maps, lump->name, i);

        if (section != SECTION_NONE && lump->size == 0) continue;
        if (section == SECTION_FLATS)
            merge_into(&wads->flats, lump->name, i);
        else
            names_set(&wads->by_name, lump->name, i);
        if (section == SECTION_SPRITES) add_sprite(wads, lump->name, i);
        if (section == SECTION_TEXTURES) wad_add_plain_texture(wads, lump->name);
    }
}

int wads_map_lump(const Wads *wads, int marker, const char *name)
{
    const Lump *lumps = wads->lumps.items;
    for (int i = marker + 1;
         i < wads->lumps.count && lumps[i].file == lumps[marker].file && is_map_lump(lumps[i].name); i++)
        if (strcmp(lumps[i].name, name) == 0) return i;
    return NONE;
}

static bool read_at(const WadFile *file, int offset, int size, Bytes *bytes)
{
    array_reserve(bytes, size + 1);
    bytes->count = 0;
    if (file->stream && fseek(file->stream, offset, SEEK_SET) == 0)
        bytes->count = (int)fread(bytes->items, 1, (size_t)size, file->stream);
    else if (!file->stream && size <= file->whole.count - offset)
        bytes_append(bytes, file->whole.items + offset, (size_t)size);
    bytes->items[bytes->count] = 0;
    return bytes->count == size;
}

static long size_of(const WadFile *file)
{
    if (!file->stream) return file->whole.count;
    return fseek(file->stream, 0, SEEK_END) == 0 ? ftell(file->stream) : 0;
}

static bool add_lumps(Wads *wads, const Bytes *directory, long file_size)
{
    for (const unsigned char *entry = directory->items; entry < directory->items + directory->count;
         entry += ENTRY_SIZE) {
        Lump lump = {wad_name(&wads->arena, entry + 8), wads->files.count - 1, wad_i32(entry),
                     wad_i32(entry + 4)};
        if (lump.size == 0) lump.offset = 0;
        if (lump.offset < 0 || lump.size < 0 || lump.size > file_size - lump.offset) {
            diag_error(wads->diag, (Origin){array_last(&wads->files)->shown, 0},
                       "the lump %s runs past the end of the file, which is cut short or damaged", lump.name);
            return false;
        }
        array_push(&wads->lumps, lump);
    }
    return true;
}

static bool read_directory(Wads *wads, WadFile *file, Bytes *bytes)
{
    Origin origin = {file->shown, 0};
    long size = size_of(file);
    if (!read_at(file, 0, HEADER_SIZE, bytes) ||
        (memcmp(bytes->items, "IWAD", 4) != 0 && memcmp(bytes->items, "PWAD", 4) != 0)) {
        diag_error(wads->diag, origin, "it is not a WAD: it does not start with IWAD or PWAD");
        return false;
    }
    if (size > WAD_SIZE_LIMIT) {
        diag_error(wads->diag, origin, "larger than the limit of 1 GB for a WAD");
        return false;
    }
    file->is_base = bytes->items[0] == 'I';
    int count = wad_i32(bytes->items + 4), offset = wad_i32(bytes->items + 8);
    if (count < 0 || offset < 0 || count > (size - offset) / ENTRY_SIZE ||
        !read_at(file, offset, count * ENTRY_SIZE, bytes)) {
        diag_error(wads->diag, origin,
                   "the directory of %d lumps runs past the end of the file, which is cut short or damaged",
                   count);
        return false;
    }
    return add_lumps(wads, bytes, size);
}

bool wads_add(Wads *wads, WadFile file)
{
    file.shown = arena_text(&wads->arena, file.shown, strlen(file.shown));
    array_push(&wads->files, file);
    int first = wads->lumps.count;
    Bytes bytes = {0};
    bool is_sound = read_directory(wads, array_last(&wads->files), &bytes);
    array_free(&bytes);
    if (!is_sound) {
        wads->lumps.count = first;
        return false;
    }
    index_lumps(wads, first);
    wad_read_image_tables(wads, first);
    return true;
}

bool wads_read(const Wads *wads, int lump, Bytes *bytes)
{
    const Lump *entry = &wads->lumps.items[lump];
    if (read_at(&wads->files.items[entry->file], entry->offset, entry->size, bytes)) return true;
    diag_error(wads->diag, wads_origin(wads, lump), "cannot read the lump %s", entry->name);
    return false;
}

Origin wads_origin(const Wads *wads, int lump)
{
    return (Origin){wads->files.items[wads->lumps.items[lump].file].shown, 0};
}

static void free_list(WadList *list)
{
    array_free(&list->entries);
    names_free(&list->by_name);
}

void wads_free(Wads *wads)
{
    array_each (WadFile, file, &wads->files) {
        if (file->stream) fclose(file->stream);
        array_free(&file->whole);
    }
    array_free(&wads->files);
    array_free(&wads->lumps);
    names_free(&wads->by_name);
    names_free(&wads->rotations);
    free_list(&wads->flats);
    free_list(&wads->maps);
    free_list(&wads->textures);
    array_free(&wads->composites);
    array_free(&wads->parts);
    array_free(&wads->patch_names);
    arena_free(&wads->arena);
    *wads = (Wads){.diag = wads->diag};
}
