/* widgets.h: what menus and the editor are made of. A widget with a label has it on its left, and its value
 * on its right; with a NULL label, the value has the whole box. Those that edit a value return whether it
 * changed.
 */
#pragma once
#include "ui/ui.h"

bool ui_button(Ui *ui, Rect box, const char *label);
/* A line of a list: a label, and a quieter remark on the right, which may be NULL. */
UiSpot ui_item(Ui *ui, Rect box, const char *label, const char *remark, bool is_chosen);
/* Draws a row's focus and its label, and returns the room that is left for a value. */
Rect ui_row(Ui *ui, Rect box, UiSpot spot, const char *label);

/* -1 or 1 for the left or right key, when the widget has the focus; otherwise 0. */
int ui_take_step(Ui *ui, UiSpot spot);

bool ui_toggle(Ui *ui, Rect box, const char *label, bool *is_on);
/* `choices` ends with NULL. */
bool ui_choice(Ui *ui, Rect box, const char *label, int *chosen, const char *const *choices);

/* The same, with all of them side by side. The page keys turn it too, wherever the focus is. */
bool ui_tabs(Ui *ui, Rect box, int *chosen, const char *const *choices);

typedef struct {
    float low, high, step;
    const char *unit, *when_zero; /* after the figure, and in place of a 0; either may be NULL */
} UiRange;

bool ui_slider(Ui *ui, Rect box, const char *label, float *value, UiRange range);

typedef enum { UI_EDIT_NONE, UI_EDIT_CHANGED, UI_EDIT_DONE, UI_EDIT_CANCELLED } UiEdit;

/* One line of UTF-8, in a buffer of `size` bytes. While it is typed in, every pass overwrites the buffer with
 * the text so far, so the caller may fill it afresh each time and act only when it is done. Enter, Tab and a
 * click elsewhere are done; Escape puts the old text back. A gamepad gets a keyboard on the screen. */
UiEdit ui_text_field(Ui *ui, Rect box, const char *label, char *text, int size);
/* Makes the next text field start being typed in, with all of it selected. */
void ui_start_typing(Ui *ui);

/* Returns the box to lay the content out in, which is clipped until ui_end_scroll. The wheel, the bar and the
 * page keys scroll it, and so does the focus when a key moves it out of sight. */
Rect ui_begin_scroll(Ui *ui, UiScroll *scroll, Rect box, float content_height);
void ui_end_scroll(Ui *ui, UiScroll *scroll);

/* A scrolling list. Returns the item that was clicked or accepted, or NONE. `chosen` may be NONE. */
int ui_list(Ui *ui, UiScroll *scroll, Rect box, const char *const *labels, int count, int chosen);

/* A modal panel: call it last in each pass until it returns an answer instead of NONE. `answers` ends with
 * NULL. The first has the focus, and the back key gives the last. */
int ui_question(Ui *ui, const char *text, const char *const *answers);
