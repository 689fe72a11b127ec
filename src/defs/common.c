#include "defs/common.h"

#define RECORD LightDef
static const Field LIGHT_FIELDS[] = {
    FIELD("color", color, "255,255,255", "The light's colour."),
    FIELD("intensity", intensity, "1", "Brightness at the centre.", WITHIN(0, 100)),
    FIELD("radius", radius, "3", "Where it has faded to nothing.", WITHIN(0.01f, 64)),
    FIELD("height", height, "0", "Above the actor's position.", WITHIN(-64, 64)),
    FIELD("flicker", flicker, "0", "How much of the brightness wavers.", WITHIN(0, 1)),
};
const FieldTable LIGHT_TABLE = {FIELD_TABLE(LIGHT_FIELDS)};

static const Field FLASH_FIELDS[] = {
    FIELD("color", color, "255,200,130", "The flash's colour."),
    FIELD("intensity", intensity, "1", "Brightness at the centre; 0 for no flash.", WITHIN(0, 100)),
    FIELD("radius", radius, "4", "Where it has faded to nothing.", WITHIN(0.01f, 64)),
    FIELD("seconds", seconds, "0.08", "How long it takes to fade.", WITHIN(0.001f, 10)),
};
const FieldTable FLASH_TABLE = {FIELD_TABLE(FLASH_FIELDS)};
#undef RECORD

#define RECORD SoundDef
static const Field SOUND_FIELDS[] = {
    FIELD(
        "sound", cue_name, "",
        "When it plays. Actors: Hurt, Death, Gib, Alert, Roam, Jump, Land, Step, Pickup. Weapons: Fire, WindUp, Hit, Equip. "
        "Actions: Start, Return, Stop. The config: Switch, Locked, Secret."),
    FIELD("name", file, NULL, "A WAV, Ogg or MP3 file.", .target = "sound", .may_be_missing = true),
    FIELD("volume", volume, "1", "Scales the file's own level.", WITHIN(0, 1)),
};
const FieldTable SOUND_TABLE = {FIELD_TABLE(SOUND_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

static const char *const CUE_NAMES[] = {
    [CUE_HURT] = "Hurt",     [CUE_DEATH] = "Death",   [CUE_ALERT] = "Alert",   [CUE_JUMP] = "Jump",
    [CUE_LAND] = "Land",     [CUE_STEP] = "Step",     [CUE_FIRE] = "Fire",     [CUE_WIND_UP] = "WindUp",
    [CUE_HIT] = "Hit",       [CUE_EQUIP] = "Equip",   [CUE_GIB] = "Gib",       [CUE_ROAM] = "Roam",
    [CUE_PICKUP] = "Pickup", [CUE_START] = "Start",   [CUE_RETURN] = "Return", [CUE_STOP] = "Stop",
    [CUE_SWITCH] = "Switch", [CUE_LOCKED] = "Locked", [CUE_SECRET] = "Secret", NULL,
};

void sounds_compile(SoundDefs *sounds, Diagnostics *diag)
{
    array_each (SoundDef, sound, sounds) {
        sound->cue = name_index(sound->cue_name, CUE_NAMES);
        if (sound->cue != NONE || !diag_first_time(diag, "sound event", sound->cue_name)) continue;
        Spelling spelling = {.typed = sound->cue_name};
        spelling_consider_list(&spelling, CUE_NAMES);
        diag_warning(diag, sound->origin, "unknown sound event '%s' never plays%s", sound->cue_name,
                     spelling_hint(&spelling));
    }
}
