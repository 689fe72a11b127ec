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
    bool is_template;
} DefHeader;

// clang-format off
#define DEF_HEADER_FIELDS \
    FIELD("name", header.name, NULL, "What other definitions call it."), \
    FIELD("extends", header.extends, NULL, "A definition of the same kind to start from."), \
    FIELD("isTemplate", header.is_template, "false", "It exists only to be extended. This is not inherited.")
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
    CUE_GIB,
    CUE_ROAM,
    CUE_PICKUP,
    CUE_START,
    CUE_RETURN,
    CUE_STOP,
    CUE_SWITCH,
    CUE_LOCKED,
    CUE_SECRET,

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
