#include "settings/binding.h"

#include <ctype.h>
#include <stdio.h>

enum { FIRST_LETTER = 4, FIRST_DIGIT = 30, FIRST_SIGN = 45, LAST_SIGN = 56, ISO_SIGN = 100 };

// clang-format off
static const char *const KEYS[] = {
    [FIRST_LETTER] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Enter", "Escape", "Backspace", "Tab", "Space",
    "Minus", "Equals", "Left Bracket", "Right Bracket", "Backslash", "Hash", "Semicolon", "Apostrophe", "Grave",
    "Comma", "Period", "Slash", "Caps Lock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End", "Page Down",
    "Right", "Left", "Down", "Up", "Num Lock", "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad Enter",
    "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9",
    "Keypad 0", "Keypad .", "Less", "Menu",
    [224] = "Left Ctrl", "Left Shift", "Left Alt", "Left Super",
    "Right Ctrl", "Right Shift", "Right Alt", "Right Super",
};
static const char *const MOUSE_BUTTONS[] = {NULL, "Mouse Left", "Mouse Middle", "Mouse Right"};
static const char *const WHEEL_WAYS[] = {"Wheel Up", "Wheel Down", "Wheel Left", "Wheel Right"};
static const char *const PAD_BUTTONS[] = {
    "Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "Pad Guide", "Pad Start", "Left Stick Click", "Right Stick Click",
    "Left Bumper", "Right Bumper", "Pad Up", "Pad Down", "Pad Left", "Pad Right", "Pad Share",
    "Paddle 1", "Paddle 2", "Paddle 3", "Paddle 4", "Touchpad",
};
static const char *const PAD_AXES[] = {
    "Left Stick Left", "Left Stick Right", "Left Stick Up", "Left Stick Down",
    "Right Stick Left", "Right Stick Right", "Right Stick Up", "Right Stick Down",
    NULL, "Left Trigger", NULL, "Right Trigger",
};
// clang-format on

/* A code without a name of its own is written as the prefix and its number. */
static const struct {
    const char *prefix;
    const char *const *names;
    int name_count, code_count;
} KINDS[BINDING_KIND_COUNT] = {
    [BINDING_KEY] = {"Key", KEYS, COUNT_OF(KEYS), BINDING_CODE_LIMIT},
    [BINDING_MOUSE] = {"Mouse", MOUSE_BUTTONS, COUNT_OF(MOUSE_BUTTONS), UINT8_MAX + 1},
    [BINDING_WHEEL] = {"Wheel", WHEEL_WAYS, COUNT_OF(WHEEL_WAYS), COUNT_OF(WHEEL_WAYS)},
    [BINDING_PAD_BUTTON] = {"Pad", PAD_BUTTONS, COUNT_OF(PAD_BUTTONS), UINT8_MAX + 1},
    [BINDING_PAD_AXIS] = {"Axis", PAD_AXES, COUNT_OF(PAD_AXES), COUNT_OF(PAD_AXES)},
};

static const char *own_name(Binding binding)
{
    return binding.code < KINDS[binding.kind].name_count ? KINDS[binding.kind].names[binding.code] : NULL;
}

BindingName binding_name(Binding binding)
{
    BindingName name = {0};
    if (own_name(binding))
        snprintf(name.text, sizeof name.text, "%s", own_name(binding));
    else if (binding.kind != BINDING_NONE)
        snprintf(name.text, sizeof name.text, "%s %d", KINDS[binding.kind].prefix, binding.code);
    return name;
}

static bool equals_but_for_spaces(const char *a, const char *b)
{
    for (;; a++, b++) {
        while (isspace((unsigned char)*a)) a++;
        while (isspace((unsigned char)*b)) b++;
        if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b)) return !*a && !*b;
    }
}

Binding binding_named(Spelling *spelling)
{
    for (Binding binding = {BINDING_KEY}; binding.kind < BINDING_KIND_COUNT; binding.kind++)
        for (binding.code = 0; binding.code < KINDS[binding.kind].name_count; binding.code++)
            if (own_name(binding) && equals_but_for_spaces(spelling->typed, own_name(binding)))
                return binding;

    for (Binding binding = {BINDING_KEY}; binding.kind < BINDING_KIND_COUNT; binding.kind++)
        for (binding.code = 0; binding.code < KINDS[binding.kind].code_count; binding.code++) {
            if (equals_but_for_spaces(spelling->typed, binding_name(binding).text)) return binding;
            if (own_name(binding)) spelling_consider(spelling, own_name(binding));
        }
    return (Binding){0};
}

/* The top row is left out: every layout has its digits, though some only with Shift. */
static bool depends_on_layout(Binding binding)
{
    int code = binding.code;
    return binding.kind == BINDING_KEY &&
           (code < FIRST_DIGIT || (code >= FIRST_SIGN && code <= LAST_SIGN) || code == ISO_SIGN);
}

BindingName binding_label(Binding binding, KeyNamer *name_key)
{
    BindingName label = binding_name(binding);
    const char *printed = name_key && depends_on_layout(binding) ? name_key(binding.code) : "";
    if (*printed) snprintf(label.text, sizeof label.text, "%s", printed);
    return label;
}
