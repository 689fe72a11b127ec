/* clipboard.h: copying and pasting. A clip is a <MapDefinition> as text, so it can go between two editors, or
 * be kept in a file as a prefab. */
#pragma once
#include "editor/selection.h"

/* Sets `clip`, with a zero after it. Lines along selected sectors go with them. False when nothing is
 * selected. */
bool clipboard_copy(const Sketch *sketch, const Selection *selection, Storey storey, Bytes *clip);

/* Puts the clip's middle as near to the point as a shift by whole `step`s can, and selects it. A tag or group
 * that the clip both gives and uses gets a fresh name. False when the text has nothing that fits this map. */
bool clipboard_paste(Sketch *sketch, Selection *selection, const char *clip, vec2s point, float step,
                     Storey storey);
