/* camera.h: where a frame is seen from. */
#pragma once
#include "base/trig.h"

#include <cglm/struct.h>
#include <stdbool.h>

typedef struct {
    vec3s position;
    float yaw, pitch;
    float field_of_view; /* vertical */
    float stretch;       /* by how much more than 1 the picture is stretched upwards */
    float roll;          /* clockwise */
} Camera;

typedef enum {
    VIEW_AHEAD,     /* what is in the picture, and not behind a wall */
    VIEW_ALL_ROUND, /* what is within reach of the centre, and not behind a wall */
    VIEW_THROUGH,   /* all that is within reach of the centre */
} ViewKind;

/* A camera with what follows from it and from the picture's shape. */
typedef struct {
    vec3s eye, forward, left, up;
    vec2s slope; /* of the picture's side and top edges, away from `forward` */
    float pixel; /* the width of one, at a depth of 1 */
    mat4s world_to_clip;
    ViewKind kind;
    vec3s centre;
    float reach;
} View;

/* shaders/deferred_light.glsl has the same two numbers. */
#define VIEW_NEAR 0.02f
#define VIEW_FAR 4096.0f

View view_of(Camera camera, Int2 size);
bool view_touches_sphere(const View *view, vec3s centre, float radius);

/* For a view in perspective: takes a way from the eye, or between two points, to x, y and w of clip space.
 * The last is the depth. */
static inline vec3s view_project(const View *view, vec3s way)
{
    const vec4s *columns = view->world_to_clip.col;
    return v3(columns[0].x * way.x + columns[1].x * way.y + columns[2].x * way.z,
              columns[0].y * way.x + columns[1].y * way.y + columns[2].y * way.z,
              columns[0].w * way.x + columns[1].w * way.y + columns[2].w * way.z);
}

/* A cube is six pictures, in three columns for the axes and two rows, the upper for the negative ends. Each
 * overlaps its neighbours a little, so that filtering never reads past its edge. Depth is 1 - 0.05 /
 * distance. */
enum { CUBE_FACES = 6, CUBE_COLUMNS = 3, CUBE_ROWS = 2 };

Camera cube_camera(vec3s centre, int face);
View cube_view(vec3s centre, int face);

static inline Int2 cube_cell(int face)
{
    return (Int2){face % CUBE_COLUMNS, face / CUBE_COLUMNS};
}
