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

/* The lines and posts that may be touched within some bounds, for many surveys to share. All zeros is none.
 */
typedef struct {
    IntArray lines, posts;
    int wall_count; /* the first lines have only one side */
} Surroundings;

/* For the ways that stay in the box with that diagonal. */
void survey_gather(const NavGraph *graph, Segment diagonal, Surroundings *near);
bool survey_among(const NavGraph *graph, const Surroundings *near, Segment path, int from_sector,
                  int to_sector, Survey *survey);
void surroundings_free(Surroundings *near);
