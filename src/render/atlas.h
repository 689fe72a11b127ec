/* atlas.h: small images packed into a few large textures as they arrive, so that many draw at once. */
#pragma once
#include "render/gl.h"

typedef struct {
    float left, top, right, bottom;
} Rect;

typedef struct {
    GLuint texture;
    Rect coordinates;
} AtlasRegion;

/* All zeros is an empty atlas. */
typedef struct {
    ARRAY(struct AtlasPage *) pages;
} Atlas;

AtlasRegion atlas_add(Atlas *atlas, const Image *image, PixelRect part);
void atlas_free(Atlas *atlas);
