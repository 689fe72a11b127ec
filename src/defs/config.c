#include "defs/config.h"

#define SOUND_FILE .target = "sound", .may_be_missing = true

#define RECORD GameConfig
static const Field CONFIG_FIELDS[] = {
    FIELD("defaultMap", default_map, NULL, "Where play starts; by default the first map that loads.",
          .target = "map", .may_be_missing = true, .alias = "Map.DefaultMap"),
    FIELD("playerActor", player_actor, "Marine", "What a player spawns as.", .target = "actor"),
    FIELD("gravity", gravity, "14", "Tiles a second, each second.", WITHIN(0, 1000)),
    FIELD("gameMusic", game_music, NULL, "Loops during play.", SOUND_FILE,
          .alias = "Game.Common.Audio.InGame"),
    FIELD("mainMenuMusic", menu_music, NULL, "Loops while the game is paused.", SOUND_FILE,
          .alias = "Game.Common.Audio.MainMenu"),
    FIELD("buttonClickSound", click_sound, NULL, "Plays on pausing and resuming.", SOUND_FILE,
          .alias = "Game.Common.Audio.ButtonClicked"),
    FIELD("musicVolume", music_volume, "0.1", "Scales the music.", WITHIN(0, 1),
          .alias = "Game.Common.Audio.Volume"),
    FIELD("windowAspect", window_aspect, "1.7778", "The window's first width over its height.",
          WITHIN(0.25f, 8), .alias = "App.WindowAspect"),
    FIELD("healthIcon", health_icon, NULL, "Beside the player's health, where there is no status bar.",
          .target = "image"),
    FIELD("killsIcon", kills_icon, NULL, "Likewise for kills.", .target = "image"),
};
const FieldTable CONFIG_TABLE = {FIELD_TABLE(CONFIG_FIELDS)};
#undef RECORD
