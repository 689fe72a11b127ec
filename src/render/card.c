#include "render/card.h"

/* shaders/sprite.glsl has the same. */
static const float FURTHEST_PULL = 1.5f, CLEARANCE = 0.01f;

/* Bands do not share their corners. Overlapping by this much of the height closes the pinholes between them.
 */
static const float OVERLAP = 1.0f / 4096.0f;

enum { STEPS_PER_BAND = 4 };

/* A card as view_project has it, from the top left of its picture. */
typedef struct {
    vec3s origin, across, down;
    float pull; /* by which the part that hangs below the floor may be drawn nearer */
} Projection;

static bool is_mirrored(const SpriteQuad *quad)
{
    return quad->coordinates.left > quad->coordinates.right;
}

static Projection projection_of(const SpriteQuad *quad, const View *view)
{
    vec3s from_eye = glms_vec3_sub(quad->corner, view->eye);
    Projection projection = {view_project(view, glms_vec3_add(from_eye, quad->up)),
                             view_project(view, quad->across),
                             view_project(view, glms_vec3_negate(quad->up))};
    if (is_mirrored(quad)) {
        projection.origin = glms_vec3_add(projection.origin, projection.across);
        projection.across = glms_vec3_negate(projection.across);
    }
    float hanging = quad->floor + CLEARANCE - quad->corner.z;
    if (hanging > 0.0f && from_eye.z < 0.0f)
        projection.pull = glm_min(glms_vec3_norm(from_eye) * hanging / -from_eye.z, FURTHEST_PULL);
    return projection;
}

static void project_part(const Projection *projection, Rect part, vec3s corners[4])
{
    for (int i = 0; i < 4; i++)
        corners[i] =
            v3_along(v3_along(projection->origin, projection->across, i & 1 ? part.right : part.left),
                     projection->down, i & 2 ? part.bottom : part.top);
}

static bool is_part_hidden(const Projection *projection, Rect part, const Occlusion *occlusion)
{
    vec3s corners[4];
    project_part(projection, part, corners);
    return occlusion_hides(occlusion, corners, 4, projection->pull);
}

float card_size_in(const Card *card, const View *view)
{
    vec3s middle = v3_along(v3_along(card->quad.corner, card->quad.across, 0.5f), card->quad.up, 0.5f);
    float area = sqrtf(glms_vec3_norm2(card->quad.across) * glms_vec3_norm2(card->quad.up));
    return sqrtf(area) / (2.0f * view->slope.y * glms_vec3_distance(middle, view->eye) + 1e-6f);
}

bool card_is_hidden(const Card *card, const View *view, const Occlusion *occlusion)
{
    if (!occlusion) return false;
    Projection projection = projection_of(&card->quad, view);
    return is_part_hidden(&projection, (Rect){0, 0, 1, 1}, occlusion);
}

void card_cover(const Card *card, const View *view, Occlusion *occlusion)
{
    const Silhouette *silhouette = card->sprite->silhouette;
    Projection projection = projection_of(&card->quad, view);
    for (int i = 0; i < silhouette->core_count; i++) {
        vec3s corners[4];
        project_part(&projection, silhouette->cores[i], corners);
        occlusion_cover(occlusion, corners);
    }
}

static SpriteQuad part_of(SpriteQuad quad, Rect part)
{
    if (is_mirrored(&quad)) part = (Rect){1.0f - part.right, part.top, 1.0f - part.left, part.bottom};
    quad.corner = v3_along(v3_along(quad.corner, quad.across, part.left), quad.up, 1.0f - part.bottom);
    quad.across = glms_vec3_scale(quad.across, part.right - part.left);
    quad.up = glms_vec3_scale(quad.up, part.bottom - part.top);
    quad.coordinates = rect_part(quad.coordinates, part);
    return quad;
}

bool card_cut_band(const Card *card, int band, const View *view, const Occlusion *occlusion, SpriteQuad *cut)
{
    Rect part = card->sprite->silhouette->bands[band];
    if (part.left == part.right) return false;
    Projection projection = projection_of(&card->quad, view);
    float step = (part.right - part.left) / STEPS_PER_BAND;
    int steps = STEPS_PER_BAND;
    for (; steps > 0 &&
           is_part_hidden(&projection, (Rect){part.left, part.top, part.left + step, part.bottom}, occlusion);
         steps--)
        part.left += step;
    for (;
         steps > 1 &&
         is_part_hidden(&projection, (Rect){part.right - step, part.top, part.right, part.bottom}, occlusion);
         steps--)
        part.right -= step;
    part.bottom = glm_min(part.bottom + OVERLAP, 1.0f);
    *cut = part_of(card->quad, part);
    return steps > 0;
}
