/* corridor.h: a stage that is one row of cells, running east from x = 0. It is built from tiles or from
 * sectors, as the test's state says, so that each test holds for both kinds of map. */
#pragma once
#include "level/grid.h"
#include "support/stage.h"

enum { CORRIDOR_CELL_LIMIT = 10 };

/* The attributes and children of a tile, or of a sector. The ceiling is at 2 unless it says otherwise. */
typedef struct {
    const char *attributes, *triggers;
    int length; /* 0 is 1 */
} Cell;

typedef struct {
    Cell cells[CORRIDOR_CELL_LIMIT]; /* up to the first with no attributes */
    const char *definitions, *spawns;
    const char *triggers; /* the map's own */
    const char *config;
    float start; /* the player's x; by default 0.5 */
    Rules rules;
} Corridor;

#define SOLID "isSolid='true' wallTexture='slate.png'"
#define SHUT "ceilingHeight='0'"
#define SPAWN(actor, x, more) "<SpawnInfo actor='" actor "' position='" #x ",0.5,0' " more "/>"

#define IN_BOTH_FORMS(test)                          \
    {#test " (tiles)", test, NULL, NULL, NULL},      \
    {                                                \
#test " (sectors)", test, NULL, NULL, &(int) \
        {                                            \
            1                                        \
        }                                            \
    }

static inline void corridor_paint(Scratch *scratch)
{
    stage_paint(scratch, "red.png", "R", 1);
    stage_paint(scratch, "green.png", "G", 1);
}

static inline Stage *corridor_open(void **state, Corridor corridor)
{
    Arena arena = {0};
    const char *tiles = "", *glyphs = "", *rows = "", *sectors = "";
    for (int i = 0, x = 0; i < CORRIDOR_CELL_LIMIT && corridor.cells[i].attributes; i++) {
        Cell cell = corridor.cells[i];
        int end = x + int_max(cell.length, 1);
        const char *body = arena_format(&arena, "%s>%s", cell.attributes, or_nothing(cell.triggers));
        tiles = arena_format(&arena, "%s<TileDefinition name='Cell%d' extends='Floor' %s</TileDefinition>",
                             tiles, i, body);
        glyphs = arena_format(&arena, "%s<Glyph symbol='%d' tile='Cell%d'/>", glyphs, i, i);
        sectors = arena_format(&arena, "%s<Sector points='%d,0 %d,0 %d,1 %d,1' tile='Floor' %s</Sector>",
                               sectors, x, end, end, x, body);
        for (; x < end; x++) rows = arena_format(&arena, "%s%d", rows, i);
    }
    bool has_sectors = *state != NULL;
    Stage *stage = stage_open((StagePlan){
        arena_format(&arena, "%s%s", or_nothing(corridor.definitions), has_sectors ? "" : tiles), rows,
        "ceilingHeight='2'",
        arena_format(&arena,
                     "<Legend>%s</Legend><Triggers>%s</Triggers>"
                     "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='%g,0.5,0'/>%s</SpawnInfos>",
                     has_sectors ? "" : glyphs, or_nothing(corridor.triggers),
                     corridor.start > 0.0f ? (double)corridor.start : 0.5, or_nothing(corridor.spawns)),
        corridor.config, .add_files = corridor_paint, .rules = corridor.rules,
        .sectors = has_sectors ? sectors : NULL, .has_stock_actions = true});
    arena_free(&arena);
    return stage;
}

static inline int sector_index(const Stage *stage, float x)
{
    int sector = level_sector_at(&stage->sim->map->level, v2(x, 0.5f));
    assert_int_not_equal(sector, NONE);
    return sector;
}

static inline SectorState *sector_at(const Stage *stage, float x)
{
    return &stage->sim->world.sectors.items[sector_index(stage, x)];
}

/* Takes two ticks: the press, whose action starts as it ends, and the release. */
static inline void tap(Stage *stage, Button button, float yaw)
{
    stage_run(stage, 1, (Command){.yaw = command_angle(yaw), .buttons = (uint16_t)button});
    stage_run(stage, 1, (Command){.yaw = command_angle(yaw)});
}

/* Stops dead on passing x or being teleported. False when five seconds do neither. */
static inline bool walk_to(Stage *stage, float x)
{
    bool goes_east = x > stage_player(stage)->position.x;
    for (int tick = 0; tick < 5 * TICK_RATE; tick++) {
        stage_run(stage, 1, (Command){COMMAND_FULL_SPEED, .yaw = command_angle(goes_east ? 0 : 180)});
        Actor *player = stage_player(stage);
        if (actor_is(player, ACTOR_TELEPORTED)) return true;
        if ((player->position.x > x) != goes_east) continue;
        player->velocity = v3(0, 0, 0);
        return true;
    }
    return false;
}
