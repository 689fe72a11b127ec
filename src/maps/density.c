#include "maps/density.h"

#include "level/grid.h"

enum { LENGTH_LIMIT = 8000000, PAIR_LIMIT = 200000000 };

bool density_check_length(double length, const char *map, Origin origin, Diagnostics *diag)
{
    if (length > LENGTH_LIMIT)
        diag_error(diag, origin, "the lines of the map '%s' are %.0f tiles long in all, past the limit of %d",
                   map, length, LENGTH_LIMIT);
    return length <= LENGTH_LIMIT;
}

bool density_check_edges(const Edges *edges, const char *map, Origin origin, Diagnostics *diag)
{
    double length = 0.0, pairs = 0.0;
    array_each (const Edge, edge, edges)
        length += (double)glms_vec2_distance(edge->segment.start, edge->segment.end);
    if (!density_check_length(length, map, origin, diag)) return false;

    Level index = arrangement_index(edges);
    int most = 0;
    Int2 worst = {0};
    for (int y = 0; y < index.grid.size.y; y++)
        for (int x = 0; x < index.grid.size.x; x++) {
            LineRun run = grid_lines_in_row(&index.grid, y, x, x);
            int count = (int)(run.end - run.first);
            pairs += (double)count * (count - 1) / 2.0;
            if (count > most) most = count, worst = (Int2){x + index.grid.origin.x, y + index.grid.origin.y};
        }
    level_free(&index);
    if (pairs > PAIR_LIMIT)
        diag_error(
            diag, origin,
            "the map '%s' is past the limit of %d pairs of edges that share a tile; %d edges are in the "
            "tile at %d,%d",
            map, PAIR_LIMIT, most, worst.x, worst.y);
    return pairs <= PAIR_LIMIT;
}
