/* detours.h: short ways that need nothing opened, and that can be walked back. */
#pragma once
#include "bots/mind.h"

/* Working space. All zeros is ready. */
typedef struct {
    NavSearch search;
    NavPath path;
} Detours;

/* Lays a route from where it stands. False when there is none that costs less than `longest` tiles. */
bool detours_lay(Detours *detours, const Self *self, vec3s end, float longest, Route *route);
/* Leads the route from where it stands to the nearest of the legs that are left. False when that is not easy.
 */
bool detours_rejoin(Detours *detours, const Self *self, Route *route);
void detours_free(Detours *detours);
