/* WADs, and the two kinds of lump that are languages of their own. */
#include "content/wad_images.h"
#include "content/wad_sounds.h"
#include "mutate.h"
#include "rig.h"
#include "targets.h"

enum { MOST_LOADED = 32 };

static Library doom;
static Wads first_wads; /* whose names the definitions have borrowed */

static void close_doom(void)
{
    library_close(&doom);
    wads_free(&first_wads);
}

/* With no game, Doom's is used. */
static bool open_library(Library *library, const char *game, Span wad)
{
    static const char *path;
    if (!path) path = scratch_path(rig_home(), "input.wad");
    require(file_write(path, &(Bytes){(unsigned char *)wad.items, wad.count}, rig_diagnostics()));
    return library_open(library, &(Sources){rig_home()->folder, game, .wads = {&path, 1}}, rig_diagnostics());
}

/* Reading Doom's definitions takes far longer than the rest, so they are read once, and the WAD is swapped.
 */
static bool swap_in(Span wad)
{
    if (!doom.defs) {
        Bytes first = wad_of((NamedLump[]){{"MAP01"}, {"TEXTMAP"}}, 2);
        require(open_library(&doom, NULL, span_of(&first)));
        first_wads = *content_wads(doom.content);
        *(Wads *)content_wads(doom.content) = (Wads){rig_diagnostics()};
        atexit(close_doom);
        array_free(&first);
    }
    Wads *wads = (Wads *)content_wads(doom.content);
    wads_free(wads);
    WadFile file = {"input.wad", .whole = rig_copy(wad)};
    file.stream = fmemopen(file.whole.items, (size_t)wad.count, "rb");
    return wads_add(wads, file);
}

static bool play_first_map(const Library *library)
{
    const Wads *wads = content_wads(library->content);
    int index = defs_find(library->defs, DEF_MAP, "MAP01");
    if (wads->maps.entries.count == 0 || index == NONE) return false;
    return rig_play_map(library, (Setup){0}, &library->defs->maps.items[index]);
}

static void load_image(const Wads *wads, const char *prefix, const char *name)
{
    char path[32];
    snprintf(path, sizeof path, "%s%s", prefix, name);
    Image image = wad_load_image(wads, path);
    image_free(&image);
}

static void load_images(const Wads *wads)
{
    for (int i = 0; i < int_min(wads->textures.entries.count, MOST_LOADED); i++)
        load_image(wads, WAD_TEXTURE_PREFIX, wads->textures.entries.items[i].name);
    for (int i = 0; i < int_min(wads->flats.entries.count, MOST_LOADED); i++)
        load_image(wads, WAD_FLAT_PREFIX, wads->flats.entries.items[i].name);
    for (int i = 0; i < int_min(wads->lumps.count, MOST_LOADED); i++)
        load_image(wads, WAD_PREFIX, wads->lumps.items[i].name);
}

static const char *small_doom(void)
{
    static const char *folder;
    if (folder) return folder;
    scratch_write(
        rig_home(), "small/Definitions/Doom.xml",
        "<Definitions><MapDefinition name='WadMap' isTemplate='true'/>"
        "<ActionDefinition name='Lower' doomLines='S1:23'><Move to='lowestFloor'/></ActionDefinition>"
        "<ActorDefinition name='SpawnPoint' doomType='1'/>"
        "<ActorDefinition name='DoomImp' extends='Demon' doomType='3001'><Visuals sprite='TROO'>"
        "<AnimationGroup name='Walk' frames='AB6'/></Visuals></ActorDefinition></Definitions>");
    return folder = scratch_path(rig_home(), "small");
}

static bool adds_definitions(const Wads *wads)
{
    static const char *const lumps[] = {"UMAPINFO", "ANIMATED", "SWITCHES", "TROOA1"};
    for (int i = 0; i < COUNT_OF(lumps); i++)
        if (names_find(&wads->by_name, lumps[i]) != NONE) return true;
    return false;
}

bool fuzz_wad(Span input)
{
    if (input.count == 0 || !swap_in(input)) return false;
    const Wads *wads = content_wads(doom.content);
    load_images(wads);
    /* One that is no base would bring in whatever Freedoom the machine has. */
    if (!adds_definitions(wads) || !wads->files.items[0].is_base) return play_first_map(&doom);
    Library library;
    bool is_played = open_library(&library, small_doom(), input) && play_first_map(&library);
    library_close(&library);
    return is_played;
}

bool fuzz_udmf(Span input)
{
    Bytes wad = wad_of((NamedLump[]){{"MAP01"}, {"TEXTMAP", input.items, input.count}}, 2);
    bool is_played = swap_in(span_of(&wad)) && play_first_map(&doom);
    array_free(&wad);
    return is_played;
}

/* Every event must be whole, and the last must end the track. */
static void require_sound_midi(const Bytes *midi)
{
    enum { TRACK_START = 22, MOST_DELAY_BYTES = 4 };
    const unsigned char *at = midi->items + TRACK_START, *end = midi->items + midi->count;
    require((at[-4] << 24 | at[-3] << 16 | at[-2] << 8 | at[-1]) == end - at);
    for (int status = 0; status != 0xff;) {
        for (int length = 1; *at++ & 0x80; length++) require(length < MOST_DELAY_BYTES);
        status = *at++;
        require(status >= 0x80);
        for (int values = status >> 4 == 0xc ? 1 : 2; values > 0; values--) require(*at++ < 0x80);
        require(at <= end);
    }
    require(at == end);
}

bool fuzz_sound(Span input)
{
    enum { WAV_WAD_HEADER_BYTES = 44 };
    Bytes lump = rig_copy(input);
    bool is_sound = wad_sound_convert(&lump);
    bool is_converted = is_sound && (lump.count != input.count || memcmp(lump.items, input.items, 4) != 0);
    if (is_converted && *lump.items == 'M') require_sound_midi(&lump);
    if (is_converted && *lump.items != 'M')
        require(wad_i32(lump.items + WAV_WAD_HEADER_BYTES - 4) == lump.count - WAV_WAD_HEADER_BYTES);
    array_free(&lump);
    return is_converted;
}

/* Nothing when the directory is unsound, or longer than `lumps`. */
static int list_lumps(const Bytes *wad, NamedLump lumps[MOST_LOADED])
{
    int count = wad->count < WAD_HEADER_BYTES ? 0 : wad_i32(wad->items + 4);
    if (count <= 0 || count > MOST_LOADED || wad_i32(wad->items + 8) != WAD_HEADER_BYTES ||
        WAD_HEADER_BYTES + WAD_ENTRY_BYTES * count > wad->count)
        return 0;
    const unsigned char *entry = wad->items + WAD_HEADER_BYTES;
    for (int i = 0; i < count; i++, entry += WAD_ENTRY_BYTES) {
        int at = wad_i32(entry), size = wad_i32(entry + 4);
        if (at < 0 || size < 0 || size > wad->count - at) return 0;
        lumps[i] = (NamedLump){.data = wad->items + at, size};
        memcpy(lumps[i].name, entry + 8, WAD_NAME_LENGTH);
    }
    return count;
}

void mutate_wad(Bytes *input, Random *random)
{
    NamedLump lumps[MOST_LOADED];
    int count = list_lumps(input, lumps);
    if (count == 0 || one_in(random, 8)) {
        mutate_bytes(input, random);
        return;
    }
    NamedLump *lump = &lumps[random_below(random, count)];
    Bytes data = rig_copy((Span){lump->data, lump->size});
    if (one_in(random, 16))
        bytes_append(&data, lump->data, (size_t)lump->size);
    else
        (name_equals(lump->name, "UMAPINFO") ? mutate_words : mutate_bytes)(&data, random);
    lump->data = data.items, lump->size = data.count;
    Bytes wad = wad_of(lumps, count);
    array_free(&data);
    array_free(input);
    *input = wad;
}
