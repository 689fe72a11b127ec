/* scene.h: what a frame shows. Drawing reads it, and never changes the world. */
#pragma once
#include "game/sim.h"
#include "render/camera.h"

/* Of the weapon in the hand: screen units rightwards and downwards, and degrees clockwise. */
typedef struct {
    vec2s shift;
    float tilt;
    float stillness; /* the share of its swing with each stride that is left out */
} HandPose;

typedef struct {
    const Sim *sim;
    Camera camera;
    float blend;         /* from the previous tick, 0, to the latest, 1 */
    const Actor *viewer; /* is not drawn; may be NULL */
    float least_light;   /* no sector is darker */
    bool is_still_life;  /* leaves out what moves, and whatever the camera is inside */
    HandPose hand;
    float flash_cut;      /* the share of muzzle flashes and hit flashes that is left out */
    bool steadies_lights; /* none strobes or flickers */
} Scene;

static inline vec3s scene_position(const Scene *scene, const Actor *actor)
{
    return glms_vec3_lerp(actor->previous, actor->position, scene->blend);
}

/* How long ago something happened that the world stamped with `tick`. */
static inline float scene_seconds_since(const Scene *scene, int tick)
{
    return glm_max((float)(scene->sim->world.tick - 1 - tick) + scene->blend, 0.0f) * TICK_SECONDS;
}
