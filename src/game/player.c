#include "game/player.h"

#include "game/life.h"

static const float STANCE_PER_SECOND = 4.0f;
static const float RESPAWN_SECONDS = 2.0f; /* where the corpse would stay for ever */

static void take_control(Sim *sim, int index, Actor *actor)
{
    Player *player = &sim->world.players.items[index];
    player->actor = world_id_of(&sim->world, actor);
    player->switch_tick = sim->world.tick;
    for (int i = 0; i < INVENTORY_LIMIT; i++) player->ready_ticks[i] = LONG_AGO;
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
    take_control(sim, index, life_spawn(sim, spawn));
}

void player_join(Sim *sim)
{
    array_push(&sim->world.players, (Player){.hurt_tick = LONG_AGO, .hit_tick = LONG_AGO});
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

static void switch_weapon(Sim *sim, Player *player, Actor *actor, int slot)
{
    if (slot < 0 || slot == actor->weapon_slot || slot >= actor_def(sim->defs, actor)->inventory.count)
        return;
    int now = sim->world.tick;
    player->ready_ticks[actor->weapon_slot] = now - int_floor(-actor->cooldown);
    player->switch_tick = now;
    actor->weapon_slot = slot;
    actor->attack_tick = LONG_AGO;
    actor_set(actor, ACTOR_WINDING_UP, false);

    const WeaponDef *weapon = actor_weapon(sim->defs, actor);
    actor->cooldown = (float)int_max(ticks_in(weapon->switch_time), player->ready_ticks[slot] - now);
    life_emit(sim, actor, &weapon->sounds, CUE_EQUIP);
}

bool player_obey(Sim *sim, Actor *actor, Command command)
{
    Player *player = &sim->world.players.items[actor->player - 1];
    const ActorDef *def = actor_def(sim->defs, actor);
    actor->facing = trig_heading(command_degrees(command.yaw));
    actor->pitch = glm_clamp(command_degrees(command.pitch), -STEEPEST_PITCH, STEEPEST_PITCH);

    change_stance(actor, def, command.buttons & BUTTON_CROUCH);
    sim_forces(sim, actor)->wish = wish_of(actor, &def->physics, command);
    if (spend_press(player, command, BUTTON_JUMP,
                    actor_is(actor, ACTOR_GROUNDED) && def->physics.jump_speed > 0.0f)) {
        actor->velocity.z = def->physics.jump_speed;
        actor_set(actor, ACTOR_GROUNDED, false);
        life_emit(sim, actor, &def->sounds, CUE_JUMP);
    }
    switch_weapon(sim, player, actor, command.weapon - 1);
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
        if (spend_press(player, command, BUTTON_POSSESS, true)) possess_next(sim, index, actor);
        return;
    }
    float lifetime = actor_def(sim->defs, actor)->corpse_lifetime;
    if (sim->world.tick + 1 - actor->pose_tick < ticks_in(lifetime < 0.0f ? RESPAWN_SECONDS : lifetime))
        return;
    life_remove(sim, actor);
    spawn_at_a_start(sim, index);
}
