#include "audio/audio.h"

#include "audio/ambience.h"
#include "audio/limiter.h"
#include "audio/muffler.h"
#include "audio/sound_bank.h"

enum {
    VOICE_COUNT = 24,
    MENU_CHANNEL = VOICE_COUNT + AMBIENT_SOUND_LIMIT, /* ambient sounds have those between */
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
    Content *content;
    bool has_device, is_paused;
    float effects_volume, music_volume; /* as the player has them */
    SoundBank bank;
    Audience audience;
    Voice voices[MENU_CHANNEL];
    Muffler mufflers[MENU_CHANNEL]; /* each belongs to the mixer's thread while its channel plays */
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

static bool is_live(const Audio *audio)
{
    return audio && audio->has_device;
}

static void set_volumes(const Audio *audio)
{
    Mix_MasterVolume(int_round(audio->effects_volume * MIX_MAX_VOLUME));
    Mix_VolumeMusic(int_round(audio->music_volume * audio->defs->config.music_volume * MIX_MAX_VOLUME));
}

static void open_device(Audio *audio)
{
    /* In floats, because the mixer clips a sum of integers before the limiter could see it. */
    audio->has_device = Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL,
                                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0;
    /* SDL also announces the devices that were there all along. */
    SDL_FlushEvents(SDL_AUDIODEVICEADDED, SDL_AUDIODEVICEREMOVED);
    if (!audio->has_device) return;
    audio->bank = sound_bank_create(audio->content, audio->defs);
    Mix_AllocateChannels(MENU_CHANNEL + 1);
    Mix_QuerySpec(&audio->sample_rate, NULL, NULL);
    Mix_SetPostMix(limit_mix, &audio->limiter);
    set_volumes(audio);
}

static void close_device(Audio *audio)
{
    if (!audio->has_device) return;
    Mix_SetPostMix(NULL, NULL);
    sound_bank_free(&audio->bank);
    Mix_CloseAudio();
    audio->has_device = false;
}

Audio *audio_open(Content *content, const Defs *defs)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return NULL;
    Audio *audio = memory_new(1, sizeof *audio);
    *audio = (Audio){defs, content, .effects_volume = 1.0f, .music_volume = 1.0f, .music = NONE};
    open_device(audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio) return;
    close_device(audio);
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(audio);
}

void audio_apply(Audio *audio, const SoundSettings *settings, bool has_focus)
{
    if (!audio) return;
    float whole = has_focus || !settings->mutes_unfocused ? percent(settings->volume) : 0.0f;
    float effects = whole * percent(settings->effects_volume),
          music = whole * percent(settings->music_volume);
    if (effects == audio->effects_volume && music == audio->music_volume) return;
    audio->effects_volume = effects;
    audio->music_volume = music;
    if (audio->has_device) set_volumes(audio);
}

static Loudness ears_for(const Audio *audio, vec3s source)
{
    return hearing_loudness(hearing_nearest(&audio->audience, source), source);
}

static bool is_out_of_sight(const Audio *audio, const Sim *sim, vec3s source)
{
    return hearing_is_hidden(sim_terrain(sim), hearing_nearest(&audio->audience, source), source);
}

static float loudness_of(const Audio *audio, const Voice *voice)
{
    return louder_ear(ears_for(audio, voice->position)) * voice->volume *
           (voice->is_hidden ? MUFFLER_GAIN : 1.0f);
}

static void set_ears(int channel, Loudness ears, float volume)
{
    float scale = 255.0f * volume * EFFECTS_VOLUME;
    Mix_SetPanning(channel, (Uint8)(ears.left * scale), (Uint8)(ears.right * scale));
}

static void place_voice(const Audio *audio, int channel)
{
    const Voice *voice = &audio->voices[channel];
    set_ears(channel, ears_for(audio, voice->position), voice->volume);
}

/* Stopping a channel forgets its effects, so that comes first; and the sound must not start without. */
static void prepare_channel(Audio *audio, int channel, Voice voice)
{
    Mix_HaltChannel(channel);
    audio->voices[channel] = voice;
    muffler_start(&audio->mufflers[channel], audio->sample_rate, voice.is_hidden);
    Mix_RegisterEffect(channel, muffle_channel, NULL, &audio->mufflers[channel]);
}

/* The one that plays the sound already, or else a free one. */
static int ambient_channel(const Audio *audio, int sound)
{
    int idle = NONE;
    for (int channel = VOICE_COUNT; channel < MENU_CHANNEL; channel++)
        if (!Mix_Playing(channel))
            idle = channel;
        else if (audio->voices[channel].sound == sound)
            return channel;
    return idle;
}

static void play_ambience(Audio *audio, const Sim *sim)
{
    Ambience ambience = ambience_hear(sim, &audio->audience);
    for (int channel = VOICE_COUNT; channel < MENU_CHANNEL; channel++)
        if (!ambience_find(&ambience, audio->voices[channel].sound)) Mix_HaltChannel(channel);
    array_each (const AmbientSound, heard, &ambience) {
        Mix_Chunk *effect = sound_bank_effect(&audio->bank, heard->sound);
        if (!effect) continue;
        int channel = ambient_channel(audio, heard->sound);
        bool is_new = !Mix_Playing(channel), is_hidden = is_out_of_sight(audio, sim, heard->position);
        if (is_new) prepare_channel(audio, channel, (Voice){heard->sound, .is_hidden = is_hidden});
        audio->mufflers[channel].is_hidden = is_hidden;
        set_ears(channel, heard->ears, 1.0f);
        if (is_new) Mix_PlayChannel(channel, effect, -1);
    }
}

void audio_listen(Audio *audio, Audience audience, const Sim *sim)
{
    if (!is_live(audio)) return;
    audio->audience = audience;
    for (int channel = 0; channel < VOICE_COUNT; channel++) {
        if (!Mix_Playing(channel)) continue;
        Voice *voice = &audio->voices[channel];
        const Actor *source = world_actor(&sim->world, voice->source);
        if (source) voice->position = source->position;
        voice->is_hidden = is_out_of_sight(audio, sim, voice->position);
        audio->mufflers[channel].is_hidden = voice->is_hidden;
        place_voice(audio, channel);
    }
    if (!audio->is_paused) play_ambience(audio, sim);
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

void audio_play_events(Audio *audio, const Sim *sim)
{
    if (!is_live(audio)) return;
    array_each (const Event, event, &sim->events) {
        const SoundDef *sound = choose_variation(audio, event);
        if (!sound) continue;
        Voice voice = {sound->file.index, event->source, event->position, sound->volume, false};
        if (loudness_of(audio, &voice) <= INAUDIBLE) continue;
        voice.is_hidden = is_out_of_sight(audio, sim, voice.position);
        int channel = choose_channel(audio, &voice);
        Mix_Chunk *effect = channel != NONE ? sound_bank_effect(&audio->bank, voice.sound) : NULL;
        if (!effect) continue;
        prepare_channel(audio, channel, voice);
        place_voice(audio, channel);
        Mix_PlayChannel(channel, effect, 0);
    }
}

static void start_music(Audio *audio, int sound, double position)
{
    if (!audio->has_device) return;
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

void audio_play_menu_sound(Audio *audio, int sound)
{
    Mix_Chunk *effect = is_live(audio) ? sound_bank_effect(&audio->bank, sound) : NULL;
    if (effect) Mix_PlayChannel(MENU_CHANNEL, effect, 0);
}

void audio_set_paused(Audio *audio, bool is_paused)
{
    if (audio) audio->is_paused = is_paused;
    if (!is_live(audio)) return;
    const GameConfig *config = &audio->defs->config;
    (is_paused ? Mix_Pause : Mix_Resume)(-1);
    audio_play_menu_sound(audio, config->click_sound.index);

    if (config->menu_music.index == NONE) {
        (is_paused ? Mix_PauseMusic : Mix_ResumeMusic)();
    } else if (is_paused) {
        audio->music_position = fmax(Mix_GetMusicPosition(NULL), 0.0);
        start_music(audio, config->menu_music.index, 0.0);
    } else {
        start_music(audio, audio->music, audio->music_position);
    }
}

void audio_handle(Audio *audio, const SDL_Event *event)
{
    bool is_about_devices = event->type == SDL_AUDIODEVICEADDED || event->type == SDL_AUDIODEVICEREMOVED;
    if (!audio || !is_about_devices || event->adevice.iscapture) return;
    double position = audio->has_device ? fmax(Mix_GetMusicPosition(NULL), 0.0) : 0.0;
    int menu_music = audio->defs->config.menu_music.index;
    close_device(audio);
    open_device(audio);
    start_music(audio, audio->is_paused && menu_music != NONE ? menu_music : audio->music, position);
    if (audio->has_device && audio->is_paused && menu_music == NONE) Mix_PauseMusic();
}
