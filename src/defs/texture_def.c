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
    SECONDS_PER_FRAME_FIELD,
    FIELD("lastFrame", last_frame, NULL,
          "For a WAD's texture or flat: the frames are those stored from it up to this one."),
    LIST("Frame", frames, FRAME_TABLE, "The frames that follow the image itself, in a loop."),
};
const FieldTable TEXTURE_TABLE = {FIELD_TABLE(TEXTURE_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD
