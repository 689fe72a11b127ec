/* The menu bar, the tool bar, the status bar and the list of findings. */
#include "editor/commands.h"
#include "editor/plan_view.h"
#include "editor/space_view.h"

static const char *const MENU_NAMES[MENU_COUNT] = {"File", "Edit", "View", "Tools", "Map"};
static const float MENU_WIDTH = 340, GROUP_GAP = 7, PADDING = 9, FINDING_HEIGHT = 20;

static float width_of(Editor *editor, const char *text)
{
    return ceilf(page_text_width(editor->ui.page, ui_style(&editor->ui, INK_WHITE, 0), text));
}

static void rule(Editor *editor, Rect box)
{
    page_fill(editor->ui.page, box, editor->ui.theme->edge);
}

static float menu_height(const Editor *editor, Menu menu)
{
    float height = GROUP_GAP;
    for (const EditorCommand *command = EDITOR_COMMANDS; command < EDITOR_COMMANDS + EDITOR_COMMAND_COUNT;
         command++)
        if (command->menu == menu)
            height += editor->ui.theme->row_height + (command->starts_group ? GROUP_GAP : 0);
    return height;
}

static void run_item(Editor *editor, Rect row, const EditorCommand *command)
{
    const UiTheme *theme = editor->ui.theme;
    const History *history = &editor_document(editor)->history;
    bool can_run = commands_can_run(editor, command),
         is_pressed = can_run && editor_pressed(editor, row, false);
    const char *step = command == commands_find("Ctrl+Z")   ? history_undo_name(history)
                       : command == commands_find("Ctrl+Y") ? history_redo_name(history)
                                                            : NULL;
    Rect tick = rect_cut_left(&row, 24);
    if (command->is_on && command->is_on(editor, command->argument))
        editor_label(editor, tick, theme->bright_ink, 0.5f, "✔");
    row.right -= PADDING;
    editor_label(editor, rect_cut_right(&row, width_of(editor, command->key) + 2), theme->quiet_ink, 1, "%s",
                 command->key);
    editor_label(editor, row, can_run ? theme->ink : ink_faded(theme->quiet_ink, 0.7f), 0, "%s%s%s",
                 command->label, step ? ": " : "", step ? step : "");
    if (is_pressed) commands_run(editor, command);
}

static void run_menu(Editor *editor, vec2s corner, Menu menu)
{
    Ui *ui = &editor->ui;
    Rect box = {corner.x, corner.y, corner.x + MENU_WIDTH, corner.y + menu_height(editor, menu)};
    ui_panel(ui, box);
    box = rect_inset(box, 1, GROUP_GAP / 2);
    for (const EditorCommand *command = EDITOR_COMMANDS; command < EDITOR_COMMANDS + EDITOR_COMMAND_COUNT;
         command++) {
        if (command->menu != menu) continue;
        if (command->starts_group)
            rule(editor, rect_inset(rect_cut_top(&box, GROUP_GAP), PADDING, GROUP_GAP / 2 - 0.5f));
        run_item(editor, rect_cut_top(&box, ui->theme->row_height), command);
    }
}

void menu_bar_run(Editor *editor, Rect box)
{
    Ui *ui = &editor->ui;
    int was_open = editor->open_menu;
    if (ui->input.was_pressed) editor->open_menu = NONE;
    for (int menu = 0; menu < MENU_COUNT; menu++) {
        Rect title = rect_cut_left(&box, width_of(editor, MENU_NAMES[menu]) + 2 * PADDING);
        bool is_pressed = editor_pressed(editor, title, menu == was_open);
        if (is_pressed ? menu != was_open : editor->open_menu != NONE && ui_pointer_is_in(ui, title))
            editor->open_menu = menu;
        editor_label(editor, title, ui->theme->ink, 0.5f, "%s", MENU_NAMES[menu]);
        if (menu == was_open) run_menu(editor, v2(title.left, title.bottom), (Menu)menu);
    }
    const char *path = editor->file.path ? editor->file.path : editor->workshop.folder;
    enum { LONGEST_PATH = 70 };
    const char *tail = strlen(path) > LONGEST_PATH ? strchr(path + strlen(path) - LONGEST_PATH, '/') : NULL;
    editor_label(editor, rect_inset(box, PADDING, 0), ui->theme->quiet_ink, 1, "%s%s%s",
                 editor->file.path ? "" : "Will be saved in ", tail ? "…" : "", tail ? tail : path);
}

/* A NULL label is the command's own, with its key. */
static void run_button(Editor *editor, Rect *bar, const char *key, const char *label)
{
    const UiTheme *theme = editor->ui.theme;
    const EditorCommand *command = commands_find(key);
    if (!commands_can_run(editor, command)) return;
    bool is_on = command->is_on && command->is_on(editor, command->argument),
         shows_key = !label && editor->ui.screen.right >= 1200;
    if (!label) label = command->label;
    float key_width = shows_key ? width_of(editor, key) + 5 : 0;
    Rect box = rect_cut_left(bar, width_of(editor, label) + key_width + PADDING * 1.5f),
         text = rect_inset(box, PADDING * 0.7f, 0);
    if (editor_pressed(editor, box, is_on)) commands_run(editor, command);
    editor_label(editor, text, is_on ? theme->bright_ink : theme->ink, 0, "%s", label);
    if (shows_key) editor_label(editor, text, theme->quiet_ink, 1, "%s", key);
    char help[NAME_SIZE];
    snprintf(help, sizeof help, "%s (%s)", command->help ? command->help : command->label, key);
    editor_explain(editor, box, help);
}

static void run_divider(Editor *editor, Rect *bar)
{
    rule(editor, rect_inset(rect_cut_left(bar, PADDING), PADDING / 2 - 0.5f, 3));
}

static void describe_storey(const Editor *editor, char *text)
{
    if (editor->storey == NONE || editor->storey == 0)
        editor_copy_name(text, editor->storey == NONE ? "All storeys" : "Ground storey");
    else
        snprintf(text, NAME_SIZE, "Storey at %g", (double)editor_storey(editor).low);
}

void tool_bar_run(Editor *editor, Rect box)
{
    rule(editor, rect_cut_top(&box, 1));
    rule(editor, rect_cut_bottom(&box, 1));
    box = rect_inset(box, 4, 2);
    for (const EditorCommand *command = EDITOR_COMMANDS; command < EDITOR_COMMANDS + EDITOR_COMMAND_COUNT;
         command++)
        if (command->run == commands_choose_tool) run_button(editor, &box, command->key, NULL);
    run_divider(editor, &box);
    char text[NAME_SIZE];
    float size = editor->grid.size;
    snprintf(text, sizeof text, size < 1 && 1 / size == roundf(1 / size) ? "Grid 1/%g" : "Grid %g",
             (double)(size < 1 && 1 / size == roundf(1 / size) ? 1 / size : size));
    run_button(editor, &box, "[", "−");
    run_button(editor, &box, "Ctrl+G", text);
    run_button(editor, &box, "]", "+");
    run_button(editor, &box, "G", "Snap");
    run_divider(editor, &box);
    run_button(editor, &box, "F1", "Plan");
    run_button(editor, &box, "F2", "Both");
    run_button(editor, &box, "F3", "3D");
    run_divider(editor, &box);
    run_button(editor, &box, "Shift+F5", "▶ Play");
    describe_storey(editor, text);
    run_button(editor, &box, "U", text);
}

static const char *tool_help(const Editor *editor)
{
    for (const EditorCommand *command = EDITOR_COMMANDS;; command++)
        if (command->run == commands_choose_tool && command->argument == (int)editor->tool)
            return command->help;
}

void status_bar_run(Editor *editor, Rect box)
{
    const UiTheme *theme = editor->ui.theme;
    rule(editor, rect_cut_top(&box, 1));
    box = rect_inset(box, PADDING, 0);
    vec2s place = editor_has_sectors(editor) ? plan_view_snap(editor, editor->cursor)
                                             : v2(floorf(editor->cursor.x), floorf(editor->cursor.y));
    editor_label(editor, rect_cut_right(&box, 130), theme->quiet_ink, 1, "%.6g, %.6g", (double)place.x,
                 (double)place.y);
    if (selection_count(&editor->selection) > 1)
        editor_label(editor, rect_cut_right(&box, 110), theme->bright_ink, 1, "%d selected",
                     selection_count(&editor->selection));
    if (*editor->news && (editor->is_news_bad || !*editor->help))
        editor_label(editor, box, editor->is_news_bad ? INK_FAULT : theme->bright_ink, 0, "%s", editor->news);
    else
        editor_label(editor, box, theme->ink, 0, "%s", *editor->help ? editor->help : tool_help(editor));
}

static void go_to(Editor *editor, const Finding *finding)
{
    Node *node = document_node_at(editor_document(editor), finding->origin);
    bool is_there = node && node->parent && document_holds(editor_document(editor), node);
    selection_set(&editor->selection, is_there ? node : NULL);
    Bounds bounds = finding->has_position ? bounds_around(finding->position, 0)
                                          : selection_bounds(&editor->selection, editor_sketch(editor));
    if (bounds.low.x > bounds.high.x) return;
    if (editor->layout == LAYOUT_SPACE) editor->layout = LAYOUT_BOTH;
    if (editor_has_sectors(editor)) editor->storey = NONE;
    plan_view_frame(editor, bounds);
}

void findings_run(Editor *editor, Rect box)
{
    Ui *ui = &editor->ui;
    const Diagnostics *found = &editor->findings;
    bool is_current = editor->checked_revision == editor->file.sketch.revision;
    ui_outline(ui, box, ui->theme->edge);
    Rect head = rect_inset(rect_cut_top(&box, ui->theme->row_height), 1, 1);
    if (editor_pressed(editor, head, false)) commands_run(editor, commands_find("F7"));
    head = rect_inset(head, PADDING, 0);
    if (found->findings.count > 0)
        editor_label(editor, head, ui->theme->ink, 0, "%d error%s, %d warning%s", found->errors,
                     found->errors == 1 ? "" : "s", found->warnings, found->warnings == 1 ? "" : "s");
    else
        editor_label(editor, head, ui->theme->quiet_ink, 0,
                     editor->checked_revision ? "No faults found" : "Not checked yet");
    if (!is_current) editor_label(editor, head, ui->theme->quiet_ink, 1, "F7 checks");

    box = rect_inset(box, 1, 1);
    Rect rows =
        ui_begin_scroll(ui, &editor->finding_scroll, box, FINDING_HEIGHT * (float)found->findings.count);
    array_each (const Finding, finding, &found->findings) {
        Rect row = rect_cut_top(&rows, FINDING_HEIGHT);
        if (row.bottom < box.top || row.top > box.bottom) continue;
        if (editor_pressed(editor, row, false)) go_to(editor, finding);
        editor_explain(editor, row, finding->cause);
        editor_label(editor, rect_cut_left(&row, 26), finding->is_error ? INK_FAULT : INK_CHOSEN, 0.5f,
                     finding->is_error ? "✖" : "⚠");
        editor_label(editor, row, is_current ? ui->theme->ink : ui->theme->quiet_ink, 0, "%s",
                     finding->cause);
    }
    ui_end_scroll(ui, &editor->finding_scroll);
}
