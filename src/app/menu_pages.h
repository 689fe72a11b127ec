/* menu_pages.h: the pages that can be opened from another file. */
#pragma once
#include "app/shell.h"

extern const MenuPage TITLE_PAGE, PAUSE_PAGE, NEW_GAME_PAGE, LOAD_PAGE, SAVE_PAGE, REPLAYS_PAGE, SOURCES_PAGE,
    OPTIONS_PAGE, CREDITS_PAGE, PROBLEMS_PAGE, HOST_PAGE, JOIN_PAGE, CHAT_PAGE;

/* Ends with NULL. */
extern const char *const MENU_SKILL_NAMES[];

/* A button in a column of them. It opens its page, or does its deed. */
typedef struct {
    const char *label;
    const MenuPage *page;
    void (*deed)(Shell *shell);
    bool (*is_offered)(const Shell *shell); /* NULL for always */
} MenuEntry;

/* From the box's top, closer together if they would not fit. Call it last in a page's pass. */
void menu_run_entries(Shell *shell, Ui *ui, Rect box, const MenuEntry *entries, int count);
/* A button that removes the row beside it. The delete key, on that row, presses it too. */
bool menu_cross(Shell *shell, Ui *ui, Rect box, UiSpot row, const char *help);

void menu_go_to_title(Shell *shell);
/* Does a deed that ends the running game; if there is progress to lose, only after asking. */
void menu_leave_game(Shell *shell, void (*deed)(Shell *shell));
/* Opens the page of WADs and mods, with this one picked. */
void menu_take_dropped(Shell *shell, const char *path);

/* Serves the game as the Host page has it, and joins. */
void menu_host(Shell *shell, Setup setup);

void menu_open_chat(Shell *shell);

/* Opens what follows a map that has been won or lost. */
void menu_open_outcome(Shell *shell);
/* Opens the story of the map that has just been entered, if it has one. */
void menu_open_prologue(Shell *shell);
