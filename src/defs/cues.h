/* cues.h: the sounds and particles that go with what an actor, a weapon or an action does. */
#pragma once
#include "base/fields.h"
#include "content/content.h"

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
    CUE_SLIDE,
    CUE_RELOAD,
    CUE_BOUNCE,
    CUE_PULSE,
    CUE_RAY,
    CUE_ALIVE,
} Cue;

/* In both, `cue` is a Cue, or NONE. */
typedef struct {
    const char *cue_name;
    Ref file;
    float volume;
    Origin origin;
    int cue;
} SoundDef;

typedef struct {
    const char *cue_name;
    Ref emitter;
    float height, forward;
    Origin origin;
    int cue;
} Emission;

typedef struct {
    ARRAY(SoundDef) sounds;
    ARRAY(Emission) emissions;
} Cues;

extern const FieldTable SOUND_TABLE, EMISSION_TABLE;

// clang-format off
#define CUES_FIELDS \
    LIST("Sound", cues.sounds, SOUND_TABLE, "Several for one event are variations.", .wrapper = "Sounds", .is_keyed = true), \
    LIST("Emit", cues.emissions, EMISSION_TABLE, "Particles at an event.", .is_keyed = true)
// clang-format on

/* Call before its Refs are resolved, since it adds the variations that a name with a star stands for. */
void cues_compile(Cues *cues, Content *content, Arena *arena);

static inline bool cues_has_any(const Cues *cues)
{
    return cues->sounds.count + cues->emissions.count > 0;
}
