/* doom.h: a stage that plays WADs over the installed Freedoom. Lengths here are Doom units, and times tics.
 */
#pragma once
#include "game/life.h"
#include "support/stage.h"
#include "support/wad_writer.h"

#include <string.h>

#define UNITS 64.0f
#define TICKS(tics) int_round((float)(tics)*TICK_RATE / 35.0f)

enum { ROOM_LIMIT = 6, ROOM_HALF_WIDTH = 512, WEST_WALL = -1024 };

/* Rooms lie in a row from west to east. `line` holds UDMF keys for the room's west side, which faces west. */
typedef struct {
    int east, floor, ceiling, tag;
    const char *line;
} Room;

/* The player starts at 0,0, facing east. Every member is optional. */
typedef struct {
    Room rooms[ROOM_LIMIT]; /* by default one hall */
    const char *more;       /* UDMF blocks */
    const char *name;
    const char *lump, *lump_text;
    Rules rules;
    uint64_t seed;
} Row;

#define THING(type, x, y, keys) "thing{type=" #type ";x=" #x ";y=" #y ";single=true;skill3=true;" keys "}"

static Stage doom;

static inline int doom_close(void **state)
{
    (void)state;
    if (!doom.sim) return 0;
    match_free(&doom.match);
    library_close(&doom.library);
    diag_free(&doom.diag);
    scratch_remove(&doom.scratch);
    doom = (Stage){0};
    return 0;
}

static inline void doom_reset(void)
{
    doom_close(NULL);
    doom = (Stage){.scratch = scratch_create(), .sim = &doom.match.sim};
}

static inline void doom_add(const char *wad)
{
    Sources sources = {RUINBOLT_HOME, .wads = {&wad, 1, 1}};
    if (!library_open(&doom.library, &sources, &doom.diag)) fail_msg("%s", doom.diag.messages.items[0]);
}

static inline void doom_open(const char *wad)
{
    doom_reset();
    doom_add(wad);
}

static inline void assert_no_warning(void)
{
    if (doom.diag.messages.count > 0) fail_msg("%s", doom.diag.messages.items[0]);
}

static inline void doom_enter(const char *map, Rules rules, uint64_t seed)
{
    match_free(&doom.match);
    if (!match_start(&doom.match, &doom.library, (Setup){map, seed, rules}, NULL, false))
        fail_msg("%s", *array_last(&doom.diag.messages));
    array_reserve(&doom.sim->world.actors, 1024);
    doom.start = stage_player(&doom)->position;
}

static inline void write_line(Bytes *text, int from, int to, int front, int back, const char *keys)
{
    bytes_printf(text, "linedef{v1=%d;v2=%d;sidefront=%d;sideback=%d;%s}\n", from, to, front, back,
                 keys ? keys : "");
}

/* Room n has side n, and vertices 2n and 2n + 1 at its west end. */
static inline void write_rooms(Bytes *text, const Room *rooms)
{
    int count = 0;
    while (count < ROOM_LIMIT && rooms[count].east != 0) count++;
    for (int i = 0; i <= count; i++)
        for (int y = -ROOM_HALF_WIDTH; y <= ROOM_HALF_WIDTH; y += 2 * ROOM_HALF_WIDTH)
            bytes_printf(text, "vertex{x=%d;y=%d;}\n", i == 0 ? WEST_WALL : rooms[i - 1].east, y);
    for (int i = 0; i < count; i++) {
        bytes_printf(text,
                     "sidedef{sector=%d;texturebottom=\"STEP1\";}sector{heightfloor=%d;heightceiling=%d;"
                     "id=%d;texturefloor=\"FLAT1\";textureceiling=\"FLAT1\";}\n",
                     i, rooms[i].floor, rooms[i].ceiling, rooms[i].tag);
        write_line(text, 2 * i + 1, 2 * i + 3, i, NONE, NULL);
        write_line(text, 2 * i + 2, 2 * i, i, NONE, NULL);
        if (i > 0) write_line(text, 2 * i + 1, 2 * i, i - 1, i, rooms[i].line);
    }
    write_line(text, 0, 1, 0, NONE, rooms[0].line);
    write_line(text, 2 * count + 1, 2 * count, count - 1, NONE, NULL);
}

static inline const char *doom_write_wad(const NamedLump *lumps, int count)
{
    Bytes wad = patch_wad_of(lumps, count);
    const char *path = scratch_write_bytes(&doom.scratch, "test.wad", wad.items, (size_t)wad.count);
    array_free(&wad);
    return path;
}

static inline void doom_build(Row row)
{
    doom_reset();
    if (row.rooms[0].east == 0) row.rooms[0] = (Room){2048, 0, 256};
    Bytes text = {0};
    bytes_printf(&text, "namespace=\"doom\";");
    write_rooms(&text, row.rooms);
    bytes_printf(&text, "%s" THING(1, 0, 0, ""), row.more ? row.more : "");
    const char *name = row.name ? row.name : "MAP01";
    NamedLump lumps[] = {{""},
                         {"TEXTMAP", text.items, text.count},
                         {"ENDMAP"},
                         {"", row.lump_text, (int)strlen(or_nothing(row.lump_text))}};
    snprintf(lumps[0].name, sizeof lumps->name, "%s", name);
    snprintf(lumps[3].name, sizeof lumps->name, "%s", or_nothing(row.lump));
    const char *path = doom_write_wad(lumps, row.lump ? 4 : 3);
    array_free(&text);
    doom_add(path);
    doom_enter(name, row.rules, row.seed);
    assert_no_warning();
}

static inline Actor *marine(void)
{
    return stage_player(&doom);
}

static inline Loadout *loadout(void)
{
    return &stage_person(&doom)->loadout;
}

/* Every weapon and plenty of ammo, with this one ready in hand. */
static inline void wield(const char *weapon)
{
    loadout()->weapons = ~0u;
    *stage_item(&doom, "Bullets") = *stage_item(&doom, "Shells") = *stage_item(&doom, "Rockets") =
        *stage_item(&doom, "Cells") = 1000;
    marine()->weapon_slot = 0;
    while (strcmp(actor_weapon(doom.library.defs, marine())->header.name, weapon) != 0)
        marine()->weapon_slot++;
}

/* It faces west, on the floor. */
static inline Actor *place(const char *name, float x, float y)
{
    return stage_spawn(&doom, name, v3(x / UNITS, y / UNITS, -64), 180);
}

static inline void play_tics(float tics, Command command)
{
    for (int i = TICKS(tics); i > 0; i--) sim_tick(doom.sim, &command);
}

static inline void wait_tics(float tics)
{
    play_tics(tics, (Command){0});
}

static inline void tick(Command command)
{
    sim_tick(doom.sim, &command);
}

static inline float tics_now(void)
{
    return (float)doom.sim->world.tick * 35.0f / TICK_RATE;
}

static inline float floor_of(int sector)
{
    return doom.sim->world.sectors.items[sector].floor * UNITS;
}

static inline float ceiling_of(int sector)
{
    return doom.sim->world.sectors.items[sector].ceiling * UNITS;
}

static inline void hurt(Actor *victim, float damage, const Actor *attacker)
{
    life_hurt(doom.sim, victim, (Blow){damage, .attacker = world_id_of(&doom.sim->world, attacker)});
}

#define WALK ((Command){.forward = COMMAND_FULL_SPEED})
#define RUN ((Command){.forward = COMMAND_FULL_SPEED, .buttons = BUTTON_SPRINT})
#define FIRE ((Command){.buttons = BUTTON_FIRE})
#define USE ((Command){.buttons = BUTTON_USE})
#define REST ((Command){0})
