/* keypad.h: a keyboard on the screen, for typing with a gamepad. */
#pragma once
#include "ui/ui.h"

typedef struct {
    Int2 key;
    bool is_lower_case;
} Keypad;

/* It starts on Done, for those who are content with the text as it is. */
Keypad keypad_create(void);

/* Moves about the keypad, and turns the press of one of its keys into what a keyboard would have sent. */
void keypad_translate(Keypad *keypad, UiInput *input);
/* Wherever it leaves the field in sight. */
void keypad_draw(const Keypad *keypad, Ui *ui, Rect field);
