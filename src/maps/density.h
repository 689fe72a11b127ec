/* density.h: limits on how much line a map may have in all, and in one place. The cost of a few long or
 * crowded lines is out of all proportion to the bytes that describe them. */
#pragma once
#include "maps/arrangement.h"

/* Each is false, after an error, past a limit. The length is that of all the map's lines, in tiles. */
bool density_check_length(double length, const char *map, Origin origin, Diagnostics *diag);
/* For edges that are yet to be cut where they cross. It checks their length too. */
bool density_check_edges(const Edges *edges, const char *map, Origin origin, Diagnostics *diag);
