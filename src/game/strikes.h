/* strikes.h: what a weapon does at the moment that it strikes. */
#pragma once
#include "game/life.h"

typedef struct {
    const WeaponDef *weapon;
    Actor *actor;   /* where it comes from; it may be dead */
    ActorId blamed; /* for the damage */
    vec2s facing;
    float pitch;
    bool is_exact; /* it has no spread */
    bool is_spell;
    float boost; /* scales its damage */
    int link;
} Strike;

/* As the actor aims now. */
Strike strike_by(const Sim *sim, Actor *actor, const WeaponDef *weapon);
void strike_land(Sim *sim, const Strike *strike);

/* The kinds, for strike_land. */
void strike_with_rays(Sim *sim, const Strike *strike);
void strike_with_projectiles(Sim *sim, const Strike *strike);
void strike_with_summons(Sim *sim, const Strike *strike);
void strike_to_raise(Sim *sim, const Strike *strike);
/* Rolls the damage of one ray or melee blow. */
Blow strike_blow(Sim *sim, const Strike *strike, const StrikeDef *kind, vec3s direction);
/* Deals the blow, and the weapon's status with it. */
void strike_hurt(Sim *sim, const Strike *strike, Actor *victim, Blow blow);

/* False when its projectiles fly to a kind of actor that the map lacks. */
bool strike_has_goal(const Sim *sim, const Strike *strike);
/* Whether any of the weapon's summons would have room straight ahead. */
bool strike_can_summon(const Sim *sim, const Strike *strike);

/* The nearest corpse within the weapon's reach that could get up, or NULL. */
Actor *strike_find_corpse(Sim *sim, const Actor *actor, const WeaponDef *weapon);

/* Summons the definition's spawnActor, when it is time. */
void summons_breed(Sim *sim, Actor *actor, const ActorDef *def);
