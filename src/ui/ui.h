/* ui.h: the core of the immediate-mode widgets: passes, the focus, clipping and text.
 *
 * A pass takes one input record, and calls every widget between ui_begin and ui_end. A widget is known by its
 * place in that order, and is put where the caller says, in the page's units. */
#pragma once
#include "ui/page.h"
#include "ui/ui_input.h"

typedef struct {
    Font font;
    float text_height, row_height, padding;
    Color ink, quiet_ink, bright_ink; /* bright is for the focus and for what is chosen */
    Color panel, well, edge, glow;    /* a well is what a value sits in; the glow lies behind the focus */
    bool is_ornate; /* the focus follows the pointer and is always somewhere, and buttons are bare words */
} UiTheme;

extern const UiTheme UI_GRAND, UI_COMPACT;

/* What a pass would sound like. */
typedef enum { UI_CUE_NONE, UI_CUE_MOVE, UI_CUE_ACCEPT, UI_CUE_BACK } UiCue;

/* How far a scrolling area has been scrolled. All zeros is its top. */
typedef struct {
    float offset;
    Rect box;
    float content_height;
    int first_spot;
    bool is_dragged;
} UiScroll;

typedef struct {
    const UiTheme *theme; /* may be changed between two widgets */
    int corner;           /* a picture for the top left of an ornate panel, or NONE */
    Page page;
    Rect screen;
    UiInput input; /* a widget that acts on a key or on the wheel clears it, so the caller may use the rest */
    vec2s pointer; /* in the page's units */
    int focus;     /* a widget's place in the pass, or NONE */
    UiCue cue;
    char copied[UI_TEXT_SIZE]; /* for the clipboard; empty unless this pass copied something */

    ARRAY(Rect) spots; /* of the widgets so far */
    ARRAY(Rect) clips;
    int pressed; /* the widget that the held button went down on, or NONE */
    int focus_under_modal;
    bool reveals_focus, is_focus_new, starts_typing;
    bool had_modal, has_modal, is_in_modal;
    struct UiEditing *editing; /* of the text field that is being typed in; may be NULL */
} Ui;

Ui ui_create(const UiTheme *theme);
void ui_free(Ui *ui);

/* Give the page any `pixels_per_unit`; see page_scaled. */
void ui_begin(Ui *ui, Page page, const UiInput *input);
/* Moves the focus by a key that nothing has taken. */
void ui_end(Ui *ui);

/* For when other widgets take the place of these. It ends any typing. */
void ui_set_focus(Ui *ui, int focus);
/* The place that the next widget will have. */
int ui_next_place(const Ui *ui);

static inline bool ui_last_has_focus(const Ui *ui)
{
    return ui->focus == ui_next_place(ui) - 1;
}

/* True once, if the key was pressed and no modal panel is in the way. */
bool ui_take_key(Ui *ui, UiKey key);
/* Whether a modal panel or a text field has the keys, so that shortcuts must wait. */
bool ui_is_busy(const Ui *ui);
/* False where the box is clipped away, or lies under a modal panel. */
bool ui_pointer_is_in(const Ui *ui, Rect box);

/* What every widget starts from. */
typedef struct {
    int place;
    bool is_seen, is_hovered, has_focus;
    bool is_dragged;    /* the button went down on it, and is still held or has just been let go */
    bool was_clicked;   /* by the pointer */
    bool was_activated; /* by a click, or by the accept key */
} UiSpot;

UiSpot ui_spot(Ui *ui, Rect box);

/* Clips nest. */
void ui_push_clip(Ui *ui, Rect box);
void ui_pop_clip(Ui *ui);

/* Only the widgets between these two take input, and the rest of the screen is dimmed. Call them last in a
 * pass.
 */
void ui_begin_modal(Ui *ui, Rect panel);
void ui_end_modal(Ui *ui);
/* Call when a panel has been answered, so that the very next input goes to what was under it. */
void ui_close_modal(Ui *ui);

/* A plate with an edge. */
void ui_panel(Ui *ui, Rect box);
void ui_outline(Ui *ui, Rect box, Color color);

/* The theme's, for text of this colour and alignment. */
TextStyle ui_style(const Ui *ui, Color color, float align);
/* One line, in the middle of the box's height. What does not fit gives way to an ellipsis. */
void ui_text(Ui *ui, Rect box, TextStyle style, const char *text);
/* From the box's top, broken between words and at line breaks. Returns its height, whatever the box's. */
float ui_wrapped_text(Ui *ui, Rect box, TextStyle style, const char *text);
float ui_wrapped_height(Ui *ui, float width, TextStyle style, const char *text);
