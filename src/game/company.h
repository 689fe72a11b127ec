/* company.h: the rules for several players who go through a map together. */
#pragma once
#include "game/sim.h"

/* With others there, one who dies comes back, and the map is not lost. */
bool company_is_present(const Sim *sim);
/* What one holds, all hold. */
void company_share_keys(Sim *sim);
/* Adds to a fresh start what the player held on dying, but for powers and armour. */
void company_restore(const Sim *sim, Loadout *fresh, const Loadout *held);
