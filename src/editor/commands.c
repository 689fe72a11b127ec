#include "editor/commands.h"

#include "editor/browser.h"
#include "editor/clipboard.h"
#include "editor/dialogs.h"
#include "editor/edits.h"
#include "editor/moving.h"
#include "editor/plan_view.h"
#include "editor/space_view.h"

static const float FINEST_GRID = 1.0f / DOOM_UNITS_PER_TILE, COARSEST_GRID = 16.0f, HEIGHT_STEP = 0.125f;
enum { MIRROR_ACROSS = 1000, MIRROR_UPWARDS };

static bool has_selection(const Editor *editor, int unused)
{
    (void)unused;
    return selection_count(&editor->selection) > 0;
}

static bool has_sectors(const Editor *editor, int unused)
{
    (void)unused;
    return editor_has_sectors(editor);
}

static bool has_cells(const Editor *editor, int unused)
{
    return !has_sectors(editor, unused);
}

static bool has_step(const Editor *editor, int redoes)
{
    return (redoes ? history_redo_name : history_undo_name)(&editor_document(editor)->history) != NULL;
}

static void step(Editor *editor, int redoes)
{
    Document *document = editor_document(editor);
    editor_tell(editor, "%s: %s", redoes ? "Redone" : "Undone",
                (redoes ? history_redo_name : history_undo_name)(&document->history));
    (redoes ? document_redo : document_undo)(document);
    editor->flat.chain.count -= !redoes && editor->flat.chain.count > 0;
    editor_follow(editor);
}

static void erase(Editor *editor, int unused)
{
    (void)unused;
    moving_delete(editor_sketch(editor), &editor->selection);
    editor_commit(editor, "Delete");
}

static void copy(Editor *editor, int cuts)
{
    Bytes clip = {0};
    if (clipboard_copy(editor_sketch(editor), &editor->selection, editor_storey(editor), &clip)) {
        editor->plan.copy((const char *)clip.items);
        editor_tell(editor, "Copied. Ctrl+V pastes at the pointer");
        if (cuts) erase(editor, 0);
    } else {
        editor_warn(editor, "Corners and edges cannot be copied by themselves");
    }
    array_free(&clip);
}

static void paste(Editor *editor, int duplicates)
{
    Bytes clip = {0};
    if (duplicates)
        clipboard_copy(editor_sketch(editor), &editor->selection, editor_storey(editor), &clip);
    else
        editor->plan.paste(&clip);
    array_push(&clip, 0);
    if (!clipboard_paste(editor_sketch(editor), &editor->selection, (const char *)clip.items, editor->cursor,
                         editor->snaps ? editor->grid.size : FINEST_GRID, editor_storey(editor)))
        editor_warn(editor, "There is nothing to paste that fits this map");
    editor_commit(editor, duplicates ? "Duplicate" : "Paste");
    commands_choose_tool(editor, TOOL_SELECT);
    array_free(&clip);
}

static void select_all(Editor *editor, int unused)
{
    (void)unused;
    selection_enclose(&editor->selection, editor_sketch(editor), lookup_bounds(editor_sketch(editor)),
                      editor_storey(editor));
}

static void back_out(Editor *editor, int unused)
{
    (void)unused;
    if (editor->open_menu != NONE)
        editor->open_menu = NONE;
    else if (editor->browser.attribute)
        editor->browser.attribute = NULL;
    else if (editor->flat.gesture.is_active || editor->flat.chain.count > 0)
        plan_view_cancel(editor);
    else if (editor->tool != TOOL_SELECT)
        commands_choose_tool(editor, TOOL_SELECT);
    else
        selection_clear(&editor->selection);
}

static void move(Editor *editor, Motion motion, const char *step_name)
{
    motion.company = editor->joins ? COMPANY_JOINED : COMPANY_USUAL;
    moving_move(editor_sketch(editor), &editor->selection, motion);
    editor_commit(editor, step_name);
}

static void turn(Editor *editor, int degrees)
{
    Bounds bounds = selection_bounds(&editor->selection, editor_sketch(editor));
    bool mirrors = degrees >= MIRROR_ACROSS;
    vec2s middle = glms_vec2_lerp(bounds.low, bounds.high, 0.5f);
    /* About a crossing of the grid, a quarter turn leaves corners on the grid. */
    if (!mirrors && editor->snaps && !is_same_place(bounds.low, bounds.high))
        middle = grid_snap(editor->grid, middle, 1);
    move(editor,
         (Motion){.pivot = middle,
                  .degrees = mirrors ? 180.0f * (float)(degrees - MIRROR_ACROSS) : (float)degrees,
                  .mirrors = mirrors},
         mirrors ? "Mirror" : "Turn");
}

static void nudge(Editor *editor, int degrees)
{
    vec2s way = trig_heading((float)degrees);
    if (editor->layout == LAYOUT_SPACE)
        space_view_step(editor, way);
    else if (has_selection(editor, 0))
        move(editor, (Motion){glms_vec2_scale(way, editor->snaps ? editor->grid.size : FINEST_GRID)}, "Move");
    else
        plan_view_pan(editor, glms_vec2_scale(way, rect_height(editor->flat.box) / 8 / editor->flat.zoom));
}

/* An odd argument is for floors, and its sign is the way. */
static void lift(Editor *editor, int which)
{
    float distance = which < 0 ? -HEIGHT_STEP : HEIGHT_STEP;
    const Selection *selection = &editor->selection;
    const char *name = node_is(editor_subject(editor), "Slab") ? (which % 2 ? "top" : "bottom")
                       : which % 2                             ? "floorHeight"
                                                               : "ceilingHeight";
    edit_raise(editor_sketch(editor), selection->nodes.items, selection->nodes.count, name, distance);
    editor_commit(editor, "Change height");
}

static void restack(Editor *editor, int to_front)
{
    array_each (Node *, node, &editor->selection.nodes)
        if (node_is(*node, "Sector"))
            document_reorder(editor_document(editor), *node,
                             to_front ? (Node *)(*node)->parent->xml.last_child : NULL);
    editor_commit(editor, to_front ? "Bring to front" : "Send to back");
}

static bool is_set(const Editor *editor, int offset)
{
    return *((const bool *)editor + offset);
}

static void toggle(Editor *editor, int offset)
{
    *((bool *)editor + offset) ^= true;
    editor->space.is_drawn = false;
}

static void scale_grid(Editor *editor, int grows)
{
    editor->grid.size = glm_clamp(editor->grid.size * (grows ? 2.0f : 0.5f), FINEST_GRID, COARSEST_GRID);
}

static void zoom(Editor *editor, int notches)
{
    plan_view_zoom(editor, rect_centre(editor->flat.box), (float)notches);
}

static void frame(Editor *editor, int unused)
{
    const Sketch *sketch = editor_sketch(editor);
    plan_view_frame(editor, has_selection(editor, unused) ? selection_bounds(&editor->selection, sketch)
                                                          : lookup_bounds(sketch));
}

static bool has_layout(const Editor *editor, int layout)
{
    return (int)editor->layout == layout;
}

static void choose_layout(Editor *editor, int layout)
{
    editor->layout = layout == NONE ? (editor->layout + 1) % LAYOUT_COUNT : (ViewLayout)layout;
}

static void look_from_cursor(Editor *editor, int unused)
{
    (void)unused;
    space_view_go_to(editor, editor->cursor);
    if (editor->layout == LAYOUT_PLAN) editor->layout = LAYOUT_BOTH;
}

static bool has_storeys(const Editor *editor, int unused)
{
    (void)unused;
    return editor->file.sketch.storeys.count > 0;
}

static void change_storey(Editor *editor, int way)
{
    int lowest = editor_has_sectors(editor) ? NONE : 0,
        count = editor->file.sketch.storeys.count + 1 - lowest;
    editor->storey = (editor->storey - lowest + way + count) % count + lowest;
}

static bool has_tool(const Editor *editor, int tool)
{
    return (int)editor->tool == tool;
}

void commands_choose_tool(Editor *editor, int tool)
{
    plan_view_cancel(editor);
    editor->tool = (Tool)tool;
    browser_suit_tool(editor);
}

static void search(Editor *editor, int unused)
{
    (void)unused;
    editor->browser.starts_search = true;
}

static void play(Editor *editor, int from_cursor)
{
    editor->wants_trial = true;
    editor->starts_at_cursor = from_cursor;
}

static void check(Editor *editor, int unused)
{
    (void)unused;
    editor_check(editor);
}

static void reload(Editor *editor, int unused)
{
    (void)unused;
    editor_reload(editor, true);
}

static void show_map(Editor *editor, int unused)
{
    (void)unused;
    selection_clear(&editor->selection);
}

#define SWITCH(member) toggle, offsetof(Editor, member), NULL, is_set
#define TOOL(label, key, tool, is_possible, help_)                                               \
    {                                                                                            \
        MENU_TOOLS, label, key, commands_choose_tool, tool, is_possible, has_tool, .help = help_ \
    }

const EditorCommand EDITOR_COMMANDS[] = {
    {MENU_FILE, "New…", "Ctrl+N", dialogs_open, DIALOG_NEW},
    {MENU_FILE, "Open…", "Ctrl+O", dialogs_open, DIALOG_OPEN},
    {MENU_FILE, "Save", "Ctrl+S", dialogs_open, DIALOG_SAVE, .starts_group = true},
    {MENU_FILE, "Save as…", "Ctrl+Shift+S", dialogs_open, DIALOG_SAVE_AS},
    {MENU_FILE, "Reload the game's files", "Ctrl+R", reload, .starts_group = true},
    {MENU_FILE, "Quit", "Ctrl+Q", dialogs_open, DIALOG_QUIT},

    {MENU_EDIT, "Undo", "Ctrl+Z", step, false, has_step},
    {MENU_EDIT, "Redo", "Ctrl+Y", step, true, has_step},
    {MENU_EDIT, "Cut", "Ctrl+X", copy, true, has_selection, .starts_group = true},
    {MENU_EDIT, "Copy", "Ctrl+C", copy, false, has_selection},
    {MENU_EDIT, "Paste at the pointer", "Ctrl+V", paste, false},
    {MENU_EDIT, "Duplicate at the pointer", "Ctrl+D", paste, true, has_selection},
    {MENU_EDIT, "Delete", "Delete", erase, 0, has_selection},
    {MENU_EDIT, "Select all", "Ctrl+A", select_all, .starts_group = true},
    {MENU_EDIT, "Find and replace…", "Ctrl+F", dialogs_open, DIALOG_FIND},
    {MENU_EDIT, "Turn left", ",", turn, 45, has_selection, .starts_group = true},
    {MENU_EDIT, "Turn right", ".", turn, -45, has_selection},
    {MENU_EDIT, "Mirror east to west", "M", turn, MIRROR_ACROSS, has_selection},
    {MENU_EDIT, "Mirror north to south", "Shift+M", turn, MIRROR_UPWARDS, has_selection},
    {MENU_EDIT, "Raise floor", "PageUp", lift, 1, has_selection, .starts_group = true},
    {MENU_EDIT, "Lower floor", "PageDown", lift, -1, has_selection},
    {MENU_EDIT, "Raise ceiling", "Shift+PageUp", lift, 2, has_selection},
    {MENU_EDIT, "Lower ceiling", "Shift+PageDown", lift, -2, has_selection},
    {MENU_EDIT, "Bring sector to front", "Ctrl+]", restack, true, has_selection, .starts_group = true},
    {MENU_EDIT, "Send sector to back", "Ctrl+[", restack, false, has_selection},
    {MENU_EDIT, "Sectors drag their neighbours", "J", SWITCH(joins)},

    {MENU_VIEW, "Plan", "F1", choose_layout, LAYOUT_PLAN, NULL, has_layout},
    {MENU_VIEW, "Both", "F2", choose_layout, LAYOUT_BOTH, NULL, has_layout},
    {MENU_VIEW, "3D", "F3", choose_layout, LAYOUT_SPACE, NULL, has_layout},
    {MENU_VIEW, "Next of these", "Tab", choose_layout, NONE},
    {MENU_VIEW, "Look from the pointer", "C", look_from_cursor},
    {MENU_VIEW, "Light all of the 3D view", "F4", SWITCH(space.is_fully_lit)},
    {MENU_VIEW, "Zoom in", "=", zoom, 2, .starts_group = true},
    {MENU_VIEW, "Zoom out", "-", zoom, -2},
    {MENU_VIEW, "Fit the selection or the map", "Home", frame},
    {MENU_VIEW, "Snap", "G", SWITCH(snaps), .starts_group = true},
    {MENU_VIEW, "Finer grid", "[", scale_grid, false},
    {MENU_VIEW, "Coarser grid", "]", scale_grid, true},
    {MENU_VIEW, "Grid…", "Ctrl+G", dialogs_open, DIALOG_GRID},
    {MENU_VIEW, "Storey above", "U", change_storey, 1, has_storeys, .starts_group = true},
    {MENU_VIEW, "Storey below", "Shift+U", change_storey, -1, has_storeys},

    TOOL("Select", "V", TOOL_SELECT, NULL,
         "Click or drag a box to select; Shift adds. Drag to move. The right button pans"),
    TOOL("Lines", "D", TOOL_DRAW, has_sectors,
         "Click each corner. Closing the shape makes a sector; right-click or Enter leaves lines"),
    TOOL("Rectangle", "R", TOOL_RECTANGLE, NULL, "Drag a rectangle of the chosen tile"),
    TOOL("Fill", "F", TOOL_FILL, NULL, "Click inside any closed shape to fill it with the chosen tile"),
    TOOL("Paint", "B", TOOL_PAINT, NULL,
         "Paint with the chosen tile or texture. In 3D, Shift paints one wall alone"),
    TOOL("Pick", "I", TOOL_PICK, NULL,
         "Click to choose the tile, look, texture or actor that is there. Alt+click does so with any tool"),
    TOOL("Actor", "A", TOOL_ACTOR, NULL, "Click to place the chosen actor or light; drag to aim it"),
    TOOL("Breakable", "X", TOOL_VOLUME, NULL, "Drag a box that can be broken, from the floor to the ceiling"),
    TOOL("Trigger", "T", TOOL_LINK, NULL,
         "Drag from a sector, edge or monster to what the chosen action is done to; click for itself"),
    {MENU_TOOLS, "Search the browser", "/", search, .starts_group = true},

    {MENU_MAP, "Play from the pointer", "F5", play, true,
     .help = "Play from the pointer, or from the eye of the 3D view. Escape or F5 comes back"},
    {MENU_MAP, "Play from the start", "Shift+F5", play, false},
    {MENU_MAP, "Check", "F7", check, .starts_group = true},
    {MENU_MAP, "Properties of the map", "Ctrl+M", show_map},
    {MENU_MAP, "Resize…", "Ctrl+E", dialogs_open, DIALOG_RESIZE, has_cells},

    {MENU_NONE, NULL, "Ctrl+Shift+Z", step, true, has_step},
    {MENU_NONE, NULL, "Backspace", erase, 0, has_selection},
    {MENU_NONE, NULL, "Escape", back_out},
    {MENU_NONE, NULL, "Right", nudge, 0},
    {MENU_NONE, NULL, "Up", nudge, 90},
    {MENU_NONE, NULL, "Left", nudge, 180},
    {MENU_NONE, NULL, "Down", nudge, 270},
};

const int EDITOR_COMMAND_COUNT = COUNT_OF(EDITOR_COMMANDS);

bool commands_can_run(const Editor *editor, const EditorCommand *command)
{
    return !command->is_possible || command->is_possible(editor, command->argument);
}

void commands_run(Editor *editor, const EditorCommand *command)
{
    /* In the middle of a drag, the document's open step is the drag's. */
    bool must_wait = editor->flat.gesture.is_active && command->run != back_out && command->run != scale_grid;
    if (!must_wait && commands_can_run(editor, command)) command->run(editor, command->argument);
}

const EditorCommand *commands_find(const char *key)
{
    for (const EditorCommand *command = EDITOR_COMMANDS; command < EDITOR_COMMANDS + EDITOR_COMMAND_COUNT;
         command++)
        if (strcmp(command->key, key) == 0) return command;
    return NULL;
}

static const EditorCommand *command_of_input(const Editor *editor)
{
    const UiInput *input = &editor->ui.input;
    char key[NAME_SIZE];
    snprintf(key, sizeof key, "%s%s%s", input->has_control ? "Ctrl+" : "", input->has_shift ? "Shift+" : "",
             input->key_name);
    return *input->key_name ? commands_find(key) : NULL;
}

bool commands_ends_typing(const Editor *editor)
{
    const EditorCommand *command = command_of_input(editor);
    return command && (command->menu == MENU_FILE || command->run == play);
}

void commands_take_key(Editor *editor)
{
    const EditorCommand *command = command_of_input(editor);
    if (!command || (editor_is_flying(editor) && command->run != play)) return;
    if (command->run != back_out) editor->open_menu = NONE;
    commands_run(editor, command);
}
