/* wad_sounds.h: Doom's own forms of sound, rewritten in forms that any mixer reads. */
#pragma once
#include "base/array.h"

#include <stdbool.h>

/* Turns a DMX effect into WAV and a MUS score into MIDI, and leaves anything else alone. A placeholder too
 * short to be a sound becomes a moment of silence. False when the lump is damaged, or is an effect of over
 * five minutes. */
bool wad_sound_convert(Bytes *bytes);
