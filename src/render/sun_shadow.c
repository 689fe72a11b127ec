/* The sun's shadow is cast by the faces that look away from it. None of those is sunlit, so none can shadow
 * itself. */
#include "render/shadows.h"

enum { MAP_SIDE = 2048 };

/* Half the map's side, and half its depth. Casters may stand further off than what they shade. */
static const float MAP_REACH = 24.0f, MAP_DEPTH = 128.0f, CASTER_REACH = 48.0f;
static const float CENTRE_STEP = 4.0f, FAR_AWAY = 2048.0f;

/* Centred on a whole texel, so that shadows do not crawl as the eye moves. */
static View sun_view(const Lights *lights, vec3s near)
{
    vec3s ahead = glms_vec3_negate(lights->to_sun);
    mat4s turn = glms_lookat(v3(0, 0, 0), ahead, fabsf(ahead.z) > 0.99f ? v3(1, 0, 0) : v3(0, 0, 1));
    vec3s centre = glms_mat4_mulv3(turn, near, 1.0f);
    for (int i = 0; i < 2; i++) centre.raw[i] = roundf(centre.raw[i] / lights->sun_texel) * lights->sun_texel;
    return (View){.eye = glms_mat4_mulv3(glms_mat4_transpose(turn), centre, 1.0f),
                  .world_to_clip = glms_mat4_mul(
                      glms_ortho(-MAP_REACH, MAP_REACH, -MAP_REACH, MAP_REACH, -MAP_DEPTH, MAP_DEPTH), turn)};
}

static void drop_ceilings(Faces *faces)
{
    array_each (Face, face, &faces->list)
        if (face->normal.z < 0.0f && face->piece != NONE) face->covering = NULL;
}

static void gather_casters(Shadows *shadows, ShadowTools tools, const Lights *lights)
{
    vec3s eye = tools.scene->camera.position;
    vec2s centre = v2(roundf(eye.x / CENTRE_STEP) * CENTRE_STEP, roundf(eye.y / CENTRE_STEP) * CENTRE_STEP);
    Scene scene = *tools.scene;
    scene.camera.position = v3_along(v2_with_z(centre, 0), lights->to_sun, -FAR_AWAY);
    scene.viewer = NULL;
    View view = {.eye = scene.camera.position,
                 .left = v3(0, 1, 0),
                 .kind = VIEW_THROUGH,
                 .centre = v2_with_z(centre, 0),
                 .reach = CASTER_REACH};
    Gathering gathering = {&scene, &view, tools.sight};
    Drawables *casters = &shadows->sun_casters;

    if (centre.x != shadows->sun_centre.x || centre.y != shadows->sun_centre.y || shadows->is_sun_stale) {
        sight_look(tools.sight, sim_terrain(scene.sim), &view);
        drawables_gather_faces(casters, &gathering, tools.wardrobe, true);
        if (lights->sun_shines_indoors) drop_ceilings(&casters->faces);
        surface_pass_gather(&casters->surfaces, &gathering, &casters->faces);
        shadows->sun_centre = centre;
        shadows->is_sun_stale = scene.sim->world.ruins.pieces.count > 0;
    }
    view.reach = MAP_REACH;
    gathering.sight = NULL;
    drawables_gather_actors(casters, &gathering, tools.wardrobe);
}

void shadows_cast_sun(Shadows *shadows, ShadowTools tools, Lights *lights)
{
    gather_casters(shadows, tools, lights);
    if (!shadows->sun_map) {
        shadows->sun_map = gl_shadow_target_create((Int2){MAP_SIDE, MAP_SIDE});
        shadows->sun_framebuffer = gl_framebuffer_create(NULL, 0, shadows->sun_map);
    }
    lights->sun_texel = 2.0f * MAP_REACH / MAP_SIDE;
    View view = sun_view(lights, tools.scene->camera.position);
    lights->world_to_sun = glms_translate(view.world_to_clip, glms_vec3_negate(view.eye));

    glBindFramebuffer(GL_FRAMEBUFFER, shadows->sun_framebuffer);
    glViewport(0, 0, MAP_SIDE, MAP_SIDE);
    glClear(GL_DEPTH_BUFFER_BIT);
    shaders_set_view(tools.shaders, &view, 0.0f);
    drawables_draw_opaque(&shadows->sun_casters, tools.shaders);
}
