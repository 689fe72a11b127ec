/* opentype.h: the one part of a font's layout tables that we need, and that stb_truetype does not read. */
#pragma once
#include "base/array.h"

/* The glyph that a feature such as "lnum" puts in place of this one, or else the same. */
int opentype_substitute(const Bytes *font, const char feature[4], int glyph);
