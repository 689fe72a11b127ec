/* silhouette.h: a rough account of where a picture is clear and where it is solid. Rectangles are in
 * fractions of the picture, from its top left. */
#pragma once
#include "render/atlas.h"

enum { SILHOUETTE_BANDS = 8, MOST_CORES = 32 };

typedef struct {
    Rect bands[SILHOUETTE_BANDS]; /* all that is outside these is clear; some may be empty */
    Rect cores[MOST_CORES];       /* all that is inside these is solid; they overlap */
    int core_count;
} Silhouette;

/* Of a part of the image, in which an alpha of 0 is clear. */
Silhouette silhouette_of(const Image *image, PixelRect part);
