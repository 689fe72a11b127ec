/* attacks.h: what a weapon or a spell would do, and how to aim it, judged from its definition alone. */
#pragma once
#include "bots/mind.h"

/* What one attack on a foe would come to, on average. */
typedef struct {
    float damage;  /* to the foe and those near it, overkill left out; 0 if it is out of reach or unsafe */
    float economy; /* that, as a share of what the attack deals when all of it lands */
    int victims;
} Appraisal;

/* Without a memory, as in a plan, the foe is taken to be alone. */
Appraisal attacks_appraise(const Memory *memory, const Self *self, const WeaponDef *weapon, const Actor *foe,
                           float distance);

/* The distances at which the weapon does well against the foe. */
Range attacks_band(const Self *self, const WeaponDef *weapon, const Actor *foe);

/* The way to look, allowing for the foe's movement and the shot's fall. */
vec3s attacks_aim(const Self *self, const WeaponDef *weapon, const Actor *foe);

/* False when a shot that way would be stopped short, or set off a blast that reaches the bot. */
bool attacks_is_clear(const Memory *memory, const Self *self, const WeaponDef *weapon, const Actor *foe,
                      vec3s way);

/* NULL for an actor that dies quietly. */
const BlastDef *attacks_death_blast(const Defs *defs, const ActorDef *def);
