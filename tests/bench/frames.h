/* frames.h: times each tier of the renderer in fights, on small and large maps. */
#pragma once
#include "defs/common.h"

void bench_frames(Tier highest);
/* On `low`, along the bot's way through each map. */
void bench_campaign(void);
/* The same with every frame, at the render scale that a player would get. */
void bench_whole_campaign(void);
