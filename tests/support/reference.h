/* reference.h: slow, obvious geometry in double precision, to check the fast code against. It measures
 * distances and searches along them, and shares no formula with src/collide. */
#pragma once
#include "collide/shapes.h"

typedef struct {
    double x, y, z;
} Point;

Point point_of(vec3s v);
Point point_along(vec3s from, vec3s direction, double distance);

/* A clearance is positive when two things are apart, zero when they touch and negative when they overlap. */
double reference_point_clearance(Point point, Body body);
/* Of the body's footprint, if it stood at `place`. */
double reference_wall_clearance(Body body, Point place, Segment wall);
double reference_body_clearance(Body body, Point place, Body other);

/* A clearance along a straight path, which falls and then rises. */
typedef double Clearance(const void *context, double along);

/* The first place from 0 to `limit` where it is `level` or less; INFINITY if there is none. */
double reference_first_reach(Clearance *clearance, const void *context, double limit, double level);
