/* sound_bank.h: sound files as the mixer has them, each decoded when it is first wanted. */
#pragma once
#include "defs/defs.h"

#include <SDL.h>
#include <SDL_mixer.h>

typedef struct {
    Content *content;
    const Defs *defs;
    struct BankEntry *entries; /* indexed as the definitions' sounds are */
} SoundBank;

SoundBank sound_bank_create(Content *content, const Defs *defs);
void sound_bank_free(SoundBank *bank);

/* NULL for NONE and, after one warning, for a file that cannot be played. */
Mix_Chunk *sound_bank_effect(SoundBank *bank, int sound);
Mix_Music *sound_bank_music(SoundBank *bank, int sound);
