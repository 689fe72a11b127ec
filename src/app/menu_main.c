/* The title and the pause screen: the two columns of entries that every other page is reached from. */
#include "app/menu_pages.h"

#include "ui/ornament.h"

static const float COLUMN_WIDTH = 560.0f, ENTRY_HEIGHT = 52.0f;

void menu_run_entries(Shell *shell, Ui *ui, Rect box, const MenuEntry *entries, int count)
{
    int offered = 0;
    for (int i = 0; i < count; i++) offered += !entries[i].is_offered || entries[i].is_offered(shell);
    float height = glm_min(ENTRY_HEIGHT, rect_height(box) / (float)offered);
    UiTheme large = UI_GRAND;
    large.text_height = height * 0.69f;
    ui->theme = &large;
    const MenuEntry *chosen = NULL;
    for (const MenuEntry *entry = entries; entry < entries + count; entry++)
        if ((!entry->is_offered || entry->is_offered(shell)) &&
            ui_button(ui, rect_cut_top(&box, height), entry->label))
            chosen = entry;
    ui->theme = &UI_GRAND;
    if (chosen && chosen->page) menus_open(shell, chosen->page);
    if (chosen && chosen->deed) chosen->deed(shell);
}

bool menu_main_button(Ui *ui, Rect *box, const char *label)
{
    return ui_button(ui, rect_inset(rect_cut_bottom(box, ui->theme->row_height + 12), 200, 4), label);
}

bool menu_cross(Shell *shell, Ui *ui, Rect box, UiSpot row, const char *help)
{
    UiSpot spot = ui_spot(ui, box);
    menus_explain_last(shell, help);
    if (spot.has_focus) page_fill(ui->page, box, ui->theme->glow);
    Color ink =
        spot.has_focus ? ui->theme->bright_ink : ink_faded(ui->theme->quiet_ink, row.has_focus ? 1.0f : 0.4f);
    ui_text(ui, box, (TextStyle){FONT_SANS, 20, ink, 0.5f}, "✕");
    return spot.was_activated || (row.has_focus && ui_take_key(ui, UI_KEY_DELETE));
}

void menu_pause(Shell *shell)
{
    if (!menus_top(shell)) menus_open(shell, &PAUSE_PAGE);
}

void menu_go_to_title(Shell *shell)
{
    shell_show_title(shell, shell->game->shelf);
}

static void quit(Shell *shell)
{
    shell->has_quit = true;
}

static void leave_for_editor(Shell *shell)
{
    shell->has_quit = shell->leaves_for_editor = true;
}

static bool has_problems(const Shell *shell)
{
    return shell->bulletin.problems.count > 0;
}

/* A run of a set length has only the one game. */
static bool is_free_to_leave(const Shell *shell)
{
    return !options_end_the_run(shell->options);
}

static void answer_leaving(Shell *shell, void *state, int answer)
{
    (void)state;
    enum { SAVE_FIRST, LEAVE };
    if (answer == LEAVE || (answer == SAVE_FIRST && keeping_save(shell, SLOT_AUTO, NULL)))
        shell->menus.deed(shell);
}

void menu_leave_game(Shell *shell, void (*deed)(Shell *shell))
{
    static const char *const answers[] = {"Save and leave", "Just leave", "Stay", NULL};
    shell->menus.deed = deed;
    if (keeping_has_unsaved_play(shell))
        menus_ask(shell, "Leave this game? It has gone on since it was last saved.", answers, answer_leaving);
    else
        deed(shell);
}

static void leave_for_title(Shell *shell)
{
    menu_leave_game(shell, menu_go_to_title);
}

static void leave_for_good(Shell *shell)
{
    menu_leave_game(shell, quit);
}

static const Slot *newest_slot(const Shell *shell)
{
    const Slots *slots = &shell->keeping.slots;
    return slots->count > 0 && !slots->items[0].fault ? slots->items : NULL;
}

static bool can_continue(const Shell *shell)
{
    return newest_slot(shell) != NULL;
}

static void continue_game(Shell *shell)
{
    keeping_load(shell, newest_slot(shell)->save.file);
}

static bool can_load(const Shell *shell)
{
    return is_free_to_leave(shell) && !shell->game->is_shared && shell->keeping.slots.count > 0;
}

static const MenuEntry TITLE_ENTRIES[] = {
    {"Continue", .deed = continue_game, .is_offered = can_continue},
    {"New game", &NEW_GAME_PAGE},
    {"Load", &LOAD_PAGE, .is_offered = can_load},
    {"WADs and mods", &SOURCES_PAGE},
    {"Split screen", &LOBBY_PAGE},
    {"Host a game", &HOST_PAGE},
    {"Join a game", &JOIN_PAGE},
    {"Map editor", .deed = leave_for_editor},
    {"Recordings", &REPLAYS_PAGE},
    {"Options", &OPTIONS_PAGE},
    {"Problems", &PROBLEMS_PAGE, .is_offered = has_problems},
    {"Credits", &CREDITS_PAGE},
    {"Quit", .deed = quit},
};

static const MenuEntry PAUSE_ENTRIES[] = {
    {"Resume", .deed = menus_close},
    {"Save", &SAVE_PAGE, .is_offered = keeping_can_save},
    {"Load", &LOAD_PAGE, .is_offered = can_load},
    {"Options", &OPTIONS_PAGE},
    {"New game", &NEW_GAME_PAGE, .is_offered = is_free_to_leave},
    {"Problems", &PROBLEMS_PAGE, .is_offered = has_problems},
    {"Title screen", .deed = leave_for_title, .is_offered = is_free_to_leave},
    {"Quit", .deed = leave_for_good},
};

static void enter(Shell *shell, void *state)
{
    (void)state;
    keeping_refresh(shell);
}

/* Shades the left of the scene, heads it with the game's picture, and returns the room under that. */
static Rect draw_column(const Shell *shell, Ui *ui, float picture_height)
{
    const Color shade = {6, 4, 10, 200};
    float middle = glm_max(ui->page.width * 0.22f, COLUMN_WIDTH / 2 + 20);
    page_fill(ui->page, (Rect){0, 0, middle, ui->screen.bottom}, shade);
    ornament_shade(ui->page, (Rect){middle, 0, middle + COLUMN_WIDTH * 0.8f, ui->screen.bottom}, shade);
    Rect column = rect_around(v2(middle, ui->screen.bottom / 2), v2(COLUMN_WIDTH, PAGE_HEIGHT - 50)),
         picture = rect_cut_top(&column, picture_height);
    page_icon(ui->page, shell_defs(shell)->config.title_image.index, picture, INK_WHITE);
    return column;
}

static void run_title(Shell *shell, void *state, Ui *ui, Rect box)
{
    (void)state;
    Rect column = draw_column(shell, ui, 280);
    ornament_rule(ui->page, shell_defs(shell), rect_centre(rect_cut_top(&column, 36)), 460);
    box = rect_inset(box, 20, 8);
    Arena arena = {0};
    ui_text(ui, rect_cut_bottom(&box, 30), (TextStyle){FONT_TITLE, 24, INK_BONE, 1},
            sources_title(&shell->game->shelf->library.sources, &arena));
    arena_free(&arena);
    menu_run_entries(shell, ui, rect_inset(column, 70, 0), TITLE_ENTRIES, COUNT_OF(TITLE_ENTRIES));
}

static void run_pause(Shell *shell, void *state, Ui *ui, Rect box)
{
    (void)state;
    page_fill(ui->page, box, (Color){6, 4, 10, 120});
    Rect column = draw_column(shell, ui, 190);
    if (shell->game->kind == GAME_PLAYED) menu_draw_controls(shell, ui, box);
    ornament_heading(ui, shell_defs(shell), rect_inset(rect_cut_top(&column, 90), 50, 6),
                     map_title(shell->game->match.map.def), 32);
    if (shell->session.hosting)
        page_text(ui->page, rect_centre(rect_cut_bottom(&column, 40)), ui_style(ui, INK_FADED, 0.5f),
                  "Hosting on port %d", shell->session.hosted_port);
    if (ui_take_key(ui, UI_KEY_BACK))
        menus_close(shell);
    else
        menu_run_entries(shell, ui, rect_inset(column, 70, 0), PAUSE_ENTRIES, COUNT_OF(PAUSE_ENTRIES));
}

/* The button that paused also resumes. */
static bool intercept_resuming(Shell *shell, void *state, const SDL_Event *event)
{
    (void)state;
    bool resumes = bindings_has(&shell->settings.now.bindings, CONTROL_MENU, input_press_of(event));
    if (resumes) menus_close(shell);
    return resumes;
}

const MenuPage TITLE_PAGE = {"Title", .enter = enter, .run = run_title};
const MenuPage PAUSE_PAGE = {"Paused", .enter = enter, .run = run_pause, .intercept = intercept_resuming};
