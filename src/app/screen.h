/* screen.h: a window and all that draws a match in it. */
#pragma once
#include "app/governor.h"
#include "app/panes.h"
#include "app/station.h"
#include "app/window.h"
#include "match/match.h"
#include "ui/frame_stats.h"

typedef struct {
    const Match *match;
    const char *home;
    int tier; /* a Tier; NONE picks one that suits the machine */
    RenderSettings settings;
    Settings *chosen;  /* the player's, which then outrank the two above; may be NULL */
    Station *stations; /* each has a view. With none, there is one, of the first player */
    int station_count;

    float governed_scale;
    Window window;
    bool is_window_borrowed, is_for_a_player, governs_scale;
    Governor governor;
    Renderer *renderer;
    Typesetter *typesetter;
    Panes panes;
    Effects effects;
    Pace pace;
    int drawn_map, followed_map; /* the match's count of maps, as the renderer and the effects last had it */
    int warmed_map;
    bool is_warm;
    Arena arena;
} Screen;

/* The first four members must be set. False, after an error, on failure; it must be closed either way. */
bool screen_open(Screen *screen, WindowUse use, Int2 size, bool waits_for_vsync);
/* The same in a window that is another's, and is left as it is. The player's settings must be set too. */
bool screen_borrow_window(Screen *screen, const Window *window);
void screen_close(Screen *screen);

/* For another match, of any library. The last one's library must still be open. */
void screen_set_match(Screen *screen, const Match *match);
/* Call after that when the match is the last one reloaded: loading what is out of sight would take longer
 * than all the rest. */
void screen_count_as_warm(Screen *screen);

/* Call after each tick. The screen need not be open yet. */
void screen_follow(Screen *screen);

/* What is drawn over everything else. */
typedef struct {
    void (*draw)(void *context, Page page);
    void *context;
    bool hides_hud;
    bool is_over_backdrop; /* which is then drawn cheaply, and made ready for no play */
} Overlay;

/* Draws a scene for each view into the window, and shows it. The overlay may be NULL. False, after an error,
 * when drawing has failed. */
bool screen_show(Screen *screen, const Scene *scenes, const Overlay *overlay);
/* No image, after an error, when drawing has failed. */
Image screen_capture(Screen *screen, const Scene *scenes, Int2 size);
/* The same, with an overlay. */
Image screen_capture_under(Screen *screen, const Scene *scenes, Int2 size, const Overlay *overlay);
