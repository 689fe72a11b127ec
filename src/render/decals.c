#include "render/decals.h"

#include "render/sector_look.h"

/* Each mark lies a hair above the older ones, and all clear of their face, the more so the further from the
 * eye. */
static const float FURTHEST = 24.0f, LIFT = 0.002f, LIFT_PER_AGE = 0.002f / DECAL_LIMIT, ON_FACE = 0.02f;

static const Boundary PICTURE_SIDES[POLYGON_CUT_LIMIT] = {
    {.by_uv.x = 1}, {.by_uv.x = -1, .offset = 1}, {.by_uv.y = 1}, {.by_uv.y = -1, .offset = 1}};

static bool lies_in_plane_of(const Decal *decal, const Faces *faces, const Face *face)
{
    return glms_vec3_dot(face->normal, decal->normal) >= 0.999f && face->covering && !face->has_holes &&
           fabsf(glms_vec3_dot(glms_vec3_sub(faces->corners.items[face->first].position, decal->centre),
                               face->normal)) <= ON_FACE;
}

static void add_on_face(Faces *faces, int index, const Decal *decal, float lift, const Covering *covering)
{
    Face face = faces->list.items[index];
    const FaceCorner *corners = faces->corners.items + face.first;
    vec3s u = glms_vec3_scale(decal->across, 0.5f / glms_vec3_norm2(decal->across)),
          v = glms_vec3_cross(u, decal->normal);
    Polygon polygon;
    polygon.count = int_min(face.count, POLYGON_CORNER_LIMIT);
    for (int i = 0; i < polygon.count; i++) {
        vec3s offset = glms_vec3_sub(corners[i].position, decal->centre);
        polygon.corners[i] =
            (FaceCorner){v3_along(corners[i].position, face.normal, lift),
                         v2(glms_vec3_dot(offset, u) + 0.5f, glms_vec3_dot(offset, v) + 0.5f)};
    }
    polygon_cut(&polygon, PICTURE_SIDES);
    if (polygon.count < 3) return;

    face.covering = covering;
    face.first = faces->corners.count;
    face.count = polygon.count;
    face.has_holes = true;
    face.is_worth_trimming = false;
    face.imprint = (Imprint){0};
    face.is_decal = true, face.beneath = index;
    face.shrinkage = covering->size.x * glms_vec3_norm(u) - 1.0f;
    array_push(&faces->list, face);
    for (int i = 0; i < polygon.count; i++) array_push(&faces->corners, polygon.corners[i]);
}

void decals_add_faces(Faces *faces, const Effects *effects, const Scene *scene, const View *view,
                      const Sight *sight, Gallery *gallery)
{
    int face_count = faces->list.count, count = effects->decals.count;
    for (int age = 0; age < count; age++) {
        Decal decal = effects->decals.items[(effects->next_decal + age) % count];
        if (decal.sector != NONE) {
            Gap gap = sector_heights(scene, decal.sector);
            decal.centre.z += (decal.plane == PLANE_FLOOR ? gap.floor : gap.ceiling) - decal.height;
        }
        float reach = 1.5f * glms_vec3_norm(decal.across),
              distance = glms_vec3_distance(decal.centre, view->eye);
        if (distance > FURTHEST || !view_touches_sphere(view, decal.centre, reach) ||
            !sight_reaches(sight, v3_xy(decal.centre), reach))
            continue;
        const Covering *covering = gallery_covering(gallery, decal.picture);
        float lift = (LIFT + LIFT_PER_AGE * (float)age) * glm_max(distance / 6.0f, 1.0f);
        for (int i = 0; i < face_count; i++)
            if (lies_in_plane_of(&decal, faces, &faces->list.items[i]))
                add_on_face(faces, i, &decal, lift, covering);
    }
}
