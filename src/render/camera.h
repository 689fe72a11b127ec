/* camera.h: where a frame is seen from. */
#pragma once
#include "base/trig.h"

#include <stdbool.h>

typedef struct {
    vec3s position;
    float yaw, pitch;
    float field_of_view; /* vertical */
    float stretch;       /* by how much more than 1 the picture is stretched upwards */
} Camera;

/* A camera with what follows from it and from the picture's shape. */
typedef struct {
    vec3s eye, forward, left, up;
    vec2s slope; /* of the picture's side and top edges, away from `forward` */
    mat4s world_to_clip;
} View;

#define VIEW_FAR 4096.0f

View view_of(Camera camera, Int2 size);
bool view_touches_sphere(const View *view, vec3s centre, float radius);
