/* life.h: an actor's life: spawning, being hurt, dying and being removed. */
#pragma once
#include "game/sim.h"

Spawn spawn_of_thing(const Thing *thing);

/* NULL at the limit on actors. This moves the actors in memory, so rules that hold one use life_spawn_soon.
 */
Actor *life_spawn(Sim *sim, Spawn spawn);
/* Finds its sector afresh, and fits it between the floor and the ceiling there. */
void life_settle(const Sim *sim, Actor *actor);
/* Does nothing when the definition is NONE. */
void life_spawn_soon(Sim *sim, Spawn spawn);
void life_spawn_waiting(Sim *sim);

typedef struct {
    float damage;
    vec3s impulse; /* added to the victim's velocity */
    ActorId attacker;
    vec3s direction;   /* in which damage knocks back, in a game where it does */
    bool is_lingering; /* it comes of an earlier hit, so nobody flinches or turns round */
    int link;
} Blow;

void life_hurt(Sim *sim, Actor *victim, Blow blow);
void life_end(Sim *sim, Actor *actor);
void life_raise(Sim *sim, Actor *corpse);
void life_remove(Sim *sim, Actor *actor);
/* Ends a life that has run its time, gives a death its effects, and removes a corpse that has had its time. A
 * player's corpse is left to the player. */
void life_age(Sim *sim, Actor *actor);

static inline bool life_may_age(const Actor *actor)
{
    return actor_is(actor, ACTOR_ALIVE) ? actor->end_tick != 0 : actor_is(actor, ACTOR_EXISTS);
}

/* Starts the pose, if the actor has an animation for it. */
void life_pose(Sim *sim, Actor *actor, Pose pose);
void life_emit(Sim *sim, const Actor *source, const Cues *cues, Cue cue);
