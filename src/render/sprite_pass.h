/* sprite_pass.h: draws the actors as instanced billboards, in a few draws however many there are. */
#pragma once
#include "render/batch.h"
#include "render/gallery.h"

typedef struct {
    GlStream stream;
    ARRAY(struct Card) cards; /* the sprites in view, hidden or not */
    BatchItems items;
    ARRAY(struct SpriteInstance) instances, sorted;
} SpritePass;

SpritePass sprite_pass_create(void);
void sprite_pass_free(SpritePass *pass);

void sprite_pass_gather(SpritePass *pass, const Gathering *gathering, Gallery *gallery);
/* Draws the items from `first` up to `end`. */
void sprite_pass_draw(const SpritePass *pass, Shaders *shaders, int first, int end);
