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

/* Pixels count from the bottom left. */
typedef struct {
    PixelRect bounds; /* it has no area when the polygon is out of view */
    PixelRect shown;  /* the polygon is hidden outside this */
    float nearest;
} Imprint;

/* In a picture of that size, where nothing hides it. */
Imprint outline_imprint(const Outline *outline, Int2 size);
/* The same straight from the corners. One with too many is taken to fill the picture. */
Imprint imprint_of(const View *view, Int2 size, const vec3s *corners, size_t stride, int count);

static inline bool imprint_is_empty(const Imprint *imprint)
{
    return imprint->bounds.width <= 0 || imprint->bounds.height <= 0;
}
