#include "defs/cues.h"

#include <string.h>

#define RECORD SoundDef
static const Field SOUND_FIELDS[] = {
    FIELD(
        "sound", cue_name, "",
        "When it plays. Actors: Hurt, Death, Gib, Alert, Roam, Jump, Land, Slide, Step, Bounce, Pickup, and Alive, which loops. Weapons: Fire, WindUp, Hit, Equip, Reload. "
        "Materials: Hit, Death, Gib, Start, Bounce, Land. Statuses: Pulse. Actions: Start, Return, Stop. The config: Switch, Locked, Secret."),
    FIELD("name", file, NULL,
          "A WAV, Ogg or MP3 file. A * in it stands for 1, 2, 3 and on, as far as there are files.",
          .target = "sound", .may_be_missing = true),
    FIELD("volume", volume, "1", "Scales the file's own level.", WITHIN(0, 1)),
};
const FieldTable SOUND_TABLE = {FIELD_TABLE(SOUND_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

#define RECORD Emission
static const Field EMISSION_FIELDS[] = {
    FIELD("on", cue_name, "Alive",
          "Any event that a Sound may have; Ray, along a weapon's ray; or Alive, all the time."),
    FIELD("emitter", emitter, NULL, "An EmitterDefinition.", .target = "emitter"),
    FIELD("height", height, "0", "Above the actor's position, or the ray's start.", WITHIN(-64, 64)),
    FIELD("forward", forward, "0", "Ahead of it.", WITHIN(-64, 64)),
};
const FieldTable EMISSION_TABLE = {FIELD_TABLE(EMISSION_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD

static const char *const CUE_NAMES[] = {
    [CUE_HURT] = "Hurt",     [CUE_DEATH] = "Death",
    [CUE_ALERT] = "Alert",   [CUE_JUMP] = "Jump",
    [CUE_LAND] = "Land",     [CUE_STEP] = "Step",
    [CUE_FIRE] = "Fire",     [CUE_WIND_UP] = "WindUp",
    [CUE_HIT] = "Hit",       [CUE_EQUIP] = "Equip",
    [CUE_GIB] = "Gib",       [CUE_ROAM] = "Roam",
    [CUE_PICKUP] = "Pickup", [CUE_START] = "Start",
    [CUE_RETURN] = "Return", [CUE_STOP] = "Stop",
    [CUE_SWITCH] = "Switch", [CUE_LOCKED] = "Locked",
    [CUE_SECRET] = "Secret", [CUE_SLIDE] = "Slide",
    [CUE_RELOAD] = "Reload", [CUE_BOUNCE] = "Bounce",
    [CUE_PULSE] = "Pulse",   [CUE_RAY] = "Ray",
    [CUE_ALIVE] = "Alive",   NULL,
};

static int find_cue(const char *name, const char *noun, Origin origin, Diagnostics *diag)
{
    int cue = name_index(name, CUE_NAMES);
    if (cue != NONE || !diag_first_time(diag, noun, name)) return cue;
    Spelling spelling = {.typed = name};
    spelling_consider_list(&spelling, CUE_NAMES);
    diag_warning(diag, origin, "unknown %s '%s' never plays%s", noun, name, spelling_hint(&spelling));
    return NONE;
}

static void spell_out_variations(Cues *cues, Content *content, Arena *arena)
{
    ARRAY(SoundDef) all = {0};
    array_each (const SoundDef, sound, &cues->sounds) {
        const char *name = sound->file.name, *star = name ? strchr(name, '*') : NULL;
        if (!star) array_push(&all, *sound);
        for (int number = 1; star; number++) {
            SoundDef variation = *sound;
            variation.file.name = arena_format(arena, "%.*s%d%s", (int)(star - name), name, number, star + 1);
            /* A first that is missing stays, to be reported. */
            if (number > 1 && !content_find(content, variation.file.name).mounted) break;
            array_push(&all, variation);
        }
    }
    cues->sounds.items = arena_new(arena, SoundDef, all.count);
    cues->sounds.count = cues->sounds.capacity = all.count;
    for (int i = 0; i < all.count; i++) cues->sounds.items[i] = all.items[i];
    array_free(&all);
}

void cues_compile(Cues *cues, Content *content, Arena *arena)
{
    Diagnostics *diag = content_diagnostics(content);
    spell_out_variations(cues, content, arena);
    array_each (SoundDef, sound, &cues->sounds)
        sound->cue = find_cue(sound->cue_name, "sound event", sound->origin, diag);
    array_each (Emission, emission, &cues->emissions)
        emission->cue = find_cue(emission->cue_name, "particle event", emission->origin, diag);
}
