/* menus.h: the stack of pages over the game, and the frame that they share. The game waits while one is open.
 *
 * To add a page, define a MenuPage in a file of its own, declare it in menu_pages.h, and give it a row in
 * menu_main.c or open it from another page. */
#pragma once
#include "app/ui_feed.h"
#include "ui/widgets.h"

typedef struct Shell Shell;

/* Only `name` and `run` are needed. */
typedef struct {
    const char *name; /* heads its frame, and the window */
    vec2s size;       /* of what is in its frame; with none, it has the bare screen and no Back button */
    size_t state_size;
    void (*enter)(Shell *shell, void *state); /* the state starts as zeros */
    void (*run)(Shell *shell, void *state, Ui *ui, Rect box);
    /* Sees each event first, and returns whether it has taken it. */
    bool (*intercept)(Shell *shell, void *state, const SDL_Event *event);
    void (*leave)(Shell *shell, void *state);
    void (*run_modal)(Shell *shell, void *state, Ui *ui); /* last in each pass, for a panel of its own */
} MenuPage;

typedef struct {
    const MenuPage *page;
    void *state;
    int focus; /* while another page covers it */
    double opened;
} OpenPage;

typedef void MenuAnswer(Shell *shell, void *state, int answer);

typedef struct {
    Ui ui;
    UiFeed feed;
    ARRAY(OpenPage) open, closed; /* the latter are left when the pass is over */
    char help[320];
    char question[320];
    const char *const *answers; /* NULL when nothing is being asked */
    MenuAnswer *answer;
    void (*deed)(Shell *shell); /* that the question is about, if any */
    bool has_changed;           /* since it was last drawn */
    double wakes;               /* when the page, in its last pass, asked to be drawn again */
} Menus;

Menus menus_create(void);
void menus_free(Shell *shell);

/* Returns the page's state. */
void *menus_open(Shell *shell, const MenuPage *page);
void menus_close(Shell *shell);
void menus_close_all(Shell *shell);
/* NULL when none is open. */
const OpenPage *menus_top(const Shell *shell);
bool menus_has(const Shell *shell, const MenuPage *page);

/* For a page to call in its pass: a sentence about what has the focus, for the foot of the frame. */
void menus_explain(Shell *shell, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same, only if the last widget has the focus. Takes NULL. */
void menus_explain_last(Shell *shell, const char *text);
/* As ui_question. The answer comes with the top page's state. */
void menus_ask(Shell *shell, const char *question, const char *const *answers, MenuAnswer *answer);

/* Whether the top page, if any, has taken the event for itself. */
bool menus_intercept(Shell *shell, const SDL_Event *event);
/* Pages act on an event at once, without drawing. */
void menus_handle(Shell *shell, const SDL_Event *event);
/* Acts on what waits in the feed, such as the repeat of a gamepad's held button. */
void menus_advance(Shell *shell);
/* When they next need drawing, by clock_seconds; infinity if never. */
double menus_next_change(const Shell *shell);
/* Draws the top page, if any, and the bulletin. */
void menus_draw(Shell *shell, Page page);
