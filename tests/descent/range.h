/* range.h: a small room in which the player has the Ruinbolt, and the targets stand still. */
#pragma once
#include "game/guns.h"
#include "game/life.h"
#include "support/stage.h"

static const float DUMMY_HEALTH = 100000.0f;

static const char RANGE_DEFINITIONS[] =
    "<ActorDefinition name='Dummy' faction='Demon' health='100000' corpseLifetime='-1'>"
    "  <Collision radius='0.35' height='1.05' collidesWithWorld='true' collidesWithActors='true'/>"
    "</ActorDefinition>"
    "<ActorDefinition name='Frail' extends='Dummy' health='1'/>";

static inline void range_restart(Stage *stage)
{
    Rules rules = stage->sim->world.rules;
    sim_free(stage->sim);
    sim_start(stage->sim, stage->library.defs, &stage->match.map, rules, 1,
              (Seat[PLAYER_LIMIT]){{.is_taken = true}});
}

static inline Stage *range_open(const char *definitions)
{
    char text[4096];
    snprintf(text, sizeof text, "%s%s", RANGE_DEFINITIONS, definitions);
    return stage_open((StagePlan){.definitions = text,
                                  .game = RUINBOLT_HOME "/data",
                                  .config = "playerActor='Delver'",
                                  .map_attributes = "ceilingHeight='4'",
                                  .rows = "###########\n#.........#\n#.........#\n#.........#\n#..@......#\n"
                                          "#.........#\n#.........#\n#.........#\n###########"});
}

static inline void range_fit(Stage *stage, const char *name)
{
    int mod = defs_find(stage->library.defs, DEF_GUN_MOD, name);
    assert_int_not_equal(mod, NONE);
    stage_person(stage)->loadout.mods[stage->library.defs->gun_mods.items[mod].slot] = mod + 1;
}

static inline ActorId range_place(Stage *stage, const char *name, float ahead, float left)
{
    return world_id_of(&stage->sim->world, stage_spawn(stage, name, v3(ahead, left, 0), 0));
}

static inline Actor *range_actor(const Stage *stage, ActorId id)
{
    return world_actor(&stage->sim->world, id);
}

static inline float range_harm(const Stage *stage, ActorId dummy)
{
    return DUMMY_HEALTH - range_actor(stage, dummy)->health;
}

static inline int range_count_actors(const Stage *stage)
{
    return stage->sim->world.actors.count - stage->sim->world.free_slots.count;
}

static inline void range_fire(Stage *stage, int ticks)
{
    stage_run(stage, ticks, (Command){.buttons = BUTTON_FIRE});
}
