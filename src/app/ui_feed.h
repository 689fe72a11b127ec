/* ui_feed.h: turns SDL's events into the widgets' input records, and loses none however slow the frames. */
#pragma once
#include "ui/ui.h"

#include <SDL.h>

/* All zeros is a fresh start. */
typedef struct {
    ARRAY(UiInput) waiting;
    int taken;
    UiInput rest;   /* what stays as it is between two events */
    UiKey held;     /* on a gamepad, which does not repeat by itself */
    double repeats; /* when it next does */
    Int2 stick;     /* which way the left stick leans on each axis */
    bool is_typing;
} UiFeed;

void ui_feed_handle(UiFeed *feed, const SDL_Event *event);
/* For an event that the widgets may not get: the next pass is told what kind of device it has pressed. */
void ui_feed_note_device(UiFeed *feed, const SDL_Event *event);
/* As if that key had been pressed. */
void ui_feed_press(UiFeed *feed, UiKey key);
/* Gives the record for the next pass. Run passes until one has no sequel: that one draws, and has no input of
 * its own, so it shows what the others have done. */
UiInput ui_feed_take(UiFeed *feed);
/* Call after each pass, for the clipboard and the system's text input. */
void ui_feed_answer(UiFeed *feed, const Ui *ui);

/* How long a loop may sleep if no event comes. */
double ui_feed_idle_seconds(const UiFeed *feed);
/* Forgets what waits and what is held. */
void ui_feed_clear(UiFeed *feed);
void ui_feed_free(UiFeed *feed);
