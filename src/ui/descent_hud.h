/* descent_hud.h: the compass, the gun's mods and the items held; and the summary of a run. */
#pragma once
#include "ui/hud_parts.h"

/* Each part is drawn only in a game that has it. */
void descent_hud_draw(const Hud *hud);
/* What each item held does, down the right of the full map. */
void descent_hud_explain_items(const Hud *hud);

/* How far down the page the summary reaches. */
#define RUN_SUMMARY_BOTTOM 660.0f

/* Covers the screen, with a page's height in its middle. */
void descent_summary_draw(Page page, Rect screen, const Sim *sim, int player, uint64_t seed, int ticks);
