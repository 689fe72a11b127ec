#include "game/hooks.h"

#include "game/afflictions.h"
#include "game/aiming.h"
#include "game/guns.h"
#include "game/inventory.h"
#include "game/pickups.h"
#include "game/sides.h"

/* Hooks add no more once so many actors wait to be spawned, which bounds a chain's breadth. */
enum { MOST_WAITING = 128, MOST_POTENCY = 1000 };

static const float AIMING_RANGE = 14.0f;

static bool has_health_in(const Sim *sim, const Actor *actor, Range range)
{
    float share = glm_max(actor->health, 0.0f) / glm_max(actor_def(sim->defs, actor)->health, 1e-3f);
    return share >= range.low && share <= range.high;
}

static bool applies(const Sim *sim, const HookDef *hook, const Actor *holder, const Actor *other)
{
    return has_health_in(sim, holder, hook->health) &&
           (!other || has_health_in(sim, other, hook->other_health)) &&
           (hook->needs.index == NONE || (other && afflictions_has(sim, other, hook->needs.index)));
}

/* How many times over it acts: the whole of the expected number, and one more by the chance of the rest. */
static int roll_potency(Sim *sim, const HookDef *hook, int copies, float damage)
{
    float expected =
        hook->chance * (float)copies * (hook->per_damage > 0.0f ? damage / hook->per_damage : 1.0f);
    return int_min(int_floor(expected + random_between(&sim->world.random, 0.0f, 0.9999f)), MOST_POTENCY);
}

static void fire(Sim *sim, const HookDef *hook, const Actor *holder, Happening happening, int potency)
{
    const Actor *host = hook->at == HOOK_AT_OTHER && happening.other ? happening.other : holder;
    vec3s place = host->position, way = v2_with_z(holder->facing, 0.0f);
    place.z =
        glm_min(place.z + hook->height * actor_def(sim->defs, host)->collision.height, host->ceiling - 0.1f);
    Nearest marks = aiming_find(sim, holder, (Ray){place, way, AIMING_RANGE}, 360.0f, host);
    if (marks.count > 0) way = glms_vec3_sub(actor_chest(sim->defs, marks.actors[0]), place);
    life_spawn_soon(
        sim, (Spawn){hook->spawn.index, place, .yaw = trig_yaw_of(v3_xy(way)), .pitch = trig_pitch_of(way),
                     .owner = world_id_of(&sim->world, holder),
                     .target = marks.count > 0 ? world_id_of(&sim->world, marks.actors[0]) : (ActorId){0},
                     .boost = (float)potency, .link = int_max(happening.link + 1, LINK_HOOKED)});
}

static void act(Sim *sim, const HookDef *hook, Actor *holder, Happening happening, int potency)
{
    Player *player = sim_player_behind(sim, holder);
    if (happening.other)
        afflict(sim, happening.other, hook->inflicts.index, world_id_of(&sim->world, holder));
    if (hook->spawn.index != NONE && sim->spawns.count < MOST_WAITING)
        fire(sim, hook, holder, happening, potency);
    for (int i = 0; i < potency; i++) pickups_give(sim, player, &hook->gift, false);
    for (int i = 0; i < SPELL_LIMIT; i++)
        player->spell_ticks[i] = int_max(player->spell_ticks[i] - ticks_in(hook->recharge) * potency, 0);
}

static void run_all(Sim *sim, const Hooks *hooks, int copies, Actor *holder, Happening happening)
{
    array_each (const HookDef, hook, hooks) {
        if (hook->on != happening.event || !applies(sim, hook, holder, happening.other)) continue;
        int potency = roll_potency(sim, hook, copies, happening.damage);
        if (potency > 0) act(sim, hook, holder, happening, potency);
    }
}

void hooks_run(Sim *sim, Actor *holder, Happening happening)
{
    if (!holder->player || !actor_is(holder, ACTOR_ALIVE) || happening.link >= LINK_LAST) return;
    const Defs *defs = sim->defs;
    const Loadout *loadout = &sim_player_behind(sim, holder)->loadout;
    for (GunSlot slot = 0; happening.link == LINK_HAND && slot < GUN_SLOT_COUNT; slot++) {
        const GunModDef *mod = guns_mod(defs, actor_weapon(defs, holder), loadout, slot);
        if (mod) run_all(sim, &mod->hooks, 1, holder, happening);
    }
    for (int item = 0; item < defs->items.count; item++)
        if (loadout->items[item] > 0)
            run_all(sim, &defs->items.items[item].hooks, inventory_copies(defs, loadout, item), holder,
                    happening);
}

void hooks_note_blow(Sim *sim, Actor *attacker, Actor *victim, Blow blow)
{
    if (!victim->player && !(attacker && attacker->player)) return;
    bool is_hostile = attacker && !actor_is(victim, ACTOR_FIRED) && sides_are_enemies(sim, attacker, victim);
    if (is_hostile && !blow.is_lingering)
        hooks_run(sim, attacker, (Happening){HOOK_HIT, victim, blow.damage, blow.link});
    if (is_hostile && victim->health <= 0.0f)
        hooks_run(sim, attacker, (Happening){HOOK_KILL, victim, blow.damage, blow.link});
    if (!blow.is_lingering && victim->health > 0.0f)
        hooks_run(sim, victim, (Happening){HOOK_HURT, is_hostile ? attacker : NULL, blow.damage, blow.link});
}
