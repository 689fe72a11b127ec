#include "maps/arrangement.h"

#include "collide/grid_walk.h"
#include "level/grid.h"

typedef struct {
    float along;
    vec2s point;
} Cut;

typedef ARRAY(Cut) Cuts;

static vec2s snap(vec2s point)
{
    return v2(roundf(point.x / ARRANGEMENT_GRAIN) * ARRANGEMENT_GRAIN,
              roundf(point.y / ARRANGEMENT_GRAIN) * ARRANGEMENT_GRAIN);
}

static int compare_points(vec2s a, vec2s b)
{
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

/* The same for a segment and its reverse. */
static Segment in_order(Segment segment)
{
    return compare_points(segment.start, segment.end) <= 0 ? segment : (Segment){segment.end, segment.start};
}

static int compare_segments(Segment a, Segment b)
{
    a = in_order(a), b = in_order(b);
    int order = compare_points(a.start, b.start);
    return order != 0 ? order : compare_points(a.end, b.end);
}

static void add_cut(Cuts *cuts, Segment segment, vec2s point)
{
    array_push(cuts, (Cut){glms_vec2_dot(glms_vec2_sub(point, segment.start),
                                         glms_vec2_sub(segment.end, segment.start)),
                           point});
}

static bool touches(Segment segment, vec2s point)
{
    return glms_vec2_distance(segment_nearest(segment, point), point) < ARRANGEMENT_GRAIN;
}

static void cut_by(Cuts *cuts, Segment segment, Segment other)
{
    if (touches(segment, other.start)) add_cut(cuts, segment, other.start);
    if (touches(segment, other.end)) add_cut(cuts, segment, other.end);
    if (touches(segment, other.start) || touches(segment, other.end) || touches(other, segment.start) ||
        touches(other, segment.end))
        return;

    /* Both edges must be cut at the very same point, whichever of them is asking. */
    bool is_first = compare_segments(segment, other) < 0;
    Segment a = in_order(is_first ? segment : other), b = in_order(is_first ? other : segment);
    float start = segment_side(b, a.start), end = segment_side(b, a.end);
    if (start * end < 0.0f && segment_side(a, b.start) * segment_side(a, b.end) < 0.0f)
        add_cut(cuts, segment, snap(glms_vec2_lerp(a.start, a.end, start / (start - end))));
}

static int compare_cuts(const void *a, const void *b)
{
    const Cut *first = a, *second = b;
    return first->along != second->along ? (first->along > second->along) - (first->along < second->along)
                                         : compare_points(first->point, second->point);
}

static void add_pieces(Edges *pieces, const Level *index, Edge edge, Cuts *cuts)
{
    Segment segment = edge.segment;
    cuts->count = 0;
    for (GridWalk walk = grid_walk_start(segment.start, glms_vec2_sub(segment.end, segment.start));
         walk.enter <= 1.0f; grid_walk_next(&walk)) {
        Int2 tile = {walk.tile.x - index->grid.origin.x, walk.tile.y - index->grid.origin.y};
        if (!grid_contains(&index->grid, tile)) break;
        LineRun run = grid_lines_in_row(&index->grid, tile.y, tile.x, tile.x);
        for (const int *other = run.first; other < run.end; other++)
            cut_by(cuts, segment, index->lines.items[*other].segment);
    }
    array_sort(cuts, compare_cuts);
    for (int i = 1; i < cuts->count; i++)
        if (compare_points(cuts->items[i - 1].point, cuts->items[i].point) != 0)
            array_push(pieces, (Edge){{cuts->items[i - 1].point, cuts->items[i].point}, edge.label});
}

static int compare_pieces(const void *a, const void *b)
{
    const Edge *first = a, *second = b;
    int order = compare_segments(first->segment, second->segment);
    if (order != 0) return order;
    return first->label != second->label ? second->label - first->label
                                         : compare_points(first->segment.start, second->segment.start);
}

Edges arrangement_of(const Edges *edges, int limit)
{
    /* A level of the raw edges serves to find which lie near which. */
    Level index = {0};
    Edges snapped = {0}, pieces = {0};
    array_each (const Edge, edge, edges) {
        Segment segment = {snap(edge->segment.start), snap(edge->segment.end)};
        if (compare_points(segment.start, segment.end) == 0) continue;
        array_push(&snapped, (Edge){segment, edge->label});
        array_push(&index.lines, (Line){segment, {NONE, NONE}});
    }
    level_build_grid(&index);

    Cuts cuts = {0};
    for (int i = 0; i < snapped.count && pieces.count <= 2 * limit; i++)
        add_pieces(&pieces, &index, snapped.items[i], &cuts);
    array_sort(&pieces, compare_pieces);
    int kept = 0;
    array_each (const Edge, piece, &pieces)
        if (kept == 0 || pieces.count > 2 * limit ||
            compare_segments(pieces.items[kept - 1].segment, piece->segment) != 0)
            pieces.items[kept++] = *piece;
    pieces.count = kept;

    array_free(&cuts);
    array_free(&snapped);
    level_free(&index);
    return pieces;
}
