#include "render/occluders.h"

#include <limits.h>

static int16_t *row_of(const Occluders *occluders, int y)
{
    return &occluders->depths.items[(size_t)y * (size_t)(occluders->occlusion->size.x + 1)];
}

static void forget_changes(Occluders *occluders)
{
    occluders->low = (Int2){INT_MAX, INT_MAX}, occluders->high = (Int2){0, 0};
}

void occluders_begin(Occluders *occluders, Occlusion *occlusion)
{
    occluders->occlusion = occlusion;
    array_resize(&occluders->depths, (occlusion->size.x + 1) * (occlusion->size.y + 1));
    array_resize(&occluders->spans, occlusion->size.y + 1);
    array_each (int16_t, depth, &occluders->depths) *depth = OCCLUSION_OPEN;
    array_each (vec2s, span, &occluders->spans) *span = v2(INFINITY, -INFINITY);
    forget_changes(occluders);
}

void occluders_free(Occluders *occluders)
{
    array_free(&occluders->depths);
    array_free(&occluders->spans);
}

typedef struct {
    int first, end;
} Samples;

/* The whole numbers from 0 to `most` that lie between two others. */
static Samples samples_between(float low, float high, int most)
{
    return (Samples){int_max(-int_floor(-low), 0), int_min(int_floor(high), most) + 1};
}

/* Always from its lower end, so that the two polygons that share an edge agree on it to the last bit. */
static void trace_edge(Occluders *occluders, vec2s a, vec2s b)
{
    vec2s low = a.y < b.y ? a : b, high = a.y < b.y ? b : a;
    Samples rows = samples_between(low.y, high.y, occluders->occlusion->size.y);
    float slope = (high.x - low.x) / glm_max(high.y - low.y, 1e-6f);
    for (int y = rows.first; y < rows.end; y++) {
        float x = low.x + ((float)y - low.y) * slope;
        vec2s *span = &occluders->spans.items[y];
        *span = v2(glm_min(span->x, x), glm_max(span->y, x));
    }
}

static void fill_row(Occluders *occluders, int y, int16_t depth)
{
    vec2s *span = &occluders->spans.items[y];
    Samples columns = samples_between(span->x, span->y, occluders->occlusion->size.x);
    *span = v2(INFINITY, -INFINITY);
    if (columns.first >= columns.end) return;
    int16_t *row = row_of(occluders, y);
    for (int x = columns.first; x < columns.end; x++) row[x] = (int16_t)int_min(row[x], depth);
    occluders->low = (Int2){int_min(occluders->low.x, columns.first), int_min(occluders->low.y, y)};
    occluders->high = (Int2){int_max(occluders->high.x, columns.end), int_max(occluders->high.y, y + 1)};
}

void occluders_add(Occluders *occluders, const vec3s *corners, int count)
{
    float furthest = 0.0f, bottom = INFINITY, top = -INFINITY;
    for (int i = 0; i < count; i++) {
        if (corners[i].z < OCCLUSION_NEAREST) return;
        furthest = glm_max(furthest, corners[i].z);
    }
    vec2s last = occlusion_place(occluders->occlusion, corners[count - 1]);
    for (int i = 0; i < count; i++) {
        vec2s next = occlusion_place(occluders->occlusion, corners[i]);
        trace_edge(occluders, last, next);
        bottom = glm_min(bottom, next.y), top = glm_max(top, next.y);
        last = next;
    }
    Samples rows = samples_between(bottom, top, occluders->occlusion->size.y);
    for (int y = rows.first; y < rows.end; y++) fill_row(occluders, y, occlusion_depth(furthest));
}

void occluders_commit(Occluders *occluders)
{
    Int2 size = occluders->occlusion->size;
    int first = int_max(occluders->low.x - 1, 0), end = int_min(occluders->high.x, size.x);
    for (int y = int_max(occluders->low.y - 1, 0); y < int_min(occluders->high.y, size.y); y++) {
        const int16_t *below = row_of(occluders, y), *above = row_of(occluders, y + 1);
        int16_t *cells = occlusion_row(occluders->occlusion, y);
        for (int x = first; x < end; x++)
            cells[x] = (int16_t)int_min(
                cells[x], int_max(int_max(below[x], below[x + 1]), int_max(above[x], above[x + 1])));
    }
    forget_changes(occluders);
}
