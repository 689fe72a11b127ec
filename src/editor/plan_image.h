/* plan_image.h: the map as seen from above, with its floors, walls and grid. It is painted again only when
 * the map or the scale changes; a pan moves it, and paints the strips that come into sight. */
#pragma once
#include "editor/lookup.h"
#include "editor/swatches.h"

typedef struct {
    float size, degrees;
    vec2s origin;
} Grid;

/* The nearest crossing of a grid that has `parts` squares to each of this one's. */
vec2s grid_snap(Grid grid, vec2s point, float parts);

/* All that the picture depends on. A point of the map is at the pixel (x, -y) times `zoom`. */
typedef struct {
    Int2 origin, size; /* of the part in sight */
    float zoom;
    Grid grid;
    Storey storey;
    int revision;
} PlanFrame;

/* All zeros is nothing painted yet. */
typedef struct {
    PlanFrame frame;
    Image image;
} PlanImage;

/* Returns whether the image has changed. */
bool plan_image_update(PlanImage *plan, const Sketch *sketch, Swatches *swatches, PlanFrame frame);
void plan_image_free(PlanImage *plan);
