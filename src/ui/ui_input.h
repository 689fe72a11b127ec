/* ui_input.h: one thing that the user did, as the widgets see it, whatever device it came from. */
#pragma once
#include "base/vec.h"

#include <stdbool.h>

typedef enum {
    UI_KEY_NONE,
    UI_KEY_UP,
    UI_KEY_DOWN,
    UI_KEY_LEFT,
    UI_KEY_RIGHT,
    UI_KEY_ACCEPT,
    UI_KEY_BACK,
    UI_KEY_TAB,
    UI_KEY_PAGE_UP,
    UI_KEY_PAGE_DOWN,
    UI_KEY_HOME,
    UI_KEY_END,
    UI_KEY_BACKSPACE,
    UI_KEY_DELETE,
    UI_KEY_SELECT_ALL,
    UI_KEY_COPY,
    UI_KEY_CUT,
    UI_KEY_UNDO,
    UI_KEY_REDO,
} UiKey;

typedef enum { UI_KEYBOARD, UI_MOUSE, UI_GAMEPAD } UiDevice;

enum { UI_TEXT_SIZE = 1024 };

/* All zeros is nothing done. A button's press and its release come in records of their own. */
typedef struct {
    UiDevice device; /* the one last used */
    vec2s pointer;   /* in pixels, from the top left */
    bool has_moved, is_held, was_pressed, was_released;
    bool is_other_held, was_other_pressed; /* the right or the middle button */
    int clicks;                            /* in quick succession, for a press or a release */
    float wheel;                           /* notches, upwards */
    UiKey key;
    char key_name[16]; /* of any key that was pressed, as on its cap: "S", "F5", "PageUp" */
    bool has_shift, has_control, has_alt;
    char text[UI_TEXT_SIZE]; /* typed or pasted, in UTF-8 */
    bool has_sequel;         /* another record follows in this frame, so this pass draws nothing */
} UiInput;
