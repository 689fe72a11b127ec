#include "defs/emitter_def.h"

static const char *const WAY_NAMES[] = {"ahead", "behind", "up", "down", NULL};

#define RECORD DecalDef
static const Field DECAL_FIELDS[] = {
    FIELD("image", image, NULL, "With hard alpha.", .target = "image"),
    FIELD("size", size, "0.25", "Its side.", WITHIN(0.01f, 8)),
    CHOICE("way", way, WAY_NAMES, "Where to look for a surface. Failing that, it goes on the floor below."),
    FIELD("reach", reach, "0.5", "How far to look.", WITHIN(0, 64)),
};
static const FieldTable DECAL_TABLE = {FIELD_TABLE(DECAL_FIELDS)};
#undef RECORD

#define RECORD EmitterDef
static const Field EMITTER_FIELDS[] = {
    DEF_HEADER_FIELDS,
    SHEET_FIELDS,
    FIELD(
        "count", count, "0",
        "Particles at each event. Each runs through the sheet's cells as it ages; with no sheet it is a square.",
        WITHIN(0, 100000)),
    FIELD("perSecond", per_second, "0", "Particles while an actor lives.", WITHIN(0, 1e6f)),
    FIELD("perTile", per_tile, "0", "Particles along an actor's path, or along a ray: a trail, or a beam.",
          WITHIN(0, 1000)),
    FIELD("lifetime", lifetime, "1", "Of each.", WITHIN(0.01f, 60)),
    CHOICE("way", way, WAY_NAMES, "That they set off in."),
    FIELD("cone", cone, "360", "The full angle of their spread.", WITHIN(0, 360)),
    FIELD("speed", speed, "0", "At birth.", WITHIN(0, 1000)),
    FIELD("radius", radius, "0", "Of the ball that they are born in.", WITHIN(0, 64)),
    FIELD("gravity", gravity, "0", "Below zero, they rise.", WITHIN(-1000, 1000)),
    FIELD("drag", drag, "0", "How fast they slow, per second.", WITHIN(0, 100)),
    FIELD("bounce", bounce, "0", "The speed that they keep on meeting the floor.", WITHIN(0, 1)),
    FIELD("size", first_size, "0.05", "At birth.", WITHIN(0, 16)),
    FIELD("lastSize", last_size, NULL, "At death; by default the same.", WITHIN(0, 16),
          FIELD_GIVEN(has_last_size)),
    FIELD("stretch", stretch, "0", "Lengthens each by this many seconds of its path.", WITHIN(0, 1)),
    FIELD("color", first_color, "255,255,255",
          "At birth. Alpha fades one that adds light, and dissolves a solid one."),
    FIELD("lastColor", last_color, NULL, "At death; by default the same.", FIELD_GIVEN(has_last_color)),
    FIELD("addsLight", adds_light, "false", "They glow, as fire does. Otherwise they are solid, and lit."),
    FIELD("brightness", brightness, "1", "Scales their colours.", WITHIN(0, 100)),
    FIELD("also", also, NULL, "Another emitter that goes with it.", .target = "emitter"),
    CHILD("Decal", decal, DECAL_TABLE, "A mark left at each event.", FIELD_GIVEN(has_decal)),
};
const FieldTable EMITTER_TABLE = {FIELD_TABLE(EMITTER_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD
