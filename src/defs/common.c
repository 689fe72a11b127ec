#include "defs/common.h"

const char *const TIER_NAMES[] = {"low", "medium", "high", NULL};

#define RECORD LightDef
static const Field LIGHT_FIELDS[] = {
    FIELD("color", color, "255,255,255", "The light's colour."),
    FIELD("intensity", intensity, "1", "Brightness at the centre.", WITHIN(0, 100)),
    FIELD("radius", radius, "3", "Where it has faded to nothing.", WITHIN(0.01f, 64)),
    FIELD("height", height, "0", "Above the actor's position.", WITHIN(-64, 64)),
    FIELD("flicker", flicker, "0", "How much of the brightness wavers.", WITHIN(0, 1)),
    FIELD("cone", cone, "360", "The full angle of a spot light, which points the way its actor looks.",
          WITHIN(1, 360)),
    FIELD("pitch", pitch, "0", "Tilts a spot light further down.", WITHIN(-180, 180)),
    CHOICE("leastTier", least_tier, TIER_NAMES, "Below this tier it gives no light."),
};
const FieldTable LIGHT_TABLE = {FIELD_TABLE(LIGHT_FIELDS)};

static const Field FLASH_FIELDS[] = {
    FIELD("color", color, "255,200,130", "The flash's colour."),
    FIELD("intensity", intensity, "1", "Brightness at the centre; 0 for no flash.", WITHIN(0, 100)),
    FIELD("radius", radius, "4", "Where it has faded to nothing.", WITHIN(0.01f, 64)),
    FIELD("seconds", seconds, "0.08", "How long it takes to fade.", WITHIN(0.001f, 10)),
    FIELD("cone", cone, "360", "As for a Light.", WITHIN(1, 360)),
    CHOICE("leastTier", least_tier, TIER_NAMES, "As for a Light."),
};
const FieldTable FLASH_TABLE = {FIELD_TABLE(FLASH_FIELDS)};
#undef RECORD
