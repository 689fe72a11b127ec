/* lights.h: the lights of a frame, and the few that matter to each thing drawn. Colours are linear. */
#pragma once
#include "render/scene.h"
#include "render/sight.h"

/* shaders/lighting.glsl has the same numbers. Light 0 is the sun. */
enum { FRAME_LIGHT_LIMIT = 64, LIGHTS_PER_SURFACE = 4 };

typedef struct {
    vec3s position, color;
    float radius;
} Light;

typedef struct {
    vec3s ambient, sun_color, to_sun;
    float specular;
    bool sun_shines_indoors, has_falloff;
    ARRAY(Light) points; /* nearest first; point i is light i + 1 */
} Lights;

/* Indices of lights, strongest first. */
typedef struct {
    uint8_t lights[LIGHTS_PER_SURFACE];
    int count;
} LightChoice;

/* Something to be lit. A zero normal takes light from every side. */
typedef struct {
    vec3s low, high, normal;
    vec3s on_plane;
    bool is_under_sky;
} LitPatch;

void lights_gather(Lights *lights, const Scene *scene, const View *view, const Sight *sight);
LightChoice lights_choose(const Lights *lights, const LitPatch *patch);
/* The brightness to show something at that has no surface of its own, such as the weapon in the hand. */
vec3s lights_glow_at(const Lights *lights, vec3s point, float sector_light, bool is_under_sky);
void lights_free(Lights *lights);
