/* menu_pages.h: the pages that can be opened from another file. */
#pragma once
#include "app/shell.h"

extern const MenuPage TITLE_PAGE, PAUSE_PAGE, NEW_GAME_PAGE, CREDITS_PAGE, PROBLEMS_PAGE;

/* A button in a column of them. It opens its page, or does its deed. */
typedef struct {
    const char *label;
    const MenuPage *page;
    void (*deed)(Shell *shell);
    bool (*is_offered)(const Shell *shell); /* NULL for always */
} MenuEntry;

/* From the box's top, closer together if they would not fit. Call it last in a page's pass. */
void menu_run_entries(Shell *shell, Ui *ui, Rect box, const MenuEntry *entries, int count);
void menu_go_to_title(Shell *shell);

/* Opens what follows a map that has been won or lost. */
void menu_open_outcome(Shell *shell);
/* Opens the story of the map that has just been entered, if it has one. */
void menu_open_prologue(Shell *shell);
