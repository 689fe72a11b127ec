/* ruins.h: breaking walls, and all that comes of it. */
#pragma once
#include "game/strikes.h"

void ruins_start(Sim *sim);

/* Makes a hole, once everything has moved. `aim` is the way that its chips fly. A radius of 0 does nothing.
 */
void ruins_carve(Sim *sim, vec3s centre, float radius, vec3s aim, ActorId blamed);
/* The same where a shot has met the level, if that was breakable. */
void ruins_carve_at(Sim *sim, LevelHit hit, float radius, ActorId blamed);
/* The same for the room that a body needs. With `is_forced`, hardness makes no difference. */
void ruins_carve_room(Sim *sim, Body body, bool is_forced, ActorId blamed);

/* The same for a melee blow. */
void ruins_carve_by_swing(Sim *sim, const Strike *strike);
/* Clears the way for one tick of a charge, at once. */
void ruins_smash_ahead(Sim *sim, const Actor *charger);

/* Call it after the actors have moved. */
void ruins_advance(Sim *sim);

/* For the other parts of this: takes out what has lost its foundation round the box, and lets it fall. */
void ruins_shake(Sim *sim, VoxelBox box, ActorId blamed);
void ruins_emit(Sim *sim, int fabric, Cue cue, vec3s position, vec3s aim);
/* How many voxels have no foundation, which is none unless the map began so. */
int ruins_count_unsupported(const Sim *sim);
