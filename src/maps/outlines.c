#include "maps/outlines.h"

#include "base/value.h"

#include <ctype.h>
#include <string.h>

enum { BUCKETS_A_SIDE = 64, BUCKET_COUNT = BUCKETS_A_SIDE * BUCKETS_A_SIDE, DEPTH_LIMIT = 2000 };

/* A point ends at white space that is not beside its comma. */
static size_t point_length(const char *text)
{
    size_t length = strcspn(text, ", \t\r\n");
    size_t comma = length + strspn(text + length, " \t\r\n");
    if (text[comma] != ',') return length;
    length = comma + 1 + strspn(text + comma + 1, " \t\r\n");
    return length + strcspn(text + length, " \t\r\n");
}

bool corners_read(Corners *corners, Ref points, Origin element, Diagnostics *diag)
{
    static const Field field = {"points", FIELD_VEC2, WITHIN(-LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT)};
    int first = corners->count;
    Arena arena = {0};
    bool is_sound = true;
    for (const char *at = points.name ? points.name : ""; is_sound && *at; at += strspn(at, " \t\r\n")) {
        vec2s corner = {0};
        size_t length = point_length(at);
        is_sound = value_read(&field, arena_text(&arena, at, length), points.origin, &corner, diag);
        array_push(corners, corner);
        at += length;
    }
    arena_free(&arena);
    if (is_sound && corners->count - first < 3)
        diag_error(diag, element, "points must list at least three corners, as in \"0,0 4,0 4,3\"");
    return is_sound && corners->count - first >= 3;
}

static bool read_ring(Outlines *outlines, RingDef def, bool is_hole, Diagnostics *diag)
{
    int first = outlines->corners.count;
    bool is_sound = corners_read(&outlines->corners, def.points, def.origin, diag);
    Ring ring = {first, outlines->corners.count - first, outlines->first_rings.count - 1, is_hole};
    if (is_sound) ring.bounds = corners_bounds(outlines->corners.items + first, ring.count);
    array_push(&outlines->rings, ring);
    return is_sound;
}

Bounds corners_bounds(const vec2s *corners, int count)
{
    Bounds bounds = {corners[0], corners[0]};
    for (int i = 1; i < count; i++)
        bounds = (Bounds){glms_vec2_minv(bounds.low, corners[i]), glms_vec2_maxv(bounds.high, corners[i])};
    return bounds;
}

static Int2 bucket_at(const Outlines *outlines, vec2s point)
{
    vec2s size = glms_vec2_adds(glms_vec2_sub(outlines->bounds.high, outlines->bounds.low), 1.0f);
    vec2s place =
        glms_vec2_scale(glms_vec2_div(glms_vec2_sub(point, outlines->bounds.low), size), BUCKETS_A_SIDE);
    return (Int2){int_clamp(int_floor(place.x), 0, BUCKETS_A_SIDE - 1),
                  int_clamp(int_floor(place.y), 0, BUCKETS_A_SIDE - 1)};
}

/* False when the sectors' boxes lie too deep on each other, on average over the map. */
static bool fill_buckets(Outlines *outlines)
{
    int room = DEPTH_LIMIT * BUCKET_COUNT;
    outlines->buckets = memory_new(BUCKET_COUNT, sizeof(IntArray));
    for (int sector = 0; sector + 1 < outlines->first_rings.count; sector++) {
        const Ring *ring = &outlines->rings.items[outlines->first_rings.items[sector]];
        const Ring *last = &outlines->rings.items[outlines->first_rings.items[sector + 1] - 1];
        Bounds bounds =
            corners_bounds(outlines->corners.items + ring->first, last->first + last->count - ring->first);
        Int2 low = bucket_at(outlines, bounds.low), high = bucket_at(outlines, bounds.high);
        room -= (high.x - low.x + 1) * (high.y - low.y + 1);
        if (room < 0) return false;
        for (int y = low.y; y <= high.y; y++)
            for (int x = low.x; x <= high.x; x++)
                array_push(&outlines->buckets[y * BUCKETS_A_SIDE + x], sector);
    }
    return true;
}

bool outlines_read(Outlines *outlines, const MapDef *def, Diagnostics *diag)
{
    *outlines = (Outlines){0};
    bool is_sound = true;
    array_each (const SectorDef, sector, &def->sectors) {
        array_push(&outlines->first_rings, outlines->rings.count);
        is_sound &= read_ring(outlines, (RingDef){sector->points, sector->tile.header.origin}, false, diag);
        array_each (const RingDef, part, &sector->parts) is_sound &= read_ring(outlines, *part, false, diag);
        array_each (const RingDef, hole, &sector->holes) is_sound &= read_ring(outlines, *hole, true, diag);
    }
    array_push(&outlines->first_rings, outlines->rings.count);
    if (!is_sound || outlines->corners.count == 0) return false;

    outlines->bounds = corners_bounds(outlines->corners.items, outlines->corners.count);
    vec2s size = glms_vec2_sub(outlines->bounds.high, outlines->bounds.low);
    if (glm_max(size.x, size.y) > LEVEL_SIDE_LIMIT) {
        diag_error(diag, def->header.origin, "the map is %g x %g tiles, past the limit of %d x %d",
                   (double)size.x, (double)size.y, LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT);
        return false;
    }
    if (fill_buckets(outlines)) return true;
    diag_error(diag, def->header.origin,
               "the boxes round the sectors of the map '%s' cover it more than the limit of %d times over",
               def->header.name, DEPTH_LIMIT);
    return false;
}

bool corners_enclose(const vec2s *corners, int count, vec2s point)
{
    bool is_inside = false;
    for (int i = 0, before = count - 1; i < count; before = i++)
        is_inside ^= segment_is_east_of((Segment){corners[before], corners[i]}, point);
    return is_inside;
}

int outlines_top_at(const Outlines *outlines, vec2s point)
{
    Int2 place = bucket_at(outlines, point);
    const IntArray *bucket = &outlines->buckets[place.y * BUCKETS_A_SIDE + place.x];
    for (int i = bucket->count - 1; i >= 0; i--) {
        int sector = bucket->items[i], depth = 0;
        for (int k = outlines->first_rings.items[sector]; k < outlines->first_rings.items[sector + 1]; k++) {
            const Ring *ring = &outlines->rings.items[k];
            bool is_near = point.x >= ring->bounds.low.x && point.x <= ring->bounds.high.x &&
                           point.y >= ring->bounds.low.y && point.y <= ring->bounds.high.y;
            if (is_near && (depth > 0 || !ring->is_hole) &&
                corners_enclose(outlines->corners.items + ring->first, ring->count, point))
                depth += ring->is_hole ? -1 : 1;
        }
        if (depth > 0) return sector;
    }
    return NONE;
}

void outlines_free(Outlines *outlines)
{
    for (int i = 0; outlines->buckets && i < BUCKET_COUNT; i++) array_free(&outlines->buckets[i]);
    free(outlines->buckets);
    array_free(&outlines->corners);
    array_free(&outlines->rings);
    array_free(&outlines->first_rings);
}
