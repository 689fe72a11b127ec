/* offers.h: pickups that are taken by choice, with the use key, and the gun mods that they fit. */
#pragma once
#include "game/sim.h"

#define OFFER_REACH 2.8f

/* The one within reach that the actor most nearly faces, or NULL. */
Actor *offers_faced_by(const Sim *sim, const Actor *actor);

/* Whether taking the one would withdraw the other. */
bool offers_are_rivals(const Sim *sim, const Actor *offer, const Actor *other);

/* Leaves the mod that it replaces in its place, and withdraws its rivals. For the end of a tick. */
void offers_take(Sim *sim, Player *player, Actor *offer);

/* The loadout as it would be with the pickup's gun mod and items. */
Loadout offers_preview(const Defs *defs, const Loadout *loadout, const PickupDef *pickup);

/* Spawns the actors soon, in a row across the way that they are seen from. */
void offers_lay_out(Sim *sim, const Lot *lots, int count, vec2s middle, vec2s seen_along);
