/* frame_stats.h: what a frame and a tick cost, in a corner of the screen. */
#pragma once
#include "render/renderer.h"
#include "ui/page.h"

typedef struct {
    double frame_ms, tick_ms;
} Pace;

void frame_stats_draw(Page page, Pace pace, FrameFacts facts, Tier tier);
