#include "defs/texture_def.h"

#include "defs/animation.h"

#define RECORD TextureFrame
static const Field FRAME_FIELDS[] = {FIELD("image", image, NULL, "The next frame.", .target = "image")};
static const FieldTable FRAME_TABLE = {FIELD_TABLE(FRAME_FIELDS)};
#undef RECORD

#define RECORD TextureDef
static const Field TEXTURE_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("switchesTo", switches_to, NULL, "What a wall shows once its trigger has been used or shot.",
          .target = "image"),
    FIELD("normalMap", companions[COMPANION_NORMAL], NULL,
          "Green is up. By default NAME.normal.png, if there is one.", .target = "image"),
    FIELD("roughnessMap", companions[COMPANION_ROUGH], NULL,
          "Red is roughness, and green metalness. By default NAME.rough.png.", .target = "image"),
    FIELD("glowMap", companions[COMPANION_GLOW], NULL,
          "Bright pixels shine by themselves. By default NAME.glow.png.", .target = "image"),
    FIELD("roughness", roughness, "0.8", "When given, it takes the place of the roughness map's.",
          WITHIN(0, 1), FIELD_GIVEN(has_roughness)),
    FIELD("metalness", metalness, "0", "Likewise.", WITHIN(0, 1), FIELD_GIVEN(has_metalness)),
    FIELD("specular", specular, "1", "Scales the map's Blinn-Phong highlights.", WITHIN(0, 4)),
    FIELD("glow", glow, "0", "How much all of it shines by itself.", WITHIN(0, 1)),
    FIELD("isBlinnPhong", is_blinn_phong, "false", "It keeps to Blinn-Phong on the high tier too."),
    SECONDS_PER_FRAME_FIELD,
    FIELD("lastFrame", last_frame, NULL,
          "For a WAD's texture or flat: the frames are those stored from it up to this one."),
    LIST("Frame", frames, FRAME_TABLE, "The frames that follow the image itself, in a loop."),
};
const FieldTable TEXTURE_TABLE = {FIELD_TABLE(TEXTURE_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD
