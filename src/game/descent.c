#include "game/descent.h"

#include "game/hooks.h"
#include "game/lockdown.h"
#include "game/offers.h"
#include "game/walkers.h"

enum { MOST_OFFERS = 5, VAULT_MODS = 2 };

static const float GIFT_LEAD = 1.4f, BEHIND_THE_ITEMS = 1.2f;

static const Lot *find_foe(const Sim *sim, int def)
{
    array_each (const Lot, foe, &sim->map->def->floor.foes)
        if (foe->actor.index == def) return foe;
    return NULL;
}

static void offer(Sim *sim, const Lots *table, Random *random, int count, vec2s middle, vec2s seen_along)
{
    Lot drawn[MOST_OFFERS];
    offers_lay_out(sim, drawn, lots_draw(table, random, count, drawn), middle, seen_along);
}

static void prepare_foes(Sim *sim)
{
    const FloorDef *floor = &sim->map->def->floor;
    array_each (Actor, actor, &sim->world.actors)
        if (actor_is(actor, ACTOR_COUNTED)) lockdown_toughen(sim, actor);
    if (sim->world.rules.has_no_monsters) return;
    array_each (const Lot, foe, &floor->foes)
        if (foe->actor.index != NONE && foe->weight > 0.0f) walker_prepare(sim, foe->actor.index);
    if (floor->boss.index != NONE) walker_prepare(sim, floor->boss.index);
}

void descent_start(Sim *sim)
{
    for (int i = 0; i < sim->map->chambers.count; i++) array_push(&sim->world.cleared_chambers, 0);
    if (!descent_is_on(sim)) return;
    prepare_foes(sim);
    const Lots *mods = &sim_mode(sim)->descent.mods;
    vec2s ahead = trig_heading(sim->map->starts.items[0].yaw);
    array_each (const Chamber, chamber, &sim->map->chambers) {
        Random random = {chamber->seed};
        if (chamber->role == ROOM_START)
            offer(sim, mods, &random, sim->map->def->floor.gifts, v2_along(chamber->heart, ahead, GIFT_LEAD),
                  ahead);
        if (chamber->role == ROOM_VAULT)
            offer(sim, mods, &random, VAULT_MODS, chamber->heart, trig_heading(45.0f));
    }
    life_spawn_waiting(sim);
}

/* An optional arena pays a second gun mod. */
static void pay(Sim *sim, const Chamber *arena)
{
    const DescentDef *rules = &sim_mode(sim)->descent;
    vec2s way = glms_vec2_sub(arena->heart, sim->world.lockdown.entry);
    way = fabsf(way.x) > fabsf(way.y) ? v2(copysignf(1.0f, way.x), 0.0f) : v2(0.0f, copysignf(1.0f, way.y));
    Random random = {arena->seed};
    offer(sim, &rules->items, &random, rules->choices, v2_along(arena->heart, way, -BEHIND_THE_ITEMS), way);
    offer(sim, &rules->mods, &random, arena->is_required ? 1 : 2,
          v2_along(arena->heart, way, BEHIND_THE_ITEMS), way);
    offers_lay_out(sim, &(Lot){rules->ration}, 1, arena->heart, way);
    offers_lay_out(sim, &(Lot){rules->arrival}, 1, arena->heart, way);
}

void descent_advance(Sim *sim)
{
    const Chamber *cleared = descent_is_on(sim) ? lockdown_advance(sim) : NULL;
    if (!cleared) return;
    if (cleared->role == ROOM_LAIR && sim->world.rules.has_no_monsters) world_win(&sim->world, EXIT_NORMAL);
    if (cleared->role == ROOM_LAIR) return;
    pay(sim, cleared);
    for (int i = 0; i < sim->world.players.count; i++)
        if (world_has_player(&sim->world, i))
            hooks_run(sim, world_player_actor(&sim->world, i), (Happening){HOOK_CLEAR});
}

static bool is_fitted(const Sim *sim, const Actor *killer, int pickup)
{
    int mod = sim->defs->actors.items[pickup].pickup.gun_mod.index;
    if (mod == NONE || !killer || !killer->player) return false;
    return sim_player_behind(sim, killer)->loadout.mods[sim->defs->gun_mods.items[mod].slot] == mod + 1;
}

static bool drops(Sim *sim, const Actor *actor, const Lots *table, float chance)
{
    if (random_between(&sim->world.random, 0.0f, 1.0f) >= chance) return false;
    Lot drawn[2];
    int count = lots_draw(table, &sim->world.random, COUNT_OF(drawn), drawn);
    if (count == 0) return false;
    bool is_no_use = is_fitted(sim, world_actor(&sim->world, actor->target), drawn[0].actor.index);
    life_spawn_soon(sim, (Spawn){drawn[is_no_use ? count - 1 : 0].actor.index, actor->position});
    return true;
}

void descent_note_death(Sim *sim, const Actor *actor)
{
    const Lot *foe = actor_is(actor, ACTOR_COUNTED) && descent_is_on(sim) ? find_foe(sim, actor->def) : NULL;
    if (!foe) return;
    const DescentDef *rules = &sim_mode(sim)->descent;
    lockdown_note_death(sim);
    if (!drops(sim, actor, &rules->mods, rules->mod_chance * foe->cost))
        drops(sim, actor, &rules->supplies, rules->supply_chance * foe->cost);
}

void descent_note_fallen(Sim *sim, const Player *fallen)
{
    World *world = &sim->world;
    bool goes_on = fallen->seat.is_bot;
    for (int i = 0; i < world->players.count; i++)
        goes_on |= world_has_player(world, i) && !world->players.items[i].seat.is_bot &&
                   actor_is(world_player_actor(world, i), ACTOR_ALIVE);
    if (!goes_on && world->outcome == OUTCOME_PLAYING) world->outcome = OUTCOME_LOST;
}
