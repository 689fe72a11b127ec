/* horizon.h: the directions round the eye, seen from above, in which nothing more can be seen. */
#pragma once
#include "render/camera.h"

#include <stdint.h>

/* Each is under half a pixel wide on most screens. */
enum { HORIZON_DIRECTIONS = 1 << 14 };

typedef struct {
    vec2s eye;
    uint64_t closed[HORIZON_DIRECTIONS / 64];
} Horizon;

/* Closes only what lies outside the view. */
void horizon_open(Horizon *horizon, const View *view);

/* Arcs run anticlockwise, from the direction of the point `right` to that of `left`. */
void horizon_close(Horizon *horizon, vec2s right, vec2s left);
bool horizon_shows_arc(const Horizon *horizon, vec2s right, vec2s left);

/* The outline is convex and anticlockwise. */
bool horizon_shows_outline(const Horizon *horizon, const vec2s *corners, int count);
