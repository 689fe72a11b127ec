#include "render/occlusion.h"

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

/* Rounded down, and kept in the picture. */
static Int2 cell_corner(const Occlusion *occlusion, vec2s point)
{
    return (Int2){(int)glm_clamp(point.x, 0.0f, (float)occlusion->size.x),
                  (int)glm_clamp(point.y, 0.0f, (float)occlusion->size.y)};
}

void occlusion_cover(Occlusion *occlusion, const vec3s corners[4])
{
    vec2s at[4];
    float furthest = 0.0f;
    for (int i = 0; i < 4; i++) {
        if (corners[i].z < OCCLUSION_NEAREST) return;
        at[i] = occlusion_place(occlusion, corners[i]);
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

static bool hides_cells(const Occlusion *occlusion, vec2s low, vec2s high, float nearest)
{
    Int2 first = cell_corner(occlusion, low), end = cell_corner(occlusion, glms_vec2_adds(high, 1.0f));
    int16_t depth = occlusion_depth(nearest);
    for (int y = first.y; y < end.y; y++) {
        const int16_t *row = occlusion_row(occlusion, y);
        int16_t furthest = 0;
        for (int x = first.x; x < end.x; x++) furthest = (int16_t)int_max(furthest, row[x]);
        if (furthest >= depth) return false;
    }
    return true;
}

bool occlusion_hides_imprint(const Occlusion *occlusion, const Imprint *imprint)
{
    if (!occlusion) return false;
    PixelRect shown = imprint->shown;
    vec2s low = v2((float)shown.x, (float)shown.y),
          high = glms_vec2_add(low, v2((float)(shown.width - 1), (float)(shown.height - 1)));
    return hides_cells(occlusion, glms_vec2_divs(low, OCCLUSION_CELL), glms_vec2_divs(high, OCCLUSION_CELL),
                       imprint->nearest);
}

bool occlusion_hides(const Occlusion *occlusion, const vec3s *points, int count, float margin)
{
    if (!occlusion) return false;
    vec2s low = v2(INFINITY, INFINITY), high = v2(-INFINITY, -INFINITY);
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        if (points[i].z < OCCLUSION_NEAREST) return false;
        vec2s at = occlusion_place(occlusion, points[i]);
        low = glms_vec2_minv(low, at);
        high = glms_vec2_maxv(high, at);
        nearest = glm_min(nearest, points[i].z);
    }
    return hides_cells(occlusion, low, high, nearest - margin);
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
