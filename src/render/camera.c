#include "render/camera.h"

static const float NEAR = 0.02f;

View view_of(Camera camera, Int2 size)
{
    float tallness = 1.0f + camera.stretch;
    float aspect = tallness * (float)size.x / (float)size.y,
          rise = tanf(glm_rad(camera.field_of_view) / 2.0f) / tallness;
    View view = {.eye = camera.position,
                 .forward = trig_direction(camera.yaw, camera.pitch),
                 .left = trig_direction(camera.yaw + 90.0f, 0.0f),
                 .up = trig_direction(camera.yaw, camera.pitch - 90.0f),
                 .slope = v2(rise * aspect, rise)};

    /* The shaders subtract the eye first, which keeps precision far from the origin. */
    view.world_to_clip = glms_mat4_mul(glms_perspective(2.0f * atanf(rise), aspect, NEAR, VIEW_FAR),
                                       glms_lookat(v3(0, 0, 0), view.forward, view.up));
    return view;
}

bool view_touches_sphere(const View *view, vec3s centre, float radius)
{
    vec3s offset = glms_vec3_sub(centre, view->eye);
    float ahead = glms_vec3_dot(offset, view->forward);
    return fabsf(glms_vec3_dot(offset, view->left)) <=
               ahead * view->slope.x + radius * (1.0f + view->slope.x) &&
           fabsf(glms_vec3_dot(offset, view->up)) <= ahead * view->slope.y + radius * (1.0f + view->slope.y);
}
