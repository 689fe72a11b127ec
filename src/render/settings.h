/* settings.h: what the player chooses about drawing. */
#pragma once
#include "defs/common.h"

typedef struct {
    float scale;        /* of the scene's pixels to the window's; 0 is 1 */
    bool shows_insides; /* bodies and rays, as the simulation has them */
    bool skips_culling; /* draws the whole level, to compare with */
    float lift;         /* lightens the scene, up to 1, or darkens it, down to -1 */
} RenderSettings;
