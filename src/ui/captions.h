/* captions.h: the sounds that a player has just heard, in words, each with an arrow to where it came from. */
#pragma once
#include "ui/hud_parts.h"

enum { CAPTION_LIMIT = 5 };

typedef struct {
    char text[64];
    vec3s position;
    int tick;
    float loudness;
} Caption;

/* The oldest is first. All zeros is none. */
typedef struct {
    Caption items[CAPTION_LIMIT];
    int count;
} Captions;

/* Call once a tick, before any captions_add. */
void captions_expire(Captions *captions, int tick);
/* Sounds with the same words share a line. When there is no room, the quietest is left out. */
void captions_add(Captions *captions, const Sim *sim, const Event *event, float loudness);

/* Upwards from `bottom`, as many of the newest as fit under the crosshair. One that would be wider than
 * `widest` is set smaller. */
void captions_draw(const Captions *captions, const Hud *hud, float bottom, float widest);
