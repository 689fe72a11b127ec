#include "defs/tuning.h"

/* However many tunings are piled up, the products stay finite. */
enum { MOST_SHOTS = 1000 };
static const float LARGEST_FACTOR = 1e4f;

#define RECORD Tuning
static const Field TUNING_FIELDS[] = {
    FIELD("damage", damage, "1", "Scales each shot's damage.", WITHIN(0.01f, 100)),
    FIELD("refire", refire, "1", "Scales refireTime.", WITHIN(0.01f, 100)),
    FIELD("reach", reach, "1", "Scales the range of rays, and the speed of projectiles.", WITHIN(0.1f, 10)),
    FIELD("recoil", recoil, "1", "Scales recoil.", WITHIN(0, 10)),
    FIELD("shots", shots, "1", "Multiplies the count of rays or projectiles.", WITHIN(1, 64)),
    FIELD("extraShots", extra_shots, "0", "Is then added to it.", WITHIN(0, 64)),
    FIELD("burst", burst, "1", "Multiplies burstCount.", WITHIN(1, 16)),
    FIELD("cone", cone, "0", "Added to the angle of their spread.", WITHIN(-360, 360)),
    CHOICE("spread", spread, SPREAD_NAMES, "Its shape; by default it stays.", FIELD_GIVEN(has_spread)),
    FIELD("aimCone", aim_cone, "0", "Added to the weapon's.", WITHIN(0, 360)),
    FIELD("push", push, "0", "Added to the weapon's, for each second of its refireTime.", WITHIN(-100, 100)),
    FIELD("windUp", wind_up, "0", "The share of refireTime that comes before the strike.", WITHIN(0, 0.5f)),
    FIELD("spinUp", spin_up, "0", "Added to the weapon's.", WITHIN(0, 10)),
    FIELD("restBoost", rest_boost, "0", "Added to the weapon's.", WITHIN(0, 100)),
};
const FieldTable TUNING_TABLE = {FIELD_TABLE(TUNING_FIELDS)};
#undef RECORD

static float scaled(float value, float factor)
{
    return glm_min(value * factor, LARGEST_FACTOR);
}

static void tune_shots(const Tuning *tuning, int *count, float *cone, float *reach)
{
    if (*count <= 0) return;
    *count = int_min(*count * tuning->shots + tuning->extra_shots, MOST_SHOTS);
    *cone = glm_clamp(*cone + tuning->cone, 0.0f, 360.0f);
    *reach = scaled(*reach, tuning->reach);
}

void tuning_apply(const Tuning *tuning, WeaponDef *weapon)
{
    tune_shots(tuning, &weapon->rays.count, &weapon->rays.angle, &weapon->rays.range);
    tune_shots(tuning, &weapon->projectiles.count, &weapon->projectiles.cone, &weapon->projectiles.speed);
    weapon->damage_scale = scaled(weapon->damage_scale, tuning->damage);
    weapon->recoil = scaled(weapon->recoil, tuning->recoil);
    weapon->refire_time = scaled(weapon->refire_time, tuning->refire);
    weapon->wind_up_time =
        glm_max(scaled(weapon->wind_up_time, tuning->refire), tuning->wind_up * weapon->refire_time);
    weapon->burst_count = int_min(weapon->burst_count * tuning->burst, MOST_SHOTS);
    weapon->push = scaled(weapon->push, tuning->refire) + tuning->push * weapon->refire_time;
    weapon->aim_cone = glm_min(weapon->aim_cone + tuning->aim_cone, 360.0f);
    weapon->spin_up += tuning->spin_up;
    weapon->rest_boost += tuning->rest_boost;
    if (tuning->has_spread) weapon->spread = tuning->spread;
}
