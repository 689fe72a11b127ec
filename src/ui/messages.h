/* messages.h: the words over the view: the map's title, what will not work in it, and news for the player. */
#pragma once
#include "ui/hud_parts.h"

/* The full map has a title of its own. */
void messages_draw(const Hud *hud, bool is_over_map);
