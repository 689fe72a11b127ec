#include "audio/sound_bank.h"

enum { SOUND_SIZE_LIMIT = 256 << 20 };

typedef struct BankEntry {
    Mix_Chunk *effect;
    Mix_Music *music;
    Bytes file; /* music streams from it */
    bool has_failed;
} BankEntry;

SoundBank sound_bank_create(Content *content, const Defs *defs)
{
    return (SoundBank){content, defs, memory_new((size_t)defs->sounds.count, sizeof(BankEntry))};
}

void sound_bank_free(SoundBank *bank)
{
    for (int i = 0; i < bank->defs->sounds.count; i++) {
        Mix_FreeChunk(bank->entries[i].effect);
        Mix_FreeMusic(bank->entries[i].music);
        array_free(&bank->entries[i].file);
    }
    free(bank->entries);
}

static SDL_RWops *open_file(SoundBank *bank, int sound)
{
    Bytes *file = &bank->entries[sound].file;
    if (!file->items)
        content_read(bank->content, content_find(bank->content, bank->defs->sounds.items[sound]),
                     SOUND_SIZE_LIMIT, file);
    return SDL_RWFromConstMem(file->items, file->count);
}

static void give_up(SoundBank *bank, int sound)
{
    bank->entries[sound].has_failed = true;
    diag_warning(content_diagnostics(bank->content),
                 (Origin){content_find(bank->content, bank->defs->sounds.items[sound]).shown, 0},
                 "cannot play it: %s", Mix_GetError());
}

/* Left to close the stream itself, the mixer leaks it when the format is unknown. */
static Mix_Chunk *decode(SDL_RWops *stream)
{
    if (!stream) return NULL;
    Mix_Chunk *effect = Mix_LoadWAV_RW(stream, false);
    SDL_RWclose(stream);
    return effect;
}

Mix_Chunk *sound_bank_effect(SoundBank *bank, int sound)
{
    if (sound == NONE || bank->entries[sound].has_failed) return NULL;
    BankEntry *entry = &bank->entries[sound];
    if (!entry->effect) entry->effect = decode(open_file(bank, sound));
    if (!entry->effect) give_up(bank, sound);
    return entry->effect;
}

Mix_Music *sound_bank_music(SoundBank *bank, int sound)
{
    if (sound == NONE || bank->entries[sound].has_failed) return NULL;
    BankEntry *entry = &bank->entries[sound];
    /* Doomenstein's .mp2 files are MP3 inside RIFF, which the mixer would take for WAV. */
    Mix_MusicType type = name_ends_with(bank->defs->sounds.items[sound], ".mp2") ? MUS_MP3 : MUS_NONE;
    if (!entry->music) entry->music = Mix_LoadMUSType_RW(open_file(bank, sound), type, true);
    if (!entry->music) give_up(bank, sound);
    return entry->music;
}
