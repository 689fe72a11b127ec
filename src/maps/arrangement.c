#include "maps/arrangement.h"

#include "collide/grid_walk.h"
#include "level/grid.h"

enum { MOST_PASSES = 16 };

/* How near a corner must be to an edge to cut it: as it was written, and once it has been rounded. */
static const float WELDING_REACH = 3.0f * ARRANGEMENT_GRAIN, ROUNDING_REACH = 0.5f * ARRANGEMENT_GRAIN;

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

/* The same for a segment and its reverse. */
static Segment in_order(Segment segment)
{
    return arrangement_compare_points(segment.start, segment.end) <= 0
               ? segment
               : (Segment){segment.end, segment.start};
}

static int compare_segments(Segment a, Segment b)
{
    a = in_order(a), b = in_order(b);
    int order = arrangement_compare_points(a.start, b.start);
    return order != 0 ? order : arrangement_compare_points(a.end, b.end);
}

static void add_cut(Cuts *cuts, Segment segment, vec2s point)
{
    array_push(cuts, (Cut){glms_vec2_dot(glms_vec2_sub(point, segment.start),
                                         glms_vec2_sub(segment.end, segment.start)),
                           point});
}

static bool touches(Segment segment, vec2s point, float reach)
{
    return glms_vec2_distance(segment_nearest(segment, point), point) < reach;
}

static bool are_apart(Segment a, Segment b, int axis, float reach)
{
    return glm_min(a.start.raw[axis], a.end.raw[axis]) >
               glm_max(b.start.raw[axis], b.end.raw[axis]) + reach ||
           glm_min(b.start.raw[axis], b.end.raw[axis]) > glm_max(a.start.raw[axis], a.end.raw[axis]) + reach;
}

static void cut_by(Cuts *cuts, Segment segment, Segment other, float reach)
{
    if (are_apart(segment, other, 0, reach) || are_apart(segment, other, 1, reach)) return;
    bool meets_start = touches(segment, other.start, reach), meets_end = touches(segment, other.end, reach);
    if (meets_start) add_cut(cuts, segment, other.start);
    if (meets_end) add_cut(cuts, segment, other.end);
    if (meets_start || meets_end || touches(other, segment.start, reach) ||
        touches(other, segment.end, reach))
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
                                         : arrangement_compare_points(first->point, second->point);
}

static void add_pieces(Edges *pieces, const Level *index, Edge edge, float reach, Cuts *cuts)
{
    Segment segment = edge.segment;
    cuts->count = 0;
    for (GridWalk walk = grid_walk_start(segment.start, glms_vec2_sub(segment.end, segment.start));
         walk.enter <= 1.0f; grid_walk_next(&walk)) {
        Int2 tile = {walk.tile.x - index->grid.origin.x, walk.tile.y - index->grid.origin.y};
        if (!grid_contains(&index->grid, tile)) break;
        LineRun run = grid_lines_in_row(&index->grid, tile.y, tile.x, tile.x);
        for (const int *other = run.first; other < run.end; other++)
            cut_by(cuts, segment, index->lines.items[*other].segment, reach);
    }
    array_sort(cuts, compare_cuts);
    for (int i = 1; i < cuts->count; i++)
        if (arrangement_compare_points(cuts->items[i - 1].point, cuts->items[i].point) != 0)
            array_push(pieces, (Edge){{cuts->items[i - 1].point, cuts->items[i].point}, edge.label});
}

static int compare_pieces(const void *a, const void *b)
{
    const Edge *first = a, *second = b;
    int order = compare_segments(first->segment, second->segment);
    if (order != 0) return order;
    return first->label != second->label
               ? second->label - first->label
               : arrangement_compare_points(first->segment.start, second->segment.start);
}

Level arrangement_index(const Edges *edges)
{
    Level index = {0};
    array_each (const Edge, edge, edges) array_push(&index.lines, (Line){edge->segment, {NONE, NONE}});
    level_index_lines(&index);
    return index;
}

/* Makes `pieces`, which are sorted, those and `more` in order, without repeats. */
static void merge_pieces(Edges *pieces, Edges *more)
{
    array_sort(more, compare_pieces);
    Edges merged = {0};
    array_reserve(&merged, pieces->count + more->count);
    for (int i = 0, k = 0; i < pieces->count || k < more->count;) {
        bool is_more_first =
            i == pieces->count || (k < more->count && compare_pieces(&more->items[k], &pieces->items[i]) < 0);
        Edge piece = is_more_first ? more->items[k++] : pieces->items[i++];
        if (merged.count == 0 || compare_segments(array_last(&merged)->segment, piece.segment) != 0)
            merged.items[merged.count++] = piece;
    }
    array_free(pieces);
    array_free(more);
    *pieces = merged;
}

static bool is_just(const Edge *pieces, int count, Segment segment)
{
    return count == 1 && arrangement_compare_points(pieces->segment.start, segment.start) == 0 &&
           arrangement_compare_points(pieces->segment.end, segment.end) == 0;
}

/* Replaces the edges by their pieces, and returns whether to go on. Most stay whole, and so stay sorted. */
static bool cut_all(Edges *edges, float reach, int limit)
{
    Level index = arrangement_index(edges);
    Edges pieces = {0};
    Cuts cuts = {0};
    int whole = 0;
    array_reserve(&pieces, 1);
    for (int i = 0; i < edges->count && whole + pieces.count <= 2 * limit; i++) {
        Edge edge = edges->items[i];
        int first = pieces.count;
        add_pieces(&pieces, &index, edge, reach, &cuts);
        if (is_just(pieces.items + first, pieces.count - first, edge.segment))
            edges->items[whole++] = pieces.items[--pieces.count];
    }
    int count = whole + pieces.count;
    bool goes_on = count > edges->count && count <= 2 * limit;
    edges->count = whole;
    if (count <= 2 * limit) merge_pieces(edges, &pieces);
    array_each (const Edge, piece, &pieces) array_push(edges, *piece);

    array_free(&pieces);
    array_free(&cuts);
    level_free(&index);
    return goes_on;
}

Edges arrangement_of(const Edges *edges, int limit)
{
    Edges snapped = {0}, pieces = {0};
    array_each (const Edge, edge, edges) {
        Segment segment = {snap(edge->segment.start), snap(edge->segment.end)};
        if (arrangement_compare_points(segment.start, segment.end) != 0)
            array_push(&snapped, (Edge){segment, edge->label});
    }
    merge_pieces(&pieces, &snapped);
    /* A cut is rounded, which bends its edge and may make it cross another. */
    for (int pass = 0; pass < MOST_PASSES; pass++)
        if (!cut_all(&pieces, pass == 0 ? WELDING_REACH : ROUNDING_REACH, limit)) break;
    return pieces;
}
