#include "editor/dialog_kinds.h"

static const float WIDTH = 460, MARGIN = 14, ROW_GAP = 4, LIST_HEIGHT = 300, BUTTON_WIDTH = 110;

void dialogs_show(Editor *editor, const Dialog *dialog, const char *message)
{
    Dialogs *dialogs = &editor->dialogs;
    dialogs->kind = dialog;
    memset(dialogs->fields, 0, sizeof dialogs->fields);
    snprintf(dialogs->message, sizeof dialogs->message, "%s", message ? message : "");
    *dialogs->fault = '\0';
    dialogs->choice = dialogs->field_to_type = 0;
    dialogs->scroll.offset = 0.0f;
}

void dialogs_open(Editor *editor, int kind)
{
    (kind <= DIALOG_QUIT ? dialogs_open_for_file : dialogs_open_for_map)(editor, (DialogKind)kind);
}

const char *dialogs_title(const Editor *editor)
{
    return editor->dialogs.kind ? editor->dialogs.kind->title : NULL;
}

void dialogs_free(Dialogs *dialogs)
{
    array_free(&dialogs->autosaves);
    arena_free(&dialogs->arena);
}

static int length_of(const char *const *list)
{
    int count = 0;
    while (list[count]) count++;
    return count;
}

/* Returns the answer that Enter or Escape gave while typing, or NONE. */
static int run_fields(Editor *editor, Rect *box)
{
    Ui *ui = &editor->ui;
    Dialogs *dialogs = &editor->dialogs;
    int answer = NONE, count = length_of(dialogs->kind->fields);
    for (int i = 0; i < count; i++) {
        UiKey key = ui->input.key;
        if (dialogs->field_to_type == i) ui_start_typing(ui), dialogs->field_to_type = NONE;
        UiEdit edit = ui_text_field(ui, rect_cut_top(box, ui->theme->row_height), dialogs->kind->fields[i],
                                    dialogs->fields[i], NAME_SIZE);
        box->top += ROW_GAP;
        if (edit == UI_EDIT_DONE && key == UI_KEY_ACCEPT) answer = 0;
        if (edit == UI_EDIT_CANCELLED) answer = length_of(dialogs->kind->answers) - 1;
        if (edit == UI_EDIT_DONE && key == UI_KEY_TAB && i + 1 < count)
            dialogs->field_to_type = i + 1, ui->input.key = UI_KEY_NONE;
    }
    if (dialogs->kind->choices) {
        if (ui->focus == ui_next_place(ui) && ui_take_key(ui, UI_KEY_ACCEPT)) answer = 0;
        ui_choice(ui, rect_cut_top(box, ui->theme->row_height), dialogs->kind->choice_label, &dialogs->choice,
                  dialogs->kind->choices);
        box->top += ROW_GAP;
    }
    return answer;
}

static bool run_list(Editor *editor, Rect box)
{
    Labels labels = {0};
    editor->dialogs.kind->list(editor, &labels);
    int picked = ui_list(&editor->ui, &editor->dialogs.scroll, box, labels.items, labels.count, NONE);
    if (picked != NONE) editor_copy_name(editor->dialogs.fields[0], labels.items[picked]);
    array_free(&labels);
    return picked != NONE;
}

static void give(Editor *editor, int answer)
{
    Dialogs *dialogs = &editor->dialogs;
    const Dialog *dialog = dialogs->kind;
    dialogs->kind = NULL;
    const char *fault = dialog->answer(editor, answer == length_of(dialog->answers) - 1 ? NONE : answer);
    if (!fault) {
        ui_close_modal(&editor->ui);
        return;
    }
    editor_copy_name(dialogs->fault, fault);
    dialogs->kind = dialog;
    dialogs->field_to_type = 0;
}

void dialogs_run(Editor *editor)
{
    Ui *ui = &editor->ui;
    Dialogs *dialogs = &editor->dialogs;
    const Dialog *dialog = dialogs->kind;
    if (!dialog) return;
    const char *words = *dialogs->fault ? dialogs->fault : dialogs->message;
    TextStyle style = ui_style(ui, *dialogs->fault ? INK_FAULT : ui->theme->ink, 0);
    float row = ui->theme->row_height,
          text = *words ? ui_wrapped_height(ui, WIDTH - 2 * MARGIN, style, words) + ROW_GAP : 0.0f;
    float list = dialog->list ? glm_min(LIST_HEIGHT, rect_height(ui->screen) / 2) : 0.0f;
    float height = (row + ROW_GAP) * (float)(length_of(dialog->fields) + (dialog->choices != NULL) + 2) +
                   text + list + 3 * MARGIN;
    Rect box = rect_around(v2(roundf(ui->screen.right / 2), roundf(ui->screen.bottom * 0.45f)),
                           v2(WIDTH, 2 * ceilf(height / 2)));
    ui_begin_modal(ui, box);
    box = rect_inset(box, MARGIN, MARGIN);
    editor_label(editor, rect_cut_top(&box, row + ROW_GAP), ui->theme->bright_ink, 0, "%s", dialog->title);
    int answer = run_fields(editor, &box), count = length_of(dialog->answers);
    ui_wrapped_text(ui, rect_cut_top(&box, text), style, words);
    if (dialog->list && run_list(editor, rect_cut_top(&box, list))) answer = 0;

    Rect buttons = rect_cut_bottom(&box, row + ROW_GAP);
    buttons.left = buttons.right - (BUTTON_WIDTH + ROW_GAP) * (float)count;
    for (int i = 0; i < count; i++) {
        buttons.left += ROW_GAP;
        if (ui_button(ui, rect_cut_left(&buttons, BUTTON_WIDTH), dialog->answers[i])) answer = i;
    }
    if (ui_take_key(ui, UI_KEY_BACK)) answer = count - 1;
    ui_end_modal(ui);
    if (answer != NONE) give(editor, answer);
}
