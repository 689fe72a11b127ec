#include "game/player.h"

#include "game/arms.h"
#include "game/grounds.h"
#include "game/inventory.h"
#include "game/life.h"
#include "game/pickups.h"
#include "game/triggers.h"
#include "game/weapon.h"

static const float STANCE_PER_SECOND = 4.0f;
static const float RESPAWN_SECONDS = 2.0f; /* where the corpse would stay for ever */

static void take_control(Sim *sim, int index, Actor *actor)
{
    Player *player = &sim->world.players.items[index];
    player->actor = world_id_of(&sim->world, actor);
    player->switch_tick = sim->world.tick;
    for (int i = 0; i < INVENTORY_LIMIT; i++) player->ready_ticks[i] = LONG_AGO;
    player->loadout = inventory_of(sim->defs, actor_def(sim->defs, actor));
    actor->player = (uint8_t)(index + 1);
    actor->target = (ActorId){0};
    actor->facing = trig_heading(actor_yaw(actor));
    actor->pitch = command_degrees(command_angle(actor->pitch));
}

static void spawn_at_a_start(Sim *sim, int index)
{
    const Things *starts = &sim->map->starts;
    Spawn spawn = spawn_of_thing(&starts->items[random_below(&sim->world.random, starts->count)]);
    spawn.def = sim->defs->config.player_actor.index;
    Actor *actor = life_spawn(sim, spawn);
    actor->weapon_slot = actor_def(sim->defs, actor)->first_weapon;
    take_control(sim, index, actor);
}

void player_join(Sim *sim)
{
    array_push(&sim->world.players, (Player){.hurt_tick = LONG_AGO,
                                             .hit_tick = LONG_AGO,
                                             .new_weapon_tick = LONG_AGO,
                                             .notice.tick = LONG_AGO});
    spawn_at_a_start(sim, sim->world.players.count - 1);
    array_last(&sim->world.players)->switch_tick = LONG_AGO;
}

/* True once for each press, as soon as `can_act`. */
static bool spend_press(Player *player, Command command, Button button, bool can_act)
{
    if (!can_act || !(command.buttons & ~player->spent_buttons & button)) return false;
    player->spent_buttons |= button;
    return true;
}

static vec3s wish_of(const Actor *actor, const PhysicsDef *physics, Command command)
{
    vec2s stick =
        glms_vec2_clamp(glms_vec2_divs(v2(command.forward, command.left), COMMAND_FULL_SPEED), -1.0f, 1.0f);
    if (!physics->has_fast_diagonals && glms_vec2_norm2(stick) > 1.0f) stick = glms_vec2_normalize(stick);
    float speed = command.buttons & BUTTON_SPRINT ? physics->run_speed : physics->walk_speed;
    if (actor->stance < 1.0f && actor_is(actor, ACTOR_GROUNDED)) speed *= physics->crouch_speed;

    vec3s forward = actor_aim(actor, physics->is_flying ? actor->pitch : 0.0f);
    vec3s left = v2_with_z(v2_left(actor->facing), 0.0f);
    return v3_along(glms_vec3_scale(forward, stick.x * speed), left, stick.y * speed * physics->side_speed);
}

/* The stance at which its head would touch the ceiling. */
static float tallest_stance(const Actor *actor, const ActorDef *def)
{
    return (actor->ceiling - actor->position.z + 1e-4f) / (def->collision.height + 1e-9f);
}

static void stand_up(Actor *actor, const ActorDef *def, float most)
{
    float tallest = glm_min(tallest_stance(actor, def), 1.0f);
    actor->stance = glm_max(glm_min(actor->stance + most, tallest), actor->stance);
}

static void change_stance(Actor *actor, const ActorDef *def, bool crouches)
{
    const float step = STANCE_PER_SECOND * TICK_SECONDS;
    /* One that is too tall for its room could never stand up again. */
    if (crouches && (actor->stance < 1.0f || tallest_stance(actor, def) > 0.999f))
        actor->stance = glm_max(actor->stance - step, def->physics.crouch_height);
    else
        stand_up(actor, def, step);
}

static void handle_weapons(Sim *sim, Player *player, Actor *actor, Command command)
{
    if (command.weapon) arms_select_slot(sim, player, actor, command.weapon);
    if (spend_press(player, command, BUTTON_NEXT_WEAPON, true)) arms_cycle(sim, player, actor, 1);
    if (spend_press(player, command, BUTTON_PREVIOUS_WEAPON, true)) arms_cycle(sim, player, actor, -1);
    if (command.buttons & BUTTON_FIRE || actor->attack_tick != LONG_AGO)
        arms_replace_empty(sim, player, actor);
    if (!(command.buttons & BUTTON_FIRE) && weapon_is_ready(actor)) player->streak = 0;
}

bool player_obey(Sim *sim, Actor *actor, Command command)
{
    Player *player = &sim->world.players.items[actor->player - 1];
    const ActorDef *def = actor_def(sim->defs, actor);
    actor->facing = trig_heading(command_degrees(command.yaw));
    actor->pitch = glm_clamp(command_degrees(command.pitch), -STEEPEST_PITCH, STEEPEST_PITCH);

    bool is_agile = sim->defs->config.allows_jumping || sim->world.rules.allows_jumping;
    change_stance(actor, def, is_agile && command.buttons & BUTTON_CROUCH);
    if (sim->world.tick >= actor->rest_tick)
        sim_forces(sim, actor)->wish = wish_of(actor, &def->physics, command);
    if (spend_press(player, command, BUTTON_JUMP,
                    is_agile && actor_is(actor, ACTOR_GROUNDED) && def->physics.jump_speed > 0.0f)) {
        actor->velocity.z = def->physics.jump_speed;
        actor_set(actor, ACTOR_GROUNDED, false);
        life_emit(sim, actor, &def->cues, CUE_JUMP);
    }
    if (spend_press(player, command, BUTTON_USE, true)) triggers_use(sim, actor);
    handle_weapons(sim, player, actor, command);
    return command.buttons & BUTTON_FIRE;
}

static void possess_next(Sim *sim, int index, Actor *current)
{
    int count = sim->world.actors.count;
    for (int i = 1; i < count; i++) {
        Actor *other = &sim->world.actors.items[(current - sim->world.actors.items + i) % count];
        if (!actor_is(other, ACTOR_ALIVE) || other->player || !actor_def(sim->defs, other)->can_be_possessed)
            continue;
        current->player = 0;
        stand_up(current, actor_def(sim->defs, current), 1.0f);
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
        grounds_act_on(sim, player, actor);
        if (spend_press(player, command, BUTTON_POSSESS, true)) possess_next(sim, index, actor);
        return;
    }
    float lifetime = actor_def(sim->defs, actor)->corpse_lifetime;
    if (sim->world.tick + 1 - actor->pose_tick < ticks_in(lifetime < 0.0f ? RESPAWN_SECONDS : lifetime))
        return;
    if (sim->map->machinery.has_exit) {
        if (sim->world.outcome == OUTCOME_PLAYING) sim->world.outcome = OUTCOME_LOST;
        return;
    }
    life_remove(sim, actor);
    spawn_at_a_start(sim, index);
}

Belongings player_pack(const Sim *sim, int index)
{
    const Actor *actor = world_player_actor(&sim->world, index);
    return (Belongings){actor_is(actor, ACTOR_ALIVE) && actor->def == sim->defs->config.player_actor.index,
                        actor->health, actor->weapon_slot,
                        inventory_carried_over(sim->defs, sim->world.players.items[index].loadout)};
}

void player_unpack(Sim *sim, int index, const Belongings *belongings)
{
    if (!belongings->has_any) return;
    Actor *actor = world_player_actor(&sim->world, index);
    actor->health = belongings->health;
    actor->weapon_slot = belongings->weapon_slot;
    sim->world.players.items[index].loadout = belongings->loadout;
}
