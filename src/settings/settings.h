/* settings.h: all that a player can choose. It is plain data, so a change is an assignment: whatever uses a
 * setting reads it each frame. Numbers are percentages, unless their row gives another unit. */
#pragma once
#include "settings/controls.h"

/* A Tier, plus one. */
typedef enum { QUALITY_AUTO, QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH } Quality;

/* How two players share the screen. */
typedef enum { SPLIT_AUTO, SPLIT_STACKED, SPLIT_ABREAST } SplitLayout;

typedef struct {
    bool is_fullscreen;
    int display; /* from 1 */
    Int2 window_size;
    bool has_vsync;
    int frame_cap;
    int field_of_view;
    Quality quality;
    int render_scale;
    bool adapts_scale;
    int brightness;
    SplitLayout split;
} VideoSettings;

typedef struct {
    int volume, effects_volume, music_volume;
    bool mutes_unfocused;
} SoundSettings;

typedef struct {
    int mouse_speed, mouse_vertical_speed;
    bool inverts_mouse;
    int key_turn_speed;
    bool always_runs, toggles_crouch, switches_on_pickup;
} InputSettings;

typedef struct {
    int turn_speed, vertical_speed;
    bool is_inverted;
    int move_dead_zone, look_dead_zone;
    float curve;
    int rumble;
} GamepadSettings;

typedef struct {
    int view_bob, weapon_bob, weapon_sway, shake;
    int pain_flash, pickup_flash, power_tint, weapon_flash;
    bool has_strobes;
    int game_speed;
} ComfortSettings;

typedef enum { CROSSHAIR_WEAPON, CROSSHAIR_CROSS, CROSSHAIR_DOT, CROSSHAIR_RING, CROSSHAIR_NONE } Crosshair;

typedef struct {
    int scale, text_scale;
    Crosshair crosshair;
    int crosshair_size;
    bool shows_stats, shows_captions, shows_minimap, turns_map;
} HudSettings;

enum { SETTING_TEXT_SIZE = 128 };

/* What the player last hosted or joined with. */
typedef struct {
    char name[SETTING_TEXT_SIZE], address[SETTING_TEXT_SIZE];
} NetworkSettings;

typedef struct {
    VideoSettings video;
    SoundSettings sound;
    InputSettings input;
    GamepadSettings gamepad;
    ComfortSettings comfort;
    HudSettings hud;
    Bindings bindings;
    NetworkSettings network;
} Settings;

/* A labelled child for each page of options, and then any others. A row without a label is not for a menu. */
extern const FieldTable SETTINGS_TABLE;

/* Lasts as long as the program. */
const Settings *settings_defaults(void);

static inline float percent(int number)
{
    return (float)number / 100.0f;
}
