#include "render/occlusion.h"

enum { DEPTH_STEPS_PER_TILE = 32 };

static const float NEAREST = 0.05f;
/* A mipmap can move an outline by a pixel. */
static const float DOUBT = 1.0f / OCCLUSION_CELL;

void occlusion_begin(Occlusion *occlusion, Int2 pixels)
{
    occlusion->cells_per_unit = glms_vec2_divs(v2((float)pixels.x, (float)pixels.y), 2.0f * OCCLUSION_CELL);
    occlusion->size = (Int2){(pixels.x + OCCLUSION_CELL - 1) / OCCLUSION_CELL,
                             (pixels.y + OCCLUSION_CELL - 1) / OCCLUSION_CELL};
    occlusion->pixels = pixels;
    array_resize(&occlusion->depths, occlusion->size.x * occlusion->size.y);
}

void occlusion_free(Occlusion *occlusion)
{
    array_free(&occlusion->depths);
}

static vec2s in_cells(const Occlusion *occlusion, vec3s point)
{
    return v2((point.x / point.z + 1.0f) * occlusion->cells_per_unit.x,
              (point.y / point.z + 1.0f) * occlusion->cells_per_unit.y);
}

/* Rounded down, and kept in the picture. */
static Int2 cell_corner(const Occlusion *occlusion, vec2s point)
{
    return (Int2){(int)glm_clamp(point.x, 0.0f, (float)occlusion->size.x),
                  (int)glm_clamp(point.y, 0.0f, (float)occlusion->size.y)};
}

int16_t occlusion_depth(float tiles)
{
    return (int16_t)glm_clamp(tiles * DEPTH_STEPS_PER_TILE, 0.0f, OCCLUSION_OPEN - 1);
}

void occlusion_cover(Occlusion *occlusion, const vec3s corners[4])
{
    vec2s at[4];
    float furthest = 0.0f;
    for (int i = 0; i < 4; i++) {
        if (corners[i].z < NEAREST) return;
        at[i] = in_cells(occlusion, corners[i]);
        furthest = glm_max(furthest, corners[i].z);
    }
    vec2s low = v2(glm_max(glm_min(at[0].x, at[1].x), glm_min(at[2].x, at[3].x)), glm_max(at[2].y, at[3].y));
    vec2s high = v2(glm_min(glm_max(at[0].x, at[1].x), glm_max(at[2].x, at[3].x)), glm_min(at[0].y, at[1].y));
    Int2 first = cell_corner(occlusion, glms_vec2_adds(low, 1.0f + DOUBT)),
         end = cell_corner(occlusion, glms_vec2_subs(high, DOUBT));
    if (first.x >= end.x || first.y >= end.y) return;

    int16_t depth = occlusion_depth(furthest);
    for (int y = first.y; y < end.y; y++) {
        int16_t *row = occlusion_row(occlusion, y);
        for (int x = first.x; x < end.x; x++) row[x] = (int16_t)int_min(row[x], depth);
    }
}

bool occlusion_hides(const Occlusion *occlusion, const vec3s *points, int count, float margin)
{
    if (!occlusion) return false;
    vec2s low = v2(INFINITY, INFINITY), high = v2(-INFINITY, -INFINITY);
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        if (points[i].z < NEAREST) return false;
        vec2s at = in_cells(occlusion, points[i]);
        low = glms_vec2_minv(low, at);
        high = glms_vec2_maxv(high, at);
        nearest = glm_min(nearest, points[i].z);
    }
    Int2 first = cell_corner(occlusion, low), end = cell_corner(occlusion, glms_vec2_adds(high, 1.0f));
    int16_t depth = occlusion_depth(nearest - margin);
    for (int y = first.y; y < end.y; y++) {
        const int16_t *row = occlusion_row(occlusion, y);
        int16_t furthest = 0;
        for (int x = first.x; x < end.x; x++) furthest = (int16_t)int_max(furthest, row[x]);
        if (furthest >= depth) return false;
    }
    return true;
}

bool occlusion_hides_box(const Occlusion *occlusion, const View *view, vec3s centre, vec3s half_size)
{
    if (!occlusion) return false;
    vec3s points[8], from_eye = glms_vec3_sub(centre, view->eye);
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = view_project(
            view, glms_vec3_add(from_eye, glms_vec3_mul(half_size,
                                                        v3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1))));
    return occlusion_hides(occlusion, points, COUNT_OF(points), 0.0f);
}
