/* lights.h: the lights of a frame, and the few that matter to each thing drawn. Colours are linear. */
#pragma once
#include "render/occlusion.h"
#include "render/scene.h"
#include "render/settings.h"
#include "render/sight.h"

/* shaders/lighting.glsl has the same forward limit. */
enum {
    FORWARD_LIGHT_LIMIT = 64,
    NO_LIGHT = FORWARD_LIGHT_LIMIT,
    DEFERRED_LIGHT_LIMIT = 256,
    LIGHTS_PER_SURFACE = 4
};

typedef enum {
    LIGHT_FLASH, /* at a muzzle, where its shadows would be hidden from whoever fired */
    LIGHT_MOVING,
    LIGHT_LAMP, /* it stays where it is, so its shadows can be kept */
} LightKind;

typedef struct {
    vec3s position, color;
    float radius;
    vec3s axis;
    float cone; /* 360 for a point */
    LightKind kind;
    const Actor *carrier;

    /* Filled in where it has shadows. */
    vec4s shadow;         /* as shaders/lighting.glsl has it */
    float shadow_texel;   /* its size, a tile away */
    const IntArray *seen; /* the keys of the pieces of level that it reaches, in order */
} Light;

typedef struct {
    vec4s place, color, spot, shadow;
} ShaderLight;

typedef struct {
    vec3s ambient, sun_color, to_sun, fog_color;
    float specular, fog_density;
    bool sun_shines_indoors, has_falloff;
    bool has_sun_shadow;
    LightKind least_with_shadows;
    mat4s world_to_sun;
    float sun_texel;
    ARRAY(Light) points; /* nearest first */
} Lights;

/* Indices of lights, strongest first, and then NO_LIGHT. */
typedef struct {
    uint8_t lights[LIGHTS_PER_SURFACE];
    int count;
    bool has_sun, has_spots, has_shadows;
} LightChoice;

/* Something to be lit. A zero normal takes light from every side. */
typedef struct {
    vec3s low, high, normal;
    vec3s on_plane;
    bool is_under_sky;
    int piece; /* its key, or NONE when it is no part of the level */
} LitPatch;

static inline bool light_is_spot(const Light *light)
{
    return light->cone < 360.0f;
}

static inline vec3s nearest_in_box(vec3s point, vec3s low, vec3s high)
{
    return glms_vec3_minv(glms_vec3_maxv(point, low), high);
}

vec3s linear_color(Color color, float intensity);

void lights_gather(Lights *lights, const Scene *scene, const View *view, const Sight *sight,
                   const Occlusion *occlusion, Tier tier);
/* The sun and, if asked, the strongest among the first FORWARD_LIGHT_LIMIT points. */
LightChoice lights_choose(const Lights *lights, const LitPatch *patch, bool wants_points);
ShaderLight light_for_shader(const Light *light, vec3s eye);

/* The linear light on something that has no surface of its own: the weapon in the hand, or a particle. */
vec3s lights_glow_at(const Lights *lights, const Scene *scene, vec3s point, int sector);
void lights_free(Lights *lights);
