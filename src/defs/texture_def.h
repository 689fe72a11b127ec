/* texture_def.h: what a texture does besides being seen. Its name is its image's path. */
#pragma once
#include "defs/common.h"

typedef struct {
    Ref image;
} TextureFrame;

typedef struct {
    DefHeader header;
    Ref switches_to;
    const char *last_frame;
    float seconds_per_frame;
    ARRAY(TextureFrame) frames;
} TextureDef;

extern const FieldTable TEXTURE_TABLE;
