#include "ui/strokes.h"

#include "base/trig.h"

void stroke_line(Page page, vec2s from, vec2s to, float width, Color color)
{
    float half = glm_max(roundf(width * page.pixels_per_unit), 1.0f) / page.pixels_per_unit / 2.0f;
    page_turn(page, from, trig_yaw_of(glms_vec2_sub(to, from)));
    page_fill(
        page,
        (Rect){from.x - half, from.y - half, from.x + glms_vec2_distance(from, to) + half, from.y + half},
        color);
    page_turn(page, from, 0.0f);
}

void stroke_ring(Page page, vec2s centre, float radius, float width, Color color)
{
    const int sides = 24;
    for (int i = 0; i < sides; i++)
        stroke_line(page, v2_along(centre, trig_heading(360.0f * (float)i / (float)sides), radius),
                    v2_along(centre, trig_heading(360.0f * (float)(i + 1) / (float)sides), radius), width,
                    color);
}

void stroke_arrow(Page page, vec2s centre, float length, float degrees, Color color)
{
    vec2s way = trig_heading(degrees - 90.0f), tip = v2_along(centre, way, length / 2.0f);
    float width = length / 7.0f;
    stroke_line(page, v2_along(centre, way, -length / 2.0f), v2_along(tip, way, -width), width, color);
    for (int side = -1; side <= 1; side += 2)
        stroke_line(page, tip,
                    v2_along(tip, trig_heading(degrees + 90.0f + 45.0f * (float)side), length * 0.5f), width,
                    color);
}
