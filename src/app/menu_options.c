/* The options: a tab for each child of the settings' field table, and a row for each field with a label. */
#include "app/menu_pages.h"

#include <ctype.h>

enum { MOST_CHOICES = 8 };

/* A player with only a mouse or a gamepad has nothing to cancel with that could not be bound. */
static const double LISTENING_SECONDS = 6.0;

typedef struct {
    int tab;
    UiScroll scroll;
    int control; /* that waits for a press, or NONE */
    double deadline;
} OptionsPage;

static const Field *tab_of(const OptionsPage *page)
{
    return &SETTINGS_TABLE.fields[page->tab];
}

static void run_choice(Ui *ui, Rect box, const Field *field, int *value)
{
    char words[MOST_CHOICES][24];
    const char *choices[MOST_CHOICES + 1] = {0};
    for (int i = 0; i < MOST_CHOICES && field->choices[i]; i++) {
        snprintf(words[i], sizeof words[i], "%c%s", toupper(field->choices[i][0]), field->choices[i] + 1);
        choices[i] = words[i];
    }
    ui_choice(ui, box, field->label, value, choices);
}

static bool is_shown(const Shell *shell, const Field *field, const char *record)
{
    bool is_display = (const void *)(record + field->offset) == &shell->settings.now.video.display;
    return field->label && (!is_display || SDL_GetNumVideoDisplays() > 1);
}

static void run_setting(Shell *shell, Ui *ui, Rect box, const Field *field, void *value)
{
    UiRange range = {field->min, field->max, field->step, field->unit, field->when_zero};
    if (value == &shell->settings.now.video.display) range.high = (float)SDL_GetNumVideoDisplays();
    if (field->type == FIELD_BOOL) ui_toggle(ui, box, field->label, value);
    if (field->type == FIELD_CHOICE) run_choice(ui, box, field, value);
    if (field->type == FIELD_FLOAT) ui_slider(ui, box, field->label, value, range);
    if (field->type == FIELD_INT) {
        float number = (float)*(int *)value;
        if (ui_slider(ui, box, field->label, &number, range)) *(int *)value = int_round(number);
    }
    menus_explain_last(shell, field->help);
}

static void run_binding(Shell *shell, OptionsPage *page, Ui *ui, Rect box, int control)
{
    const Field *field = &BINDINGS_TABLE.fields[control];
    BindingList *list = &shell->settings.now.bindings.of[control];
    Bytes names = {0};
    bytes_printf(&names, "%s", list->count == 0 ? "—" : "");
    for (int i = 0; i < list->count; i++)
        bytes_printf(&names, "%s%s", i > 0 ? "  ·  " : "",
                     binding_label(list->items[i], input_name_key).text);
    array_push(&names, 0);

    Rect cross = rect_cut_right(&box, 46);
    UiSpot spot = ui_item(ui, box, field->label, NULL, false);
    ui_text(ui, (Rect){box.left + 280, box.top, box.right - 14, box.bottom},
            (TextStyle){FONT_SANS, 19, spot.has_focus ? ui->theme->bright_ink : ui->theme->ink, 1},
            (const char *)names.items);
    array_free(&names);
    if (spot.has_focus)
        menus_explain(shell, "%s Choose it to add a key or button, or to take one away.", field->help);
    if (spot.was_activated) page->control = control, page->deadline = clock_seconds() + LISTENING_SECONDS;
    if (menu_cross(shell, ui, cross, spot, "Takes away all its keys and buttons.")) *list = (BindingList){0};
}

static bool intercept(Shell *shell, void *state, const SDL_Event *event)
{
    OptionsPage *page = state;
    Binding press = input_press_of(event);
    if (page->control == NONE || press.kind == BINDING_NONE) return false;
    Control control = (Control)page->control;
    page->control = NONE;
    ui_close_modal(&shell->menus.ui);
    if (press.kind == BINDING_KEY && press.code == SDL_SCANCODE_ESCAPE) return true;

    Bindings *bindings = &shell->settings.now.bindings;
    if (bindings_has(bindings, control, press)) {
        bindings_remove(bindings, control, press);
        return true;
    }
    int loser = bindings_add(bindings, control, press);
    if (loser != NONE)
        shell_tell(shell, "%s is no longer “%s”", binding_label(press, input_name_key).text,
                   BINDINGS_TABLE.fields[loser].label);
    return true;
}

static void run_listening(Shell *shell, void *state, Ui *ui)
{
    OptionsPage *page = state;
    double left = page->deadline - clock_seconds();
    if (left <= 0.0) page->control = NONE;
    if (page->control == NONE) return;
    shell->menus.wakes = page->deadline - (ceil(left) - 1.0);
    char text[128];
    Rect box = rect_around(rect_centre(ui->screen), v2(720, 190));
    ui_begin_modal(ui, box);
    box = rect_inset(box, 30, 36);
    snprintf(text, sizeof text, "Press a key or button for “%s”", BINDINGS_TABLE.fields[page->control].label);
    ui_text(ui, rect_cut_top(&box, 64), ui_style(ui, ui->theme->bright_ink, 0.5f), text);
    snprintf(text, sizeof text, "One that it already has is taken away. To cancel, press Esc or wait: %d",
             (int)ceil(left));
    ui_text(ui, box, (TextStyle){FONT_TITLE, 22, INK_FADED, 0.5f}, text);
    ui_end_modal(ui);
}

static void answer_restoring(Shell *shell, void *state, int answer)
{
    const Field *tab = tab_of(state);
    if (answer == 0) fields_reset(tab->table, (char *)&shell->settings.now + tab->offset);
}

static void run_tabs(Shell *shell, OptionsPage *page, Ui *ui, Rect box)
{
    const char *labels[16] = {0};
    for (int i = 0; i < SETTINGS_TABLE.count && i < COUNT_OF(labels) - 1; i++)
        labels[i] = SETTINGS_TABLE.fields[i].label;
    bool has_turned = ui_tabs(ui, box, &page->tab, labels);
    menus_explain_last(shell, tab_of(page)->help);
    if (!has_turned) return;
    page->scroll = (UiScroll){0};
    ui_set_focus(ui, 0);
}

static void run(Shell *shell, void *state, Ui *ui, Rect box)
{
    static const char *const answers[] = {"Restore", "Keep mine", NULL};
    OptionsPage *page = state;
    run_tabs(shell, page, ui, rect_cut_top(&box, 48));
    box.top += 12;
    const FieldTable *table = tab_of(page)->table;
    char *record = (char *)&shell->settings.now + tab_of(page)->offset;
    const float height = 44.0f;
    int count = 1;
    for (int i = 0; i < table->count; i++) count += is_shown(shell, &table->fields[i], record);

    Rect rows = ui_begin_scroll(ui, &page->scroll, box, height * (float)count);
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (table == &BINDINGS_TABLE)
            run_binding(shell, page, ui, rect_cut_top(&rows, height), i);
        else if (is_shown(shell, field, record))
            run_setting(shell, ui, rect_cut_top(&rows, height), field, record + field->offset);
    }
    if (ui_button(ui, rect_inset(rect_cut_top(&rows, height), 260, 0), "Restore defaults"))
        menus_ask(shell, "Restore the defaults of this page?", answers, answer_restoring);
    ui_end_scroll(ui, &page->scroll);
}

static void enter(Shell *shell, void *state)
{
    (void)shell;
    ((OptionsPage *)state)->control = NONE;
}

static void leave(Shell *shell, void *state)
{
    (void)state;
    shell_save_settings(shell);
}

const MenuPage OPTIONS_PAGE = {"Options", {{940, 546}}, sizeof(OptionsPage), enter, run,
                               intercept, leave,        run_listening};
