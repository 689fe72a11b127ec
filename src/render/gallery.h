/* gallery.h: pictures as OpenGL has them, each loaded when it is first shown. One that cannot be loaded shows
 * as a chequer. */
#pragma once
#include "content/picture.h"
#include "render/atlas.h"

/* A picture with its clear margins trimmed away. */
typedef struct {
    AtlasRegion region;
    Rect kept;        /* as fractions of the whole picture, from its top left */
    Int2 size, pivot; /* of the whole picture, in pixels */
} Sprite;

/* A picture that repeats over a surface. */
typedef struct {
    GLuint texture;
    vec2s size; /* in tiles */
} Covering;

/* Both lists are indexed as `pictures` is. */
typedef struct {
    Content *content;
    const Pictures *pictures;
    int count; /* of them, which a gallery must know even once they are gone */
    Sprite *sprites;
    Covering *coverings;
    Atlas atlas;
    ARRAY(Image) sheets; /* kept, since their other cells will be wanted */
    NameTable sheets_by_path;
} Gallery;

Gallery gallery_create(Content *content, const Pictures *pictures);
void gallery_free(Gallery *gallery);

const Sprite *gallery_sprite(Gallery *gallery, int picture);
const Covering *gallery_covering(Gallery *gallery, int picture);
