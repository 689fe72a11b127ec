#include "match/save.h"

#include "base/file.h"
#include "base/platform.h"
#include "game/restore.h"
#include "match/save_file.h"
#include "match/save_map.h"

enum { LABEL_SIZE_LIMIT = 64 << 10 };

#define RECORD SaveLabel
static const Field LABEL_FIELDS[] = {
    FIELD("name", name, "", NULL),
    FIELD("map", map, "", NULL),
    FIELD("title", title, "", NULL),
    FIELD("mode", mode, "", NULL),
    STATE_WITH(time_ms, WITHIN(0, 1e14f)),
    STATE_WITH(ticks_played, NOT_NEGATIVE),
    FIELD("skill", skill, "3", NULL, WITHIN(1, SKILL_COUNT)),
    STATE_WITH(partners, WITHIN(0, LOCAL_PLAYER_LIMIT - 1)),
    STATE(sources.data),
    LIST("mods", sources.mods, TEXT_TABLE, NULL),
    LIST("wads", sources.wads, TEXT_TABLE, NULL),
};
static const FieldTable LABEL_TABLE = {FIELD_TABLE(LABEL_FIELDS)};
#undef RECORD

typedef struct {
    Int2 size;
    ARRAY(Color) pixels;
} SavedPicture;

static const FieldTable COLOR_TABLE = PLAIN_TABLE(Color, .help = NULL);

#define RECORD SavedPicture
static const Field PICTURE_FIELDS[] = {STATE_WITH(size, WITHIN(0, IMAGE_SIDE_LIMIT)),
                                       LIST("pixels", pixels, COLOR_TABLE, NULL)};
static const FieldTable PICTURE_TABLE = {FIELD_TABLE(PICTURE_FIELDS)};
#undef RECORD

/* What is needed to begin the map, before the state can be laid over it. */
typedef struct {
    Setup setup;
    const char *first_map;
    CarriedMap map;
    Spaces spaces;
    int script_part;
    ARRAY(vec2s) unturned; /* by each of a script's players */
} Setting;

static const FieldTable VEC2_TABLE = PLAIN_TABLE(vec2s, .help = NULL);

#define RECORD Setting
static const Field SETTING_FIELDS[] = {
    STATE(setup.mode),
    STATE(setup.seed),
    STATE_WITH(setup.bots, WITHIN(0, PLAYER_LIMIT - 1)),
    STATE_WITH(setup.partners, WITHIN(0, LOCAL_PLAYER_LIMIT - 1)),
    STATE_WITH(setup.rules.skill, WITHIN(0, SKILL_COUNT)),
    STATE(setup.rules.has_no_monsters),
    FIELD("first_map", first_map, "", NULL),
    CHILD("map", map, CARRIED_MAP_TABLE, NULL),
    LIST("spaces", spaces, SPACE_TABLE, NULL),
    STATE_WITH(script_part, NOT_NEGATIVE),
    LIST("unturned", unturned, VEC2_TABLE, NULL),
};
static const FieldTable SETTING_TABLE = {FIELD_TABLE(SETTING_FIELDS)};
#undef RECORD

static SaveLabel label_of(const Match *match, const char *name)
{
    const MapDef *map = match->map.def;
    return (SaveLabel){name,
                       map->header.name,
                       map->title ? map->title : map->header.name,
                       match->setup.mode,
                       platform_date_ms(),
                       match->ticks_played,
                       match->sim.world.rules.skill,
                       match->setup.partners,
                       match->library->sources};
}

static Setting setting_of(const Match *match)
{
    Setting setting = {
        match->setup, match->first_map->header.name, save_map_pack(&match->map, match->library),
        spaces_list(&match->sim, sim_mode(&match->sim)), match->script ? match->script->part : 0};
    for (int i = 0; match->script && i < PLAYER_LIMIT; i++)
        array_push(&setting.unturned, match->script->hands[i].unturned);
    return setting;
}

bool save_encode(const Match *match, const char *name, const Image *picture, Bytes *bytes, Diagnostics *diag)
{
    SaveLabel label = label_of(match, name);
    SavedPicture pixels = {0};
    if (picture)
        pixels = (SavedPicture){{picture->width, picture->height},
                                {picture->pixels, picture->width * picture->height}};
    Setting setting = setting_of(match);
    bytes->count = 0;
    bool fits = save_file_add_record(bytes, &LABEL_TABLE, &label) && bytes->count <= LABEL_SIZE_LIMIT &&
                save_file_add_record(bytes, &PICTURE_TABLE, &pixels) &&
                save_file_add_record(bytes, &SETTING_TABLE, &setting) &&
                save_file_add_record(bytes, &MATCH_TABLE, match);
    fields_free(&SETTING_TABLE, &setting);
    if (!fits)
        diag_error(diag, COMMAND_LINE, "the save would be past the limit of %d MB, or its label past %d kB",
                   SAVE_SIZE_LIMIT >> 20, LABEL_SIZE_LIMIT >> 10);
    return fits;
}

bool save_write(const Match *match, const char *name, const Image *picture, const char *path,
                Diagnostics *diag)
{
    Bytes bytes = {0};
    bool is_written = save_encode(match, name, picture, &bytes, diag) && file_write(path, &bytes, diag);
    array_free(&bytes);
    return is_written;
}

static void begin_opening(Save *save, const char *file)
{
    *save = (Save){0};
    save->file = arena_text(&save->arena, file, strlen(file));
    fields_reset(&LABEL_TABLE, &save->label);
}

static bool read_section(Save *save, SaveSection section, const FieldTable *table, void *record,
                         Diagnostics *diag)
{
    const char *fault = save_file_read_record(&save->bytes, section, table, record, &save->arena);
    if (fault) diag_error(diag, (Origin){save->file, 0}, "%s", fault);
    return !fault;
}

bool save_open(Save *save, const char *path, Diagnostics *diag)
{
    begin_opening(save, path);
    return file_read(path, SAVE_SIZE_LIMIT, &save->bytes, diag) &&
           read_section(save, SECTION_LABEL, &LABEL_TABLE, &save->label, diag);
}

bool save_open_bytes(Save *save, const Bytes *bytes, const char *file, Diagnostics *diag)
{
    begin_opening(save, file);
    bytes_append(&save->bytes, bytes->items, (size_t)bytes->count);
    return read_section(save, SECTION_LABEL, &LABEL_TABLE, &save->label, diag);
}

bool save_glance(Save *save, const char *path, Diagnostics *diag)
{
    begin_opening(save, path);
    bool is_read = file_read_start(path, LABEL_SIZE_LIMIT, &save->bytes, diag) &&
                   read_section(save, SECTION_LABEL, &LABEL_TABLE, &save->label, diag);
    array_free(&save->bytes);
    return is_read;
}

void save_close(Save *save)
{
    fields_free(&LABEL_TABLE, &save->label);
    array_free(&save->bytes);
    arena_free(&save->arena);
    *save = (Save){0};
}

Sources save_sources(Save *save, const char *home, const char *own_folder)
{
    array_each (const char *, wad, &save->label.sources.wads) {
        if (file_exists(*wad)) continue;
        const char *own =
            own_folder ? arena_format(&save->arena, "%s/wads/%s", own_folder, file_name(*wad)) : NULL;
        *wad = own && file_exists(own) ? own : file_name(*wad);
    }
    Sources sources = save->label.sources;
    sources.home = home;
    return sources;
}

Image save_picture(Save *save)
{
    SavedPicture saved = {0};
    if (!save_file_read_record(&save->bytes, SECTION_PICTURE, &PICTURE_TABLE, &saved, &save->arena) &&
        saved.pixels.count > 0 && saved.pixels.count == saved.size.x * saved.size.y)
        return (Image){saved.size.x, saved.size.y, saved.pixels.items};
    fields_free(&PICTURE_TABLE, &saved);
    return (Image){0};
}

/* Returns NULL, or what is wrong. The match's state has been read, and `start` is what it replaced. */
static const char *fit_state(Match *match, const Match *start, const Spaces *saved, Save *save,
                             Diagnostics *diag)
{
    Sim *sim = &match->sim;
    if (!restore_has_structs_in_range(&sim->world)) return "a count or a height is out of range";
    Spaces present = spaces_list(sim, &sim->defs->modes.items[start->sim.world.rules.mode]);
    Translation translation = translation_between(saved, &present, (Origin){save->file, 0}, diag);
    restore_drop_lost_things(sim, &translation);
    translation_apply(&translation, &MATCH_TABLE, match, start);
    const char *fault = translation.stray
                            ? arena_format(&save->arena, "its '%s' refers to nothing", translation.stray)
                            : restore_world(sim, &start->sim.world, &translation);
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        int *place = &match->on_entering[i].weapon_slot;
        *place = int_max(mapping_forward(translation_mapping(&translation, "place"), *place), 0);
    }
    match->setup.rules = sim->world.rules;
    translation_free(&translation);
    spaces_free(&present);
    return fault;
}

static bool read_state(Save *save, Match *match, const Spaces *saved, Diagnostics *diag)
{
    Match *start = memory_new(1, sizeof *start);
    fields_copy(&MATCH_TABLE, start, match);
    bool is_read = read_section(save, SECTION_STATE, &MATCH_TABLE, match, diag);
    const char *fault = is_read ? fit_state(match, start, saved, save, diag) : NULL;
    if (fault) diag_error(diag, (Origin){save->file, 0}, "it is damaged: %s", fault);
    fields_free(&MATCH_TABLE, start);
    free(start);
    return is_read && !fault;
}

static const MapDef *find_map(const Library *library, const char *name)
{
    int index = defs_find(library->defs, DEF_MAP, name);
    return index == NONE ? NULL : &library->defs->maps.items[index];
}

/* `map` takes the place of the one that is carried, unless it is NULL. */
static bool begin_match(Save *save, Match *match, const Library *library, Setting *setting, const MapDef *map,
                        Diagnostics *diag)
{
    Origin origin = {save->file, 0};
    if (setting->setup.mode && defs_find(library->defs, DEF_MODE, setting->setup.mode) == NONE) {
        diag_error(diag, origin, "it needs the mode '%s', which the game does not have", setting->setup.mode);
        return false;
    }
    Arena arena = {0};
    if (!map)
        map = save_map_unpack(&setting->map, spaces_find(&setting->spaces, "tile"), library, &arena, origin,
                              diag);
    setting->setup.has_bots = true;
    bool has_begun = map && match_start_in(match, library, setting->setup, map);
    match->arena = arena;
    if (map && !has_begun) diag_error(diag, origin, "its map '%s' cannot be played", map->header.name);
    if (find_map(library, setting->first_map)) match->first_map = find_map(library, setting->first_map);
    return has_begun;
}

static bool resume(Save *save, Match *match, const Library *library, const MapDef *map, Script *script,
                   Diagnostics *diag)
{
    *match = (Match){0};
    Setting setting;
    fields_reset(&SETTING_TABLE, &setting);
    bool is_resumed = read_section(save, SECTION_SETTING, &SETTING_TABLE, &setting, diag) &&
                      begin_match(save, match, library, &setting, map, diag) &&
                      read_state(save, match, &setting.spaces, diag);
    if (is_resumed && script) {
        match->script = script;
        script_skip_to(script, setting.script_part, match->setup.map, match->sim.world.tick);
        for (int i = 0; i < int_min(setting.unturned.count, PLAYER_LIMIT); i++)
            if (!glms_vec2_eq(script->hands[i].turn, 0.0f))
                script->hands[i].unturned = setting.unturned.items[i];
    }
    fields_free(&SETTING_TABLE, &setting);
    return is_resumed;
}

bool save_resume(Save *save, Match *match, const Library *library, Script *script, bool records,
                 Diagnostics *diag)
{
    if (!resume(save, match, library, NULL, script, diag)) return false;
    if (!world_has_player(&match->sim.world, 0)) {
        diag_error(diag, (Origin){save->file, 0}, "it has no first player to play as");
        return false;
    }
    match->is_recording = records;
    if (records) recording_start(&match->recording, match->setup);
    return true;
}

bool save_join(Save *save, Match *match, const Library *library, Diagnostics *diag)
{
    return resume(save, match, library, NULL, NULL, diag);
}

bool save_carry_over(const Match *running, Match *match, const Library *library, Diagnostics *diag)
{
    *match = (Match){0};
    /* A map that only a save had goes on as it is; one that has just been lost is a mistake. */
    const char *name = running->setup.map;
    const MapDef *map = find_map(running->library, name) ? library_find_map(library, name) : NULL;
    if (!map && find_map(running->library, name)) return false;

    Save save;
    begin_opening(&save, "the running game");
    bool is_carried =
        save_encode(running, "", NULL, &save.bytes, diag) && resume(&save, match, library, map, NULL, diag);
    save_close(&save);

    match->script = running->script;
    match->ticks_left = running->ticks_left;
    match->is_autoplay = running->is_autoplay;
    match->has_gone_astray = running->has_gone_astray;
    return is_carried;
}
