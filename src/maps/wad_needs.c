/* What a map may need that is not supported: scripts, new kinds of actor, MBF21 and slopes. */
#include "maps/wad_level.h"

#include <string.h>

static void tell(Map *map, const WadMap *wad, const char *notice)
{
    array_push(&map->notices, notice);
    diag_warning(wad->wads->diag, wad->origin, "%s: %s", wad->name, notice);
}

/* The lump's text, or "" when there is none. */
static const char *text_of(const WadMap *wad, const char *name, Bytes *bytes)
{
    int lump = names_find(&wad->wads->by_name, name);
    return lump != NONE && wads_read(wad->wads, lump, bytes) ? (const char *)bytes->items : "";
}

static bool has_line_starting(const char *text, const char *const *starts)
{
    for (; *text; text += strcspn(text, "\n"), text += strspn(text, "\n \t"))
        for (const char *const *start = starts; *start; start++)
            if (name_starts_with(text, *start)) return true;
    return false;
}

/* A base WAD's own patch is taken to be cosmetic, as Freedoom's is. */
static const char *patch_text(const WadMap *wad, Bytes *bytes)
{
    int lump = names_find(&wad->wads->by_name, "DEHACKED");
    bool is_of_base = lump != NONE && wad->wads->files.items[wad->wads->lumps.items[lump].file].is_base;
    return is_of_base ? "" : text_of(wad, "DEHACKED", bytes);
}

static bool needs_dehacked(const WadMap *wad, Bytes *bytes)
{
    static const char *const rules[] = {"Thing ", "Frame ", "Pointer ",  "Weapon ",
                                        "Ammo ",  "Misc ",  "[CODEPTR]", NULL};
    array_each (const WadFile, file, &wad->wads->files)
        if (file->has_patch) return true;
    return has_line_starting(patch_text(wad, bytes), rules);
}

static bool needs_mbf21(const WadMap *wad, Bytes *bytes)
{
    enum { NEW_FLAGS = 4096 | 8192, FIRST_NEW_LINE = 1024, LAST_NEW_LINE = 1026 };
    static const char *const signs[] = {"MBF21 Bits", "Doom version = 2021", NULL};
    if (name_starts_with(text_of(wad, "COMPLVL", bytes), "mbf21") ||
        has_line_starting(patch_text(wad, bytes), signs))
        return true;
    if (wad->has_hexen_specials) return false;
    array_each (const WadLine, line, &wad->lines)
        if (line->flags & NEW_FLAGS || (line->special >= FIRST_NEW_LINE && line->special <= LAST_NEW_LINE))
            return true;
    array_each (const WadSector, sector, &wad->sectors)
        if (sector->special & NEW_FLAGS) return true;
    return false;
}

static bool has_hexen_special(const WadMap *wad, int first, int last)
{
    array_each (const WadLine, line, &wad->lines)
        if (wad->has_hexen_specials && line->special >= first && line->special <= last) return true;
    return false;
}

static bool needs_scripts(const WadMap *wad, Bytes *bytes)
{
    enum { FIRST_SCRIPT_LINE = 80, LAST_SCRIPT_LINE = 85, ALWAYS_SCRIPT_LINE = 226 };
    if (names_find(&wad->wads->by_name, "LOADACS") != NONE ||
        has_hexen_special(wad, FIRST_SCRIPT_LINE, LAST_SCRIPT_LINE) ||
        has_hexen_special(wad, ALWAYS_SCRIPT_LINE, ALWAYS_SCRIPT_LINE))
        return true;
    int lump = wads_map_lump(wad->wads, wad->marker, "BEHAVIOR");
    if (lump == NONE || !wads_read(wad->wads, lump, bytes) || bytes->count < 12) return false;
    int directory = wad_i32(bytes->items + 4);
    bool has_directory = bytes->items[3] == 0 && directory >= 8 && directory <= bytes->count - 4;
    if (has_directory && wad_i32(bytes->items + directory) != 0) return true;

    /* The later formats list their scripts in a chunk. */
    for (int at = 0; at + 4 <= bytes->count; at++)
        if (memcmp(bytes->items + at, "SPTR", 4) == 0) return true;
    return false;
}

void wad_needs_report(Map *map, const WadMap *wad, bool has_unknown_things)
{
    enum { SLOPE_LINE = 181 };
    const NameTable *lumps = &wad->wads->by_name;
    Bytes bytes = {0};
    if (needs_scripts(wad, &bytes))
        tell(map, wad,
             "This map uses ACS scripts, which do not run: some doors, events or the exit may not work.");
    if (needs_dehacked(wad, &bytes))
        tell(map, wad, "This WAD changes monsters or weapons with DeHackEd: you get the usual ones.");
    if (has_unknown_things && (names_find(lumps, "DECORATE") != NONE || names_find(lumps, "ZSCRIPT") != NONE))
        tell(map, wad, "This map has DECORATE or ZScript actors, which are left out.");
    if (needs_mbf21(wad, &bytes))
        tell(map, wad, "This map needs MBF21: its new kinds of line, floor and actor have no effect.");
    if (has_hexen_special(wad, SLOPE_LINE, SLOPE_LINE))
        tell(map, wad, "This map has slopes, which are flat here: some places may be out of reach.");
    array_free(&bytes);
}
