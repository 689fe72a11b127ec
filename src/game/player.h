/* player.h: a player's commands, and the actor that carries them out. */
#pragma once
#include "game/sim.h"

void player_join(Sim *sim);

/* Turns the actor, sets its wish and changes its weapon. Returns whether it attacks. */
bool player_obey(Sim *sim, Actor *actor, Command command);

/* Whatever gives the player another actor: respawning and possessing. */
void player_end_tick(Sim *sim, int index, Command command);
