#include "render/lights.h"

/* Fainter than this, a light changes no pixel enough to pay for. */
static const float FAINTEST = 0.004f;

static vec3s linear_light(Color color, float intensity)
{
    vec3s shown = glms_vec3_divs(v3(color.r, color.g, color.b), 255.0f);
    return glms_vec3_scale(glms_vec3_mul(shown, shown), intensity);
}

/* From 0 to 1, smoothly, and differently for each actor. */
static float waver(float seconds, int slot)
{
    float phase = (float)(slot % 97);
    return 0.5f + 0.3f * sinf(seconds * 9.1f + phase) + 0.2f * sinf(seconds * 23.7f + phase * 2.3f);
}

typedef struct {
    Lights *lights;
    const Scene *scene;
    const View *view;
    const Sight *sight;
} Gatherer;

static void add_light(Gatherer gatherer, const LightDef *def, vec3s position, float strength)
{
    if (strength * def->intensity < FAINTEST || !view_touches_sphere(gatherer.view, position, def->radius) ||
        !sight_reaches(gatherer.sight, v3_xy(position), def->radius))
        return;
    Light light = {position, linear_light(def->color, def->intensity * strength), def->radius};

    /* Keep the nearest, in order. */
    Lights *lights = gatherer.lights;
    float distance = glms_vec3_distance2(position, gatherer.view->eye);
    array_push(&lights->points, light);
    Light *at = array_last(&lights->points);
    for (; at > lights->points.items && glms_vec3_distance2(at[-1].position, gatherer.view->eye) > distance;
         at--)
        *at = at[-1];
    *at = light;
    lights->points.count = int_min(lights->points.count, FRAME_LIGHT_LIMIT - 1);
}

static void add_carried_light(Gatherer gatherer, const Actor *actor, const ActorDef *def)
{
    const Scene *scene = gatherer.scene;
    float strength = 1.0f - def->light.flicker * waver(scene_seconds_since(scene, 0),
                                                       (int)(actor - scene->sim->world.actors.items));
    if (!actor_is(actor, ACTOR_ALIVE))
        strength *= def->corpse_lifetime > 0.0f
                        ? 1.0f - scene_seconds_since(scene, actor->pose_tick) / def->corpse_lifetime
                        : 0.0f;
    add_light(gatherer, &def->light, glms_vec3_add(scene_position(scene, actor), v3(0, 0, def->light.height)),
              strength);
}

static void add_muzzle_flash(Gatherer gatherer, const Actor *actor, const ActorDef *def)
{
    const Scene *scene = gatherer.scene;
    const WeaponDef *weapon = actor_weapon(scene->sim->defs, actor);
    if (!weapon || !weapon->has_flash) return;
    float age = scene_seconds_since(scene, actor->strike_tick);
    vec3s eye =
        glms_vec3_add(actor_eye(actor, def), glms_vec3_sub(scene_position(scene, actor), actor->position));
    vec3s muzzle = v3_along(eye, actor_aim(actor, 0.0f), def->collision.radius * 0.5f);
    add_light(gatherer, &weapon->flash, muzzle, 1.0f - age / weapon->flash.seconds);
}

void lights_gather(Lights *lights, const Scene *scene, const View *view, const Sight *sight)
{
    const Atmosphere *air = &scene->sim->map->def->atmosphere;
    lights->ambient = linear_light(air->ambient_color, air->ambient_intensity);
    lights->sun_color = linear_light(air->sun_color, air->sun_intensity);
    lights->to_sun = glms_vec3_negate(glms_vec3_normalize(air->sun_direction));
    lights->specular = air->specular;
    lights->sun_shines_indoors = air->sun_shines_indoors;
    lights->has_falloff = air->has_falloff;
    lights->points.count = 0;

    Gatherer gatherer = {lights, scene, view, sight};
    array_each (const Actor, actor, &scene->sim->world.actors) {
        if (!actor_is(actor, ACTOR_EXISTS)) continue;
        const ActorDef *def = actor_def(scene->sim->defs, actor);
        if (def->has_light) add_carried_light(gatherer, actor, def);
        if (actor->attack_tick != LONG_AGO && actor->strikes > 0) add_muzzle_flash(gatherer, actor, def);
    }
}

static float falloff(const Light *light, vec3s point)
{
    float fade =
        glm_max(1.0f - glms_vec3_distance2(light->position, point) / (light->radius * light->radius), 0.0f);
    return fade * fade;
}

static void keep_if_strong(LightChoice *choice, float strengths[LIGHTS_PER_SURFACE], int light,
                           float strength)
{
    int at = choice->count;
    if (strength < FAINTEST || (at == LIGHTS_PER_SURFACE && strength <= strengths[--at])) return;
    choice->count = at + 1;
    for (; at > 0 && strengths[at - 1] < strength; at--) {
        choice->lights[at] = choice->lights[at - 1];
        strengths[at] = strengths[at - 1];
    }
    choice->lights[at] = (uint8_t)light;
    strengths[at] = strength;
}

LightChoice lights_choose(const Lights *lights, const LitPatch *patch)
{
    LightChoice choice = {0};
    float strengths[LIGHTS_PER_SURFACE] = {0};
    /* The sun is never dropped: that would show as a whole patch gone dark. */
    if ((patch->is_under_sky || lights->sun_shines_indoors) && glms_vec3_max(lights->sun_color) > 0.0f &&
        glms_vec3_dot(patch->normal, lights->to_sun) >= 0.0f)
        keep_if_strong(&choice, strengths, 0, INFINITY);

    for (int i = 0; i < lights->points.count; i++) {
        const Light *light = &lights->points.items[i];
        vec3s nearest = glms_vec3_minv(glms_vec3_maxv(light->position, patch->low), patch->high);
        float strength = falloff(light, nearest);
        if (strength > 0.0f &&
            glms_vec3_dot(patch->normal, glms_vec3_sub(light->position, patch->on_plane)) >= 0.0f)
            keep_if_strong(&choice, strengths, i + 1, strength * glms_vec3_max(light->color));
    }
    return choice;
}

vec3s lights_glow_at(const Lights *lights, vec3s point, float sector_light, bool is_under_sky)
{
    /* About what a rounded thing catches of light from one side. */
    const float caught = 0.5f;
    if (lights->has_falloff) {
        float nearby = glm_clamp_zo(2.0f * sector_light - 0.35f);
        sector_light = nearby * nearby;
    }
    float sunlit = is_under_sky || lights->sun_shines_indoors ? caught : 0.0f;
    vec3s sum = glms_vec3_scale(v3_along(lights->ambient, lights->sun_color, sunlit), sector_light);
    array_each (const Light, light, &lights->points)
        sum = v3_along(sum, light->color, caught * falloff(light, point));
    return glms_vec3_sqrt(sum);
}

void lights_free(Lights *lights)
{
    array_free(&lights->points);
}
