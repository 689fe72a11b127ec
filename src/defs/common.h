/* common.h: the parts that several kinds of definition share. Lengths are tiles, times seconds, angles
 * degrees. */
#pragma once
#include "defs/cues.h"

/* The elements that a definition is read from: its oldest ancestor's first, and its own last. */
typedef ARRAY(const XmlElement *) Ancestry;

/* The first member of every definition. */
typedef struct {
    const char *name;
    const char *extends;
    Origin origin;
    int layer; /* of the content stack */
    bool is_template, may_be_unused;
    Ancestry ancestry;
} DefHeader;

// clang-format off
#define DEF_HEADER_FIELDS \
    FIELD("name", header.name, NULL, "What other definitions call it."), \
    FIELD("extends", header.extends, NULL, "A definition of the same kind to start from."), \
    FIELD("isTemplate", header.is_template, "false", "It exists only to be extended. This is not inherited."), \
    FIELD("mayBeUnused", header.may_be_unused, "false", "It is there for other mods or later maps, so check does not warn that nothing names it.")
#define SHADER_FIELD IGNORED("shader", "Doomenstein's HLSL shader.")
// clang-format on

/* Of the renderer. */
typedef enum { TIER_LOW, TIER_MEDIUM, TIER_HIGH, TIER_COUNT } Tier;
extern const char *const TIER_NAMES[];

typedef struct {
    Color color;
    float intensity, radius, height, flicker;
    float cone, pitch;
    Tier least_tier;
    float seconds; /* of a muzzle flash */
} LightDef;

extern const FieldTable LIGHT_TABLE, FLASH_TABLE;
