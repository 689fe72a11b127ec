/* texture_rules.h: finds which of a level's textures animate or switch, and adds the frames that they need.
 */
#pragma once
#include "maps/map.h"

void texture_rules_build(Map *map, const Defs *defs, Content *content);
