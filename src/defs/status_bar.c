#include "defs/status_bar.h"

static const char *const GAUGE_NAMES[] = {"none", "health",    "armor", "ammo",
                                          "item", "itemLimit", "slot",  NULL};
static const char *const MOOD_NAMES[] = {"any",          "ahead",         "glanceRight", "glanceLeft",
                                         "hurtFromLeft", "hurtFromRight", "shocked",     "pleased",
                                         "fierce",       "invulnerable",  "dead",        NULL};

#define RECORD BarPart
static const Field PART_FIELDS[] = {
    FIELD("position", position, "0,0",
          "On a screen of 320 x 200: an image's top left, less its own offsets, or where a number ends.",
          WITHIN(-4096, 4096)),
    FIELD("image", image, NULL, "Drawn there.", .target = "image"),
    FIELD("digits", digit_prefix, NULL, "Draws the gauge, in the images named by this and a digit."),
    CHOICE(
        "gauge", gauge, GAUGE_NAMES,
        "The figure that it shows or depends on. Ammo is that of the weapon in hand; slot counts the weapons owned there."),
    FIELD("item", item, NULL, "For the gauges of an item.", .target = "item"),
    FIELD("slot", slot, "1", "For the gauge of a slot.", WITHIN(1, 32)),
    FIELD("when", when, "0~1e9", "It is drawn only while the gauge is in this range.", NOT_NEGATIVE),
    CHOICE("mood", mood, MOOD_NAMES, "For a face: it is drawn only while the player feels so."),
};
const FieldTable BAR_PART_TABLE = {FIELD_TABLE(PART_FIELDS)};
#undef RECORD

void status_bar_compile(StatusBar *bar, DefCompiler compiler)
{
    array_each (BarPart, part, bar)
        for (int digit = 0; part->digit_prefix && digit < COUNT_OF(part->digits); digit++)
            part->digits[digit] = pictures_add(
                compiler.pictures,
                (Picture){.path = arena_format(compiler.arena, "%s%d", part->digit_prefix, digit)});
}
