#include "support/layout_reference.h"

enum { SOLIDS_PER_CELL = 3 };
static const double FAR = 1e9;

typedef struct {
    double low, high;
} Interval;

/* The heights of what is under the floor, over the ceiling, and in the slab. Returns how many there are. */
static int solids_of(const LayoutCell *cell, Interval solids[SOLIDS_PER_CELL])
{
    solids[0] = (Interval){-FAR, cell->is_solid ? FAR : cell->gap.floor};
    solids[1] = (Interval){cell->gap.ceiling, FAR};
    solids[2] = (Interval){cell->slab.bottom, cell->slab.top};
    return cell->slab.top > cell->slab.bottom ? 3 : 2;
}

static Segment edge_of(const LayoutCell *cell, int index)
{
    return (Segment){cell->corners[index], cell->corners[(index + 1) % cell->corner_count]};
}

static double distance_inside(Segment edge, Point point)
{
    double x = (double)edge.end.x - edge.start.x, y = (double)edge.end.y - edge.start.y;
    return (x * (point.y - edge.start.y) - y * (point.x - edge.start.x)) / sqrt(x * x + y * y);
}

static bool holds(const LayoutCell *cell, Point point, double margin)
{
    for (int i = 0; i < cell->corner_count; i++)
        if (distance_inside(edge_of(cell, i), point) < margin) return false;
    return true;
}

const LayoutCell *reference_cell_at(const Layout *layout, Point point, double margin)
{
    array_each (const LayoutCell, cell, &layout->cells)
        if (holds(cell, point, margin)) return cell;
    return NULL;
}

/* The part of `path` where a quantity is not negative, given its values at 0 and at 1. */
static Interval where_positive(Interval path, double at_0, double at_1)
{
    if (at_0 == at_1) return at_0 >= 0 ? path : (Interval){FAR, -FAR};
    double root = at_0 / (at_0 - at_1);
    return at_1 > at_0 ? (Interval){fmax(path.low, root), path.high}
                       : (Interval){path.low, fmin(path.high, root)};
}

double reference_trace(const Layout *layout, Point origin, vec3s direction, double growth)
{
    Point next = {origin.x + direction.x, origin.y + direction.y, origin.z + direction.z};
    double nearest = INFINITY;
    array_each (const LayoutCell, cell, &layout->cells) {
        Interval over = {0, FAR}, solids[SOLIDS_PER_CELL];
        for (int i = 0; i < cell->corner_count && over.low <= over.high; i++)
            over = where_positive(over, distance_inside(edge_of(cell, i), origin) + growth,
                                  distance_inside(edge_of(cell, i), next) + growth);
        for (int i = 0; over.low <= over.high && i < solids_of(cell, solids); i++) {
            double low = solids[i].low - growth, high = solids[i].high + growth;
            Interval inside = where_positive(over, origin.z - low, next.z - low);
            inside = where_positive(inside, high - origin.z, high - next.z);
            if (inside.low <= inside.high) nearest = fmin(nearest, inside.low);
        }
    }
    return nearest;
}

static bool footprint_is_over(const LayoutCell *cell, Body body, double depth)
{
    Point centre = point_of(body.base);
    if (!holds(cell, centre, -1.5 * body.radius)) return false;
    for (int i = 0; i < cell->corner_count; i++)
        if (reference_wall_clearance(body, centre, edge_of(cell, i)) < -depth) return true;
    return holds(cell, centre, 0);
}

bool reference_is_in_solid(const Layout *layout, Body body, float depth)
{
    array_each (const LayoutCell, cell, &layout->cells) {
        Interval solids[SOLIDS_PER_CELL];
        for (int i = 0; i < solids_of(cell, solids); i++)
            if (body.base.z + depth < solids[i].high && body.base.z + body.height - depth > solids[i].low &&
                footprint_is_over(cell, body, depth))
                return true;
    }
    return false;
}
