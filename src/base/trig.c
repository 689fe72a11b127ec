#include "base/trig.h"

vec2s trig_heading(float yaw)
{
    static const vec2s quarter_turns[] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};
    int quarter = int_round(yaw * (1.0f / 90.0f));

    /* Within 45 degrees of a quarter turn, five terms of each Taylor series reach float precision. */
    float x = (yaw - 90.0f * (float)quarter) * (GLM_PIf / 180.0f), s = x * x;
    float sine = x * (1 + s * (-1 / 6.0f + s * (1 / 120.0f + s * (-1 / 5040.0f + s * (1 / 362880.0f)))));
    float cosine = 1 + s * (-1 / 2.0f + s * (1 / 24.0f + s * (-1 / 720.0f + s * (1 / 40320.0f))));
    return trig_rotate(v2(cosine, sine), quarter_turns[quarter & 3]);
}

vec3s trig_direction(float yaw, float pitch)
{
    return trig_tilt(trig_heading(yaw), pitch);
}

float trig_yaw_of(vec2s direction)
{
    float x = fabsf(direction.x), y = fabsf(direction.y);
    float longer = glm_max(x, y), shorter = glm_min(x, y);
    if (longer == 0.0f) return 0.0f;

    /* Measuring from the nearer of the axis and the diagonal keeps the series short. */
    const float tan_22_5 = 0.41421356f;
    float from_diagonal = (float)(shorter > longer * tan_22_5);
    float t = (shorter - from_diagonal * longer) / (longer + from_diagonal * shorter), s = t * t;
    float radians = t * (1 + s * (-1 / 3.0f + s * (1 / 5.0f + s * (-1 / 7.0f + s * (1 / 9.0f)))));
    float yaw = radians * (180.0f / GLM_PIf) + 45.0f * from_diagonal;

    yaw = 45.0f + copysignf(45.0f - yaw, y - x);
    yaw = 90.0f - copysignf(90.0f - yaw, direction.x);
    return copysignf(yaw, direction.y);
}

float trig_pitch_of(vec3s direction)
{
    return trig_yaw_of(v2(glms_vec2_norm(v3_xy(direction)), -direction.z));
}
