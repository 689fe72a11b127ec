/* gallery.h: pictures as OpenGL has them, each loaded when it is first shown. */
#pragma once
#include "render/material.h"
#include "render/silhouette.h"

/* A picture with its clear margins trimmed away. */
typedef struct {
    AtlasRegion region;
    Rect kept;        /* as fractions of the whole picture, from its top left */
    Int2 size, pivot; /* of the whole picture, in pixels */
    Finish finish;
    bool reflects;
    Silhouette *silhouette; /* of what is kept; only on the low tier */
} Sprite;

/* A picture that repeats over a surface. On the low tier its textures are ladders. */
typedef struct {
    GLuint texture, detail;
    vec2s size; /* in tiles */
    Finish finish;
    bool reflects;
    float density; /* texels to a tile */
} Covering;

typedef struct {
    Materials *materials;
    const Pictures *pictures;
    bool is_flat; /* for the canvas: its pictures keep their own alpha, and have no material */
    Tier tier;
    float bumpiness; /* of its coverings */

    int count; /* of the pictures, which a gallery must know even once they are gone */
    Sprite *sprites;
    Covering *coverings;
    Atlas atlas;
} Gallery;

/* Takes the first five members from `plan`. */
Gallery gallery_create(Gallery plan);
void gallery_free(Gallery *gallery);

/* Moves over those that the other has loaded of the same pictures. */
void gallery_take_coverings(Gallery *gallery, Gallery *other);

const Sprite *gallery_sprite(Gallery *gallery, int picture);
const Covering *gallery_covering(Gallery *gallery, int picture);

/* A texture with mipmaps that repeats. On the low tier it is a ladder. */
GLuint gallery_repeating_texture(Tier tier, const Image *image, Halver *halve, GLenum filter);
