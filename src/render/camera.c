#include "render/camera.h"

/* shaders/common.glsl and shaders/lighting.glsl have the same. */
static const float CUBE_SHRINK = 0.96f, CUBE_NEAR = 0.05f;
static const Int2 USUAL_CUBE_SIZE = {128, 128};

static View view_with_near(Camera camera, Int2 size, float near, float far)
{
    float aspect = (float)size.x / (float)size.y;
    float tallness = 1.0f + camera.stretch, rise = tanf(glm_rad(camera.field_of_view) / 2.0f) / tallness;
    vec3s left = trig_direction(camera.yaw + 90.0f, 0.0f),
          up = trig_direction(camera.yaw, camera.pitch - 90.0f);
    vec2s roll = trig_heading(camera.roll);
    View view = {.eye = camera.position,
                 .forward = trig_direction(camera.yaw, camera.pitch),
                 .left = v3_along(glms_vec3_scale(left, roll.x), up, roll.y),
                 .up = v3_along(glms_vec3_scale(up, roll.x), left, -roll.y),
                 .slope = v2(rise * aspect * tallness, rise),
                 .pixel = 2.0f * rise * tallness / (float)size.y,
                 .centre = camera.position,
                 .reach = INFINITY};

    /* The shaders subtract the eye first, which keeps precision far from the origin. */
    view.world_to_clip = glms_mat4_mul(glms_perspective(2.0f * atanf(rise), aspect * tallness, near, far),
                                       glms_lookat(v3(0, 0, 0), view.forward, view.up));
    return view;
}

View view_of(Camera camera, Int2 size)
{
    return view_with_near(camera, size, VIEW_NEAR, VIEW_FAR);
}

Camera cube_camera(vec3s centre, int face)
{
    static const vec2s angles[CUBE_FACES] = {{{0, 0}},   {{90, 0}},  {{0, -90}},
                                             {{180, 0}}, {{270, 0}}, {{0, 90}}};
    return (Camera){centre, angles[face].x, angles[face].y, 2.0f * glm_deg(atanf(1.0f / CUBE_SHRINK))};
}

View cube_view(vec3s centre, int face)
{
    return view_with_near(cube_camera(centre, face), USUAL_CUBE_SIZE, CUBE_NEAR, 1e6f);
}

bool view_touches_sphere(const View *view, vec3s centre, float radius)
{
    if (view->kind != VIEW_AHEAD)
        return glms_vec2_distance(v3_xy(centre), v3_xy(view->centre)) <= view->reach + radius;
    vec3s offset = glms_vec3_sub(centre, view->eye);
    float ahead = glms_vec3_dot(offset, view->forward);
    return fabsf(glms_vec3_dot(offset, view->left)) <=
               ahead * view->slope.x + radius * (1.0f + view->slope.x) &&
           fabsf(glms_vec3_dot(offset, view->up)) <= ahead * view->slope.y + radius * (1.0f + view->slope.y);
}
