#include "editor/moving.h"

#include "base/trig.h"
#include "editor/drafting.h"
#include "editor/edits.h"

vec2s motion_apply(Motion motion, vec2s point)
{
    if (motion.degrees != 0.0f || motion.mirrors) {
        vec2s arm = glms_vec2_sub(point, motion.pivot);
        point = glms_vec2_add(motion.pivot, trig_rotate(v2(motion.mirrors ? -arm.x : arm.x, arm.y),
                                                        trig_heading(motion.degrees)));
    }
    return tracing_tidy(glms_vec2_add(point, motion.shift));
}

typedef struct {
    Sketch *sketch;
    Motion motion;
    bool *moves_whole; /* by node number */
    Corners corners;   /* that move in whatever figure has them; in order */
    Segments edges;    /* likewise any corner on these */
    Bounds reach;      /* of both */
} Mover;

static int compare_corners(const void *a, const void *b)
{
    return arrangement_compare_points(*(const vec2s *)a, *(const vec2s *)b);
}

static bool is_taken(const Mover *mover, vec2s point)
{
    int low = 0, high = mover->corners.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (mover->corners.items[middle].x < point.x - SAME_PLACE)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < mover->corners.count && mover->corners.items[low].x <= point.x + SAME_PLACE; low++)
        if (is_same_place(mover->corners.items[low], point)) return true;
    array_each (const Segment, edge, &mover->edges)
        if (segment_distance(*edge, point) < SAME_PLACE) return true;
    return false;
}

static void take_corners(Mover *mover, const Figure *figure)
{
    array_each (const Contour, contour, &figure->contours)
        for (int i = 0; i < contour->count; i++) array_push(&mover->corners, contour->corners[i]);
}

static void take_lines_along(Mover *mover, const Figure *sector)
{
    Figures lines = lookup_lines_along(mover->sketch, sector);
    array_each (const Figure *, line, &lines) mover->moves_whole[node_number((*line)->node)] = true;
    array_free(&lines);
}

static Mover mover_of(Sketch *sketch, const Selection *selection, Company company)
{
    Mover mover = {sketch,
                   .moves_whole = memory_new((size_t)sketch->document->nodes.count + 1, sizeof(bool))};
    bool has_sectors = false;
    array_each (Node *, node, &selection->nodes) {
        const Figure *figure = sketch_figure_of(sketch, *node);
        if (figure)
            mover.moves_whole[node_number(figure->node)] = true, has_sectors |= figure->kind == FIGURE_SECTOR;
    }
    array_each (Node *, node, &selection->nodes) {
        const Figure *figure = sketch_figure_of(sketch, *node);
        if (!figure || figure->kind > FIGURE_LINE || company == COMPANY_NONE) continue;
        if (company == COMPANY_JOINED || !has_sectors) take_corners(&mover, figure);
        if (figure->kind == FIGURE_SECTOR) take_lines_along(&mover, figure);
    }
    array_each (const vec2s, corner, &selection->corners) array_push(&mover.corners, *corner);
    array_each (const Segment, edge, &selection->edges) array_push(&mover.edges, *edge);
    array_sort(&mover.corners, compare_corners);
    mover.reach = bounds_grown(selection_bounds(selection, sketch), SAME_PLACE);
    return mover;
}

static void mover_free(Mover *mover)
{
    free(mover->moves_whole);
    array_free(&mover->corners);
    array_free(&mover->edges);
}

/* A polygon that has collapsed goes, and with its outline the sector. */
static void rewrite_contour(Document *document, const Contour *contour, Corners *corners)
{
    int kept = 0;
    array_each (const vec2s, corner, corners)
        if (kept == 0 || !is_same_place(*corner, corners->items[kept - 1])) corners->items[kept++] = *corner;
    if (kept > 1 && is_same_place(corners->items[0], corners->items[kept - 1])) kept--;
    if (kept >= 3 && fabs(tracing_area(corners->items, kept)) > SAME_PLACE * SAME_PLACE)
        tracing_write(document, contour->node, corners->items, kept);
    else
        document_remove(document, contour->node);
}

static void move_line(Document *document, Node *line, vec2s from, vec2s to)
{
    document_set_value(document, line, "from", &from);
    document_set_value(document, line, "to", &to);
    if (is_same_place(from, to)) document_remove(document, line);
}

static void move_box(Document *document, const Figure *box, const Corners *corners)
{
    vec3s ends[2];
    for (int i = 0; i < 2; i++) {
        const vec2s *old = box->contours.items->corners, *moved = corners->items;
        node_get_value(box->node, i ? "to" : "from", &ends[i]);
        int own = 2 * i, same_x = i ? 1 : 3, same_y = i ? 3 : 1;
        bool has_moved = !is_same_place(moved[own], old[own]);
        ends[i].x = moved[has_moved ? own : same_x].x, ends[i].y = moved[has_moved ? own : same_y].y;
    }
    if (ends[0].x == ends[1].x || ends[0].y == ends[1].y) return;
    document_set_value(document, box->node, "from", &ends[0]);
    document_set_value(document, box->node, "to", &ends[1]);
}

static void move_outline(const Mover *mover, const Figure *figure, Corners *corners)
{
    Document *document = mover->sketch->document;
    bool is_whole = mover->moves_whole[node_number(figure->node)];
    if (!is_whole && !bounds_meet(figure->bounds, mover->reach)) return;
    array_each (const Contour, contour, &figure->contours) {
        bool has_moved = false;
        corners->count = 0;
        for (int i = 0; i < contour->count; i++) {
            bool moves = is_whole || is_taken(mover, contour->corners[i]);
            array_push(corners,
                       moves ? motion_apply(mover->motion, contour->corners[i]) : contour->corners[i]);
            has_moved |= moves;
        }
        bool turns_round = is_whole && mover->motion.mirrors;
        if (has_moved && figure->kind == FIGURE_SECTOR) rewrite_contour(document, contour, corners);
        if (has_moved && figure->kind == FIGURE_BOX) move_box(document, figure, corners);
        if (has_moved && figure->kind == FIGURE_LINE)
            move_line(document, figure->node, corners->items[turns_round], corners->items[!turns_round]);
    }
}

static void move_spot(const Mover *mover, const Figure *spot)
{
    Document *document = mover->sketch->document;
    Motion motion = mover->motion;
    document_set_value(document, spot->node, "position",
                       (vec3s[]){v2_with_z(motion_apply(motion, figure_point(spot)), spot->heights.low)});
    if (!node_field(spot->node, "orientation", FIELD_VEC3) || (motion.degrees == 0.0f && !motion.mirrors))
        return;
    vec3s orientation;
    node_get_value(spot->node, "orientation", &orientation);
    float yaw = trig_wrap((motion.mirrors ? 180.0f - orientation.x : orientation.x) + motion.degrees);
    orientation.x = yaw < 0.0f ? yaw + 360.0f : yaw;
    document_set_value(document, spot->node, "orientation", &orientation);
}

static Bounds moved_bounds(Motion motion, Bounds bounds)
{
    vec2s corners[] = {bounds.low, bounds.high, v2(bounds.low.x, bounds.high.y),
                       v2(bounds.high.x, bounds.low.y)};
    for (int i = 0; i < COUNT_OF(corners); i++) corners[i] = motion_apply(motion, corners[i]);
    return corners_bounds(corners, COUNT_OF(corners));
}

bool moving_move(Sketch *sketch, Selection *selection, Motion motion)
{
    Bounds bounds = selection_bounds(selection, sketch);
    if (bounds.low.x > bounds.high.x || !drafting_has_room(sketch, moved_bounds(motion, bounds)))
        return false;
    Mover mover = mover_of(sketch, selection, motion.company);
    mover.motion = motion;
    Standers standers = {0};
    Corners corners = {0};
    array_each (const Figure *, spot, &sketch->figures[FIGURE_SPOT]) {
        if (!mover.moves_whole[node_number((*spot)->node)]) continue;
        standers_consider(&standers, sketch, *spot);
        move_spot(&mover, *spot);
    }
    for (int kind = FIGURE_SECTOR; kind <= FIGURE_BOX; kind++)
        array_each (const Figure *, figure, &sketch->figures[kind]) move_outline(&mover, *figure, &corners);
    standers_settle(&standers, sketch);

    array_each (vec2s, corner, &selection->corners) *corner = motion_apply(motion, *corner);
    array_each (Segment, edge, &selection->edges)
        *edge = (Segment){motion_apply(motion, edge->start), motion_apply(motion, edge->end)};
    selection->has_area = false;
    selection_prune(selection, sketch);
    array_free(&corners);
    mover_free(&mover);
    return true;
}

static void delete_corner(Sketch *sketch, vec2s corner)
{
    Document *document = sketch->document;
    Corners corners = {0};
    array_each (const Figure *, sector, &sketch->figures[FIGURE_SECTOR]) {
        if (!figure_touches(*sector, corner)) continue;
        array_each (const Contour, contour, &(*sector)->contours) {
            corners.count = 0;
            for (int i = 0; i < contour->count; i++)
                if (!is_same_place(contour->corners[i], corner)) array_push(&corners, contour->corners[i]);
            if (corners.count < contour->count) rewrite_contour(document, contour, &corners);
        }
    }
    Figures lines = {0};
    array_each (const Figure *, line, &sketch->figures[FIGURE_LINE])
        if (is_same_place((*line)->line->from, corner) || is_same_place((*line)->line->to, corner))
            array_push(&lines, *line);
    for (int i = lines.count == 2; i < lines.count; i++) document_remove(document, lines.items[i]->node);
    if (lines.count == 2) {
        const LineDef *kept = lines.items[0]->line, *gone = lines.items[1]->line;
        vec2s far = is_same_place(gone->from, corner) ? gone->to : gone->from;
        bool starts_here = is_same_place(kept->from, corner);
        move_line(document, lines.items[0]->node, starts_here ? far : kept->from,
                  starts_here ? kept->to : far);
    }
    array_free(&lines);
    array_free(&corners);
    sketch_update(sketch);
}

/* A Line that dressed only a deleted sector's wall would be left standing in nothing. */
static void delete_orphans(Sketch *sketch, const bool *was_along)
{
    array_each (const Figure *, line, &sketch->figures[FIGURE_LINE]) {
        Segment edge = contour_edge((*line)->contours.items, 0);
        if (was_along[node_number((*line)->node)] && !lookup_is_border(sketch, edge, segment_middle(edge)))
            document_remove(sketch->document, (*line)->node);
    }
    sketch_update(sketch);
}

void moving_delete(Sketch *sketch, Selection *selection)
{
    Document *document = sketch->document;
    Mover mover = mover_of(sketch, selection, COMPANY_USUAL);
    array_each (Node *, node, &selection->nodes)
        if (document_holds(document, *node) && edit_may_remove(*node)) document_remove(document, *node);
    sketch_update(sketch);
    delete_orphans(sketch, mover.moves_whole);
    array_each (const vec2s, corner, &selection->corners) delete_corner(sketch, *corner);
    if (selection->has_area) edit_vacate(sketch, selection->area);
    selection_clear(selection);
    mover_free(&mover);
}
