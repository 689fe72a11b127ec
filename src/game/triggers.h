/* triggers.h: notices what sets a map's triggers off, and carries out their actions at the end of the tick.
 */
#pragma once
#include "game/sim.h"

void triggers_start_map(Sim *sim);
/* Sets off all the map's triggers that wait for the event. */
void triggers_raise(Sim *sim, TriggerEvent event);

/* The actor presses the first line ahead that can be used, if no wall is in the way. */
void triggers_use(Sim *sim, Actor *actor);
/* For each line on the path: an actor's step, or a shot. */
void triggers_cross(Sim *sim, Actor *actor, Segment path, TriggerEvent event);
/* The actor has walked into the line. Monsters open doors that way. */
void triggers_bump(Sim *sim, Actor *actor, int line);
void triggers_note_death(Sim *sim, const Actor *actor);
/* Whether the actor is one of those whose deaths the trigger waits for. */
bool triggers_await(const Sim *sim, const Trigger *trigger, const Actor *actor);

void triggers_run(Sim *sim);
