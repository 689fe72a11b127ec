/* common.h: the parts that several kinds of definition share. Lengths are tiles, times seconds, angles
 * degrees. */
#pragma once
#include "base/fields.h"

/* The first member of every definition. */
typedef struct {
    const char *name;
    const char *extends;
    Origin origin;
    int layer; /* of the content stack */
} DefHeader;

// clang-format off
#define DEF_HEADER_FIELDS \
    FIELD("name", header.name, NULL, "What other definitions call it."), \
    FIELD("extends", header.extends, NULL, "A definition of the same kind to start from.")
#define SHADER_FIELD IGNORED("shader", "Doomenstein's HLSL shader.")
// clang-format on

typedef struct {
    Color color;
    float intensity, radius, height, flicker;
    float seconds; /* of a muzzle flash */
} LightDef;

typedef enum {
    CUE_HURT,
    CUE_DEATH,
    CUE_ALERT,
    CUE_JUMP,
    CUE_LAND,
    CUE_STEP,
    CUE_FIRE,
    CUE_WIND_UP,
    CUE_HIT,
    CUE_EQUIP,
} Cue;

typedef struct {
    const char *cue_name;
    Ref file;
    float volume;
    Origin origin;
    int cue; /* a Cue, or NONE */
} SoundDef;

typedef ARRAY(SoundDef) SoundDefs;

extern const FieldTable LIGHT_TABLE, FLASH_TABLE, SOUND_TABLE;

#define SOUNDS_FIELD                                                                                 \
    LIST("Sound", sounds, SOUND_TABLE, "Several for one event are variations.", .wrapper = "Sounds", \
         .is_keyed = true)

void sounds_compile(SoundDefs *sounds, Diagnostics *diag);
