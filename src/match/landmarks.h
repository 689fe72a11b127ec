/* landmarks.h: what each line that has been seen means to a player who reads a map. */
#pragma once
#include "match/explored.h"

/* In the order of drawing. */
typedef enum {
    LANDMARK_LEDGE,
    LANDMARK_WALL,
    LANDMARK_BREAKABLE,
    LANDMARK_DOOR, /* or a switch, or a lift */
    LANDMARK_TELEPORT,
    LANDMARK_LOCK,
    LANDMARK_EXIT,
    LANDMARK_KIND_COUNT
} LandmarkKind;

typedef enum { ELEVATION_BELOW, ELEVATION_ABOVE, ELEVATION_LEVEL, ELEVATION_COUNT } Elevation;

typedef struct {
    Segment segment;
    LandmarkKind kind;
    Elevation elevation; /* of its storey, from the viewer's */
    int key;             /* the item that a lock wants */
    bool is_unseen;      /* it is known only from an item */
} Landmark;

typedef ARRAY(Landmark) Landmarks;

/* Sets `landmarks` to those that touch the bounds, as they stand now. Secret doors pass for walls. */
void landmarks_gather(Landmarks *landmarks, const Explored *explored, const Sim *sim, const Actor *viewer,
                      Bounds bounds);

/* The key that the viewer lacks for a lock just ahead, or NONE. */
int landmarks_key_wanted(const Sim *sim, const Actor *viewer);
