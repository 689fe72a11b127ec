/* arms.h: which of a player's weapons is in hand. A weapon's place is its index in the actor's inventory;
 * several places may share one slot, which is the number that selects them in turn. */
#pragma once
#include "game/sim.h"

void arms_take_up(Sim *sim, Player *player, Actor *actor, int place);
void arms_select_slot(Sim *sim, Player *player, Actor *actor, int slot);
/* To the next owned weapon with ammunition, or with -1 the one before. */
void arms_cycle(Sim *sim, Player *player, Actor *actor, int way);
/* To the weapon that was in hand before this one. */
void arms_go_back(Sim *sim, Player *player, Actor *actor);
/* Puts away an empty weapon for the most preferred one that is not: when the player `fires` it, or has
 * emptied it for its alternate too. */
void arms_replace_empty(Sim *sim, Player *player, Actor *actor, bool fires);

/* Whether the magazine in a player's hand, if it has one, holds that many rounds. */
bool arms_has_loaded(const Sim *sim, const Actor *actor, int rounds);
/* Starts a reload if there is room in the magazine, and anything to fill it with. A switch abandons it. */
void arms_reload(Sim *sim, Player *player, Actor *actor);
/* Reads the two triggers, and reloads an empty magazine. Returns whether to attack. */
bool arms_pull_triggers(Sim *sim, Player *player, Actor *actor, Command command);
