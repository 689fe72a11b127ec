#include "audio/hearing.h"

static const float FULL_VOLUME_DISTANCE = 2.5f, SILENT_DISTANCE = 40.0f;
static const float FAR_EAR_LOSS = 0.8f;
/* Under a tile, so that a wall one tile thick still hides what leans on it. */
static const float SOURCE_REACH = 0.9f;
/* Sounds are placed at the feet, which any step would hide. */
static const float SOURCE_HEIGHT = 0.4f;

Listener hearing_nearest(const Audience *audience, vec3s source)
{
    Listener nearest = audience->items[0];
    array_each (const Listener, listener, audience)
        if (glms_vec3_distance2(listener->position, source) < glms_vec3_distance2(nearest.position, source))
            nearest = *listener;
    return nearest;
}

Loudness hearing_loudness(Listener listener, vec3s source)
{
    vec3s offset = glms_vec3_sub(source, listener.position);
    float distance = glms_vec3_norm(offset);
    float volume = sqrtf(FULL_VOLUME_DISTANCE / glm_max(distance, FULL_VOLUME_DISTANCE)) *
                   glm_clamp_zo((SILENT_DISTANCE - distance) / (SILENT_DISTANCE - FULL_VOLUME_DISTANCE));

    /* What is very close comes from all round, so that it does not leap from ear to ear. */
    float leftness =
        glms_vec3_dot(offset, trig_direction(listener.yaw + 90.0f, 0.0f)) / glm_max(distance, 1.0f);
    return (Loudness){volume * (1.0f - FAR_EAR_LOSS * glm_max(-leftness, 0.0f)),
                      volume * (1.0f - FAR_EAR_LOSS * glm_max(leftness, 0.0f))};
}

bool hearing_is_hidden(Terrain terrain, Listener listener, vec3s source)
{
    source.z += SOURCE_HEIGHT;
    vec3s offset = glms_vec3_sub(source, listener.position);
    float distance = glms_vec3_norm(offset);
    if (distance <= SOURCE_REACH) return false;
    Ray path = {listener.position, glms_vec3_divs(offset, distance), distance - SOURCE_REACH};
    RayHit obstacle = level_trace(terrain, path).ray;
    return obstacle.hit && obstacle.distance > 0.0f;
}
