/* card.h: a sprite placed in a view: what it hides, and what of it is worth drawing. */
#pragma once
#include "render/gallery.h"
#include "render/occlusion.h"
#include "render/scene.h"

/* As shaders/sprite.glsl has it. */
typedef struct {
    vec3s corner; /* the bottom left */
    float floor;
    vec3s across;
    float roundness;
    vec3s up;
    Rect coordinates;
} SpriteQuad;

typedef struct Card {
    SpriteQuad quad;
    const Actor *actor;
    const Sprite *sprite;
    bool is_lit, is_translucent;
} Card;

/* About how large it looks, as a share of the picture's height. */
float card_size_in(const Card *card, const View *view);

/* The occlusion may be NULL. */
bool card_is_hidden(const Card *card, const View *view, const Occlusion *occlusion);

/* These two need the sprite's silhouette. */
void card_cover(const Card *card, const View *view, Occlusion *occlusion);
/* Cuts out one band, less its clear and its hidden ends. False when nothing is left. */
bool card_cut_band(const Card *card, int band, const View *view, const Occlusion *occlusion, SpriteQuad *cut);
