#include "support/stage.h"

#include "base/file.h"
#include "game/life.h"

#include <string.h>

static const char STOCK_TILES[] =
    "<TileDefinition name='Floor' floorTexture='slate.png' ceilingTexture='slate.png'/>"
    "<TileDefinition name='Wall' isSolid='true' wallTexture='slate.png'/>";

static const char STOCK_ACTORS[] =
    "<ActorDefinition name='SpawnPoint'/>"
    "<ActorDefinition name='BulletHit' dieOnSpawn='true' corpseLifetime='0.5'/>"
    "<ActorDefinition name='BloodSplatter' extends='BulletHit'/>"
    "<ActorDefinition name='Dummy' faction='Demon' health='100' corpseLifetime='1'>"
    "  <Collision radius='0.25' height='0.75' collidesWithWorld='true' collidesWithActors='true'/>"
    "  <Physics simulated='true' walkSpeed='2' runSpeed='6' turnSpeed='360' drag='10'/>"
    "  <Camera eyeHeight='0.5'/>"
    "</ActorDefinition>"
    "<ActorDefinition name='Marine' extends='Dummy' faction='Marine' canBePossessed='true'>"
    "  <Inventory><Weapon name='Rifle'/><Weapon name='Launcher'/><Weapon name='Club'/></Inventory>"
    "</ActorDefinition>"
    "<ActorDefinition name='Demon' extends='Dummy' canBePossessed='true'>"
    "  <AI aiEnabled='true' sightRadius='10' sightAngle='120' giveUpTime='1'/>"
    "  <Inventory><Weapon name='Club'/></Inventory>"
    "</ActorDefinition>"
    "<ActorDefinition name='Pillar' extends='Dummy' faction='Neutral' isShootable='false'>"
    "  <Physics simulated='false'/>"
    "</ActorDefinition>"
    "<ActorDefinition name='Bolt' corpseLifetime='0.5'>"
    "  <Collision radius='0.05' height='0.1' collidesWithWorld='true' collidesWithActors='true'"
    "             damageOnCollide='20' dieOnCollide='true'/>"
    "  <Physics simulated='true' flying='true'/>"
    "</ActorDefinition>"
    "<WeaponDefinition name='Rifle' refireTime='0.5' rayCount='1' rayRange='10' rayDamage='10'/>"
    "<WeaponDefinition name='Launcher' refireTime='0.5' projectileCount='1' projectileActor='Bolt'"
    "                  projectileSpeed='6'/>"
    "<WeaponDefinition name='Club' refireTime='0.5' meleeCount='1' meleeArc='90' meleeRange='1.5'"
    "                  meleeDamage='5'/>";

static const char STOCK_LEGEND[] = "<Legend><Glyph symbol='#' tile='Wall'/><Glyph symbol='.' tile='Floor'/>"
                                   "<Glyph symbol='@' tile='Floor' actor='SpawnPoint'/>"
                                   "<Glyph symbol='d' tile='Floor' actor='Demon' yaw='180'/></Legend>";

static Stage *open_stage;

static const char *hall_rows(Arena *arena)
{
    int reach = (int)STAGE_HALL_REACH + 1, side = 2 * reach + 1;
    int length = side * (side + 1);
    char *rows = arena_new(arena, char, length + 1), *at = rows;
    for (int y = -reach; y <= reach; y++, *at++ = '\n')
        for (int x = -reach; x <= reach; x++) {
            int ring = int_max(abs(x), abs(y));
            *at++ = (char)(ring == reach ? '#' : ring == 0 ? '@' : '.');
        }
    return rows;
}

static const char *map_shape(Arena *arena, const StagePlan *plan)
{
    if (plan->sectors) return arena_format(arena, "<Sectors>%s</Sectors>", plan->sectors);
    return arena_format(arena, "%s<Rows>%s</Rows>", STOCK_LEGEND, plan->rows ? plan->rows : hall_rows(arena));
}

static void copy_stock_actions(Scratch *scratch)
{
    Bytes bytes = {0};
    Diagnostics diag = {.echo = stderr};
    assert_true(file_read(RUINBOLT_HOME "/data/Definitions/ActionDefinitions.xml", 1 << 20, &bytes, &diag));
    scratch_write(scratch, "stock/Definitions/Actions.xml", (const char *)bytes.items);
    diag_free(&diag);
    array_free(&bytes);
}

/* The stock is a layer under the test's own, so that a definition can extend its own name. */
static void write_game(Scratch *scratch, const StagePlan *plan)
{
    Arena *arena = &scratch->arena;
    scratch_write(
        scratch, "stock/Definitions/Stock.xml",
        arena_format(arena, "<Definitions>%s%s</Definitions>", STOCK_TILES, plan->game ? "" : STOCK_ACTORS));
    stage_paint(scratch, "stock/slate.png", "S", 1);
    if (plan->has_stock_actions) copy_stock_actions(scratch);
    scratch_write(scratch, "GameConfig.xml",
                  arena_format(arena, "<GameConfig %s/>", or_nothing(plan->config)));
    scratch_write(scratch, "Definitions/Test.xml",
                  arena_format(arena,
                               "<Definitions>%s<MapDefinition name='Stage' %s>%s%s"
                               "</MapDefinition></Definitions>",
                               or_nothing(plan->definitions), or_nothing(plan->map_attributes),
                               or_nothing(plan->map_children), map_shape(arena, plan)));
    if (plan->add_files) plan->add_files(scratch);
}

Stage *stage_open(StagePlan plan)
{
    stage_close(NULL);
    Stage *stage = open_stage = memory_new(1, sizeof *stage);
    *stage = (Stage){.scratch = scratch_create(), .diag.echo = stderr, .sim = &stage->match.sim};
    write_game(&stage->scratch, &plan);

    const char *layers[] = {plan.game, scratch_path(&stage->scratch, "stock"), stage->scratch.folder};
    int first = plan.game ? 0 : 1, mod_count = COUNT_OF(layers) - first - 1;
    Sources sources = {RUINBOLT_HOME, layers[first], {layers + first + 1, mod_count, mod_count}};
    Setup setup = {.map = "Stage", .rules = plan.rules, .seed = plan.seed};
    assert_true(library_open(&stage->library, &sources, &stage->diag));
    assert_true(match_start(&stage->match, &stage->library, setup, NULL, false));
    assert_int_equal(stage->diag.errors + (plan.allows_warnings ? 0 : stage->diag.warnings), 0);

    array_reserve(&stage->sim->world.actors, STAGE_STEADY_ACTORS);
    stage->start = stage_player(stage)->position;
    viewpoint_follow(&stage->viewpoint, stage->sim);
    stage->screen = (Screen){&stage->match, RUINBOLT_HOME, (int)plan.tier};
    return stage;
}

int stage_close(void **state)
{
    (void)state;
    Stage *stage = open_stage;
    if (!stage) return 0;
    image_free(&stage->frame);
    if (stage->screen.window.handle) screen_close(&stage->screen);
    effects_free(&stage->screen.effects);
    match_free(&stage->match);
    library_close(&stage->library);
    diag_free(&stage->diag);
    scratch_remove(&stage->scratch);
    free(stage);
    open_stage = NULL;
    return 0;
}

const char *stage_sample(const char *name)
{
    static char folder[4096];
    const char *samples = or_nothing(getenv("RUINBOLT_SAMPLES"));
    if (!*samples) skip();
    snprintf(folder, sizeof folder, "%s/doomenstein/%s", samples, name);
    return folder;
}

Color stage_color(char letter)
{
    switch (letter) {
    case 'R': return (Color){255, 0, 0, 255};
    case 'G': return (Color){0, 255, 0, 255};
    case 'B': return (Color){0, 0, 255, 255};
    case 'Y': return (Color){255, 255, 0, 255};
    case 'C': return (Color){0, 255, 255, 255};
    case 'M': return (Color){255, 0, 255, 255};
    case 'W': return (Color){255, 255, 255, 255};
    case 'K': return (Color){0, 0, 0, 255};
    case 'S': return (Color){120, 140, 160, 255};
    default: return (Color){0};
    }
}

void stage_paint(Scratch *scratch, const char *name, const char *rows, int scale)
{
    int width = (int)strcspn(rows, "/"), height = ((int)strlen(rows) + 1) / (width + 1);
    Image image = image_new(width * scale, height * scale);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            *image_pixel(&image, x, y) = stage_color(rows[y / scale * (width + 1) + x / scale]);
    Diagnostics diag = {.echo = stderr};
    assert_true(image_save_png(&image, scratch_path(scratch, name), &diag));
    diag_free(&diag);
    image_free(&image);
}

void stage_start_match(Stage *stage, Setup setup)
{
    match_free(&stage->match);
    assert_true(match_start(&stage->match, &stage->library, setup, NULL, false));
}

void stage_run(Stage *stage, int ticks, Command command)
{
    for (int i = 0; i < ticks; i++) {
        match_tick(&stage->match, command);
        viewpoint_follow(&stage->viewpoint, stage->sim);
        screen_follow(&stage->screen);
    }
}

void stage_wait(Stage *stage, int ticks)
{
    stage_run(stage, ticks, (Command){0});
}

Actor *stage_player(const Stage *stage)
{
    return world_player_actor(&stage->sim->world, 0);
}

Player *stage_person(const Stage *stage)
{
    return stage->sim->world.players.items;
}

int *stage_item(const Stage *stage, const char *name)
{
    int item = defs_find(stage->library.defs, DEF_ITEM, name);
    assert_int_not_equal(item, NONE);
    return &stage_person(stage)->loadout.items[item];
}

static int def_named(const Stage *stage, const char *name)
{
    int def = defs_find(stage->library.defs, DEF_ACTOR, name);
    if (def == NONE) fail_msg("there is no actor called '%s'", name);
    return def;
}

Actor *stage_spawn(Stage *stage, const char *name, vec3s offset, float yaw)
{
    Actor *actor = life_spawn(
        stage->sim, (Spawn){def_named(stage, name), glms_vec3_add(stage->start, offset), .yaw = yaw});
    assert_non_null(actor);
    return actor;
}

vec3s stage_offset(const Stage *stage, const Actor *actor)
{
    return glms_vec3_sub(actor->position, stage->start);
}

int stage_count(const Stage *stage, const char *name)
{
    int def = def_named(stage, name), count = 0;
    array_each (const Actor, actor, &stage->sim->world.actors)
        count += actor_is(actor, ACTOR_EXISTS) && actor->def == def;
    return count;
}

Actor *stage_find(const Stage *stage, const char *name)
{
    int def = def_named(stage, name);
    array_each (Actor, actor, &stage->sim->world.actors)
        if (actor_is(actor, ACTOR_EXISTS) && actor->def == def) return actor;
    fail_msg("no %s is on the stage", name);
    abort();
}

int stage_count_events(const Stage *stage, Cue cue)
{
    int count = 0;
    array_each (const Event, event, &stage->sim->events) count += event->cue == cue;
    return count;
}

Scene stage_view(const Stage *stage, float blend)
{
    return viewpoint_scene(&stage->viewpoint, stage->sim, blend, NULL);
}

const Image *stage_capture(Stage *stage, Scene scene, Int2 size)
{
    if (!stage->screen.window.handle) assert_true(screen_open(&stage->screen, WINDOW_UNSEEN, size, false));
    image_free(&stage->frame);
    stage->frame = screen_capture(&stage->screen, &scene, size);
    assert_non_null(stage->frame.pixels);
    assert_int_equal(stage->diag.errors + stage->diag.warnings, 0);
    return &stage->frame;
}
