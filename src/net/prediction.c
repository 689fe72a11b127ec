#include "net/prediction.h"

#include "game/physics.h"
#include "game/weapon.h"

/* A wrong guess is put right over a few ticks, unless it is too far out to be anything but a jump. */
static const float ERROR_KEPT_PER_TICK = 0.8f, LARGEST_EASED_ERROR = 1.0f;
enum { ECHO_MARGIN = 4 };

static void copy_world(Prediction *prediction, const Sim *sim)
{
    const World *world = &sim->world;
    array_resize(&prediction->actors, world->actors.count);
    memcpy(prediction->actors.items, world->actors.items, (size_t)world->actors.count * sizeof(Actor));
    array_resize(&prediction->players, world->players.count);
    memcpy(prediction->players.items, world->players.items, (size_t)world->players.count * sizeof(Player));

    Sim *view = &prediction->view;
    view->world = *world;
    view->world.actors.items = prediction->actors.items;
    view->world.players.items = prediction->players.items;
    view->defs = sim->defs;
    view->map = sim->map;
    view->names = sim->names;
    view->is_rehearsal = true;
    view->events.count = 0;
    if (!view->guns) view->guns = memory_new(PLAYER_LIMIT, sizeof(WeaponDef));
    array_resize(&view->forces, world->actors.count);
    crowd_build(&view->crowd, &view->world, view->defs);
}

/* The player's own part of sim_tick. */
static void rehearse(Sim *view, int player, NetInput input)
{
    World *world = &view->world;
    Actor *actor = world_player_actor(world, player);
    Command command = input_command(input, world, player);
    Forces *forces = sim_forces(view, actor);
    *forces = (Forces){0};
    view->events.count = view->spawns.count = 0;
    bool attacks = player_obey(view, actor, command);
    if (attacks || weapon_is_busy(actor)) weapon_operate(view, actor, attacks);
    array_each (const Affliction, affliction, &world->afflictions)
        if (world_actor(world, affliction->victim) == actor && world->tick <= affliction->end_tick)
            forces->wish = glms_vec3_scale(forces->wish, affliction->speed);
    physics_advance(view, actor, 1);
    world->players.items[player].spent_buttons &= command.buttons;
    world->tick++;
}

/* The view keeps the true clock, so the stamps that time the weapon in the hand go back with it. */
static void turn_back_clock(Sim *view, int player, int ticks)
{
    Player *own = &view->world.players.items[player];
    Actor *actor = world_player_actor(&view->world, player);
    int *stamps[] = {&actor->attack_tick, &actor->strike_tick, &own->switch_tick, &own->reload_tick};
    for (int i = 0; i < COUNT_OF(stamps); i++)
        if (*stamps[i] != LONG_AGO) *stamps[i] -= ticks;
    view->world.tick -= ticks;
}

static void ease_error(Prediction *prediction, Actor *actor)
{
    ActorId id = world_id_of(&prediction->view.world, actor);
    vec3s drawn = glms_vec3_add(prediction->position, prediction->error),
          error = glms_vec3_sub(drawn, actor->previous);
    bool follows_on = actor_id_equals(id, prediction->shown) && glms_vec3_norm(error) < LARGEST_EASED_ERROR;
    prediction->shown = id;
    prediction->position = actor->position;
    prediction->error =
        follows_on ? glms_vec3_scale(v2_with_z(v3_xy(error), 0), ERROR_KEPT_PER_TICK) : v3(0, 0, 0);
    actor->position = glms_vec3_add(actor->position, prediction->error);
    if (follows_on) actor->previous = v2_with_z(v3_xy(drawn), actor->previous.z);
    if (!follows_on) actor_set(actor, ACTOR_TELEPORTED, true);
}

static void note_events(Prediction *prediction, int unconfirmed, bool has_played)
{
    for (int i = 0; i < COUNT_OF(prediction->cue_holds); i++)
        prediction->cue_holds[i] -= prediction->cue_holds[i] > 0;
    /* While the server is silent, nobody collects them. */
    if (!has_played && prediction->foreseen.count > ECHO_MARGIN) return;
    array_each (const Event, event, &prediction->view.events) {
        array_push(&prediction->foreseen, *event);
        prediction->cue_holds[event->cue] = unconfirmed + ECHO_MARGIN;
    }
}

void prediction_make(Prediction *prediction, const Sim *sim, int player, const NetInput *inputs, int count,
                     bool advances, bool has_played)
{
    copy_world(prediction, sim);
    Sim *view = &prediction->view;
    Actor *actor = world_player_actor(&view->world, player);
    if (!has_played)
        array_each (Actor, other, &prediction->actors) other->previous = other->position;
    if (!actor_is(actor, ACTOR_ALIVE) || sim->world.outcome != OUTCOME_PLAYING) count = 0;
    for (int i = 0; i < count; i++) rehearse(view, player, inputs[i]);
    turn_back_clock(view, player, count);
    if (advances) {
        note_events(prediction, count, has_played);
        ease_error(prediction, actor);
    }
    view->events.count = 0;
    array_each (const Event, event, &sim->events)
        if (has_played) array_push(&view->events, *event);
}

void prediction_swap_events(Prediction *prediction, Sim *sim, int player)
{
    int kept = 0;
    array_each (const Event, event, &sim->events)
        if (prediction->cue_holds[event->cue] == 0 ||
            !actor_id_equals(event->source, sim->world.players.items[player].actor))
            sim->events.items[kept++] = *event;
    sim->events.count = kept;
    array_each (const Event, event, &prediction->foreseen) array_push(&sim->events, *event);
    prediction->foreseen.count = 0;
}

void prediction_free(Prediction *prediction)
{
    prediction->view.world = (World){0};
    sim_free(&prediction->view);
    array_free(&prediction->actors);
    array_free(&prediction->players);
    array_free(&prediction->foreseen);
    *prediction = (Prediction){0};
}
