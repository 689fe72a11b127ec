/* status_bar.h: a status bar made of pictures, on a screen of 320 x 200 units in the middle of the window. */
#pragma once
#include "defs/animation.h"

typedef enum {
    GAUGE_NONE,
    GAUGE_HEALTH,
    GAUGE_ARMOR,
    GAUGE_AMMO,
    GAUGE_ITEM,
    GAUGE_ITEM_LIMIT,
    GAUGE_SLOT
} Gauge;

typedef enum {
    MOOD_ANY,
    MOOD_AHEAD,
    MOOD_GLANCE_RIGHT,
    MOOD_GLANCE_LEFT,
    MOOD_HURT_FROM_LEFT,
    MOOD_HURT_FROM_RIGHT,
    MOOD_SHOCKED,
    MOOD_PLEASED,
    MOOD_FIERCE,
    MOOD_INVULNERABLE,
    MOOD_DEAD,
} Mood;

typedef struct {
    Int2 position;
    Ref image, item;
    const char *digit_prefix;
    int digits[10]; /* pictures */
    Gauge gauge;
    int slot;
    Range when;
    Mood mood;
} BarPart;

typedef ARRAY(BarPart) StatusBar;

extern const FieldTable BAR_PART_TABLE;

void status_bar_compile(StatusBar *bar, DefCompiler compiler);
