/* png.h: what we read of a PNG's chunks ourselves. stb_image decodes its pixels. */
#pragma once
#include "base/array.h"
#include "base/vec.h"

bool png_has_signature(const Bytes *bytes);
/* Whether it promises more pixel data than it holds. The decoder would reserve all that before it looked. */
bool png_is_cut_short(const Bytes *bytes);
/* The offsets that Doom editors keep in a chunk of their own, or 0,0. */
Int2 png_pivot(const Bytes *bytes);
