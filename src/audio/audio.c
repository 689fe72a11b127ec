#include "audio/audio.h"

#include "audio/limiter.h"
#include "audio/muffler.h"
#include "audio/sound_bank.h"

enum {
    VOICE_COUNT = 24,
    MENU_CHANNEL = VOICE_COUNT,
    MOST_COPIES = 3,
    SAMPLE_RATE = 44100,
    BUFFER_FRAMES = 512
};

/* Leaves room for several sounds at once. */
static const float EFFECTS_VOLUME = 0.55f;
static const float INAUDIBLE = 0.02f;

/* One sound that is playing, on the mixer's channel of the same number. */
typedef struct {
    int sound;
    ActorId source;
    vec3s position;
    float volume;
    bool is_hidden;
} Voice;

struct Audio {
    const Defs *defs;
    SoundBank bank;
    Listener listener;
    Voice voices[VOICE_COUNT];
    Muffler mufflers[VOICE_COUNT]; /* each belongs to the mixer's thread while its channel plays */
    Limiter limiter;
    int sample_rate;
    Random random; /* its own, so that sound never disturbs the simulation */
    int music;
    double music_position; /* at which the menu's music took over */
};

static void limit_mix(void *limiter, Uint8 *stream, int size)
{
    limiter_apply(limiter, (void *)stream, size / (int)sizeof(float[2]));
}

static void muffle_channel(int channel, void *stream, int size, void *muffler)
{
    (void)channel;
    muffler_apply(muffler, stream, size / (int)sizeof(float[2]));
}

Audio *audio_open(Content *content, const Defs *defs)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return NULL;
    /* In floats, because the mixer clips a sum of integers before the limiter could see it. */
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL,
                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    Mix_AllocateChannels(VOICE_COUNT + 1);
    Mix_VolumeMusic(int_round(defs->config.music_volume * MIX_MAX_VOLUME));

    Audio *audio = memory_new(1, sizeof *audio);
    *audio = (Audio){.defs = defs, .bank = sound_bank_create(content, defs), .music = NONE};
    Mix_QuerySpec(&audio->sample_rate, NULL, NULL);
    Mix_SetPostMix(limit_mix, &audio->limiter);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio) return;
    Mix_SetPostMix(NULL, NULL);
    sound_bank_free(&audio->bank);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(audio);
}

static float loudness_of(const Audio *audio, const Voice *voice)
{
    Loudness ears = hearing_loudness(audio->listener, voice->position);
    return glm_max(ears.left, ears.right) * voice->volume * (voice->is_hidden ? MUFFLER_GAIN : 1.0f);
}

static void place_voice(const Audio *audio, int channel)
{
    const Voice *voice = &audio->voices[channel];
    Loudness ears = hearing_loudness(audio->listener, voice->position);
    float scale = 255.0f * voice->volume * EFFECTS_VOLUME;
    Mix_SetPanning(channel, (Uint8)(ears.left * scale), (Uint8)(ears.right * scale));
}

void audio_listen(Audio *audio, Listener listener, const Sim *sim)
{
    if (!audio) return;
    audio->listener = listener;
    for (int channel = 0; channel < VOICE_COUNT; channel++) {
        if (!Mix_Playing(channel)) continue;
        Voice *voice = &audio->voices[channel];
        const Actor *source = world_actor(&sim->world, voice->source);
        if (source) voice->position = source->position;
        voice->is_hidden = hearing_is_hidden(sim_terrain(sim), listener, voice->position);
        audio->mufflers[channel].is_hidden = voice->is_hidden;
        place_voice(audio, channel);
    }
}

/* A free channel, or else the one with the least to lose; NONE when the new voice is itself the quietest.
 * A few copies of one sound are all that an ear can tell, and more would drown the rest. */
static int choose_channel(const Audio *audio, const Voice *wanted)
{
    int copies = 0;
    for (int channel = 0; channel < VOICE_COUNT; channel++)
        copies += audio->voices[channel].sound == wanted->sound && Mix_Playing(channel);

    int chosen = NONE;
    float quietest = loudness_of(audio, wanted) * 1.1f;
    for (int channel = 0; channel < VOICE_COUNT; channel++) {
        const Voice *voice = &audio->voices[channel];
        bool is_playing = Mix_Playing(channel);
        if (copies >= MOST_COPIES && !(is_playing && voice->sound == wanted->sound)) continue;
        float loudness = is_playing ? loudness_of(audio, voice) : 0.0f;
        if (loudness < quietest) quietest = loudness, chosen = channel;
    }
    return chosen;
}

/* Each of the cue's variations is as likely as another. */
static const SoundDef *choose_variation(Audio *audio, const Event *event)
{
    const SoundDef *chosen = NULL;
    int seen = 0;
    array_each (const SoundDef, sound, &event->cues->sounds)
        if (sound->cue == (int)event->cue && sound->file.index != NONE &&
            random_below(&audio->random, ++seen) == 0)
            chosen = sound;
    return chosen;
}

static void start_voice(Audio *audio, int channel, Voice voice, Mix_Chunk *effect)
{
    /* Stopping a channel forgets its effects, so that comes first; and the sound must not start without. */
    Mix_HaltChannel(channel);
    audio->voices[channel] = voice;
    muffler_start(&audio->mufflers[channel], audio->sample_rate, voice.is_hidden);
    Mix_RegisterEffect(channel, muffle_channel, NULL, &audio->mufflers[channel]);
    place_voice(audio, channel);
    Mix_PlayChannel(channel, effect, 0);
}

void audio_play_events(Audio *audio, const Sim *sim)
{
    if (!audio) return;
    array_each (const Event, event, &sim->events) {
        const SoundDef *sound = choose_variation(audio, event);
        if (!sound) continue;
        Voice voice = {sound->file.index, event->source, event->position, sound->volume, false};
        if (loudness_of(audio, &voice) <= INAUDIBLE) continue;
        voice.is_hidden = hearing_is_hidden(sim_terrain(sim), audio->listener, voice.position);
        int channel = choose_channel(audio, &voice);
        Mix_Chunk *effect = channel != NONE ? sound_bank_effect(&audio->bank, voice.sound) : NULL;
        if (effect) start_voice(audio, channel, voice, effect);
    }
}

static void start_music(Audio *audio, int sound, double position)
{
    Mix_Music *music = sound_bank_music(&audio->bank, sound);
    Mix_HaltMusic();
    if (music && Mix_FadeInMusicPos(music, -1, 0, position) != 0) Mix_PlayMusic(music, -1);
}

void audio_play_music(Audio *audio, int sound)
{
    if (!audio) return;
    audio->music = sound;
    start_music(audio, sound, 0.0);
}

void audio_set_paused(Audio *audio, bool is_paused)
{
    if (!audio) return;
    const GameConfig *config = &audio->defs->config;
    (is_paused ? Mix_Pause : Mix_Resume)(-1);
    Mix_Chunk *click = sound_bank_effect(&audio->bank, config->click_sound.index);
    if (click) Mix_PlayChannel(MENU_CHANNEL, click, 0);

    if (config->menu_music.index == NONE) {
        (is_paused ? Mix_PauseMusic : Mix_ResumeMusic)();
    } else if (is_paused) {
        audio->music_position = fmax(Mix_GetMusicPosition(NULL), 0.0);
        start_music(audio, config->menu_music.index, 0.0);
    } else {
        start_music(audio, audio->music, audio->music_position);
    }
}
