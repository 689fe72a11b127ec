/* tuning.h: how a gun mod or an item changes a weapon. Each change is a factor or a sum, so any number of
 * them combine, in any order, on rays and projectiles alike. */
#pragma once
#include "defs/weapon_def.h"

typedef struct {
    float damage, refire, reach, recoil;
    int shots, extra_shots, burst;
    float cone, aim_cone, push, wind_up, spin_up, rest_boost;
    SpreadShape spread;
    bool has_spread;
} Tuning;

extern const FieldTable TUNING_TABLE;

void tuning_apply(const Tuning *tuning, WeaponDef *weapon);
