/* occluders.h: solid polygons, in any order and however small, that together hide what none would alone, as
 * the shards of a heap do. Their depth is sampled at the corners of the occlusion's cells, so a slit that is
 * narrower than a cell may count as shut. */
#pragma once
#include "render/occlusion.h"

typedef struct {
    Occlusion *occlusion;
    ARRAY(int16_t) depths;
    ARRAY(vec2s) spans; /* working space: where one polygon begins and ends in each row */
    Int2 low, high;     /* of the samples that have changed since the last commit */
} Occluders;

void occluders_begin(Occluders *occluders, Occlusion *occlusion);
void occluders_free(Occluders *occluders);

/* A convex polygon, with its corners as view_project gives them. */
void occluders_add(Occluders *occluders, const vec3s *corners, int count);
/* Tells the occlusion what they hide so far. */
void occluders_commit(Occluders *occluders);
