#include "maps/regions.h"

#include "level/grid.h"

/* How far beside a piece to ask which sector is there: clear of the rounding of its ends. */
static const float SIDESTEP = 3.0f * ARRANGEMENT_GRAIN;

/* A piece as it leaves a corner, and the side that is then on its right. */
typedef struct {
    vec2s corner, way;
    int side;
} Spoke;

typedef ARRAY(Spoke) Spokes;

int regions_root(const Regions *regions, int side)
{
    int *parents = regions->parents;
    while (parents[side] != side) side = parents[side] = parents[parents[side]];
    return side;
}

void regions_join(const Regions *regions, int side, int other)
{
    int root = regions_root(regions, side), other_root = regions_root(regions, other);
    regions->parents[int_max(root, other_root)] = int_min(root, other_root);
}

static bool points_south(vec2s way)
{
    return way.y < 0.0f || (way.y == 0.0f && way.x < 0.0f);
}

/* By corner, and then anticlockwise from the east. */
static int compare_spokes(const void *a, const void *b)
{
    const Spoke *first = a, *second = b;
    int order = arrangement_compare_points(first->corner, second->corner);
    if (order == 0) order = points_south(first->way) - points_south(second->way);
    if (order != 0) return order;
    double turn = (double)first->way.x * second->way.y - (double)first->way.y * second->way.x;
    return turn != 0.0 ? (turn < 0.0) - (turn > 0.0) : first->side - second->side;
}

static Spokes sorted_spokes(const Edges *pieces)
{
    Spokes spokes = {0};
    for (int i = 0; i < pieces->count; i++) {
        vec2s start = pieces->items[i].segment.start, end = pieces->items[i].segment.end;
        array_push(&spokes, (Spoke){start, glms_vec2_sub(end, start), 2 * i + FRONT});
        array_push(&spokes, (Spoke){end, glms_vec2_sub(start, end), 2 * i + BACK});
    }
    array_sort(&spokes, compare_spokes);
    return spokes;
}

int regions_side_east_of(const Level *index, vec2s point)
{
    int side = NONE;
    double nearest = INFINITY, nearest_slope = 0.0;
    for (Int2 tile = grid_tile_at(&index->grid, point);
         tile.x < index->grid.size.x && tile.x + index->grid.origin.x <= nearest; tile.x++) {
        LineRun run = grid_lines_in_row(&index->grid, tile.y, tile.x, tile.x);
        for (const int *line = run.first; line < run.end; line++) {
            Segment piece = index->lines.items[*line].segment;
            bool rises = piece.end.y > point.y;
            if (rises == (piece.start.y > point.y)) continue;
            vec2s low = rises ? piece.start : piece.end, high = rises ? piece.end : piece.start;
            double slope = ((double)high.x - low.x) / ((double)high.y - low.y);
            double x = low.x + slope * ((double)point.y - low.y);
            if (x > point.x && (x < nearest || (x == nearest && slope < nearest_slope)))
                side = 2 * *line + (rises ? BACK : FRONT), nearest = x, nearest_slope = slope;
        }
    }
    return side;
}

/* Neighbouring spokes face the same area. An island is joined to the area round it by its eastern corners. */
static void join_sides(const Regions *regions, const Edges *pieces)
{
    Spokes spokes = sorted_spokes(pieces);
    Level index = arrangement_index(pieces);
    for (int first = 0, end = 0; first < spokes.count; first = end) {
        const Spoke *hub = &spokes.items[first];
        while (end < spokes.count && arrangement_compare_points(spokes.items[end].corner, hub->corner) == 0)
            end++;
        bool leads_east = false;
        for (int i = first; i < end; i++) {
            regions_join(regions, spokes.items[i].side ^ 1, spokes.items[i + 1 < end ? i + 1 : first].side);
            leads_east |= spokes.items[i].way.x > 0.0f;
        }
        int shore = leads_east ? NONE : regions_side_east_of(&index, hub->corner);
        if (shore != NONE) regions_join(regions, hub->side, shore);
    }
    level_free(&index);
    array_free(&spokes);
}

/* Where a region is thin, a side may see past it. So the sides vote, each with its length, until those
 * that are left could not change the result. */
static void elect_sectors(const Regions *regions, const Edges *pieces, const Outlines *outlines)
{
    float *leads = memory_new(2 * (size_t)pieces->count, sizeof(float));
    double *votes_left = memory_new(2 * (size_t)pieces->count, sizeof(double));
    for (int side = 0; side < 2 * pieces->count; side++) {
        Segment piece = pieces->items[side / 2].segment;
        votes_left[regions_root(regions, side)] += (double)glms_vec2_distance(piece.start, piece.end);
    }
    for (int side = 0; side < 2 * pieces->count; side++) {
        int root = regions_root(regions, side);
        if ((double)leads[root] > votes_left[root] * 1.01 + (double)SIDESTEP) continue;
        Segment piece = pieces->items[side / 2].segment;
        vec2s left = v2_left(glms_vec2_sub(piece.end, piece.start));
        float length = glms_vec2_norm(left), step = (side % 2 == FRONT ? -SIDESTEP : SIDESTEP) / length;
        int top =
            outlines_top_at(outlines, v2_along(glms_vec2_lerp(piece.start, piece.end, 0.5f), left, step));
        votes_left[root] -= (double)length;
        leads[root] += top == regions->tops[root] ? length : -length;
        if (leads[root] < 0.0f) leads[root] = -leads[root], regions->tops[root] = top;
    }
    for (int side = 0; side < 2 * pieces->count; side++)
        regions->tops[side] = regions->tops[regions_root(regions, side)];
    free(votes_left);
    free(leads);
}

Regions regions_find(const Edges *pieces, const Outlines *outlines)
{
    int count = 2 * pieces->count;
    Regions regions = {memory_new((size_t)count, sizeof(int)), memory_new((size_t)count, sizeof(int))};
    for (int side = 0; side < count; side++) regions.parents[side] = side;
    join_sides(&regions, pieces);
    if (outlines) elect_sectors(&regions, pieces, outlines);
    return regions;
}

void regions_free(Regions *regions)
{
    free(regions->parents);
    free(regions->tops);
}
