/* The page that picks a game, and the WADs and mods to lay over it. */
#include "app/menu_pages.h"

#include "app/finds.h"
#include "content/wad_folders.h"

static const char *const KIND_NAMES[] = {"Game", "Base WAD", "WAD", "Mod"};

typedef struct {
    Finds finds;
    int base;        /* a find, or NONE for our own game */
    IntArray extras; /* finds, in the order that they are laid on */
    UiScroll scroll;
} Picker;

static void pick(Picker *picker, int find)
{
    if (find == NONE) return;
    if (find_is_base(&picker->finds.list.items[find]))
        picker->base = find;
    else if (!int_array_has(&picker->extras, find))
        array_push(&picker->extras, find);
}

static void toggle(Picker *picker, int find)
{
    int kept = 0, count = picker->extras.count;
    array_each (const int, extra, &picker->extras)
        if (*extra != find) picker->extras.items[kept++] = *extra;
    picker->extras.count = kept;
    if (kept == count) pick(picker, find);
}

static void enter(Shell *shell, void *state)
{
    Picker *picker = state;
    const Library *library = &shell->game->shelf->library;
    picker->base = NONE;
    finds_search(&picker->finds, shell->folder);
    array_each (const char *, wad, &library->sources.wads) {
        const char *installed = file_exists(*wad) ? NULL : wad_folders_find(*wad, &picker->finds.arena);
        pick(picker, finds_add_any(&picker->finds, installed ? installed : *wad));
    }
    if (library->sources.data) pick(picker, finds_add(&picker->finds, FIND_GAME, library->sources.data));
    array_each (const char *, mod, &library->sources.mods)
        pick(picker, finds_add(&picker->finds, FIND_MOD, *mod));
}

static void leave(Shell *shell, void *state)
{
    (void)shell;
    Picker *picker = state;
    finds_free(&picker->finds);
    array_free(&picker->extras);
}

static void add_source(Sources *sources, const Find *find)
{
    if (find->kind == FIND_GAME)
        sources->data = find->path;
    else if (find->kind == FIND_MOD)
        array_push(&sources->mods, find->path);
    else
        array_push(&sources->wads, find->path);
}

static void use_picked(Shell *shell)
{
    const Picker *picker = menus_top(shell)->state;
    Sources sources = {0};
    if (picker->base != NONE) add_source(&sources, &picker->finds.list.items[picker->base]);
    array_each (const int, extra, &picker->extras) add_source(&sources, &picker->finds.list.items[*extra]);
    Shelf *shelf = shell_shelf_for(shell, &sources);
    array_free(&sources.wads);
    array_free(&sources.mods);
    if (shelf && shell_show_title(shell, shelf)) menus_open(shell, &NEW_GAME_PAGE);
    shelf_release(shelf);
}

/* `find` may be NONE. */
static void run_row(Shell *shell, Picker *picker, Ui *ui, Rect *rows, int find)
{
    const Find *found = find == NONE ? &(Find){FIND_GAME, "Ruinbolt"} : &picker->finds.list.items[find];
    bool is_base = find_is_base(found),
         is_picked = is_base ? picker->base == find : int_array_has(&picker->extras, find);
    char label[256];
    snprintf(label, sizeof label, "%s  %s",
             is_base     ? (is_picked ? "◉" : "○")
             : is_picked ? "☑"
                         : "☐",
             file_name(found->path));
    UiSpot spot =
        ui_item(ui, rect_cut_top(rows, ui->theme->row_height), label, KIND_NAMES[found->kind], false);
    menus_explain_last(shell, find == NONE ? "Our own game. With a WAD over it, Freedoom takes its place."
                                           : found->path);
    if (spot.was_activated && is_base) picker->base = find;
    if (spot.was_activated && !is_base) toggle(picker, find);
}

static void run_list(Shell *shell, Picker *picker, Ui *ui, Rect box)
{
    const float height = ui->theme->row_height;
    Rect rows = ui_begin_scroll(ui, &picker->scroll, box, height * (float)(picker->finds.list.count + 3));
    for (int is_base = 1; is_base >= 0; is_base--) {
        ui_text(ui, rect_cut_top(&rows, height), (TextStyle){FONT_TITLE, 26, INK_GOLD, 0},
                is_base ? "One of these" : "With any of these");
        if (is_base) run_row(shell, picker, ui, &rows, NONE);
        for (int i = 0; i < picker->finds.list.count; i++)
            if (find_is_base(&picker->finds.list.items[i]) == is_base) run_row(shell, picker, ui, &rows, i);
    }
    ui_end_scroll(ui, &picker->scroll);
}

static void draw_order(const Picker *picker, Ui *ui, Rect box)
{
    TextStyle style = {FONT_TITLE, 24, INK_BONE, 0.5f};
    const Find *finds = picker->finds.list.items;
    ui_push_clip(ui, box);
    ui_text(ui, rect_cut_top(&box, 46), (TextStyle){FONT_TITLE, 26, INK_GOLD, 0.5f}, "In this order");
    ui_text(ui, rect_cut_top(&box, 32), style,
            picker->base == NONE ? "Ruinbolt" : file_name(finds[picker->base].path));
    for (FindKind kind = FIND_WAD; kind <= FIND_MOD; kind++)
        array_each (const int, extra, &picker->extras)
            if (finds[*extra].kind == kind)
                ui_text(ui, rect_cut_top(&box, 32), style, file_name(finds[*extra].path));
    ui_pop_clip(ui);
}

static void run(Shell *shell, void *state, Ui *ui, Rect box)
{
    Picker *picker = state;
    Rect side = rect_cut_right(&box, 320);
    box.right -= 24;
    run_list(shell, picker, ui, box);
    page_fill(ui->page, side, ui->theme->well);
    side = rect_inset(side, 12, 6);
    bool uses = ui_button(ui, rect_inset(rect_cut_bottom(&side, 60), 0, 6), "Play these");
    char hint[600];
    snprintf(hint, sizeof hint,
             "Drop a WAD, a zip or a mod's folder on the window, or keep them in wads and mods under %s",
             shell->folder ? shell->folder : "your own folder");
    TextStyle style = {FONT_SANS, 15, INK_FADED, 0.5f};
    ui_wrapped_text(ui, rect_cut_bottom(&side, ui_wrapped_height(ui, rect_width(side), style, hint) + 8),
                    style, hint);
    draw_order(picker, ui, side);
    if (uses) menu_leave_game(shell, use_picked);
}

const MenuPage SOURCES_PAGE = {"WADs and mods", {{940, 506}}, sizeof(Picker), enter, run, .leave = leave};

void menu_take_dropped(Shell *shell, const char *path)
{
    menu_pause(shell);
    Picker *picker =
        menus_top(shell)->page == &SOURCES_PAGE ? menus_top(shell)->state : menus_open(shell, &SOURCES_PAGE);
    int find = finds_add_any(&picker->finds, path);
    if (find == NONE) shell_tell(shell, "%s is not a WAD, a zip or a folder", file_name(path));
    pick(picker, find);
    /* The button comes after our own game's row and all the others. */
    ui_set_focus(&shell->menus.ui, picker->finds.list.count + 1);
    shell->menus.has_changed = true;
}
