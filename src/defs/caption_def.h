/* caption_def.h: the words that stand for sounds. */
#pragma once
#include "defs/cues.h"

typedef struct {
    const char *pattern, *text;
} CaptionDef;

typedef ARRAY(CaptionDef) CaptionDefs;

extern const FieldTable CAPTION_TABLE;

/* The text of the last caption that names the sound's file, or else of the last that names its event; or
 * NULL. */
const char *caption_defs_find(const CaptionDefs *captions, const SoundDef *sound);
