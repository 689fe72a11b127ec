/* restore_ruins.h: fits saved voxels to the present map. */
#pragma once
#include "game/translation.h"

/* Where the map's breakable parts have changed, the saved holes and rubble are laid over the new ones. False
 * when what was saved is unsound. */
bool restore_ruins(Sim *sim, const World *start, const Translation *translation);
