/* wave_def.h: the waves of enemies that a map sends, and the upgrades that are offered between them. */
#pragma once
#include "defs/common.h"

enum { UPGRADE_LIMIT = 64, MOST_UPGRADE_OFFERS = 4 };

typedef struct {
    Ref actor;
    int count;
} WaveMember;

typedef struct {
    int gates;
    float seconds, interval;
    ARRAY(WaveMember) members;
} WaveDef;

/* A map's. */
typedef struct {
    ARRAY(WaveDef) waves;
    Ref gate, ward, effect;
    int first, last, offers;
    float growth, rest;
} SiegeDef;

typedef struct {
    DefHeader header;
    const char *title, *description;
    Ref icon, needs, spell, becomes, casts;
    int limit;
    float cooldown, health, mending;
} UpgradeDef;

extern const FieldTable WAVE_TABLE, UPGRADE_TABLE;

// clang-format off
#define SIEGE_FIELDS \
    FIELD("ward", siege.ward, NULL, "The actor that waves march on. The map is lost when it dies.", .target = "actor"), \
    FIELD("waveGate", siege.gate, NULL, "Waves come from the map's actors of this kind; by default from anywhere.", .target = "actor"), \
    FIELD("waveEffect", siege.effect, NULL, "Spawned with each of their members.", .target = "actor"), \
    FIELD("firstWave", siege.first, "1", "The one that it starts with.", WITHIN(1, 1000)), \
    FIELD("lastWave", siege.last, "0", "Beating this one wins; 0 for none.", WITHIN(0, 1000)), \
    FIELD("waveGrowth", siege.growth, "0", "The last that is listed repeats, larger each time by this share of itself.", WITHIN(0, 10)), \
    FIELD("waveRest", siege.rest, "3", "Seconds from beating one to the next.", WITHIN(0, 3600)), \
    FIELD("upgradeChoices", siege.offers, "0", "After each, a player takes one of so many upgrades.", WITHIN(0, MOST_UPGRADE_OFFERS)), \
    LIST("Wave", siege.waves, WAVE_TABLE, "Enemies that come together, in order.", .wrapper = "Waves")
// clang-format on
