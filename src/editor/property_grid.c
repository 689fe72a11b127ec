/* The property grid. All that it shows comes from the field tables, so a new attribute or element needs
 * nothing here. */
#include "base/file.h"
#include "base/value.h"
#include "editor/browser.h"
#include "editor/edits.h"
#include "editor/moving.h"

static const float BUTTON_WIDTH = 18, LABEL_SHARE = 0.42f;
static const char LINE_BREAK[] = "¶";
enum { MOST_LISTED = 12, MOST_SUMMARISED = 3 };

typedef struct {
    Editor *editor;
    Node *node;
    const void *record; /* the values in effect, where they may come from a tile or another map; or NULL */
    Rect rows;
} Form;

static Rect take_row(Form *form)
{
    return rect_cut_top(&form->rows, form->editor->ui.theme->row_height);
}

static bool run_sign(Editor *editor, Rect box, const char *sign, const char *help)
{
    bool is_pressed = editor_pressed(editor, box, false);
    editor_label(editor, box, editor->ui.theme->quiet_ink, 0.5f, "%s", sign);
    editor_explain(editor, box, help);
    return is_pressed;
}

/* What is in effect where nothing is written. */
static void write_usual(const Form *form, const Field *field, char *text)
{
    const char *record = form->record;
    Bytes bytes = {0};
    if (record && field->type != FIELD_IGNORED &&
        (!field->given || record[field->given - 1] || field->type == FIELD_BOOL))
        value_write(field, record + field->offset, &bytes);
    snprintf(text, UI_TEXT_SIZE, "%s",
             bytes.items       ? (const char *)bytes.items
             : field->fallback ? field->fallback
             : field->choices  ? *field->choices
                               : "");
    array_free(&bytes);
}

/* Tab goes on to the next text field. Returns whether there is a new value. */
static bool run_text(Editor *editor, Rect box, char *text, bool is_given)
{
    Ui *ui = &editor->ui;
    char before[UI_TEXT_SIZE];
    snprintf(before, sizeof before, "%s", text);
    if (editor->field_to_type != NONE && ui_next_place(ui) >= editor->field_to_type)
        ui_start_typing(ui), editor->field_to_type = NONE;
    const UiTheme *usual = ui->theme;
    UiTheme theme = *usual;
    if (!is_given && !(ui->editing && ui->focus == ui_next_place(ui))) theme.ink = theme.quiet_ink;
    theme.glow.a = 0;
    ui->theme = &theme;
    bool tabs = ui->input.key == UI_KEY_TAB,
         is_done = ui_text_field(ui, box, NULL, text, UI_TEXT_SIZE) == UI_EDIT_DONE;
    ui->theme = usual;
    if (is_done && tabs) editor->field_to_type = ui_next_place(ui), ui->input.key = UI_KEY_NONE;
    return is_done && strcmp(before, text) != 0;
}

static bool run_value(Editor *editor, Rect box, const Field *field, char *text, bool is_given)
{
    Ui *ui = &editor->ui;
    if (field && field->type == FIELD_BOOL) {
        bool is_on = name_equals(text, "true"), has_changed = ui_toggle(ui, box, NULL, &is_on);
        snprintf(text, UI_TEXT_SIZE, is_on ? "true" : "false");
        return has_changed;
    }
    if (field && field->type == FIELD_CHOICE) {
        int chosen = int_max(name_index(text, field->choices), 0);
        bool has_changed = ui_choice(ui, box, NULL, &chosen, field->choices);
        snprintf(text, UI_TEXT_SIZE, "%s", field->choices[chosen]);
        return has_changed;
    }
    if (field && browser_offers(field) &&
        run_sign(editor, rect_cut_right(&box, BUTTON_WIDTH), "…", "Choose it in the browser"))
        browser_ask_for(editor, field);
    /* A path's folder would leave no room for its name, and comes back for typing. */
    bool may_be_typed =
        ui->focus == ui_next_place(ui) || editor->field_to_type != NONE || ui_pointer_is_in(ui, box);
    if (field && field->target && !may_be_typed) memmove(text, file_name(text), strlen(file_name(text)) + 1);
    return run_text(editor, box, text, is_given);
}

/* The field is NULL for an attribute that the game does not know. */
static void run_attribute(Form *form, const char *name, const Field *field)
{
    Editor *editor = form->editor;
    const UiTheme *theme = editor->ui.theme;
    const char *given = node_get(form->node, name);
    Rect row = take_row(form);
    char text[UI_TEXT_SIZE];
    if (ui_pointer_is_in(&editor->ui, row))
        snprintf(editor->help, sizeof editor->help, "%s: %s", name,
                 field && field->help ? field->help
                                      : "The game does not know this attribute. It is kept as it is.");
    editor_label(editor, rect_cut_left(&row, floorf(rect_width(row) * LABEL_SHARE)),
                 given ? theme->ink : theme->quiet_ink, 0, "%s", name);
    Rect reset = rect_cut_right(&row, BUTTON_WIDTH);
    if (given)
        snprintf(text, sizeof text, "%s", given);
    else if (field)
        write_usual(form, field, text);
    if ((given && strlen(given) >= sizeof text) || (field && !edit_may_change(field))) {
        editor_label(editor, row, theme->quiet_ink, 0, "%s", text);
        return;
    }
    if (run_value(editor, row, field, text, given != NULL)) editor_set(editor, name, *text ? text : NULL);
    if (given && run_sign(editor, reset, "×", "Go back to the default")) editor_set(editor, name, NULL);
}

/* A block of text is typed on one line, with a sign for each break between paragraphs. */
static bool flatten(const char *block, char *text)
{
    Bytes flat = {0};
    for (const char *at = block + strspn(block, " \t\n"); *at;) {
        size_t word = strcspn(at, " \t\n"), space = strspn(at + word, " \t\n");
        const char *first_break = memchr(at + word, '\n', space);
        bool parts =
            first_break && memchr(first_break + 1, '\n', (size_t)(at + word + space - first_break - 1));
        bytes_printf(&flat, "%.*s%s", (int)word, at, !at[word + space] ? "" : parts ? LINE_BREAK : " ");
        at += word + space;
    }
    snprintf(text, UI_TEXT_SIZE, "%s", flat.items ? (const char *)flat.items : "");
    bool fits = flat.count < UI_TEXT_SIZE;
    array_free(&flat);
    return fits;
}

static void run_block(Form *form, const Field *field)
{
    Editor *editor = form->editor;
    Node *block = node_child(form->node, field->name);
    Rect row = take_row(form);
    char text[UI_TEXT_SIZE];
    editor_explain(editor, row, field->help);
    editor_label(editor, rect_cut_left(&row, floorf(rect_width(row) * LABEL_SHARE)),
                 block ? editor->ui.theme->ink : editor->ui.theme->quiet_ink, 0, "%s", field->name);
    row.right -= BUTTON_WIDTH;
    if (!flatten(block ? block->xml.text : "", text)) {
        editor_label(editor, row, editor->ui.theme->quiet_ink, 0, "%s", text);
    } else if (run_text(editor, row, text, true)) {
        for (char *sign; (sign = strstr(text, LINE_BREAK));) memset(sign, '\n', strlen(LINE_BREAK));
        document_set_text(editor_document(editor),
                          block ? block : document_add(editor_document(editor), form->node, field->name),
                          text);
        editor_commit(editor, "Write text");
    }
}

static void run_child(Form *form, Node *child)
{
    Editor *editor = form->editor;
    Rect row = take_row(form);
    row.left += 10;
    if (edit_may_remove(child) && run_sign(editor, rect_cut_right(&row, BUTTON_WIDTH), "×", "Delete it")) {
        document_remove(editor_document(editor), child);
        editor_commit(editor, "Delete");
        return;
    }
    if (editor_pressed(editor, row, false)) selection_set(&editor->selection, child);
    Bytes summary = {0};
    bytes_printf(&summary, "▸");
    for (int i = 0; i < int_min(child->xml.attribute_count, MOST_SUMMARISED); i++)
        bytes_printf(&summary, "  %s", child->xml.attributes[i].value);
    editor_label(editor, row, INK_LINK, 0, "%s%s", summary.items,
                 child->xml.attribute_count > 0 ? "" : "  as by default");
    array_free(&summary);
}

static Node *next_item(const Node *parent, const Node *after, const Field *field)
{
    Node *node = after ? node_next(after) : NULL;
    Node *child = !after ? node_first(parent) : !field->wrapper ? node : node_next(after->parent);
    for (; field->wrapper && node; node = node_next(node))
        if (node->table) return node;
    for (; child; child = node_next(child))
        for (node = field->wrapper ? node_first(child) : child; node && child->field == field;
             node = node_next(node))
            if (node->table) return node;
    return NULL;
}

static void run_list(Form *form, const Field *field)
{
    Editor *editor = form->editor;
    int count = 0;
    for (Node *item = NULL; count <= MOST_LISTED && (item = next_item(form->node, item, field));) count++;
    bool is_shape = field->table == &SECTOR_TABLE || strcmp(field->name, "Line") == 0 ||
                    strcmp(field->name, "SpawnInfo") == 0;
    if (is_shape || (count == 0 && !edit_may_change(field))) return;
    Rect row = take_row(form);
    editor_explain(editor, row, field->help);
    bool may_add = edit_may_change(field) && (field->type == FIELD_LIST || count == 0);
    if (may_add && editor_pressed(editor, row, false)) {
        const Figure *figure = sketch_figure_of(editor_sketch(editor), form->node);
        vec2s middle =
            figure ? glms_vec2_lerp(figure->bounds.low, figure->bounds.high, 0.5f) : editor->flat.centre;
        selection_set(&editor->selection,
                      edit_add(editor_sketch(editor), form->node, field->name,
                               grid_snap(editor->grid, middle, 1), editor_storey(editor)));
        editor_commit(editor, arena_format(&editor_document(editor)->arena, "Add %s", field->name));
    }
    editor_label(editor, row, count > 0 ? editor->ui.theme->ink : editor->ui.theme->quiet_ink, 0, "%s",
                 field->name);
    if (may_add) editor_label(editor, rect_inset(row, 4, 0), editor->ui.theme->quiet_ink, 1, "+ add");
    for (Node *item = next_item(form->node, NULL, field), *next; item; item = next) {
        next = next_item(form->node, item, field);
        run_child(form, item);
    }
}

static const void *record_of(const Sketch *sketch, const Node *node)
{
    const Figure *figure = sketch_figure_of(sketch, node);
    if (!node->parent) return &sketch->def;
    return figure && figure->node == node ? (const void *)figure->sector : NULL;
}

static void run_lists(Form *form, const FieldTable *table)
{
    for (int i = 0; table && i < table->count; i++)
        if (table->fields[i].table) run_list(form, &table->fields[i]);
}

static void run_field(Form *form, const Field *field)
{
    form->record = record_of(editor_sketch(form->editor), form->node);
    bool may_change = field->type != FIELD_IGNORED && edit_may_change(field);
    if (field->type == FIELD_BLOCK && may_change) run_block(form, field);
    if (!field_is_element(field) && (may_change || node_get(form->node, field->name)))
        run_attribute(form, field->name, field);
}

/* The map's own lists are long, so they come last. */
static void run_rows(Form *form)
{
    const FieldTable *table = form->node->table;
    if (form->node->parent) run_lists(form, table);
    for (int i = 0; table && i < table->count; i++) run_field(form, &table->fields[i]);
    for (int i = 0; i < form->node->xml.attribute_count; i++)
        if (!table || !fields_find(table, form->node->xml.attributes[i].name))
            run_attribute(form, form->node->xml.attributes[i].name, NULL);
    if (!form->node->parent) run_lists(form, table);
}

static void run_heading(Editor *editor, Rect box)
{
    Node *node = editor_subject(editor), *parent = node->parent;
    while (parent && !parent->table) parent = parent->parent;
    int count = 0;
    array_each (Node *, other, &editor->selection.nodes) count += (*other)->table == node->table;
    if (parent) {
        Rect back = rect_cut_right(&box, 90);
        if (editor_pressed(editor, back, false))
            selection_set(&editor->selection, parent->parent ? parent : NULL);
        editor_label(editor, rect_inset(back, 4, 0), INK_LINK, 1, "◂ %s",
                     parent->parent ? parent->xml.name : "Map");
    }
    editor_label(editor, box, editor->ui.theme->bright_ink, 0, count > 1 ? "%s × %d" : "%s",
                 parent ? node->xml.name : "Map", count);
}

static void run_edges(Editor *editor, Rect box)
{
    Selection *selection = &editor->selection;
    if (!ui_button(&editor->ui, box, "Give it textures or triggers")) return;
    array_each (const Segment, edge, &selection->edges)
        array_push(&selection->nodes, drafting_line_along(editor_sketch(editor), *edge));
    selection->edges.count = 0;
    editor_commit(editor, "Add Line");
}

static void run_corner(Editor *editor, Rect row)
{
    static const Field field = {"position", FIELD_VEC2, WITHIN(-LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT)};
    vec2s corner = editor->selection.corners.items[0], wanted;
    char text[UI_TEXT_SIZE];
    snprintf(text, sizeof text, "%.7g,%.7g", (double)corner.x, (double)corner.y);
    editor_label(editor, rect_cut_left(&row, floorf(rect_width(row) * LABEL_SHARE)), editor->ui.theme->ink, 0,
                 "%s", field.name);
    if (!run_text(editor, row, text, true)) return;
    if (!value_read(&field, text, COMMAND_LINE, &wanted, workshop_listen(&editor->workshop))) {
        editor_warn(editor, "%s", workshop_fault(&editor->workshop));
        return;
    }
    moving_move(editor_sketch(editor), &editor->selection, (Motion){glms_vec2_sub(wanted, corner)});
    editor_commit(editor, "Move");
}

void property_grid_run(Editor *editor, Rect box)
{
    Ui *ui = &editor->ui;
    const Selection *selection = &editor->selection;
    box = rect_inset(box, 6, 4);
    Rect head = rect_cut_top(&box, ui->theme->row_height + 2);
    if (selection->nodes.count == 0 && selection->edges.count + selection->corners.count > 0) {
        editor_label(editor, head, ui->theme->bright_ink, 0, selection->edges.count > 0 ? "Edge" : "Corner");
        (selection->edges.count > 0 ? run_edges : run_corner)(editor,
                                                              rect_cut_top(&box, ui->theme->row_height + 2));
        box.top += ui->theme->padding;
        ui_wrapped_text(
            ui, box, ui_style(ui, ui->theme->quiet_ink, 0),
            "Drag it, and all that is joined to it follows. A double click on an edge adds a corner, and Delete removes one.");
        return;
    }
    Form form = {editor, editor_subject(editor)};
    run_heading(editor, head);
    UiScroll *scroll = &editor->property_scroll;
    if (form.node != editor->shown_subject) scroll->offset = 0.0f;
    editor->shown_subject = form.node;
    form.rows = ui_begin_scroll(ui, scroll, box, scroll->content_height);
    float top = form.rows.top = roundf(form.rows.top);
    run_rows(&form);
    scroll->content_height = form.rows.top - top;
    ui_end_scroll(ui, scroll);
    if (!ui->input.has_sequel) editor->field_to_type = NONE;
}
