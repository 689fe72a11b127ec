#include "support/yard.h"

#include "game/ai.h"
#include "game/weapon.h"

Stage *yard_open(StagePlan plan)
{
    plan.game = RUINBOLT_HOME "/data";
    plan.map_attributes = "ceilingHeight='12'";
    Stage *stage = stage_open(plan);
    array_each (ActorDef, def, &stage->library.defs->actors) def->ai.is_enabled = false;
    yard_restart(stage, plan.seed);
    return stage;
}

void yard_restart(Stage *stage, uint64_t seed)
{
    const Defs *defs = stage->library.defs;
    Rules rules = stage->sim->world.rules;
    sim_free(stage->sim);
    sim_start(stage->sim, defs, &stage->match.map, rules, seed, (Seat[PLAYER_LIMIT]){{.is_taken = true}});
    array_reserve(&stage->sim->world.actors, 16 * STAGE_STEADY_ACTORS);
    viewpoint_follow(&stage->viewpoint, stage->sim);

    Loadout *loadout = &stage_person(stage)->loadout;
    loadout->weapons = (1U << MORTAR) - 1;
    for (int i = 0; i < defs->items.count; i++)
        if (defs->items.items[i].is_ammo) loadout->items[i] = defs->items.items[i].limit;
}

void yard_let_think(Stage *stage, const char *name)
{
    stage->library.defs->actors.items[defs_find(stage->sim->defs, DEF_ACTOR, name)].ai.is_enabled = true;
}

Actor *yard_set_on_player(Stage *stage, const char *name, vec3s offset, float yaw)
{
    Actor *enemy = stage_spawn(stage, name, offset, yaw);
    yard_let_think(stage, name);
    ai_provoke(stage->sim, enemy, stage_player(stage));
    return enemy;
}

void yard_draw(Stage *stage, int slot)
{
    stage_run(stage, 1, (Command){.weapon = (uint8_t)slot});
    while (weapon_is_busy(stage_player(stage))) stage_wait(stage, 1);
}
