/* teleport.h: sends an actor elsewhere at once. */
#pragma once
#include "game/sim.h"

/* False when there is nowhere to go, or a monster finds it taken. */
bool teleport_send(Sim *sim, Actor *actor, const TeleportDef *teleport, Firing firing);

/* Kills whoever the body overlaps, but for the actor itself; or, without `kills`, only says whether any does.
 */
bool teleport_clear_space(Sim *sim, Body body, const Actor *arriving, bool kills);
