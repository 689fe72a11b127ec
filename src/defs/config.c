#include "defs/config.h"

#define SOUND_FILE .target = "sound", .may_be_missing = true

#define RECORD SkillDef
static const Field SKILL_FIELDS[] = {
    FIELD("level", level, "3", "Which skill.", WITHIN(1, SKILL_COUNT)),
    FIELD("damageTaken", damage_taken, "1", "Scales damage to players.", WITHIN(0, 100)),
    FIELD("ammo", ammo, "1", "Scales the ammunition in pickups.", WITHIN(0, 100)),
    FIELD("enemySpeed", enemy_speed, "1", "Scales how fast AI walks.", WITHIN(0, 10)),
    FIELD("enemyRefire", enemy_rest, "1", "Scales the time between AI's attacks.", WITHIN(0, 10)),
};
static const FieldTable SKILL_TABLE = {FIELD_TABLE(SKILL_FIELDS)};
#undef RECORD

#define RECORD GameConfig
static const Field CONFIG_FIELDS[] = {
    FIELD("defaultMap", default_map, NULL, "Where play starts; by default the first map that loads.",
          .target = "map", .may_be_missing = true, .aliases = {"Map.DefaultMap"}),
    FIELD("playerActor", player_actor, "Marine", "What a player spawns as.", .target = "actor"),
    FIELD("gravity", gravity, "14", "Tiles a second, each second.", WITHIN(0, 1000)),
    FIELD("gameMusic", game_music, NULL, "Loops during play.", SOUND_FILE,
          .aliases = {"Game.Common.Audio.InGame"}),
    FIELD("mainMenuMusic", menu_music, NULL, "Loops under the title, and while the game is paused.",
          SOUND_FILE, .aliases = {"Game.Common.Audio.MainMenu"}),
    FIELD("buttonClickSound", click_sound, NULL, "Plays on choosing something in a menu.", SOUND_FILE,
          .aliases = {"Game.Common.Audio.ButtonClicked"}),
    FIELD("menuMoveSound", move_sound, NULL, "Plays on moving about a menu.", SOUND_FILE),
    FIELD("musicVolume", music_volume, "0.1", "Scales the music.", WITHIN(0, 1),
          .aliases = {"Game.Common.Audio.Volume"}),
    FIELD("windowAspect", window_aspect, "1.7778", "The window's first width over its height.",
          WITHIN(0.25f, 8), .aliases = {"App.WindowAspect"}),
    FIELD("titleImage", title_image, NULL, "Heads the title and pause screens.", .target = "image"),
    FIELD("menuCorner", menu_corner, NULL,
          "Adorns the top left of a menu's panel, and is mirrored for its other corners.", .target = "image"),
    FIELD("menuJewel", menu_jewel, NULL, "Adorns the rule under a menu's heading.", .target = "image"),
    FIELD("titleMap", title_map, NULL, "Seen behind the title; by default the map where play starts.",
          .target = "map"),
    FIELD("titlePosition", title_position, NULL,
          "Where in titleMap it is seen from; by default the player's start.", WITHIN(-1024, 1024),
          FIELD_GIVEN(has_title_position)),
    FIELD("titleAngles", title_angles, NULL, "The yaw and pitch that go with titlePosition.", ANGLE),
    FIELD("material", material, NULL, "Of breakable walls that name none.", .target = "material"),
    FIELD("healthIcon", health_icon, NULL, "Beside the player's health, where there is no status bar.",
          .target = "image"),
    FIELD("killsIcon", kills_icon, NULL, "Likewise for kills.", .target = "image"),
    FIELD("armorIcon", armor_icon, NULL, "Likewise for armour.", .target = "image"),
    FIELD("knockback", knockback, "0", "The speed that one point of damage gives a mass of 1.",
          WITHIN(0, 1e4f)),
    FIELD("hitFlash", hit_flash, "0", "How brightly an actor flashes when it is hurt.", WITHIN(0, 10)),
    FIELD("pixelAspect", pixel_aspect, "1", "How much taller than wide the world is drawn.",
          WITHIN(0.25f, 4)),
    FIELD("allowsJumping", allows_jumping, "true",
          "And crouching. Otherwise the player must ask, with --jump."),
    FIELD("dollActor", doll_actor, NULL, "Stands at each of a WAD map's first-player starts but the last.",
          .target = "actor"),
    LIST("Skill", skills, SKILL_TABLE, "What a skill changes.", .is_keyed = true),
    LIST("Part", status_bar, BAR_PART_TABLE, "Drawn in order, in place of the usual figures.",
         .wrapper = "StatusBar"),
    LIST("Caption", captions, CAPTION_TABLE, "Words for a sound.", .wrapper = "Captions", .is_keyed = true),
    CUES_FIELDS,
};
const FieldTable CONFIG_TABLE = {FIELD_TABLE(CONFIG_FIELDS)};
#undef RECORD

void config_compile(GameConfig *config, DefCompiler compiler)
{
    for (int i = 0; i < SKILL_COUNT; i++) fields_reset(&SKILL_TABLE, &config->skill_levels[i]);
    array_each (const SkillDef, skill, &config->skills) config->skill_levels[skill->level - 1] = *skill;
    status_bar_compile(&config->status_bar, compiler);
}
