/* boom_lines.h: Boom's generalised lines, whose bits spell out a move. */
#pragma once
#include "maps/machinery.h"

enum { DOOM_KEY_COUNT = 6, ALL_DOOM_KEYS = (1 << DOOM_KEY_COUNT) - 1 };

/* False when the number is no generalised line, or the game has no action for its kind to start from. */
bool boom_line_decode(int special, const Defs *defs, ActionDef *action, DoomLine *line);

/* The lock that any, or all, of some keys open. Bit 0 of `keys` is doomKey 1. With `is_either`, a card and a
 * skull of one colour count as the same key. */
Lock boom_lock(const Defs *defs, unsigned keys, bool needs_all, bool is_either);
