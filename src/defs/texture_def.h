/* texture_def.h: what an image is made of, and what it does besides being seen. Its name is its image's path.
 */
#pragma once
#include "content/packed_sheet.h"
#include "defs/common.h"

typedef struct {
    Ref image;
} TextureFrame;

typedef struct {
    DefHeader header;
    Ref switches_to;
    Ref companions[COMPANION_COUNT];
    float roughness, metalness, specular, glow;
    bool is_blinn_phong, has_roughness, has_metalness;
    const char *last_frame;
    float seconds_per_frame;
    ARRAY(TextureFrame) frames;
} TextureDef;

extern const FieldTable TEXTURE_TABLE;
