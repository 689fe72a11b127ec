#include "audio/ambience.h"

/* Far less than an event's, so that each room has a sound of its own. */
static const float EARSHOT = 12.0f;

AmbientSound *ambience_find(Ambience *ambience, int sound)
{
    array_each (AmbientSound, known, ambience)
        if (known->sound == sound) return known;
    return NULL;
}

static void add(Ambience *ambience, AmbientSound heard)
{
    AmbientSound *same = ambience_find(ambience, heard.sound), *quietest = ambience->items;
    if (same) {
        if (louder_ear(heard.ears) > louder_ear(same->ears)) same->position = heard.position;
        same->ears = (Loudness){glm_max(same->ears.left, heard.ears.left),
                                glm_max(same->ears.right, heard.ears.right)};
    } else if (ambience->count < AMBIENT_SOUND_LIMIT) {
        ambience->items[ambience->count++] = heard;
    } else {
        array_each (AmbientSound, known, ambience)
            if (louder_ear(known->ears) < louder_ear(quietest->ears)) quietest = known;
        if (louder_ear(heard.ears) > louder_ear(quietest->ears)) *quietest = heard;
    }
}

Ambience ambience_hear(const Sim *sim, const Audience *audience)
{
    Ambience ambience = {0};
    array_each (const Actor, actor, &sim->world.actors) {
        if (!actor_is(actor, ACTOR_ALIVE)) continue;
        Listener listener = hearing_nearest(audience, actor->position);
        float nearness = 1.0f - glms_vec3_distance(actor->position, listener.position) / EARSHOT;
        if (nearness <= 0.0f) continue;
        array_each (const SoundDef, sound, &actor_def(sim->defs, actor)->cues.sounds) {
            if (sound->cue != CUE_ALIVE || sound->file.index == NONE) continue;
            Loudness ears = hearing_loudness(listener, actor->position);
            float gain = nearness * sound->volume;
            add(&ambience,
                (AmbientSound){sound->file.index, {ears.left * gain, ears.right * gain}, actor->position});
        }
    }
    return ambience;
}
