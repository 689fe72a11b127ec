/* lettered_frames.h: animations of a WAD's sprites, written as letters and tics: "A-D8", "E10 (FE4+ F1)".
 *
 * Each word is frames, then how many 35ths of a second each lasts, then + if they glow. "MISL:B8" changes the
 * sprite from there on. A repeating clip goes back to the bracket, where there is one. */
#pragma once
#include "defs/animation.h"

/* Rotation 1 is the front, 3 the left side and 5 the back. Frames that the WADs lack show nothing. */
Clip clip_from_letters(DefCompiler compiler, const char *sprite, Ref frames, int rotation);
