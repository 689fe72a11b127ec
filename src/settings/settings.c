#include "settings/settings.h"

#include <string.h>

static const char *const QUALITY_NAMES[] = {"auto", "low", "medium", "high", NULL};
static const char *const SPLIT_NAMES[] = {"auto", "stacked", "abreast", NULL};
static const char *const CROSSHAIR_NAMES[] = {"weapon", "cross", "dot", "ring", "none", NULL};

static bool read_text(const Field *field, const char *text, Origin origin, void *value, Diagnostics *diag)
{
    if (strlen(text) >= SETTING_TEXT_SIZE) {
        diag_error(diag, origin, "%s is past the limit of %d bytes", field->name, SETTING_TEXT_SIZE - 1);
        return false;
    }
    memset(value, 0, SETTING_TEXT_SIZE);
    memcpy(value, text, strlen(text) + 1);
    return true;
}

static void write_text(const void *value, Bytes *text)
{
    bytes_printf(text, "%s", (const char *)value);
}

/* Text that is held in place, so that settings stay plain data. */
static const FieldCodec TEXT_CODEC = {"text", read_text, write_text};

// clang-format off
#define SWITCH(name, member, label_, fallback, help) FIELD(name, member, #fallback, help, .label = (label_))
#define SLIDER(name, member, label_, fallback, low, high, step_, unit_, ...) \
    FIELD(name, member, #fallback, __VA_ARGS__, .label = (label_), WITHIN(low, high), .step = (step_), .unit = (unit_), .is_exact = true)
#define STRENGTH(name, member, label_, help) SLIDER(name, member, label_, 100, 0, 100, 10, "%", help, .when_zero = "Off")

#define RECORD VideoSettings
static const Field VIDEO_FIELDS[] = {
    SWITCH("fullscreen", is_fullscreen, "Full screen", true, "Fills the display, at the desktop's size and without a border."),
    SLIDER("display", display, "Display", 1, 1, 8, 1, "", "Which monitor to use. One that is not there means the first."),
    FIELD("windowSize", window_size, "1280,720", "Of the window, when it does not fill the display.", WITHIN(16, 8192), .is_exact = true),
    SWITCH("vsync", has_vsync, "Vsync", true, "Waits for the display, so that frames do not tear."),
    SLIDER("frameCap", frame_cap, "Frame cap", 0, 0, 500, 10, " fps", "The most frames in a second; 0 for no cap.", .when_zero = "None"),
    SLIDER("fieldOfView", field_of_view, "Field of view", 90, 60, 130, 5, "°", "90 is the game's own view. A wider window shows more at the sides."),
    CHOICE("quality", quality, QUALITY_NAMES, "Lights, shadows and effects. Auto picks what suits the machine.", .label = "Quality"),
    SLIDER("renderScale", render_scale, "Render scale", 100, 25, 200, 5, "%", "Draws the world with fewer or more pixels than the window has."),
    SWITCH("adaptScale", adapts_scale, "Adapt the scale", true, "Without a GPU, lowers the render scale while frames are slow."),
    SLIDER("brightness", brightness, "Brightness", 100, 50, 200, 5, "%", "Lightens or darkens the world."),
    CHOICE("split", split, SPLIT_NAMES, "How two players share the screen. Auto stacks them, unless the window is very wide.", .label = "Two players"),
};
static const FieldTable VIDEO_TABLE = {FIELD_TABLE(VIDEO_FIELDS)};
#undef RECORD

#define RECORD SoundSettings
static const Field SOUND_FIELDS[] = {
    SLIDER("volume", volume, "Volume", 100, 0, 100, 5, "%", "Of all sound.", .when_zero = "Off"),
    SLIDER("effects", effects_volume, "Effects", 100, 0, 100, 5, "%", "The volume of weapons, monsters and the world.", .when_zero = "Off"),
    SLIDER("music", music_volume, "Music", 100, 0, 100, 5, "%", "The volume of music.", .when_zero = "Off"),
    SWITCH("muteUnfocused", mutes_unfocused, "Mute in the background", true, "Is silent while another window has the focus."),
};
static const FieldTable VOLUMES_TABLE = {FIELD_TABLE(SOUND_FIELDS)};
#undef RECORD

#define RECORD InputSettings
static const Field INPUT_FIELDS[] = {
    SLIDER("mouseSpeed", mouse_speed, "Mouse speed", 100, 5, 500, 5, "%", "At 100, one count of the mouse turns 0.075 degrees. There is no acceleration."),
    SLIDER("mouseVertical", mouse_vertical_speed, "Vertical speed", 100, 0, 200, 10, "%", "The mouse's speed up and down, against its speed sideways.", .when_zero = "Off"),
    SWITCH("invertMouse", inverts_mouse, "Invert the mouse", false, "Pushing the mouse away looks down."),
    SLIDER("keyTurnSpeed", key_turn_speed, "Key turn speed", 100, 25, 300, 5, "%", "How fast keys turn the view. A tap turns it more slowly."),
    SWITCH("alwaysRun", always_runs, "Always run", true, "Runs without a key held."),
    SWITCH("toggleCrouch", toggles_crouch, "Toggle crouch", false, "One press crouches, and the next stands up."),
    SWITCH("switchOnPickup", switches_on_pickup, "Switch on pickup", true, "Takes up a new weapon as soon as it is found."),
};
static const FieldTable INPUT_TABLE = {FIELD_TABLE(INPUT_FIELDS)};
#undef RECORD

#define RECORD GamepadSettings
static const Field GAMEPAD_FIELDS[] = {
    SLIDER("turnSpeed", turn_speed, "Turn speed", 240, 60, 720, 20, "°/s", "How fast a stick turns the view when it is pushed all the way."),
    SLIDER("vertical", vertical_speed, "Vertical speed", 60, 0, 200, 10, "%", "The stick's speed up and down, against its speed sideways.", .when_zero = "Off"),
    SWITCH("invert", is_inverted, "Invert the stick", false, "Pushing the stick away looks down."),
    SLIDER("moveDeadZone", move_dead_zone, "Move dead zone", 15, 0, 60, 1, "%", "How far the stick goes before you move. Raise it if you drift."),
    SLIDER("lookDeadZone", look_dead_zone, "Look dead zone", 12, 0, 60, 1, "%", "How far the stick goes before the view turns."),
    SLIDER("curve", curve, "Response curve", 2, 1, 4, 0.25f, "", "At 1 the view turns in step with the stick. More gives finer aim near the middle."),
    STRENGTH("rumble", rumble, "Rumble", "How hard the pad shakes at shots, blows and blasts."),
};
static const FieldTable GAMEPAD_TABLE = {FIELD_TABLE(GAMEPAD_FIELDS)};
#undef RECORD

#define RECORD ComfortSettings
static const Field COMFORT_FIELDS[] = {
    STRENGTH("viewBob", view_bob, "View bob", "How much the view bobs, dips, leans and widens as you move."),
    STRENGTH("weaponBob", weapon_bob, "Weapon bob", "How much the weapon swings with each stride."),
    STRENGTH("weaponSway", weapon_sway, "Weapon sway", "How much the weapon trails behind the view."),
    STRENGTH("shake", shake, "Shake", "How much recoil, blows and blasts move the view. Aim is never moved."),
    STRENGTH("painFlash", pain_flash, "Pain flash", "How red the view goes when you are hurt."),
    STRENGTH("pickupFlash", pickup_flash, "Pickup flash", "How gold the view goes at a pickup."),
    STRENGTH("powerTint", power_tint, "Power tint", "How much a power colours the view."),
    STRENGTH("weaponFlash", weapon_flash, "Weapon flash", "How brightly shots light up a room."),
    SWITCH("strobes", has_strobes, "Flickering lights", true, "Off, lights that strobe, flicker or blink are held steady."),
    SLIDER("gameSpeed", game_speed, "Game speed", 100, 30, 150, 5, "%", "Slows or hastens the whole game. Looking about is as fast as ever."),
};
static const FieldTable COMFORT_TABLE = {FIELD_TABLE(COMFORT_FIELDS)};
#undef RECORD

#define RECORD HudSettings
static const Field HUD_FIELDS[] = {
    SLIDER("scale", scale, "HUD size", 100, 50, 150, 5, "%", "The size of the figures and icons at the edges."),
    SLIDER("textScale", text_scale, "Text size", 100, 75, 200, 5, "%", "The size of messages, captions and the map's labels."),
    CHOICE("crosshair", crosshair, CROSSHAIR_NAMES, "Each weapon's own, or one shape for all.", .label = "Crosshair"),
    SLIDER("crosshairSize", crosshair_size, "Crosshair size", 100, 50, 400, 25, "%", "The size of the crosshair and of the mark for a hit."),
    SWITCH("stats", shows_stats, "Level stats", false, "Shows kills, treasure, secrets and time as you play."),
    SWITCH("captions", shows_captions, "Captions", false, "Names each sound, with an arrow to where it came from."),
    SWITCH("minimap", shows_minimap, "Minimap", false, "Keeps a small map in a corner."),
    SWITCH("turnMap", turns_map, "Turn the map", true, "The overlay and the minimap turn with you, so that ahead is up."),
};
static const FieldTable HUD_TABLE = {FIELD_TABLE(HUD_FIELDS)};
#undef RECORD

#define RECORD NetworkSettings
static const Field NETWORK_FIELDS[] = {
    FIELD("name", name, "", "The name that you last hosted or joined under.", .codec = &TEXT_CODEC),
    FIELD("address", address, "", "The server that you last joined from the menu.", .codec = &TEXT_CODEC),
};
static const FieldTable NETWORK_TABLE = {FIELD_TABLE(NETWORK_FIELDS)};
#undef RECORD

#define RECORD Settings
static const Field SETTINGS_FIELDS[] = {
    CHILD("Video", video, VIDEO_TABLE, "The window and the picture.", .label = "Video"),
    CHILD("Sound", sound, VOLUMES_TABLE, "Volumes.", .label = "Sound"),
    CHILD("Input", input, INPUT_TABLE, "The mouse and the keyboard.", .label = "Mouse and keys"),
    CHILD("Gamepad", gamepad, GAMEPAD_TABLE, "Sticks and rumble.", .label = "Gamepad"),
    CHILD("Comfort", comfort, COMFORT_TABLE, "Motion, flashes and speed.", .label = "Comfort"),
    CHILD("Hud", hud, HUD_TABLE, "What is shown over the view.", .label = "HUD"),
    CHILD("Bindings", bindings, BINDINGS_TABLE, "Up to six for each. A key is named for what a US keyboard has at its place.", .label = "Bindings"),
    CHILD("Network", network, NETWORK_TABLE, "What the Host and Join pages remember. No password is kept."),
};
const FieldTable SETTINGS_TABLE = {FIELD_TABLE(SETTINGS_FIELDS)};
#undef RECORD
// clang-format on

const Settings *settings_defaults(void)
{
    static Settings defaults;
    if (defaults.video.display == 0) fields_reset(&SETTINGS_TABLE, &defaults);
    return &defaults;
}
