/* The pages that load, save and watch: a list of slots, beside the picture and the facts of one. */
#include "app/menu_pages.h"

#include "ui/tally.h"

#include <string.h>
#include <time.h>

enum { NAME_SIZE = 64 };

static const float DETAILS_WIDTH = 350.0f;

typedef enum { USE_LOAD, USE_SAVE, USE_WATCH } Use;

typedef struct {
    Use use;
    Slots slots;
    UiScroll scroll;
    int shown, pictured; /* slots; either may be NONE */
    GLuint picture;
    char name[NAME_SIZE];
} SlotList;

static void list_slots(const Shell *shell, SlotList *list)
{
    slots_free(&list->slots);
    list->slots =
        list->use == USE_WATCH ? replays_list(shell->keeping.replays) : slots_list(shell->keeping.saves);
    int kept = 0;
    array_each (Slot, slot, &list->slots) {
        if (list->use != USE_SAVE || (slot->kind == SLOT_NAMED && !slot->fault))
            list->slots.items[kept++] = *slot;
        else
            save_close(&slot->save);
    }
    list->slots.count = kept;
    list->shown = kept > 0 ? 0 : NONE;
    list->pictured = NONE;
}

static void enter_load(Shell *shell, void *state)
{
    list_slots(shell, state);
}

static void enter_save(Shell *shell, void *state)
{
    SlotList *list = state;
    const Match *match = &shell->game->match;
    list->use = USE_SAVE;
    SDL_utf8strlcpy(list->name, map_title(match->map.def), NAME_SIZE - sizeof(TimeText));
    size_t length = strlen(list->name);
    snprintf(list->name + length, NAME_SIZE - length, " %s", tally_time(match->ticks_played).text);
    list_slots(shell, list);
}

static void enter_watch(Shell *shell, void *state)
{
    ((SlotList *)state)->use = USE_WATCH;
    list_slots(shell, state);
}

static void leave(Shell *shell, void *state)
{
    SlotList *list = state;
    slots_free(&list->slots);
    glDeleteTextures(1, &list->picture);
    keeping_refresh(shell);
}

typedef struct {
    char text[48];
} DateText;

static DateText date_of(const Slot *slot, const char *today, const char *earlier)
{
    DateText date = {"Damaged"};
    time_t now = time(NULL), then = (time_t)(slot->save.label.time_ms / 1000);
    struct tm present = *localtime(&now);
    const struct tm *past = localtime(&then);
    if (slot->fault || !past) return date;
    bool is_today = past->tm_year == present.tm_year && past->tm_yday == present.tm_yday;
    strftime(date.text, sizeof date.text, is_today ? today : earlier, past);
    return date;
}

static void draw_picture(SlotList *list, Ui *ui, Rect box)
{
    if (list->pictured != list->shown) {
        list->pictured = list->shown;
        glDeleteTextures(1, &list->picture);
        Image image = slot_picture(&list->slots.items[list->shown]);
        list->picture = image.pixels ? gl_texture_create(&image, GL_LINEAR) : 0;
        image_free(&image);
    }
    page_fill(ui->page, box, ui->theme->well);
    if (list->picture) page_texture(ui->page, list->picture, box);
    ui_outline(ui, box, ui->theme->edge);
}

static void draw_fact(Ui *ui, Rect *box, const char *label, const char *fact)
{
    Rect row = rect_cut_top(box, 34);
    if (!*fact) return;
    ui_text(ui, rect_cut_left(&row, 90), (TextStyle){FONT_TITLE, 24, INK_FADED, 0}, label);
    ui_text(ui, row, (TextStyle){FONT_TITLE, 24, INK_BONE, 1}, fact);
}

static void draw_details(const Shell *shell, SlotList *list, Ui *ui, Rect box)
{
    const Slot *slot = &list->slots.items[list->shown];
    const SaveLabel *label = &slot->save.label;
    if (slot->fault) {
        ui_wrapped_text(ui, box, (TextStyle){FONT_SANS, 18, INK_BONE, 0}, slot->fault);
        return;
    }
    if (list->use != USE_WATCH) draw_picture(list, ui, rect_cut_top(&box, DETAILS_WIDTH * 9 / 16));
    ui_text(ui, rect_cut_top(&box, 56), ui_style(ui, INK_GOLD, 0.5f), label->title);
    int mode = defs_find(shell_defs(shell), DEF_MODE, label->mode);
    draw_fact(ui, &box, "Mode",
              mode == NONE ? label->mode : mode_title(&shell_defs(shell)->modes.items[mode]));
    draw_fact(ui, &box, "Skill", MENU_SKILL_NAMES[int_clamp(label->skill, 1, SKILL_COUNT) - 1]);
    draw_fact(ui, &box, list->use == USE_WATCH ? "Length" : "Played", tally_time(label->ticks_played).text);
    draw_fact(ui, &box, "Date", date_of(slot, "Today, %H:%M", "%d %b %Y, %H:%M").text);
    Arena arena = {0};
    if (label->partners > 0) draw_fact(ui, &box, "Players", arena_format(&arena, "%d", label->partners + 1));
    draw_fact(ui, &box, "With", sources_title(&label->sources, &arena));
    arena_free(&arena);
}

static void save(Shell *shell, const char *name)
{
    if (keeping_save(shell, SLOT_NAMED, name)) menus_close_all(shell);
}

static void answer_replacing(Shell *shell, void *state, int answer)
{
    const SlotList *list = state;
    if (answer == 0) save(shell, list->slots.items[list->shown].save.label.name);
}

static void answer_deleting(Shell *shell, void *state, int answer)
{
    SlotList *list = state;
    if (answer != 0) return;
    const Slot *slot = &list->slots.items[list->shown];
    Diagnostics diag = SHELL_DIAGNOSTICS;
    slot_delete(slot, &diag);
    shell_report(shell, &diag);
    list_slots(shell, list);
}

static void ask_about(Shell *shell, SlotList *list, int slot, bool deletes)
{
    static const char *const deleting[] = {"Delete", "Keep", NULL}, *const replacing[] = {"Replace", "Keep",
                                                                                          NULL};
    char question[160];
    list->shown = slot;
    snprintf(question, sizeof question, "%s “%s”?", deletes ? "Delete" : "Replace",
             list->slots.items[slot].save.label.name);
    menus_ask(shell, question, deletes ? deleting : replacing, deletes ? answer_deleting : answer_replacing);
}

static void save_under_name(Shell *shell, SlotList *list)
{
    if (!list->name[strspn(list->name, " ")]) {
        shell_tell(shell, "A save needs a name");
        return;
    }
    for (int i = 0; i < list->slots.count; i++) {
        if (strcmp(list->slots.items[i].save.label.name, list->name) != 0) continue;
        ask_about(shell, list, i, false);
        return;
    }
    save(shell, list->name);
}

/* Returns whether to save. Leaving the field by a click or by Tab only ends the typing. */
static bool run_naming(Shell *shell, SlotList *list, Ui *ui, Rect row)
{
    Rect button = rect_cut_right(&row, 150);
    bool enters = ui->input.key == UI_KEY_ACCEPT;
    bool is_named =
        ui_text_field(ui, rect_inset(row, 8, 0), NULL, list->name, NAME_SIZE) == UI_EDIT_DONE && enters;
    menus_explain_last(shell, "The name of a new save. Choose it to type another.");
    return ui_button(ui, button, "Save") || is_named;
}

/* Returns the slot that was chosen, or NONE. */
static int run_rows(Shell *shell, SlotList *list, Ui *ui, Rect box)
{
    static const char *const helps[] = {"Loads this game, with the WADs and mods that it needs.",
                                        "Saves over this one.", "Plays this game again, just as it went."};
    int chosen = NONE;
    Rect rows = ui_begin_scroll(ui, &list->scroll, box, ui->theme->row_height * (float)list->slots.count);
    for (int i = 0; i < list->slots.count; i++) {
        const Slot *slot = &list->slots.items[i];
        bool can_delete = list->use != USE_WATCH;
        Rect row = rect_cut_top(&rows, ui->theme->row_height),
             cross = rect_cut_right(&row, can_delete ? 46 : 0);
        UiSpot spot =
            ui_item(ui, row, can_delete || slot->fault ? slot->save.label.name : slot->save.label.title,
                    date_of(slot, "%H:%M", "%d %b").text, false);
        menus_explain_last(shell, helps[list->use]);
        if (spot.was_activated) chosen = i;
        if (spot.has_focus) list->shown = i;
        if (!can_delete) continue;
        if (menu_cross(shell, ui, cross, spot, "Deletes this save.")) ask_about(shell, list, i, true);
    }
    ui_end_scroll(ui, &list->scroll);
    return chosen;
}

static void run(Shell *shell, void *state, Ui *ui, Rect box)
{
    SlotList *list = state;
    bool saves =
        list->use == USE_SAVE && run_naming(shell, list, ui, rect_inset(rect_cut_top(&box, 66), 0, 8));
    if (list->slots.count == 0)
        ui_text(ui, box, ui_style(ui, INK_FADED, 0.5f),
                list->use == USE_WATCH  ? "Your last ten games will be kept here."
                : list->use == USE_SAVE ? "There are no named saves yet."
                                        : "There are no saves yet.");
    Rect details = rect_cut_right(&box, DETAILS_WIDTH);
    box.right -= 20;
    int chosen = run_rows(shell, list, ui, box);
    if (list->shown != NONE && !ui->input.has_sequel)
        draw_details(shell, list, ui, rect_inset(details, 0, 6));

    if (saves) save_under_name(shell, list);
    if (chosen == NONE) return;
    if (list->use == USE_SAVE) ask_about(shell, list, chosen, false);
    if (list->use == USE_LOAD) keeping_load(shell, list->slots.items[chosen].save.file);
    if (list->use == USE_WATCH) keeping_watch(shell, &list->slots.items[chosen]);
}

const MenuPage LOAD_PAGE = {"Load", {{940, 506}}, sizeof(SlotList), enter_load, run, .leave = leave};
const MenuPage SAVE_PAGE = {"Save", {{940, 526}}, sizeof(SlotList), enter_save, run, .leave = leave};
const MenuPage REPLAYS_PAGE = {"Recordings", {{940, 460}}, sizeof(SlotList),
                               enter_watch,  run,          .leave = leave};
