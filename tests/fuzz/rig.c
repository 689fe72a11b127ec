#include "rig.h"

#include "base/file.h"
#include "check/check.h"
#include "match/landmarks.h"
#include "match/save.h"
#include "support/stage.h"

enum { BOT_TICKS = 3, PLAYED_TICKS = 30 };

static Diagnostics diag;
static Scratch home;
static Library game;

void rig_fail(const char *condition, const char *file, int line)
{
    array_each (const char *, message, &diag.messages) fprintf(stderr, "%s\n", *message);
    fprintf(stderr, "%s:%d: error: it is not true that %s\n", file, line, condition);
    abort();
}

Diagnostics *rig_diagnostics(void)
{
    diag.echo = getenv("RUINBOLT_FUZZ_SAYS") ? stderr : NULL;
    return &diag;
}

void rig_forget_diagnostics(void)
{
    diag_free(&diag);
    diag = (Diagnostics){0};
}

static void copy_folder(const char *from, const char *to)
{
    FileNames names = file_list(from, &home.arena);
    array_each (const char *, name, &names) {
        Bytes bytes = {0};
        if (!name_ends_with(*name, ".xml")) continue;
        require(file_read(arena_format(&home.arena, "%s/%s", from, *name), XML_SIZE_LIMIT, &bytes, &diag));
        const char *folder = name_equals(*name, "Base.xml") ? "assets/Definitions" : to;
        scratch_write(&home, arena_format(&home.arena, "%s/%s", folder, *name), (const char *)bytes.items);
        array_free(&bytes);
    }
    array_free(&names);
}

static void clean_up(void)
{
    library_close(&game);
    diag_free(&diag);
    scratch_remove(&home);
}

Scratch *rig_home(void)
{
    if (home.folder) return &home;
    home = scratch_create();
    atexit(clean_up);
    copy_folder(FUZZ_FOLDER "/game", "data/Definitions");
    copy_folder(RUINBOLT_HOME "/data/doom", "data/doom");
    copy_folder(RUINBOLT_HOME "/data/doom/Definitions", "data/doom/Definitions");
    stage_paint(&home, "assets/a.png", "KKKKKKKK/KWWWWWWK/KWRWWGWK/KWWWWWWK/KKKKKKKK", 1);
    scratch_write(&home, "assets/a.wav", "never played");
    return &home;
}

const Library *rig_game(void)
{
    if (game.defs) return &game;
    rig_forget_diagnostics();
    require(library_open(&game, &(Sources){rig_home()->folder}, &diag) && diag.messages.count == 0);
    return &game;
}

static Command wild_command(const World *world, int tick)
{
    Command command = command_at_rest(world, 0);
    command.forward = COMMAND_FULL_SPEED;
    command.yaw += 300;
    command.buttons = tick % 2
                          ? BUTTON_FIRE | BUTTON_USE | BUTTON_SPRINT
                          : (uint16_t)(random_bits(&(Random){(uint64_t)tick}) & ~(unsigned)BUTTON_POSSESS);
    command.weapon = (uint8_t)(tick % 6 == 0 ? tick / 6 : 0);
    command.choice = tick % 7 == 0;
    return command;
}

/* NONE unless the run is to be thorough. */
static int asked_tier(void)
{
    const char *name = getenv("RUINBOLT_FUZZ_QUALITY");
    return name ? name_index(name, TIER_NAMES) : NONE;
}

/* The window outlasts the libraries, so each match gets a renderer of its own. */
static void draw(Screen *screen, const Scene *scene)
{
    static Screen kept;
    const Int2 size = {64, 48};
    const Library *library = screen->match->library;
    if (!kept.window.handle) {
        kept = (Screen){screen->match, RUINBOLT_HOME, asked_tier()};
        require(screen_open(&kept, WINDOW_UNSEEN, size, false));
    }
    screen->renderer =
        renderer_create(library->content, library->defs, RUINBOLT_HOME "/shaders", (Tier)kept.tier);
    screen->typesetter = kept.typesetter;
    renderer_take_shaders(screen->renderer, kept.renderer);
    Image frame = screen_capture(screen, scene, size);
    require(frame.pixels);
    image_free(&frame);
    renderer_take_shaders(kept.renderer, screen->renderer);
    renderer_destroy(screen->renderer);
}

static void look_at_map(Match *match, const Actor *viewer)
{
    Landmarks landmarks = {0};
    explored_glance(&match->explored, &match->sim, viewer);
    landmarks_gather(&landmarks, &match->explored, &match->sim, viewer, (Bounds){v2(-64, -64), v2(64, 64)});
    array_free(&landmarks);
}

static void require_sound_world(const World *world)
{
    for (int i = 0; i < world->players.count; i++) {
        const Actor *actor = world_actor(world, world->players.items[i].actor);
        require(!world_has_player(world, i) || (actor && actor->player == i + 1));
    }
    array_each (const Actor, actor, &world->actors) require(glms_vec3_isvalid(actor->position));
}

void rig_play(Match *match)
{
    Screen screen = {match};
    Viewpoint viewpoint = {0};
    const Sim *sim = &match->sim;
    for (int tick = 0; tick < PLAYED_TICKS && !match_is_over(match); tick++) {
        match->is_autoplay = tick < BOT_TICKS;
        if (match_awaits_player(match)) match_go_on(match);
        match_tick(match, wild_command(&sim->world, tick));
        require_sound_world(&sim->world);
        if (!world_has_player(&sim->world, 0)) continue;
        viewpoint_follow(&viewpoint, sim);
        screen_follow(&screen);
    }
    if (world_has_player(&sim->world, 0)) {
        look_at_map(match, world_player_actor(&sim->world, 0));
        if (asked_tier() != NONE) draw(&screen, (Scene[]){viewpoint_scene(&viewpoint, sim, 0.5f, NULL)});
    }
    effects_free(&screen.effects);
}

static void check_map(const Library *library, const MapDef *map)
{
    MapSource source;
    if (map_source_load(&source, map, library->defs, library->content))
        diag_free((Diagnostics[]){check_map_source(library, &source)});
    map_source_free(&source);
}

/* However odd the content, the game must be able to open its own save. */
static void save_and_load(const Match *match)
{
    Bytes bytes = {0};
    Save save;
    Match *loaded = memory_new(1, sizeof *loaded);
    require(save_encode(match, "", NULL, &bytes, &diag) &&
            save_open_bytes(&save, &bytes, "own.save", &diag) &&
            save_join(&save, loaded, match->library, &diag));
    save_close(&save);
    match_free(loaded);
    free(loaded);
    array_free(&bytes);
}

bool rig_play_map(const Library *library, Setup setup, const MapDef *map)
{
    Match *match = memory_new(1, sizeof *match);
    bool has_started = match_start_in(match, library, setup, map);
    require(has_started || diag.errors > 0);
    if (has_started) rig_play(match);
    if (has_started && asked_tier() != NONE) {
        check_map(library, map);
        save_and_load(match);
    }
    match_free(match);
    free(match);
    return has_started;
}

Bytes rig_copy(Span input)
{
    Bytes copy = {memory_new((size_t)input.count + 1, 1), input.count, input.count + 1};
    if (input.count > 0) memcpy(copy.items, input.items, (size_t)input.count);
    return copy;
}
