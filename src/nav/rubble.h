/* rubble.h: judges a way against the voxels on it. They are no part of the graph, so its nodes are inside
 * breakable walls too, and a walker stands on the lowest voxels there that leave it room. */
#pragma once
#include "nav/walk.h"

/* A way from node to node may be this far to either side. */
#define RUBBLE_FURTHEST_SHIFT 0.25f

/* A short, straight way, with the level's own floor and ceiling along it. */
typedef struct {
    Segment path;
    Gap gap;
    float radius;
} RubbleWay;

bool rubble_is_near(const NavWalker *walker, RubbleWay way, float z);
/* Takes the walker from the height `z` to the end, and sets it to the height there. */
bool rubble_walk(const NavWalker *walker, RubbleWay way, float *z);
/* From node to node. Holes fall anywhere, so the way may be a little to either side. */
bool rubble_lets_by(const NavWalker *walker, RubbleWay way);
/* A far quicker guess at the same. */
bool rubble_seems_to_let_by(const NavWalker *walker, RubbleWay way);
/* Where it would stand at the way's start; on the floor when there is no room. */
float rubble_height(const NavWalker *walker, RubbleWay way);
