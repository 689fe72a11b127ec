#include "game/gait.h"

#include "game/afflictions.h"
#include "game/inventory.h"
#include "game/life.h"

static const float STANCE_PER_SECOND = 4.0f;
static const float SLOWEST_SLIDE = 1.1f; /* in walking speeds */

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

void gait_stand_up(Actor *actor, const ActorDef *def, float most)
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
        gait_stand_up(actor, def, step);
}

static void slide_if_fast(Sim *sim, Player *player, Actor *actor, const ActorDef *def)
{
    const PhysicsDef *physics = &def->physics;
    float speed = glms_vec2_norm(v3_xy(actor->velocity));
    if (physics->slide_speed == 0.0f || !actor_is(actor, ACTOR_GROUNDED) ||
        speed <= SLOWEST_SLIDE * physics->walk_speed ||
        sim->world.tick - player->slide_tick < 2 * ticks_in(physics->slide_time))
        return;
    player->slide_tick = sim->world.tick;
    actor->velocity =
        v2_with_z(glms_vec2_scale(v3_xy(actor->velocity), glm_max(physics->slide_speed / speed, 1.0f)),
                  actor->velocity.z);
    life_emit(sim, actor, &def->cues, CUE_SLIDE);
}

/* A press waits for the ground while it is held, and for a moment longer. */
static void jump_if_asked(Sim *sim, Player *player, Actor *actor, const ActorDef *def, Command command)
{
    int now = sim->world.tick;
    if (actor_is(actor, ACTOR_GROUNDED)) player->ground_tick = now;
    if (command.buttons & ~player->spent_buttons & BUTTON_JUMP) player->jump_tick = now;
    if (def->physics.jump_speed == 0.0f || now - player->jump_tick > ticks_in(def->physics.jump_memory) ||
        now - player->ground_tick > ticks_in(def->physics.ledge_time))
        return;
    player->spent_buttons |= BUTTON_JUMP;
    player->jump_tick = player->ground_tick = LONG_AGO;
    actor->velocity.z = glm_max(actor->velocity.z, 0.0f) + def->physics.jump_speed;
    actor_set(actor, ACTOR_GROUNDED, false);
    life_emit(sim, actor, &def->cues, CUE_JUMP);
}

static vec3s with_momentum(const Actor *actor, vec3s wish)
{
    vec3s drift = v2_with_z(v3_xy(actor->velocity), 0.0f), way = glms_vec3_normalize(wish);
    return glms_vec3_norm2(wish) == 0.0f
               ? drift
               : glms_vec3_scale(way, glm_max(glms_vec3_norm(wish), glms_vec3_dot(drift, way)));
}

void gait_obey(Sim *sim, Player *player, Actor *actor, Command command)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    const PhysicsDef *physics = &def->physics;
    bool is_agile = (sim->defs->config.allows_jumping || sim->world.rules.allows_jumping) &&
                    !afflictions_stun(sim, actor),
         crouches = is_agile && command.buttons & BUTTON_CROUCH;
    change_stance(actor, def, crouches);
    if (crouches) slide_if_fast(sim, player, actor, def);
    vec3s wish = sim->world.tick >= actor->rest_tick ? wish_of(actor, physics, command) : v3(0, 0, 0);
    wish = glms_vec3_scale(wish, inventory_boons(sim->defs, &player->loadout).speed);
    if (is_agile) jump_if_asked(sim, player, actor, def, command);

    if (!actor_is(actor, ACTOR_GROUNDED) && physics->keeps_momentum && !physics->is_flying)
        wish = with_momentum(actor, wish);
    else if (crouches && sim->world.tick - player->slide_tick < ticks_in(physics->slide_time))
        wish = glms_vec3_lerp(actor->velocity, wish, physics->slide_control);
    sim_forces(sim, actor)->wish = wish;
}
