/* chambers.h: the rooms of a generated floor, as its rules need to know them. */
#pragma once
#include "defs/descent_def.h"
#include "level/level.h"

enum { CHAMBER_SPOT_LIMIT = 24 };

/* Their places have no height. What is spawned at this one is lifted onto the floor. */
#define FAR_BELOW (-1e4f)

typedef struct {
    int room; /* its definition */
    RoomRole role;
    bool is_required; /* no way from the start to the end avoids it */
    Bounds inside;    /* its walls and doors left out */
    vec2s heart;
    vec2s spots[CHAMBER_SPOT_LIMIT]; /* where enemies may come */
    int spot_count;
    uint64_t seed; /* for what it holds, so that this does not depend on how the run is played */
} Chamber;

/* The first is the start. Empty for a map that was not generated. */
typedef ARRAY(Chamber) Chambers;

/* The end, or the lair. NULL when there are none. */
static inline const Chamber *chambers_goal(const Chambers *chambers)
{
    array_each (const Chamber, chamber, chambers)
        if (chamber->role == ROOM_END || chamber->role == ROOM_LAIR) return chamber;
    return NULL;
}

static inline bool chamber_locks(const Chamber *chamber)
{
    return chamber->role == ROOM_ARENA || chamber->role == ROOM_LAIR;
}

/* Whether the point is at least `margin` from its walls; below zero, how far into them it may be. */
static inline bool chamber_holds(const Chamber *chamber, vec2s point, float margin)
{
    Bounds inside = chamber->inside;
    return point.x >= inside.low.x + margin && point.x <= inside.high.x - margin &&
           point.y >= inside.low.y + margin && point.y <= inside.high.y - margin;
}
