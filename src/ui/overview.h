/* overview.h: what fills the pane that three players leave spare: the scoreboard or, where they play
 * together, a map with all of them on it. */
#pragma once
#include "ui/automap.h"

/* The scene and the automap are those of any one of them. */
void overview_draw(Page page, const Scene *scene, const Settings *settings, Automap *automap);
