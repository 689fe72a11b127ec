/* landing.h: where a teleport leads. */
#pragma once
#include "maps/map.h"

typedef struct {
    vec3s position;
    vec2s facing;
    int line, side; /* that it has crossed, and from where; the line may be NONE */
} Traveller;

typedef struct {
    vec2s position;
    vec2s turn;        /* that the traveller makes, as a heading */
    float floor_near;  /* picks the storey */
    bool keeps_height; /* above the floor */
} Landing;

/* False when the tag leads nowhere. */
bool landing_find(const Map *map, const TeleportDef *teleport, int tag, Traveller traveller,
                  Landing *landing);
