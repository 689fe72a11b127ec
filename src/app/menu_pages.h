/* menu_pages.h: the pages that can be opened from another file. */
#pragma once
#include "app/shell.h"

extern const MenuPage TITLE_PAGE, PAUSE_PAGE, NEW_GAME_PAGE, LOAD_PAGE, SAVE_PAGE, REPLAYS_PAGE, SOURCES_PAGE,
    OPTIONS_PAGE, CREDITS_PAGE, PROBLEMS_PAGE, HOST_PAGE, JOIN_PAGE, CHAT_PAGE, LOBBY_PAGE;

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
/* The button that a form is for, across its foot. */
bool menu_main_button(Ui *ui, Rect *box, const char *label);
/* A button that removes the row beside it. The delete key, on that row, presses it too. */
bool menu_cross(Shell *shell, Ui *ui, Rect box, UiSpot row, const char *help);

/* Those that a newcomer needs in the running game. Returns how many. */
int menu_list_controls(const Shell *shell, Control shown[CONTROL_COUNT]);
/* The same, as they are bound on the device in use. */
void menu_draw_controls(const Shell *shell, Ui *ui, Rect box);

/* Unless a menu is open already. */
void menu_pause(Shell *shell);
void menu_go_to_title(Shell *shell);
/* Does a deed that ends the running game; if there is progress to lose, only after asking. */
void menu_leave_game(Shell *shell, void (*deed)(Shell *shell));
/* Opens the page of WADs and mods, with this one picked. */
void menu_take_dropped(Shell *shell, const char *path);

/* Serves the game as the Host page has it, and joins. */
void menu_host(Shell *shell, Setup setup);

void menu_open_chat(Shell *shell);

/* How many will share the screen with the first player in a new game: those in the lobby, or else those who
 * do now. */
int menu_count_partners(const Shell *shell);
/* If a seat of a split game has no device, opens the page that waits for one. */
void menu_await_players(Shell *shell);
/* Each opens a page that changes what it is given, which must outlast it. */
void menu_open_teams(Shell *shell, const ModeDef *mode, Setup *setup);
void menu_open_rules(Shell *shell, Rules *rules, int skill);

/* Opens what follows a map that has been won or lost. */
void menu_open_outcome(Shell *shell);
/* Opens the story of the map that has just been entered, if it has one. */
void menu_open_prologue(Shell *shell);
