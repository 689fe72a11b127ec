/* swatches.h: small likenesses of the game's textures, tiles and actors, each made when it is first wanted.
 */
#pragma once
#include "editor/raster.h"
#include "render/atlas.h"
#include "render/material.h"

typedef struct {
    Pattern pattern;
    Int2 size;   /* of the picture, in pixels */
    vec2s tiles; /* that it covers on a wall or a floor */
    Image icon;  /* without clear margins, and in its own proportions */
    AtlasRegion region;
} Swatch;

/* Set the content and the definitions of `materials`, and the rest to zeros. */
typedef struct {
    Materials materials;
    Pictures pictures;
    ARRAY(Swatch *) swatches;
    Atlas atlas;
    AtlasRegion disc;
    Arena arena;
} Swatches;

/* Needs an OpenGL context only if a region has been asked for. */
void swatches_free(Swatches *swatches);

/* Each is NULL when there is nothing to show. */
Swatch *swatches_image(Swatches *swatches, const char *path);
Swatch *swatches_face(Swatches *swatches, const MapDef *map, TileFace face);
/* The face by which a tile is best known: its floor, or the wall or door that it is. */
Swatch *swatches_tile(Swatches *swatches, const MapDef *map, const TileDef *tile);
Swatch *swatches_actor(Swatches *swatches, int actor);

/* Each needs an OpenGL context. */
AtlasRegion swatches_icon(Swatches *swatches, Swatch *swatch);
AtlasRegion swatches_disc(Swatches *swatches);
