/* hindsight.h: where the players stood in the last half second, so that a ray or a blow meets them where its
 * player saw them. The world keeps no footprints until a command has some lag. */
#pragma once
#include "game/sim.h"

/* Call as each tick begins. */
void hindsight_note(World *world, const Command *commands);

/* 0 for any actor but a player's. */
int hindsight_lag(const World *world, ActorId shooter);
/* A player's body as that earlier tick began or, if it has appeared since, as it is now. */
Body hindsight_body(const Sim *sim, const Actor *actor, int ticks_ago);
