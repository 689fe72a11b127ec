#include "support/reference.h"

enum { SEARCH_STEPS = 50 };

Point point_of(vec3s v)
{
    return (Point){v.x, v.y, v.z};
}

Point point_along(vec3s from, vec3s direction, double distance)
{
    return (Point){from.x + direction.x * distance, from.y + direction.y * distance,
                   from.z + direction.z * distance};
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

/* The radius of the footprint that just reaches an offset from its centre. */
static double radius_to_reach(Shape shape, double x, double y)
{
    return shape == SHAPE_BOX ? larger(fabs(x), fabs(y)) : sqrt(x * x + y * y);
}

static double place_of_least(Clearance *clearance, const void *context, double limit)
{
    double low = 0, high = limit;
    for (int i = 0; i < SEARCH_STEPS; i++) {
        double early = low + (high - low) / 3, late = high - (high - low) / 3;
        if (clearance(context, early) < clearance(context, late))
            high = late;
        else
            low = early;
    }
    return low;
}

double reference_first_reach(Clearance *clearance, const void *context, double limit, double level)
{
    if (clearance(context, 0) <= level) return 0;
    double outside = 0, inside = place_of_least(clearance, context, limit);
    if (clearance(context, inside) > level) return INFINITY;
    for (int i = 0; i < SEARCH_STEPS; i++) {
        double middle = (outside + inside) / 2;
        if (clearance(context, middle) > level)
            outside = middle;
        else
            inside = middle;
    }
    return inside;
}

double reference_point_clearance(Point point, Body body)
{
    double beside = radius_to_reach(body.shape, point.x - body.base.x, point.y - body.base.y) - body.radius;
    return larger(beside, larger(body.base.z - point.z, point.z - body.base.z - body.height));
}

typedef struct {
    Shape shape;
    Point start, end; /* from the body's centre */
} WallView;

static double radius_to_wall(const void *context, double along)
{
    const WallView *view = context;
    return radius_to_reach(view->shape, view->start.x + (view->end.x - view->start.x) * along,
                           view->start.y + (view->end.y - view->start.y) * along);
}

double reference_wall_clearance(Body body, Point place, Segment wall)
{
    WallView view = {body.shape,
                     {wall.start.x - place.x, wall.start.y - place.y},
                     {wall.end.x - place.x, wall.end.y - place.y}};
    return radius_to_wall(&view, place_of_least(radius_to_wall, &view, 1)) - body.radius;
}

double reference_body_clearance(Body body, Point place, Body other)
{
    double x = fabs(place.x - other.base.x), y = fabs(place.y - other.base.y);
    if (body.shape == other.shape) return radius_to_reach(body.shape, x, y) - body.radius - other.radius;

    Body box = body.shape == SHAPE_BOX ? body : other, cylinder = body.shape == SHAPE_BOX ? other : body;
    return hypot(larger(x - box.radius, 0), larger(y - box.radius, 0)) - cylinder.radius;
}
