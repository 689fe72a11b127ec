/* strokes.h: lines, rings and arrows on a page. */
#pragma once
#include "ui/page.h"

/* It is at least a pixel wide, and reaches half its width past each end, so that lines join. */
void stroke_line(Page page, vec2s from, vec2s to, float width, Color color);
void stroke_ring(Page page, vec2s centre, float radius, float width, Color color);
/* `length` from tail to tip; it points up when `degrees`, which are clockwise, are 0. */
void stroke_arrow(Page page, vec2s centre, float length, float degrees, Color color);
