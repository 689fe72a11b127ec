/* saving.h: what the tests of saves share. */
#pragma once
#include "match/save.h"
#include "support/stage.h"

#define SAVING_TOWER RUINBOLT_HOME "/data/../tests/tower"

/* With the bots' memory and all else that a save keeps. */
static inline uint64_t saving_hash(const Match *match)
{
    return fields_hash(&MATCH_TABLE, match);
}

static inline Bytes saving_encode(const Match *match)
{
    Bytes bytes = {0};
    Diagnostics diag = {.echo = stderr};
    assert_true(save_encode(match, "", NULL, &bytes, &diag));
    return bytes;
}

/* The match must be freed either way. */
static inline bool saving_resume(const Bytes *bytes, Match *match, const Library *library, Diagnostics *diag)
{
    Save save;
    *match = (Match){0};
    bool is_resumed = save_open_bytes(&save, bytes, "test.save", diag) &&
                      save_resume(&save, match, library, NULL, false, diag);
    save_close(&save);
    return is_resumed;
}

static inline void saving_run(Match *match, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        if (match_awaits_player(match)) match_go_on(match);
        match_tick(match, command_at_rest(&match->sim.world, 0));
    }
}

static inline bool saving_said(const Diagnostics *diag, const char *words)
{
    array_each (const char *, message, &diag->messages)
        if (strstr(*message, words)) return true;
    return false;
}

/* A room with a door that opens slowly, a hunter beyond a pit, a searcher, and a guard on a route. */
static inline StagePlan saving_busy_plan(void)
{
    return (StagePlan){
        .definitions =
            "<ActorDefinition name='Hunter' extends='Demon'><AI behavior='hunt' sightAngle='360' giveUpTime='60'/>"
            "</ActorDefinition>"
            "<ActorDefinition name='Guard' extends='Demon'><AI behavior='patrol' sightRadius='0.1'/>"
            "</ActorDefinition>"
            "<ActionDefinition name='Slow' extends='OpenDoor'><Move speed='0.2'/></ActionDefinition>"
            "<TileDefinition name='Door' extends='Floor' ceilingHeight='0' tag='Gate'/>"
            "<TileDefinition name='Pit' extends='Floor' floorHeight='-2'/>",
        .rows = "#########\n#@.o.h..#\n#..o....#\n#..o..g.#\n#.....D.#\n#r....D.#\n#########",
        .map_children =
            "<Legend><Glyph symbol='D' tile='Door'/><Glyph symbol='o' tile='Pit'/>"
            "<Glyph symbol='h' tile='Floor' actor='Hunter'/><Glyph symbol='g' tile='Floor' actor='Guard'/>"
            "<Glyph symbol='r' tile='Floor' actor='Guard' group='Watch'/></Legend>"
            "<Routes><Route group='Watch'><Waypoint position='1.5,1.5,0'/>"
            "<Waypoint position='7.5,5.5,0'/></Route></Routes>"
            "<Triggers><Trigger on='start' action='Slow' target='Gate'/>"
            "<Trigger on='start' action='CloseDoor' target='Gate' delay='30'/></Triggers>",
        .has_stock_actions = true,
        .rules.is_god_mode = true};
}
