/* controls.h: all that a player can ask for, and what each is bound to. */
#pragma once
#include "base/fields.h"
#include "settings/binding.h"

typedef enum {
    CONTROL_FORWARD,
    CONTROL_BACK,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_TURN_LEFT,
    CONTROL_TURN_RIGHT,
    CONTROL_LOOK_UP,
    CONTROL_LOOK_DOWN,
    CONTROL_LEVEL_VIEW,
    CONTROL_JUMP,
    CONTROL_CROUCH,
    CONTROL_SPRINT,
    CONTROL_USE,
    CONTROL_FIRE,
    CONTROL_ALT_FIRE,
    CONTROL_RELOAD,
    CONTROL_SPELL_1,
    CONTROL_NEXT_WEAPON = CONTROL_SPELL_1 + 4,
    CONTROL_PREVIOUS_WEAPON,
    CONTROL_LAST_WEAPON,
    CONTROL_WEAPON_1,
    CONTROL_AUTOMAP = CONTROL_WEAPON_1 + 9,
    CONTROL_MAP_OVERLAY,
    CONTROL_ZOOM_IN,
    CONTROL_ZOOM_OUT,
    CONTROL_CHAT,
    CONTROL_MENU,
    CONTROL_QUICK_SAVE,
    CONTROL_QUICK_LOAD,
    CONTROL_FULLSCREEN,
    CONTROL_STATISTICS,
    CONTROL_QUALITY,
    CONTROL_POSSESS,
    CONTROL_COUNT
} Control;

enum { BINDINGS_PER_CONTROL = 6 };

/* Those past the count are nothing. */
typedef struct {
    Binding items[BINDINGS_PER_CONTROL];
    int count;
} BindingList;

typedef struct {
    BindingList of[CONTROL_COUNT];
} Bindings;

/* A row for each Control, in order. */
extern const FieldTable BINDINGS_TABLE;

bool bindings_has(const Bindings *bindings, Control control, Binding binding);
/* Takes the binding from any other control, and returns that one, or NONE. A full list loses its oldest. */
int bindings_add(Bindings *bindings, Control control, Binding binding);
void bindings_remove(Bindings *bindings, Control control, Binding binding);

/* For a hint: the label of the control's first binding on the kind of device in use, or else on the other;
 * "" when it has none. */
BindingName bindings_hint(const Bindings *bindings, Control control, bool uses_pad, KeyNamer *name_key);

/* Appends the text, with each control's name in braces replaced by its entry of `keys`: {use} by [E].
 * Other braces stay as they are. */
void bindings_spell_out(Bytes *spelt, const char *text, const BindingName keys[CONTROL_COUNT]);
