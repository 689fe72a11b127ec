/* automap.h: the map of what has been seen: full, over the view, or small in a corner. */
#pragma once
#include "match/landmarks.h"
#include "ui/hud_parts.h"

typedef enum { AUTOMAP_OFF, AUTOMAP_FULL, AUTOMAP_OVERLAY } AutomapMode;

/* All zeros is shut, and centred on the player at the usual scale. */
typedef struct {
    AutomapMode mode;
    float zoom; /* in doublings */
    vec2s pan;  /* in tiles, from the player */
    const Explored *explored;
    Landmarks landmarks; /* working space */
} Automap;

/* Opens it in that mode, or shuts it if it already is. */
void automap_toggle(Automap *automap, AutomapMode mode);
void automap_zoom(Automap *automap, float doublings);
/* By screen units, rightwards and downwards. It stays over the level. */
void automap_pan(Automap *automap, vec2s shift, const Level *level, vec2s player);
void automap_free(Automap *automap);

/* The full map or the overlay, whichever is open. `bottom` is the lower edge of the view. */
void automap_draw(Automap *automap, const Hud *hud, float bottom);
/* `frame` is on the HUD's page. */
void automap_draw_small(Automap *automap, const Hud *hud, Rect frame);
/* North up, and far enough out to hold all the players. */
void automap_draw_company(Automap *automap, const Hud *hud, Rect frame);
