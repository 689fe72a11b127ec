/* sweep.h: a body's footprint, still or moving, against walls and other footprints. Seen from above: heights
 * are the caller's to compare. Pure and deterministic. A body of no radius has no inside, so it meets no
 * wall. */
#pragma once
#include "collide/shapes.h"

/* The shortest way out of an overlap. */
typedef struct {
    float depth;  /* zero or less when the two are apart */
    vec2s normal; /* the way in which to move the body */
} Overlap;

Overlap overlap_segment(Body body, Segment wall);
Overlap overlap_body(Body body, Body other);

/* The first contact along a displacement. A body that already overlaps is stopped at once if it moves
 * deeper, and is otherwise free to go. A miss is all zeros. */
typedef struct {
    bool hit;
    float fraction; /* of the displacement, 0 to 1 */
    vec2s normal;   /* of the surface met, towards the body */
} Contact;

Contact sweep_segment(Body body, vec2s displacement, Segment wall);
Contact sweep_body(Body body, vec2s displacement, Body other);
