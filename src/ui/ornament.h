/* ornament.h: what makes a menu look like part of the game. */
#pragma once
#include "defs/defs.h"
#include "ui/ui.h"

/* A gilt line that thins away to both ends, with the config's jewel in its middle. */
void ornament_rule(Page page, const Defs *defs, vec2s centre, float width);
/* Words of that height, over a rule at the box's foot. */
void ornament_heading(Ui *ui, const Defs *defs, Rect box, const char *text, float height);
/* Darkens the box: fully at its left, and less and less towards its right. Swap them to mirror it. */
void ornament_shade(Page page, Rect box, Color color);
