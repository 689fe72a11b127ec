/* standings.h: the Arena's scores: the clock and the kill feed during play, and the whole scoreboard. */
#pragma once
#include "render/scene.h"
#include "ui/page.h"

/* For the scene's viewer. The dead see the whole board. Over the map, the board keeps to one side and the
 * feed gives way to the legend. */
void standings_draw(Page page, const Scene *scene, bool is_over_map);

/* Hangs from the point `top`, and is up to 400 tall. `player` is picked out, unless it is NONE. */
void standings_draw_board(Page page, vec2s top, const Sim *sim, int player);
/* Who has won, to go over the board. */
void standings_draw_verdict(Page page, vec2s position, const Sim *sim);
