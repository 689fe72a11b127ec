/* upgrades.h: what a player chooses between waves, and what that makes of the spells. */
#pragma once
#include "game/sim.h"

/* Each player may take one more, unless they have had as many as there have been waves. */
void upgrades_earn(Sim *sim);
/* Whether anyone has yet to choose. */
bool upgrades_are_awaited(const Sim *sim);

/* Draws the offers if need be and, between waves, acts on the command: its choice or weapon slot takes that
 * offer, changing weapon moves the mark, and using takes what is marked. Returns the command without what it
 * has acted on. */
Command upgrades_choose(Sim *sim, Player *player, Actor *actor, Command command);
/* How many are before the player. */
int upgrades_count_offers(const Player *player);

/* Of a spell that the player's kind has. */
const WeaponDef *upgrades_spell(const Defs *defs, const Loadout *loadout, int weapon);
float upgrades_cooldown_scale(const Defs *defs, const Loadout *loadout, int weapon);
