#include "content/wad_files.h"

#include "base/file.h"

#include "content/wad_folders.h"

#include <ctype.h>
#include <errno.h>
#include <physfs.h>
#include <string.h>
#include <unistd.h>

enum { DEEPEST_FOLDER = 4 };
static const char ZIP_MOUNT[] = "wads";

static bool is_patch_name(const char *name)
{
    return name_ends_with(name, ".deh") || name_ends_with(name, ".bex");
}

static bool add_file(Wads *wads, const char *path, bool is_implied)
{
    WadFile file = {path, fopen(path, "rb"), .is_implied = is_implied};
    if (!file.stream) {
        diag_error(wads->diag, (Origin){path, 0}, "cannot read it: %s", strerror(errno));
        return false;
    }
    static const char *const endings[] = {"deh", "DEH", "bex", "BEX"};
    int stem = (int)(strrchr(path, '.') ? (size_t)(strrchr(path, '.') - path) : strlen(path));
    for (int i = 0; i < COUNT_OF(endings); i++)
        file.has_patch |= access(arena_format(&wads->arena, "%.*s.%s", stem, path, endings[i]), F_OK) == 0;
    return wads_add(wads, file);
}

static bool add_zipped(Wads *wads, const char *zip, const char *mounted, bool has_patch)
{
    WadFile file = {arena_format(&wads->arena, "%s%s", zip, mounted + strlen(ZIP_MOUNT)),
                    .has_patch = has_patch};
    PHYSFS_File *stream = PHYSFS_openRead(mounted);
    PHYSFS_sint64 size = stream ? PHYSFS_fileLength(stream) : 0;
    bool is_unpacked = false;
    if (size > 0 && size <= WAD_SIZE_LIMIT) {
        array_resize(&file.whole, (int)size);
        is_unpacked = PHYSFS_readBytes(stream, file.whole.items, (PHYSFS_uint64)size) == size;
    }
    if (stream) PHYSFS_close(stream);
    if (is_unpacked) return wads_add(wads, file);
    diag_error(wads->diag, (Origin){file.shown, 0}, "%s",
               size > WAD_SIZE_LIMIT ? "larger than the limit of 1 GB for a WAD" : "cannot unpack it");
    array_free(&file.whole);
    return false;
}

static bool add_zipped_folder(Wads *wads, const char *zip, const char *folder, int depth)
{
    char **entries = PHYSFS_enumerateFiles(folder);
    bool has_patch = false, is_sound = true;
    for (char **entry = entries; entry && *entry; entry++) has_patch |= is_patch_name(*entry);
    for (char **entry = entries; entry && *entry; entry++) {
        const char *mounted = arena_format(&wads->arena, "%s/%s", folder, *entry);
        if (**entry == '.') continue;
        if (name_ends_with(*entry, ".wad"))
            is_sound &= add_zipped(wads, zip, mounted, has_patch);
        else if (depth < DEEPEST_FOLDER)
            is_sound &= add_zipped_folder(wads, zip, mounted, depth + 1);
    }
    PHYSFS_freeList(entries);
    return is_sound;
}

static bool add_zip(Wads *wads, const char *path)
{
    if (!PHYSFS_mount(path, ZIP_MOUNT, true)) {
        diag_error(wads->diag, (Origin){path, 0}, "cannot open it as a zip: %s",
                   PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
        return false;
    }
    /* A zip that is also a mod is already mounted elsewhere, and has to stay so. */
    bool is_ours = name_starts_with(PHYSFS_getMountPoint(path), ZIP_MOUNT);
    int before = wads->files.count;
    bool is_sound = is_ours && add_zipped_folder(wads, path, ZIP_MOUNT, 0);
    if (is_ours) PHYSFS_unmount(path);
    if (!is_ours)
        diag_error(wads->diag, (Origin){path, 0}, "one zip cannot be given both as a mod and as a WAD");
    if (is_sound && wads->files.count == before)
        diag_error(wads->diag, (Origin){path, 0}, "the zip holds no WAD");
    return is_sound && wads->files.count > before;
}

static bool add_named(Wads *wads, const char *const *paths, int count)
{
    bool is_sound = true;
    for (int i = 0; i < count; i++) {
        const char *installed = access(paths[i], F_OK) != 0 && !strchr(paths[i], '/')
                                    ? wad_folders_find(paths[i], &wads->arena)
                                    : NULL;
        const char *path = installed ? installed : paths[i];
        is_sound &= name_ends_with(path, ".zip") || name_ends_with(path, ".pk3")
                        ? add_zip(wads, path)
                        : add_file(wads, path, false);
    }
    return is_sound;
}

static bool is_of_an_episode(const char *map)
{
    return map[0] == 'E' && isdigit((unsigned char)map[1]);
}

bool wad_files_open(Wads *wads, const char *const *paths, int count)
{
    /* What the WADs lack on their own, their base may have: so this first look is a quiet one. */
    Diagnostics *diag = wads->diag, quiet = {0};
    wads->diag = &quiet;
    bool has_base = !add_named(wads, paths, 1);
    array_each (const WadFile, file, &wads->files) has_base |= file->is_base;
    has_base |= names_find(&wads->by_name, "PLAYPAL") != NONE &&
                names_find(&wads->by_name, "STBAR") != NONE && wads_sprite(wads, "PISG", 'A', 1).lump &&
                wads_sprite(wads, "TROO", 'A', 1).lump;
    bool is_whole = has_base && quiet.messages.count == 0;
    if (!has_base) add_named(wads, paths + 1, count - 1);
    bool has_episodes = wads->maps.entries.count > 0 && is_of_an_episode(wads->maps.entries.items[0].name);
    wads->diag = diag;
    diag_free(&quiet);
    if (is_whole) return add_named(wads, paths + 1, count - 1);

    wads_free(wads);
    if (has_base) return add_named(wads, paths, count);
    const char *name = has_episodes ? "freedoom1.wad" : "freedoom2.wad",
               *base = wad_folders_find(name, &wads->arena);
    if (base) return add_file(wads, base, true) && add_named(wads, paths, count);
    diag_error(
        diag, (Origin){paths[0], 0},
        "it needs a base WAD, and %s is not installed; install Freedoom, or give a base first with --wad",
        name);
    return false;
}
