/* atlas.h: small images packed into a few large textures as they arrive, so that many draw at once. */
#pragma once
#include "render/gl.h"

typedef struct {
    float left, top, right, bottom;
} Rect;

static inline Rect rect_part(Rect whole, Rect fractions)
{
    return (Rect){glm_lerp(whole.left, whole.right, fractions.left),
                  glm_lerp(whole.top, whole.bottom, fractions.top),
                  glm_lerp(whole.left, whole.right, fractions.right),
                  glm_lerp(whole.top, whole.bottom, fractions.bottom)};
}

typedef struct {
    GLuint texture;
    Rect coordinates;
    GLuint detail; /* 0 when the image came with none */
} AtlasRegion;

/* All zeros is an empty atlas without mipmaps. */
typedef struct {
    bool has_mipmaps; /* for materials, which are seen from afar; each page is then a ladder */
    ARRAY(struct AtlasPage *) pages;
} Atlas;

/* `detail` is NULL or absent, or else of the image's size. */
AtlasRegion atlas_add(Atlas *atlas, const Image *image, const Image *detail, PixelRect part);
void atlas_free(Atlas *atlas);
