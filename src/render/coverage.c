#include "render/coverage.h"

#include <limits.h>
#include <string.h>

/* A tile is one row of the occlusion's cells. */
enum { TILE_WIDTH = 64, TILE_HEIGHT = OCCLUSION_CELL, CELLS_PER_TILE = TILE_WIDTH / OCCLUSION_CELL };

enum { LEAST_PIXELS_TO_TRIM = 2000 };

static const uint64_t FULL = ~(uint64_t)0;
/* Any nearer, and the near plane could cut a hole in a face. */
static const float LEAST_CLEARANCE = 4.0f * VIEW_NEAR;

typedef struct CoverageTile {
    uint64_t rows[TILE_HEIGHT];
} CoverageTile;

/* In row y, the first pixel to the right of an edge is `at_zero + y * per_row`, rounded down. */
typedef struct {
    float at_zero, per_row;
} RowCrossing;

/* One face, on its way into the coverage. */
typedef struct {
    RowCrossing sides[2][POLYGON_CORNER_LIMIT]; /* the left edges, and the right */
    int side_counts[2];
    PixelRect bounds;
    bool is_solid;
    int16_t depth;
    Int2 low, high; /* of its pixels that show */
} Stamp;

static uint64_t bits_between(int first, int end)
{
    first = int_max(first, 0), end = int_min(end, TILE_WIDTH);
    return first < end ? FULL >> (TILE_WIDTH - (end - first)) << first : 0;
}

static uint64_t full_columns(const CoverageTile *tile)
{
    uint64_t columns = FULL;
    for (int row = 0; row < TILE_HEIGHT; row++) columns &= tile->rows[row];
    return columns;
}

/* The plane through the eye and two corners holds for corners behind the eye too, so nothing need be cut. */
static void find_edges(Stamp *stamp, const Outline *outline, Int2 size)
{
    vec2s half = v2((float)size.x / 2.0f, (float)size.y / 2.0f);
    for (int i = 0, last = outline->count - 1; i < outline->count; last = i++) {
        vec3s from = outline->corners[last];
        vec3s inwards = glms_vec3_cross(from, glms_vec3_sub(outline->corners[i], from));
        if (inwards.y == 0.0f && inwards.x == 0.0f) continue;
        inwards.x = copysignf(glm_max(fabsf(inwards.x), 1e-7f * fabsf(inwards.y)), inwards.x);
        float per_row = -inwards.y / inwards.x * half.x / half.y;
        float at_middle = (1.0f - inwards.z / inwards.x) * half.x + 0.5f;
        int side = inwards.x < 0.0f;
        stamp->sides[side][stamp->side_counts[side]++] =
            (RowCrossing){at_middle + per_row * (0.5f - half.y), per_row};
    }
}

static void find_spans(const Stamp *stamp, int bottom, int firsts[TILE_HEIGHT], int ends[TILE_HEIGHT])
{
    float least = (float)stamp->bounds.x, most = (float)(stamp->bounds.x + stamp->bounds.width);
    float y[TILE_HEIGHT], left[TILE_HEIGHT], right[TILE_HEIGHT];
    for (int row = 0; row < TILE_HEIGHT; row++)
        y[row] = (float)(bottom + row), left[row] = least, right[row] = most;
    for (const RowCrossing *edge = stamp->sides[0]; edge < stamp->sides[0] + stamp->side_counts[0]; edge++)
        for (int row = 0; row < TILE_HEIGHT; row++)
            left[row] = glm_max(left[row], edge->at_zero + y[row] * edge->per_row);
    for (const RowCrossing *edge = stamp->sides[1]; edge < stamp->sides[1] + stamp->side_counts[1]; edge++)
        for (int row = 0; row < TILE_HEIGHT; row++)
            right[row] = glm_min(right[row], edge->at_zero + y[row] * edge->per_row);
    for (int row = 0; row < TILE_HEIGHT; row++) {
        bool is_in_bounds = (unsigned)(bottom + row - stamp->bounds.y) < (unsigned)stamp->bounds.height;
        firsts[row] = (int)glm_min(left[row], most);
        ends[row] = is_in_bounds ? (int)glm_max(right[row], least) : 0;
    }
}

static bool is_band_full(const CoverageTile *band, int first, int end)
{
    for (int left = first / TILE_WIDTH * TILE_WIDTH; left < end; left += TILE_WIDTH)
        if (~full_columns(&band[left / TILE_WIDTH]) & bits_between(first - left, end - left)) return false;
    return true;
}

/* Returns the columns of the tile in which the face shows. */
static uint64_t stamp_tile(const Stamp *stamp, CoverageTile *tile, int left, const int *firsts,
                           const int *ends)
{
    uint64_t shown = 0;
    for (int row = 0; row < TILE_HEIGHT; row++) {
        uint64_t span = bits_between(firsts[row] - left, ends[row] - left);
        shown |= span & ~tile->rows[row];
        if (stamp->is_solid) tile->rows[row] |= span;
    }
    return shown;
}

static void stamp_band(Stamp *stamp, CoverageTile *band, int bottom, int16_t *depths)
{
    int firsts[TILE_HEIGHT], ends[TILE_HEIGHT], first = INT_MAX, end = 0;
    find_spans(stamp, bottom, firsts, ends);
    for (int row = 0; row < TILE_HEIGHT; row++)
        if (firsts[row] < ends[row]) first = int_min(first, firsts[row]), end = int_max(end, ends[row]);

    int low = INT_MAX, high = 0;
    for (int left = first / TILE_WIDTH * TILE_WIDTH; left < end; left += TILE_WIDTH) {
        uint64_t shown = stamp_tile(stamp, &band[left / TILE_WIDTH], left, firsts, ends);
        if (!shown) continue;
        low = int_min(low, left + __builtin_ctzll(shown));
        high = left + TILE_WIDTH - __builtin_clzll(shown);
    }
    if (low >= high) return;
    stamp->low = (Int2){int_min(stamp->low.x, low), int_min(stamp->low.y, bottom)};
    stamp->high = (Int2){int_max(stamp->high.x, high), bottom + TILE_HEIGHT};
    int16_t depth = stamp->depth;
    for (int cell = low / OCCLUSION_CELL; stamp->is_solid && cell * OCCLUSION_CELL < high; cell++)
        depths[cell] = (int16_t)int_max(depths[cell], depth);
}

static void describe(Stamp *stamp, const Face *face, const Outline *outline, float clearance, Int2 size)
{
    float furthest = 0.0f;
    for (int i = 0; i < outline->count; i++) furthest = glm_max(furthest, outline->corners[i].z);
    stamp->depth = occlusion_depth(furthest);
    stamp->is_solid = !face->has_holes && clearance > LEAST_CLEARANCE && furthest < VIEW_FAR;
    find_edges(stamp, outline, size);
}

/* False when none of it shows. */
static bool stamp_face(Coverage *coverage, Face *face, const FaceCorner *corners, const View *view,
                       Occlusion *occlusion)
{
    Outline outline;
    if (!outline_project(&outline, view, &corners->position, sizeof *corners, face->count)) return true;
    Stamp stamp;
    face->imprint = outline_imprint(&outline, coverage->size);
    if (imprint_is_empty(&face->imprint)) return false;
    PixelRect bounds = stamp.bounds = face->imprint.bounds;
    stamp.side_counts[0] = stamp.side_counts[1] = 0;
    stamp.low = (Int2){INT_MAX, INT_MAX}, stamp.high = (Int2){0, 0};

    bool is_described = false;
    for (int band = bounds.y / TILE_HEIGHT; band * TILE_HEIGHT < bounds.y + bounds.height; band++) {
        CoverageTile *tiles = &coverage->tiles.items[(size_t)band * (size_t)coverage->tiles_across];
        if (is_band_full(tiles, bounds.x, bounds.x + bounds.width)) continue;
        if (!is_described)
            describe(&stamp, face, &outline,
                     glms_vec3_dot(face->normal, glms_vec3_sub(view->eye, corners->position)),
                     coverage->size);
        is_described = true;
        stamp_band(&stamp, tiles, band * TILE_HEIGHT, occlusion_row(occlusion, band));
    }
    if (stamp.high.x == 0) return false;
    /* The driver rounds differently, and may give it a pixel more. */
    PixelRect shown = face->imprint.shown = (PixelRect){
        stamp.low.x - 1, stamp.low.y - 1, stamp.high.x - stamp.low.x + 2, stamp.high.y - stamp.low.y + 2};
    face->is_worth_trimming =
        bounds.width * bounds.height - shown.width * shown.height > LEAST_PIXELS_TO_TRIM;
    return true;
}

/* What lies beyond the picture's edges counts as covered. */
static void begin(Coverage *coverage, Int2 size)
{
    int across = (size.x + TILE_WIDTH - 1) / TILE_WIDTH, up = (size.y + TILE_HEIGHT - 1) / TILE_HEIGHT;
    coverage->size = size, coverage->tiles_across = across;
    array_resize(&coverage->tiles, across * up);
    for (int y = 0; y < up * TILE_HEIGHT; y++)
        for (int x = 0; x < across; x++)
            coverage->tiles.items[y / TILE_HEIGHT * across + x].rows[y % TILE_HEIGHT] =
                y < size.y ? ~bits_between(0, size.x - x * TILE_WIDTH) : FULL;
}

/* A cell hides nothing unless all its pixels are covered. */
static void open_gaps(const Coverage *coverage, Occlusion *occlusion)
{
    for (int i = 0; i < coverage->tiles.count; i++)
        for (uint64_t gaps = ~full_columns(&coverage->tiles.items[i]); gaps; gaps &= gaps - 1)
            occlusion_row(occlusion, i / coverage->tiles_across)[i % coverage->tiles_across * CELLS_PER_TILE +
                                                                 __builtin_ctzll(gaps) / OCCLUSION_CELL] =
                OCCLUSION_OPEN;
}

void coverage_cull(Coverage *coverage, Faces *faces, const View *view, Occlusion *occlusion)
{
    begin(coverage, occlusion->pixels);
    memset(occlusion->depths.items, 0, sizeof(int16_t) * (size_t)occlusion->depths.count);
    faces->picture_size = coverage->size;
    int kept = 0;
    array_each (Face, face, &faces->list)
        if (stamp_face(coverage, face, faces->corners.items + face->first, view, occlusion))
            faces->list.items[kept++] = *face;
    faces->list.count = kept;
    open_gaps(coverage, occlusion);
}

void coverage_free(Coverage *coverage)
{
    array_free(&coverage->tiles);
}
