/* guns.h: modular weapons. The mods in a player's slots, and the items held, compose an ordinary WeaponDef.
 */
#pragma once
#include "game/sim.h"

/* What is in a slot of the weapon: the loadout's mod, or else the weapon's own. NULL for neither, and for a
 * weapon that is not modular. */
const GunModDef *guns_mod(const Defs *defs, const WeaponDef *weapon, const Loadout *loadout, GunSlot slot);

/* A function of its arguments alone. It strikes at a bounded rate, with a bounded number of shots; what is
 * past the bounds is made up in damage. */
WeaponDef guns_compose(const Defs *defs, const WeaponDef *weapon, const Loadout *loadout);

/* The weapon as the actor wields it. Unless a player holds a modular one, that is `weapon` itself, which may
 * be NULL. Otherwise it lasts until the next call for that player. */
const WeaponDef *guns_fitted(const Sim *sim, const Actor *actor, const WeaponDef *weapon);

/* Emits the cue of each mod in the actor's hand, from `event`'s place. */
void guns_emit(Sim *sim, const Actor *actor, Event event);

/* The actor's first modular weapon, or NULL. */
const WeaponDef *guns_find(const Defs *defs, const ActorDef *def);

/* What a weapon comes to, on average, when every shot lands. */
typedef struct {
    int shots;    /* in one attack */
    float damage; /* of each, its blast included */
    float rate;   /* attacks a second, with the trigger held */
    float reach, cone;
} GunFigures;

GunFigures guns_figures(const Defs *defs, const WeaponDef *weapon);

static inline float gun_figures_output(GunFigures figures)
{
    return (float)figures.shots * figures.damage * figures.rate;
}

static inline float range_middle(Range range)
{
    return (range.low + range.high) / 2.0f;
}
