#include "settings/controls.h"

#include <string.h>

static int place_of(const BindingList *list, Binding binding)
{
    for (int i = 0; i < list->count; i++)
        if (binding_equals(list->items[i], binding)) return i;
    return NONE;
}

static bool read_list(const Field *field, const char *text, Origin origin, void *value, Diagnostics *diag)
{
    Arena arena = {0};
    BindingList list = {0};
    bool has_fault = false;
    for (const char *rest = text; *rest; rest += *rest == ',') {
        size_t length = strcspn(rest, ",");
        Spelling spelling = {.typed = xml_trim(&arena, rest, length)};
        rest += length;
        if (!*spelling.typed) continue;
        Binding binding = binding_named(&spelling);
        if (binding.kind == BINDING_NONE) {
            diag_error(diag, origin, "%s: no key or button is called '%s'%s", field->name, spelling.typed,
                       spelling_hint(&spelling));
            has_fault = true;
        } else if (list.count == BINDINGS_PER_CONTROL) {
            diag_error(diag, origin, "%s has more than %d bindings; the rest are ignored", field->name,
                       BINDINGS_PER_CONTROL);
            break;
        } else if (place_of(&list, binding) == NONE) {
            list.items[list.count++] = binding;
        }
    }
    arena_free(&arena);
    /* One misspelt name costs only itself, unless that would leave the control with nothing. */
    if (has_fault && list.count == 0) return false;
    *(BindingList *)value = list;
    return true;
}

static void write_list(const void *value, Bytes *text)
{
    const BindingList *list = value;
    for (int i = 0; i < list->count; i++)
        bytes_printf(text, "%s%s", i > 0 ? ", " : "", binding_name(list->items[i]).text);
}

static const FieldCodec LIST_CODEC = {"keys and buttons", read_list, write_list};

#define RECORD Bindings
#define BOUND(control, name, label_, fallback, help) \
    [control] = FIELD(name, of[control], fallback, help, .label = (label_), .codec = &LIST_CODEC)
#define SPELL(number, fallback) \
    BOUND(CONTROL_SPELL_1 + (number)-1, "spell" #number, "Spell " #number, fallback, "Casts that spell.")
#define WEAPON(number)                                                                 \
    BOUND(CONTROL_WEAPON_1 + (number)-1, "weapon" #number, "Weapon " #number, #number, \
          "Takes up that weapon.")

// clang-format off
static const Field BINDING_FIELDS[CONTROL_COUNT] = {
    BOUND(CONTROL_FORWARD, "forward", "Forward", "W, Left Stick Up", "Moves forward."),
    BOUND(CONTROL_BACK, "back", "Back", "S, Left Stick Down", "Moves back."),
    BOUND(CONTROL_LEFT, "left", "Step left", "A, Left Stick Left", "Moves left."),
    BOUND(CONTROL_RIGHT, "right", "Step right", "D, Left Stick Right", "Moves right."),
    BOUND(CONTROL_TURN_LEFT, "turnLeft", "Turn left", "Left, Right Stick Left", "Turns left. The mouse always looks."),
    BOUND(CONTROL_TURN_RIGHT, "turnRight", "Turn right", "Right, Right Stick Right", "Turns right."),
    BOUND(CONTROL_LOOK_UP, "lookUp", "Look up", "Up, Right Stick Up", "Looks up."),
    BOUND(CONTROL_LOOK_DOWN, "lookDown", "Look down", "Down, Right Stick Down", "Looks down."),
    BOUND(CONTROL_LEVEL_VIEW, "levelView", "Level the view", "End", "Looks straight ahead."),
    BOUND(CONTROL_JUMP, "jump", "Jump", "Space, Pad A", "Jumps."),
    BOUND(CONTROL_CROUCH, "crouch", "Crouch", "Left Ctrl, C, Pad B", "Crouches; at a run, slides."),
    BOUND(CONTROL_SPRINT, "sprint", "Walk or run", "Left Shift, Left Stick Click", "While held, walks; or runs, if always-run is off."),
    BOUND(CONTROL_USE, "use", "Use", "E, Pad X", "Opens a door, calls a lift, presses a switch."),
    BOUND(CONTROL_FIRE, "fire", "Attack", "Mouse Left, Right Ctrl, Right Trigger", "Attacks."),
    BOUND(CONTROL_ALT_FIRE, "altFire", "Alternate attack", "Mouse Right, Right Shift, Left Trigger", "Makes the other attack. On the full map, hold it and look to pan."),
    BOUND(CONTROL_RELOAD, "reload", "Reload", "R, Pad Y", "Reloads."),
    SPELL(1, "Q, Pad Up"), SPELL(2, "F, Pad Right"), SPELL(3, "G, Pad Down"), SPELL(4, "V, Pad Left"),
    BOUND(CONTROL_NEXT_WEAPON, "nextWeapon", "Next weapon", "Wheel Down, Right Bracket, Right Bumper", "Takes up the next weapon. Zooms the full map out."),
    BOUND(CONTROL_PREVIOUS_WEAPON, "previousWeapon", "Previous weapon", "Wheel Up, Left Bracket, Left Bumper", "Takes up the weapon before. Zooms the full map in."),
    BOUND(CONTROL_LAST_WEAPON, "lastWeapon", "Last weapon", "X, Mouse Middle, Right Stick Click", "Goes back to the weapon last held."),
    WEAPON(1), WEAPON(2), WEAPON(3), WEAPON(4), WEAPON(5), WEAPON(6), WEAPON(7), WEAPON(8), WEAPON(9),
    BOUND(CONTROL_AUTOMAP, "map", "Map", "Tab, Pad Back", "Shows the full map."),
    BOUND(CONTROL_MAP_OVERLAY, "mapOverlay", "Map overlay", "M, Touchpad", "Shows the map over the view."),
    BOUND(CONTROL_ZOOM_IN, "zoomIn", "Zoom map in", "Equals, Keypad +", "Brings the map nearer."),
    BOUND(CONTROL_ZOOM_OUT, "zoomOut", "Zoom map out", "Minus, Keypad -", "Shows more of the map."),
    BOUND(CONTROL_CHAT, "chat", "Chat", "T", "Says something to the other players of a network game."),
    BOUND(CONTROL_MENU, "menu", "Menu", "Escape, Pause, Pad Start", "Pauses, and opens the menu."),
    BOUND(CONTROL_QUICK_SAVE, "quickSave", "Quicksave", "F5", "Saves at once."),
    BOUND(CONTROL_QUICK_LOAD, "quickLoad", "Quickload", "F9", "Loads the quicksave."),
    BOUND(CONTROL_FULLSCREEN, "fullscreen", "Full screen", "F11", "Changes between a window and the full screen."),
    BOUND(CONTROL_STATISTICS, "statistics", "Statistics", "F3", "Shows frame times, bodies, rays and paths."),
    BOUND(CONTROL_QUALITY, "quality", "Next quality", "F4", "Goes to the next quality tier."),
    BOUND(CONTROL_POSSESS, "possess", "Possess", "F8", "Takes over the next actor that allows it."),
};
// clang-format on
const FieldTable BINDINGS_TABLE = {FIELD_TABLE(BINDING_FIELDS)};
#undef RECORD

bool bindings_has(const Bindings *bindings, Control control, Binding binding)
{
    return place_of(&bindings->of[control], binding) != NONE;
}

void bindings_remove(Bindings *bindings, Control control, Binding binding)
{
    BindingList *list = &bindings->of[control];
    int place = place_of(list, binding);
    if (place == NONE) return;
    for (list->count--; place < list->count; place++) list->items[place] = list->items[place + 1];
    list->items[list->count] = (Binding){0};
}

int bindings_add(Bindings *bindings, Control control, Binding binding)
{
    int loser = NONE;
    for (Control other = 0; other < CONTROL_COUNT; other++) {
        if (other != control && bindings_has(bindings, other, binding)) loser = (int)other;
        bindings_remove(bindings, other, binding);
    }
    BindingList *list = &bindings->of[control];
    if (list->count == BINDINGS_PER_CONTROL) bindings_remove(bindings, control, list->items[0]);
    list->items[list->count++] = binding;
    return loser;
}

BindingName bindings_hint(const Bindings *bindings, Control control, bool uses_pad, KeyNamer *name_key)
{
    const BindingList *list = &bindings->of[control];
    for (int i = 0; i < list->count; i++)
        if (binding_is_on_pad(list->items[i]) == uses_pad) return binding_label(list->items[i], name_key);
    return binding_label(list->items[0], name_key);
}

/* The control whose name, in braces, the text starts with; or NONE. */
static int placeholder_at(const char *text)
{
    for (int control = 0; *text == '{' && control < CONTROL_COUNT; control++) {
        const char *name = BINDING_FIELDS[control].name;
        if (name_starts_with(text + 1, name) && text[1 + strlen(name)] == '}') return control;
    }
    return NONE;
}

void bindings_spell_out(Bytes *spelt, const char *text, const BindingName keys[CONTROL_COUNT])
{
    while (*text) {
        int control = placeholder_at(text);
        if (control == NONE)
            bytes_printf(spelt, "%c", *text);
        else if (*keys[control].text)
            bytes_printf(spelt, "[%s]", keys[control].text);
        else
            bytes_printf(spelt, "[%s: no key]", BINDING_FIELDS[control].label);
        text = (control == NONE ? text : strchr(text, '}')) + 1;
    }
}
