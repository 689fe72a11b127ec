/* restore_ways.h: the part of restoring a world that concerns navigation. */
#pragma once
#include "game/translation.h"

/* Forgets the heat maps, ways and marches that do not fit the present graphs. Monsters find them again. */
void restore_ways(Sim *sim, const Translation *translation);
