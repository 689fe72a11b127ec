#include "render/merging.h"

/* The sight's quadtree gives the quarters of a square in turn, so only the latest few faces need be tried. */
enum { MOST_WAITING = 16 };

static const float NEAREST = 12.0f;
/* More than neighbours overlap by, in tiles or in pictures. */
static const float TOLERANCE = 1.0f / 64.0f;

typedef struct {
    int faces[MOST_WAITING], count;
} Waiting;

/* Whether it is a level rectangle along the axes, far from the eye and from every light. */
static bool may_merge(const Faces *faces, const Face *face, const Lights *lights, vec3s eye)
{
    const FaceCorner *corners = faces->corners.items + face->first;
    if (fabsf(face->normal.z) != 1.0f || face->count != 4) return false;
    vec3s low = glms_vec3_minv(corners[0].position, corners[2].position),
          high = glms_vec3_maxv(corners[0].position, corners[2].position);
    if (glms_vec3_distance2(eye, nearest_in_box(eye, low, high)) < NEAREST * NEAREST) return false;
    for (int i = 0; i < 4; i++)
        if (corners[i].position.x != corners[(i + 1) % 4].position.x &&
            corners[i].position.y != corners[(i + 1) % 4].position.y)
            return false;
    array_each (const Light, light, &lights->points)
        if (glms_vec3_distance2(light->position, nearest_in_box(light->position, low, high)) <
            light->radius * light->radius)
            return false;
    return true;
}

static bool is_same_corner(FaceCorner a, FaceCorner b)
{
    return a.position.z == b.position.z &&
           glms_vec3_distance2(a.position, b.position) < TOLERANCE * TOLERANCE &&
           glms_vec2_distance2(a.uv, b.uv) < TOLERANCE * TOLERANCE;
}

/* Grows `kept` over `other`, if they look alike and share a whole side. */
static bool absorb(Faces *faces, Face *kept, const Face *other)
{
    if (kept->covering != other->covering || kept->light != other->light ||
        kept->is_under_sky != other->is_under_sky)
        return false;
    FaceCorner *ours = faces->corners.items + kept->first, *theirs = faces->corners.items + other->first;
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        if (!is_same_corner(ours[i], theirs[(i + 3) % 4]) || !is_same_corner(ours[next], theirs[(i + 2) % 4]))
            continue;
        ours[i] = theirs[i];
        ours[next] = theirs[next];
        kept->imprint = (Imprint){0}, kept->is_worth_trimming = false;
        return true;
    }
    return false;
}

void merge_far_faces(Faces *faces, const Lights *lights, vec3s eye)
{
    Waiting floors_and_ceilings[2] = {0};
    Face *list = faces->list.items;
    for (int i = 0; i < faces->list.count; i++) {
        if (!may_merge(faces, &list[i], lights, eye)) continue;
        Waiting *waiting = &floors_and_ceilings[list[i].normal.z < 0.0f];
        int latest = i;
        while (waiting->count > 0 &&
               absorb(faces, &list[waiting->faces[waiting->count - 1]], &list[latest])) {
            list[latest].count = 0;
            latest = waiting->faces[--waiting->count];
        }
        waiting->count %= MOST_WAITING;
        waiting->faces[waiting->count++] = latest;
    }
    int kept = 0;
    array_each (const Face, face, &faces->list)
        if (face->count > 0) list[kept++] = *face;
    faces->list.count = kept;
}
