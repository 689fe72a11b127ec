/* editor_driver.h: the editor, drawn off screen and worked by input records. One is open at a time. */
#pragma once
#include "app/window.h"
#include "editor/state.h"

typedef struct {
    Window window;
    Editor *editor;
    UiInput rest; /* the pointer, the buttons and the modifiers, as they stay between two records */
} EditorDriver;

/* It fills in the plan's home and clipboard. False when the editor does not open. It must be closed either
 * way. */
bool driver_open(EditorDriver *driver, EditorPlan plan, Int2 size);
void driver_close(EditorDriver *driver);

/* Draws a frame, and waits for its last pixel. A fault in drawing ends the program. */
void driver_draw(EditorDriver *driver);
/* The same, and gives the frame. */
Image driver_picture(EditorDriver *driver);

/* None of these draws. A key is named as in the menus: "Ctrl+S". */
void driver_key(EditorDriver *driver, const char *key);
void driver_type(EditorDriver *driver, const char *text);
void driver_move(EditorDriver *driver, vec2s point);
void driver_button(EditorDriver *driver, bool is_down);
void driver_other_button(EditorDriver *driver, bool is_down);
void driver_wheel(EditorDriver *driver, float notches);
void driver_drag(EditorDriver *driver, vec2s from, vec2s to);
void driver_click(EditorDriver *driver, vec2s point);
