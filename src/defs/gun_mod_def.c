#include "defs/gun_mod_def.h"

const char *const GUN_SLOT_NAMES[] = {"core", "pattern", "trigger", "effect", NULL};

#define RECORD GunModDef
static const Field GUN_MOD_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("title", title, NULL, "What the player is told it is; by default the name.", .is_personal = true),
    FIELD("description", description, "", "A line about what it does."),
    CHOICE("slot", slot, GUN_SLOT_NAMES, "It takes the place of the mod that is there."),
    FIELD("weapon", weapon, NULL, "The attack that all the slots then tune. It is usual for a core.",
          .target = "weapon"),
    FIELD("color", color, NULL, "Of the muzzle's light; by default it stays.", FIELD_GIVEN(has_color)),
    CHILD("Tuning", tuning, TUNING_TABLE, "How it changes the attack."),
    LIST("Hook", hooks, HOOK_TABLE, "Set off by the gun's own shots, and not by what they lead to."),
    CHILD("HUD", hud, HUD_TABLE,
          "Its icon, and its layer of the gun in the hand, which is of the gun's size."),
    CUES_FIELDS,
};
const FieldTable GUN_MOD_TABLE = {FIELD_TABLE(GUN_MOD_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD
