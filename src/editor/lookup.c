#include "editor/lookup.h"

static const float HEIGHT_TOLERANCE = 0.01f;

Storey lookup_storey(const Sketch *sketch, int index)
{
    if (index == NONE || index > sketch->storeys.count) return EVERY_STOREY;
    return (Storey){index > 0 ? sketch->storeys.items[index - 1] : -INFINITY,
                    index < sketch->storeys.count ? sketch->storeys.items[index] : INFINITY};
}

int lookup_layer(const Sketch *sketch, Storey storey)
{
    return int_clamp(int_floor(storey.low + HEIGHT_TOLERANCE), 0,
                     int_max(sketch->document->cells.layer_count - 1, 0));
}

bool figure_is_on(const Sketch *sketch, const Figure *figure, Storey storey)
{
    if (figure->kind == FIGURE_SECTOR || figure->kind == FIGURE_LINE) return true;
    if (storey.low == -INFINITY && storey.high == INFINITY) return true;
    vec2s middle = glms_vec2_lerp(figure->bounds.low, figure->bounds.high, 0.5f);
    return lookup_floor(sketch, middle, figure->heights.low) ==
           (storey.low == -INFINITY ? lookup_floor(sketch, middle, storey.low) : storey.low);
}

bool figure_contains(const Figure *figure, vec2s point)
{
    if (!bounds_hold(figure->bounds, (Bounds){point, point})) return false;
    int depth = 0;
    array_each (const Contour, contour, &figure->contours)
        if (corners_enclose(contour->corners, contour->count, point)) depth += contour->is_hole ? -1 : 1;
    return depth > 0;
}

bool figure_touches(const Figure *figure, vec2s point)
{
    if (!bounds_meet(figure->bounds, bounds_around(point, SAME_PLACE))) return false;
    array_each (const Contour, contour, &figure->contours)
        for (int i = 0; i < contour_edge_count(contour); i++)
            if (segment_distance(contour_edge(contour, i), point) < SAME_PLACE) return true;
    return false;
}

bool figure_is_along(const Figure *figure, Segment segment)
{
    return figure_touches(figure, segment_middle(segment)) && figure_touches(figure, segment.start) &&
           figure_touches(figure, segment.end);
}

Figures lookup_near(const Sketch *sketch, FigureKind kind, Bounds bounds)
{
    Figures near = {0};
    IntArray places = bounds_index_find(&sketch->indexes[kind], bounds);
    array_each (const int, place, &places) array_push(&near, sketch->figures[kind].items[*place]);
    array_free(&places);
    return near;
}

Figures lookup_lines_along(const Sketch *sketch, const Figure *sector)
{
    Bounds bounds = bounds_grown(sector->bounds, SAME_PLACE);
    Figures lines = lookup_near(sketch, FIGURE_LINE, bounds);
    int kept = 0;
    array_each (const Figure *, line, &lines)
        if (bounds_hold(bounds, (*line)->bounds) &&
            figure_is_along(sector, contour_edge((*line)->contours.items, 0)))
            lines.items[kept++] = *line;
    lines.count = kept;
    return lines;
}

const Figure *lookup_sector(const Sketch *sketch, vec2s point)
{
    const Figure *top = NULL;
    Figures sectors = lookup_near(sketch, FIGURE_SECTOR, bounds_around(point, 0));
    for (int i = sectors.count - 1; i >= 0 && !top; i--)
        if (figure_contains(sectors.items[i], point)) top = sectors.items[i];
    array_free(&sectors);
    return top;
}

const Figure *lookup_line(const Sketch *sketch, vec2s point, float reach)
{
    const Figure *nearest = NULL;
    Figures lines = lookup_near(sketch, FIGURE_LINE, bounds_around(point, reach));
    array_each (const Figure *, line, &lines) {
        float distance = segment_distance(contour_edge((*line)->contours.items, 0), point);
        if (distance <= reach) nearest = *line, reach = distance;
    }
    array_free(&lines);
    return nearest;
}

bool lookup_is_border(const Sketch *sketch, Segment edge, vec2s point)
{
    vec2s left = glms_vec2_normalize(v2_left(glms_vec2_sub(edge.end, edge.start)));
    return lookup_sector(sketch, v2_along(point, left, SAME_PLACE)) !=
           lookup_sector(sketch, v2_along(point, left, -SAME_PLACE));
}

CellKind lookup_cell(const Sketch *sketch, Int2 cell, Storey storey)
{
    return sketch_cell_kind(sketch, *cells_at(&sketch->document->cells, cell, lookup_layer(sketch, storey)));
}

const TileDef *lookup_tile(const Sketch *sketch, vec2s point, Storey storey)
{
    const Cells *cells = &sketch->document->cells;
    if (sketch->document->form == FORM_SECTORS) {
        const Figure *sector = lookup_sector(sketch, point);
        return sector ? &sector->sector->tile : NULL;
    }
    if (!cells_contain(cells, cell_at(point))) return NULL;
    int tile = lookup_cell(sketch, cell_at(point), storey).tile;
    return tile == NONE ? NULL : &sketch_defs(sketch)->tiles.items[tile];
}

static float floor_of(const TileDef *tile)
{
    return !tile ? 0.0f : tile->is_solid ? tile->tile_height : tile->floor_height;
}

float lookup_floor(const Sketch *sketch, vec2s point, float z)
{
    Storey storey = {z, z};
    if (sketch->document->cells.layer_count > 1) return (float)lookup_layer(sketch, storey);
    if (sketch->document->form != FORM_SECTORS) return floor_of(lookup_tile(sketch, point, storey));
    const Figure *sector = lookup_sector(sketch, point);
    if (!sector) return 0.0f;
    float floor = floor_of(&sector->sector->tile);
    array_each (const SlabDef, slab, &sector->sector->slabs)
        if (slab->top <= z + HEIGHT_TOLERANCE) floor = glm_max(floor, slab->top);
    return floor;
}

float lookup_ceiling(const Sketch *sketch, const TileDef *tile)
{
    if (tile && tile->has_ceiling_height) return tile->ceiling_height;
    return sketch->def.has_ceiling_height ? sketch->def.ceiling_height : 1.0f;
}

float lookup_radius(const Sketch *sketch, int actor)
{
    return glm_clamp(actor == NONE ? 0.0f : sketch_defs(sketch)->actors.items[actor].collision.radius, 0.25f,
                     2.0f);
}

Bounds lookup_bounds(const Sketch *sketch)
{
    Int2 size = sketch->document->cells.size;
    Bounds bounds = size.x > 0 ? (Bounds){v2(0, 0), v2((float)size.x, (float)size.y)} : NO_BOUNDS;
    for (int kind = 0; kind < FIGURE_KIND_COUNT; kind++)
        array_each (const Figure *, figure, &sketch->figures[kind])
            if ((*figure)->contours.count > 0) bounds = bounds_joined(bounds, (*figure)->bounds);
    return bounds.low.x <= bounds.high.x ? bounds : (Bounds){v2(0, 0), v2(8, 8)};
}
