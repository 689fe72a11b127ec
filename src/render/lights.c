#include "render/lights.h"

#include "game/guns.h"
#include "render/sector_look.h"

/* Fainter than this, a light changes no pixel enough to pay for. */
static const float FAINTEST = 0.004f;

vec3s linear_color(Color color, float intensity)
{
    vec3s light = glms_vec3_divs(v3(color.r, color.g, color.b), 255.0f);
    for (int i = 0; i < 3; i++)
        light.raw[i] =
            light.raw[i] <= 0.04045f ? light.raw[i] / 12.92f : powf((light.raw[i] + 0.055f) / 1.055f, 2.4f);
    return glms_vec3_scale(light, intensity);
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
    const Occlusion *occlusion;
    Tier tier;
} Gatherer;

static void add_light(Gatherer gatherer, const LightDef *def, Light light, float strength)
{
    if (def->least_tier > gatherer.tier || (gatherer.scene->is_still_life && light.kind != LIGHT_LAMP) ||
        strength * def->intensity < FAINTEST ||
        !view_touches_sphere(gatherer.view, light.position, def->radius) ||
        !sight_reaches(gatherer.sight, v3_xy(light.position), def->radius) ||
        occlusion_hides_box(gatherer.occlusion, gatherer.view, light.position, glms_vec3_fill(def->radius)))
        return;
    light.color = linear_color(def->color, def->intensity * strength);
    light.radius = def->radius;
    light.cone = def->cone;
    light.axis = actor_aim(light.carrier, light.carrier->pitch + def->pitch);

    /* Keep the nearest, in order. */
    Lights *lights = gatherer.lights;
    float distance = glms_vec3_distance2(light.position, gatherer.view->eye);
    array_push(&lights->points, light);
    Light *at = array_last(&lights->points);
    for (; at > lights->points.items && glms_vec3_distance2(at[-1].position, gatherer.view->eye) > distance;
         at--)
        *at = at[-1];
    *at = light;
    lights->points.count = int_min(lights->points.count,
                                   gatherer.tier == TIER_HIGH ? DEFERRED_LIGHT_LIMIT : FORWARD_LIGHT_LIMIT);
}

static void add_carried_light(Gatherer gatherer, const Actor *actor, const ActorDef *def)
{
    const Scene *scene = gatherer.scene;
    float strength =
        1.0f - def->light.flicker * waver(scene->steadies_lights ? 0.0f : scene_seconds_since(scene, 0),
                                          (int)(actor - scene->sim->world.actors.items));
    if (!actor_is(actor, ACTOR_ALIVE))
        strength *= def->corpse_lifetime > 0.0f
                        ? 1.0f - scene_seconds_since(scene, actor->pose_tick) / def->corpse_lifetime
                        : 0.0f;
    bool is_lamp = actor->thing != NONE && actor_is(actor, ACTOR_ALIVE) && !def->ai.is_enabled;
    Light light = {glms_vec3_add(scene_position(scene, actor), v3(0, 0, def->light.height)),
                   .kind = is_lamp ? LIGHT_LAMP : LIGHT_MOVING, .carrier = actor};
    add_light(gatherer, &def->light, light, strength);
}

static void add_muzzle_flash(Gatherer gatherer, const Actor *actor, const ActorDef *def)
{
    const Scene *scene = gatherer.scene;
    const WeaponDef *weapon = guns_fitted(scene->sim, actor, actor_attack(scene->sim->defs, actor));
    if (!weapon || !weapon->has_flash) return;
    vec3s eye =
        glms_vec3_add(actor_eye(actor, def), glms_vec3_sub(scene_position(scene, actor), actor->position));
    Light light = {v3_along(eye, actor_aim(actor, 0.0f), def->collision.radius * 0.5f), .kind = LIGHT_FLASH,
                   .carrier = actor};
    add_light(gatherer, &weapon->flash, light,
              (1.0f - scene->flash_cut) *
                  (1.0f - scene_seconds_since(scene, actor->strike_tick) / weapon->flash.seconds));
}

void lights_gather(Lights *lights, const Scene *scene, const View *view, const Sight *sight,
                   const Occlusion *occlusion, Tier tier)
{
    const Atmosphere *air = &scene->sim->map->def->atmosphere;
    lights->ambient = linear_color(air->ambient_color, air->ambient_intensity);
    lights->sun_color = linear_color(air->sun_color, air->sun_intensity);
    lights->to_sun = glms_vec3_negate(glms_vec3_normalize(air->sun_direction));
    lights->fog_color = linear_color(air->fog_color, 1.0f);
    lights->fog_density = air->fog_density;
    lights->specular = air->specular;
    lights->sun_shines_indoors = air->sun_shines_indoors;
    lights->has_falloff = air->has_falloff;
    lights->has_sun_shadow = tier > TIER_LOW && air->sun_intensity > 0.0f && lights->to_sun.z > 0.0f;
    lights->least_with_shadows = tier == TIER_HIGH ? LIGHT_MOVING : LIGHT_LAMP;
    lights->points.count = 0;

    Gatherer gatherer = {lights, scene, view, sight, occlusion, tier};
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
    if (at == LIGHTS_PER_SURFACE && strength <= strengths[--at]) return;
    choice->count = at + 1;
    for (; at > 0 && strengths[at - 1] < strength; at--) {
        choice->lights[at] = choice->lights[at - 1];
        strengths[at] = strengths[at - 1];
    }
    choice->lights[at] = (uint8_t)light;
    strengths[at] = strength;
}

static bool has_seen(const Light *light, int piece)
{
    return piece == NONE || !light->seen ||
           (light->seen->count > 0 &&
            bsearch(&piece, light->seen->items, (size_t)light->seen->count, sizeof piece, int_compare));
}

LightChoice lights_choose(const Lights *lights, const LitPatch *patch, bool wants_points)
{
    LightChoice choice = {.has_sun =
                              (patch->is_under_sky || lights->sun_shines_indoors || lights->has_sun_shadow) &&
                              glms_vec3_max(lights->sun_color) > 0.0f &&
                              glms_vec3_dot(patch->normal, lights->to_sun) >= 0.0f};
    memset(choice.lights, NO_LIGHT, sizeof choice.lights);
    float strengths[LIGHTS_PER_SURFACE] = {0};
    for (int i = 0; wants_points && i < int_min(lights->points.count, FORWARD_LIGHT_LIMIT); i++) {
        const Light *light = &lights->points.items[i];
        float strength = falloff(light, nearest_in_box(light->position, patch->low, patch->high)) *
                         glms_vec3_max(light->color);
        if (strength >= FAINTEST &&
            glms_vec3_dot(patch->normal, glms_vec3_sub(light->position, patch->on_plane)) >= 0.0f &&
            has_seen(light, patch->piece))
            keep_if_strong(&choice, strengths, i, strength);
    }
    for (int i = 0; i < choice.count; i++) {
        choice.has_spots |= light_is_spot(&lights->points.items[choice.lights[i]]);
        choice.has_shadows |= lights->points.items[choice.lights[i]].kind >= lights->least_with_shadows;
    }
    return choice;
}

ShaderLight light_for_shader(const Light *light, vec3s eye)
{
    /* A spot fades over the outer quarter of its cone. */
    bool is_spot = light_is_spot(light);
    float edge = is_spot ? trig_heading(light->cone / 2.0f).x : -2.0f;
    float sharpness = is_spot ? 1.0f / glm_max(trig_heading(light->cone * 0.375f).x - edge, 1e-6f) : 1.0f;
    return (ShaderLight){
        glms_vec4(glms_vec3_sub(light->position, eye), 1.0f / (light->radius * light->radius)),
        glms_vec4(light->color, light->shadow_texel),
        glms_vec4_scale(glms_vec4(light->axis, edge), sharpness), light->shadow};
}

vec3s lights_glow_at(const Lights *lights, const Scene *scene, vec3s point, int sector)
{
    /* About what a rounded thing catches of light from one side. */
    const float caught = 0.5f;
    Terrain terrain = sim_terrain(scene->sim);
    float level = sector == NONE ? 1.0f : sector_light(scene, sector);
    if (lights->has_falloff) level = powf(glm_clamp_zo(2.0f * level - 0.35f), 2.2f);
    bool is_sunlit = sector == NONE || terrain.level->sectors.items[sector].ceiling_texture == NONE ||
                     lights->sun_shines_indoors;
    vec3s sum =
        glms_vec3_scale(v3_along(lights->ambient, lights->sun_color, is_sunlit ? caught : 0.0f), level);

    array_each (const Light, light, &lights->points) {
        float strength = falloff(light, point);
        bool is_in_cone = glms_vec3_dot(glms_vec3_normalize(glms_vec3_sub(point, light->position)),
                                        light->axis) >= trig_heading(light->cone / 2.0f).x - 1e-6f;
        if (strength > 0.0f && is_in_cone && level_sees(terrain, point, light->position))
            sum = v3_along(sum, light->color, caught * strength);
    }
    return sum;
}

void lights_free(Lights *lights)
{
    array_free(&lights->points);
}
