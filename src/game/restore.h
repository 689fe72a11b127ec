/* restore.h: makes a world that was read from a save fit to run, with the present map and definitions. Ranges
 * and indices are checked by the rows of world.c; what must hold between one member and another is checked
 * here. An honest save of unchanged content comes through untouched. */
#pragma once
#include "game/translation.h"

/* Checks the rows that are structs, which records_read cannot. Call it before the others, which count with
 * them. */
bool restore_has_structs_in_range(const World *world);

/* Before the translation: removes the actors that began as things which the map no longer has. */
void restore_drop_lost_things(Sim *sim, const Translation *translation);

/* After it. `start` is the world as the map begins. Returns NULL, or why the world cannot be played. */
const char *restore_world(Sim *sim, const World *start, const Translation *translation);
