/* survey.h: what a footprint passes over on a short, straight way, seen from above. */
#pragma once
#include "nav/graph.h"

enum { SURVEY_TREAD_LIMIT = 48 };

typedef struct {
    NavTread treads[SURVEY_TREAD_LIMIT]; /* the first is the sector that it starts in */
    int tread_count;
    unsigned line_flags;
    bool touches_teleport;
} Survey;

/* False when it meets a wall that no height would let it pass, or more treads than a survey holds. A sector
 * that it leaves and enters again is one tread, which is why the way must be short. */
bool survey_path(const NavGraph *graph, Segment path, int from_sector, int to_sector, Survey *survey);
