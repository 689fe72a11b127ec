/* layout_reference.h: slow, obvious answers about a layout, by brute force over its cells. */
#pragma once
#include "support/layout.h"
#include "support/reference.h"

/* The cell that holds the point at least `margin` from its edges, or NULL. */
const LayoutCell *reference_cell_at(const Layout *layout, Point point, double margin);

/* How far a ray goes before it is in a solid, with every solid grown by `growth`; INFINITY if it never is. */
double reference_trace(const Layout *layout, Point origin, vec3s direction, double growth);

/* Whether any solid reaches into the body by more than `depth`. */
bool reference_is_in_solid(const Layout *layout, Body body, float depth);
