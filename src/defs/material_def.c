#include "defs/material_def.h"

#define RECORD MaterialDef
static const Field MATERIAL_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("hardness", hardness, "1", "Divides the radius of each hole in it.", WITHIN(0.5f, 100)),
    FIELD("weight", weight, "100", "The damage from a falling cubic tile of it, for each tile a second.",
          WITHIN(1, 1e6f)),
    FIELD("wallTexture", wall, NULL, "For a wall that gives none.", .target = "image"),
    FIELD("topTexture", top, NULL, "Likewise for its top and underside; by default the wall's.",
          .target = "image"),
    FIELD("innerTexture", inside, NULL, "Where it has been broken; by default the wall's.",
          .target = "image"),
    CUES_FIELDS,
};
const FieldTable MATERIAL_TABLE = {FIELD_TABLE(MATERIAL_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

#define RECORD VolumeDef
static const Field VOLUME_FIELDS[] = {
    FIELD("from", from, "0,0,0", "One corner. It is rounded outwards to a sixteenth of a tile.",
          WITHIN(-1024, 1024)),
    FIELD("to", to, "0,0,0", "The opposite corner.", WITHIN(-1024, 1024)),
    MATERIAL_FIELD(material),
    FIELD("wallTexture", wall, NULL, "By default the material's.", .target = "image"),
    FIELD("topTexture", top, NULL, "On its top and underside; by default the material's.", .target = "image"),
    FIELD("hangs", hangs, "false",
          "Unbreakable walls and ceilings that it touches hold it up, as the floor does."),
    FIELD("isHollow", is_hollow, "false",
          "It takes the box out of breakable tiles and earlier volumes: a window or a room."),
};
const FieldTable VOLUME_TABLE = {FIELD_TABLE(VOLUME_FIELDS), FIELD_ORIGIN(origin)};
#undef RECORD
