/* actor_look.h: what drawing an actor as a sprite and as a model have in common. */
#pragma once
#include "render/batch.h"

/* As the shaders have it. */
typedef struct {
    float sector_light, is_sunlit, is_unlit, flash;
} ActorShading;

/* Whether the actor may show, or cast a shadow, in this gathering. `reach` is how far it sticks out, sideways
 * and upwards. */
bool actor_look_is_wanted(const Gathering *gathering, const Actor *actor, const ActorDef *def, vec3s position,
                          vec2s reach);

/* Fills in the item's features and distance, and `choice` if it is lit. */
ActorShading actor_look_light(const Gathering *gathering, const Actor *actor, LitPatch patch, bool is_lit,
                              bool reflects, BatchItem *item, LightChoice *choice);

/* Its definition's, and that of any status. */
Color actor_look_tint(const Scene *scene, const Actor *actor);
float actor_look_floor(const Scene *scene, const Actor *actor, vec3s position);
