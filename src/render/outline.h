/* outline.h: a convex polygon as a view has it, and the pixels that it may cover. */
#pragma once
#include "content/image.h"
#include "render/camera.h"
#include "render/polygon.h"

#include <stddef.h>

/* Its corners are as view_project gives them. */
typedef struct {
    vec3s corners[POLYGON_CORNER_LIMIT];
    int count;
} Outline;

/* `stride` is in bytes, from one corner to the next. False when there are too many. */
bool outline_project(Outline *outline, const View *view, const vec3s *corners, size_t stride, int count);

/* Counted from the bottom left of a picture of that size. It has no area when it is out of view. */
PixelRect outline_bounds(const Outline *outline, Int2 size);
