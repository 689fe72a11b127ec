#include "editor/tracing.h"

#include "base/value.h"

double tracing_area(const vec2s *corners, int count)
{
    double twice = 0.0;
    for (int i = 0, before = count - 1; i < count; before = i++)
        twice += (double)corners[before].x * corners[i].y - (double)corners[i].x * corners[before].y;
    return twice / 2;
}

static int compare_edges(const void *a, const void *b)
{
    const Segment *first = a, *second = b;
    int order = arrangement_compare_points(first->start, second->start);
    return order != 0 ? order : arrangement_compare_points(first->end, second->end);
}

static int compare_polygons(const void *a, const void *b)
{
    const Corners *first = a, *second = b;
    double area = tracing_area(first->items, first->count),
           other = tracing_area(second->items, second->count);
    return area != other ? (area < other) - (area > other)
                         : arrangement_compare_points(*first->items, *second->items);
}

/* The first edge that starts at the corner or after it. */
static int first_from(const Segments *edges, vec2s corner)
{
    int low = 0, high = edges->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (arrangement_compare_points(edges->items[middle].start, corner) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool starts_at(const Segments *edges, int index, vec2s corner)
{
    return index < edges->count && arrangement_compare_points(edges->items[index].start, corner) == 0;
}

/* A path that comes back to one of its corners has closed a polygon, whichever way it turned at any other. */
static void close_polygon(Polygons *polygons, Corners *path, vec2s corner)
{
    for (int i = path->count - 1; i >= 0; i--) {
        if (arrangement_compare_points(path->items[i], corner) != 0) continue;
        Corners polygon = {0};
        for (int k = i; k < path->count && path->count - i >= 3; k++) array_push(&polygon, path->items[k]);
        if (polygon.count > 0) array_push(polygons, polygon);
        path->count = i;
        return;
    }
}

Polygons tracing_polygons(Segments *edges)
{
    array_sort(edges, compare_edges);
    Polygons polygons = {0};
    Corners path = {0};
    bool *is_used = memory_new((size_t)edges->count, sizeof(bool));
    for (int first = 0; first < edges->count; first++) {
        path.count = 0;
        for (int edge = is_used[first] ? NONE : first; edge != NONE;) {
            vec2s corner = edges->items[edge].end;
            is_used[edge] = true;
            array_push(&path, edges->items[edge].start);
            close_polygon(&polygons, &path, corner);
            for (edge = first_from(edges, corner); starts_at(edges, edge, corner) && is_used[edge];) edge++;
            if (!starts_at(edges, edge, corner)) edge = NONE;
        }
    }
    free(is_used);
    array_free(&path);
    array_sort(&polygons, compare_polygons);
    return polygons;
}

void tracing_free(Polygons *polygons)
{
    array_each (Corners, polygon, polygons) array_free(polygon);
    array_free(polygons);
}

static float tidy(float value)
{
    float grains = value / ARRANGEMENT_GRAIN;
    return (grains == floorf(grains) ? value : (float)(round(value * 1e4) / 1e4)) + 0.0f;
}

vec2s tracing_tidy(vec2s point)
{
    return v2(tidy(point.x), tidy(point.y));
}

void tracing_write(Document *document, Node *node, const vec2s *corners, int count)
{
    Bytes text = {0};
    for (int i = 0; i < count; i++) {
        if (i > 0) array_push(&text, ' ');
        value_write(&(Field){.type = FIELD_VEC2}, (vec2s[]){tracing_tidy(corners[i])}, &text);
    }
    array_push(&text, 0);
    document_set(document, node, "points", (const char *)text.items);
    array_free(&text);
}

void tracing_write_all(Document *document, Node *sector, const Polygons *polygons)
{
    array_each (const Corners, polygon, polygons) {
        const char *kind = tracing_area(polygon->items, polygon->count) > 0.0 ? "Part" : "Hole";
        tracing_write(document, polygon == polygons->items ? sector : document_add(document, sector, kind),
                      polygon->items, polygon->count);
    }
}
