#include "game/player.h"

#include "game/arms.h"
#include "game/company.h"
#include "game/contest.h"
#include "game/descent.h"
#include "game/gait.h"
#include "game/grounds.h"
#include "game/inventory.h"
#include "game/life.h"
#include "game/offers.h"
#include "game/pickups.h"
#include "game/spells.h"
#include "game/triggers.h"
#include "game/upgrades.h"
#include "game/weapon.h"

#include <string.h>

static const float RESPAWN_SECONDS = 2.0f; /* where the corpse would stay for ever */

static void take_control(Sim *sim, int index, Actor *actor)
{
    Player *player = &sim->world.players.items[index];
    player->actor = world_id_of(&sim->world, actor);
    player->switch_tick = sim->world.tick;
    player->last_weapon_slot = NONE;
    player->jump_tick = player->ground_tick = player->slide_tick = player->reload_tick = LONG_AGO;
    memset(player->spent_rounds, 0, sizeof player->spent_rounds);
    memset(player->spell_ticks, 0, sizeof player->spell_ticks);
    for (int i = 0; i < INVENTORY_LIMIT; i++) player->ready_ticks[i] = LONG_AGO;
    player->loadout = inventory_of(sim->defs, actor_def(sim->defs, actor));
    actor->player = (uint8_t)(index + 1);
    actor->target = (ActorId){0};
    actor->facing = trig_heading(actor_yaw(actor));
    actor->pitch = command_degrees(command_angle(actor->pitch));
}

static void spawn_at_a_start(Sim *sim, int index)
{
    Player *player = &sim->world.players.items[index];
    const Things *starts = &sim->map->starts;
    Spawn spawn = spawn_of_thing(sim_mode(sim)->has_arena
                                     ? contest_choose_start(sim, player)
                                     : &starts->items[random_below(&sim->world.random, starts->count)]);
    spawn.def = sim_mode(sim)->player_actor.index;
    Actor *actor = life_spawn(sim, spawn);
    if (!actor) {
        /* At the limit on actors there is no room for another player. */
        *player = (Player){0};
        return;
    }
    actor->weapon_slot = actor_def(sim->defs, actor)->first_weapon;
    take_control(sim, index, actor);
    if (sim_mode(sim)->has_arena) contest_equip(sim, player);
}

void player_join(Sim *sim, int index, Seat seat)
{
    while (sim->world.players.count <= index) array_push(&sim->world.players, (Player){0});
    Player *player = &sim->world.players.items[index];
    *player = (Player){seat, .hurt_tick = LONG_AGO, .hit_tick = LONG_AGO, .new_weapon_tick = LONG_AGO,
                       .notice.tick = LONG_AGO};
    if (sim_mode(sim)->has_arena)
        contest_enrol(sim, player);
    else
        player->seat.team = 0;
    spawn_at_a_start(sim, index);
    player->switch_tick = LONG_AGO;
}

void player_leave(Sim *sim, int index)
{
    life_remove(sim, world_player_actor(&sim->world, index));
    sim->world.players.items[index] = (Player){0};
}

/* True once for each press, as soon as `can_act`. */
static bool spend_press(Player *player, Command command, Button button, bool can_act)
{
    if (!can_act || !(command.buttons & ~player->spent_buttons & button)) return false;
    player->spent_buttons |= button;
    return true;
}

static Actor *offer_asked_for(const Sim *sim, const Player *player, const Actor *actor, Command command)
{
    return command.buttons & ~player->spent_buttons & BUTTON_USE ? offers_faced_by(sim, actor) : NULL;
}

static void handle_weapons(Sim *sim, Player *player, Actor *actor, Command command)
{
    if (command.weapon) arms_select_slot(sim, player, actor, command.weapon);
    if (spend_press(player, command, BUTTON_NEXT_WEAPON, true)) arms_cycle(sim, player, actor, 1);
    if (spend_press(player, command, BUTTON_PREVIOUS_WEAPON, true)) arms_cycle(sim, player, actor, -1);
    if (spend_press(player, command, BUTTON_LAST_WEAPON, true)) arms_go_back(sim, player, actor);
    player->keeps_weapon = command.buttons & BUTTON_KEEP_WEAPON;
    arms_replace_empty(sim, player, actor, command.buttons & BUTTON_FIRE);
    if (spend_press(player, command, BUTTON_RELOAD, weapon_is_ready(actor))) arms_reload(sim, player, actor);
    if (!(command.buttons & BUTTON_FIRE) && weapon_is_ready(actor)) player->streak = 0;
}

bool player_obey(Sim *sim, Actor *actor, Command command)
{
    Player *player = &sim->world.players.items[actor->player - 1];
    actor->facing = trig_heading(command_degrees(command.yaw));
    actor->pitch = glm_clamp(command_degrees(command.pitch), -STEEPEST_PITCH, STEEPEST_PITCH);

    gait_obey(sim, player, actor, command);
    if (sim->is_rehearsal) {
        if (upgrades_count_offers(player) == 0) handle_weapons(sim, player, actor, command);
        return arms_pull_triggers(sim, player, actor, command);
    }
    command = upgrades_choose(sim, player, actor, command);
    if (!offer_asked_for(sim, player, actor, command) && spend_press(player, command, BUTTON_USE, true))
        triggers_use(sim, actor);
    handle_weapons(sim, player, actor, command);
    for (int spell = 0; spell < SPELL_LIMIT; spell++)
        if (command.buttons & BUTTON_SPELL_1 << spell) spells_cast(sim, player, actor, spell);
    return arms_pull_triggers(sim, player, actor, command);
}

static void possess_next(Sim *sim, int index, Actor *current)
{
    int count = sim->world.actors.count;
    for (int i = 1; i < count; i++) {
        Actor *other = &sim->world.actors.items[(current - sim->world.actors.items + i) % count];
        if (!actor_is(other, ACTOR_ALIVE) || other->player || !actor_def(sim->defs, other)->can_be_possessed)
            continue;
        current->player = 0;
        weapon_cancel(current);
        gait_stand_up(current, actor_def(sim->defs, current), 1.0f);
        take_control(sim, index, other);
        return;
    }
}

void player_end_tick(Sim *sim, int index, Command command)
{
    Player *player = &sim->world.players.items[index];
    Actor *actor = world_player_actor(&sim->world, index);
    player->spent_buttons &= command.buttons;
    if (actor_is(actor, ACTOR_ALIVE)) {
        inventory_run_down_powers(sim->defs, &player->loadout);
        pickups_collect(sim, actor, player);
        Actor *offer = offer_asked_for(sim, player, actor, command);
        if (spend_press(player, command, BUTTON_USE, offer)) offers_take(sim, player, offer);
        grounds_act_on(sim, player, actor);
        if (spend_press(player, command, BUTTON_POSSESS, !sim_mode(sim)->has_arena))
            possess_next(sim, index, actor);
        return;
    }
    float lifetime = actor_def(sim->defs, actor)->corpse_lifetime;
    if (sim->world.tick + 1 - actor->pose_tick < ticks_in(lifetime < 0.0f ? RESPAWN_SECONDS : lifetime))
        return;
    if (descent_is_on(sim)) {
        descent_note_fallen(sim, player);
        return;
    }
    if ((sim->map->machinery.has_exit || sim->world.siege.ward.generation != 0) &&
        !sim_mode(sim)->has_arena && !company_is_present(sim)) {
        if (sim->world.outcome == OUTCOME_PLAYING) sim->world.outcome = OUTCOME_LOST;
        return;
    }
    Loadout held = player->loadout;
    bool keeps_arms = company_is_present(sim) && actor->def == sim_mode(sim)->player_actor.index;
    life_remove(sim, actor);
    spawn_at_a_start(sim, index);
    if (keeps_arms) company_restore(sim, &player->loadout, &held);
}

Belongings player_pack(const Sim *sim, int index)
{
    const Actor *actor = world_player_actor(&sim->world, index);
    return (Belongings){actor_is(actor, ACTOR_ALIVE) && actor->def == sim_mode(sim)->player_actor.index,
                        actor->health, actor->weapon_slot,
                        inventory_carried_over(sim->defs, sim->world.players.items[index].loadout),
                        sim->world.players.items[index].kills};
}

void player_unpack(Sim *sim, int index, const Belongings *belongings)
{
    if (!belongings->has_any) return;
    Actor *actor = world_player_actor(&sim->world, index);
    actor->health = belongings->health;
    actor->weapon_slot = belongings->weapon_slot;
    sim->world.players.items[index].loadout = belongings->loadout;
    if (sim_mode(sim)->has_descent) sim->world.players.items[index].kills = belongings->kills;
}
