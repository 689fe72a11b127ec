/* loop.h: runs a shell in its window: events, fixed ticks, sound, and a frame between the last two ticks. */
#pragma once
#include "app/reload.h"
#include "match/pacer.h"

/* What the loop remembers from frame to frame. */
typedef struct {
    Shell *shell;
    Pacer pacer;
    Reloader reloader;
    bool is_in_menu, is_hushed; /* as the keys and the sound were last told */
    bool has_focus;
    bool is_stale; /* the window needs drawing, whether or not anything has changed */
    const MenuPage *named_page;
    Int2 music_for; /* the game and the map that it was started for */
    int music;
    int idle_ticks; /* since the map was won or lost */
    double last_turn, last_drawn, next_backdrop_frame;
} Loop;

/* Until the player quits, or a run of a set length ends. False, after an error, when drawing has failed. */
bool loop_run(Shell *shell);

/* The same in steps. A turn may sleep for a moment while a menu has nothing to do. */
bool loop_start(Loop *loop, Shell *shell);
bool loop_turn(Loop *loop);
void loop_free(Loop *loop);
