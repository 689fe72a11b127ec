/* Find and replace, the grid, and resizing. */
#include "base/value.h"
#include "editor/dialog_kinds.h"
#include "editor/edits.h"
#include "editor/plan_view.h"

static const char *answer_find(Editor *editor, int answer)
{
    Sketch *sketch = editor_sketch(editor);
    const char *text = editor->dialogs.fields[0];
    if (answer == NONE) return NULL;
    if (answer == 0) {
        selection_find(&editor->selection, sketch, text);
        if (editor->selection.nodes.count == 0) return "Nothing has that text.";
        plan_view_frame(editor, selection_bounds(&editor->selection, sketch));
        editor_tell(editor, "Found %d", editor->selection.nodes.count);
        return NULL;
    }
    int count = edit_replace(sketch, editor_document(editor)->root, text, editor->dialogs.fields[1]);
    if (count == 0) return "No attribute has that whole value, or the new one does not suit it.";
    editor_commit(editor, "Replace");
    editor_tell(editor, "Replaced %d", count);
    return NULL;
}

static const Dialog FIND = {"Find and replace",
                            {"Find", "Replace with"},
                            .answers = {"Select all", "Replace all", "Cancel"},
                            .answer = answer_find};

/* Returns what is wrong with the first field that is, or NULL. */
static const char *read_fields(Editor *editor, const Field *fields, int count, void *record)
{
    Diagnostics *diag = workshop_listen(&editor->workshop);
    for (int i = 0; i < count; i++)
        value_read(&fields[i], editor->dialogs.fields[i], COMMAND_LINE, (char *)record + fields[i].offset,
                   diag);
    return diag->errors > 0 ? workshop_fault(&editor->workshop) : NULL;
}

static void write_fields(Editor *editor, const Field *fields, int count, const void *record)
{
    for (int i = 0; i < count; i++) {
        Bytes text = {0};
        value_write(&fields[i], (const char *)record + fields[i].offset, &text);
        editor_copy_name(editor->dialogs.fields[i], (const char *)text.items);
        array_free(&text);
    }
}

#define RECORD Grid
static const Field GRID_FIELDS[] = {
    FIELD("size", size, NULL, NULL, WITHIN(1.0f / DOOM_UNITS_PER_TILE, 64)),
    FIELD("origin", origin, NULL, NULL, WITHIN(-LEVEL_SIDE_LIMIT, LEVEL_SIDE_LIMIT)),
    FIELD("angle", degrees, NULL, NULL, WITHIN(-360, 360)),
};
#undef RECORD

static const char *answer_grid(Editor *editor, int answer)
{
    Grid grid = editor->grid;
    const char *fault =
        answer == NONE ? NULL : read_fields(editor, GRID_FIELDS, COUNT_OF(GRID_FIELDS), &grid);
    if (!fault) editor->grid = grid;
    return fault;
}

static const Dialog GRID = {
    "Grid", {"Size, in tiles", "Origin", "Angle"}, .answers = {"Set", "Cancel"}, .answer = answer_grid};

#define RECORD Int2
static const Field SIZE_FIELDS[] = {
    FIELD("width", x, NULL, NULL, WITHIN(1, LEVEL_SIDE_LIMIT)),
    FIELD("height", y, NULL, NULL, WITHIN(1, LEVEL_SIDE_LIMIT)),
};
#undef RECORD

static const char *answer_resize(Editor *editor, int answer)
{
    /* How many halves of the change fall on the west, and on the south. */
    static const Int2 shares[] = {{0, 0}, {0, 2}, {2, 2}, {2, 0}, {1, 1}};
    Int2 old = editor_document(editor)->cells.size, size = old, share = shares[editor->dialogs.choice];
    const char *fault =
        answer == NONE ? NULL : read_fields(editor, SIZE_FIELDS, COUNT_OF(SIZE_FIELDS), &size);
    if (fault || answer == NONE) return fault;
    Int2 low = {(old.x - size.x) * share.x / 2, (old.y - size.y) * share.y / 2};
    edit_crop(editor_sketch(editor), (TileRect){low, {low.x + size.x - 1, low.y + size.y - 1}});
    selection_clear(&editor->selection);
    editor_commit(editor, "Resize");
    plan_view_frame(editor, lookup_bounds(editor_sketch(editor)));
    return NULL;
}

static const char *const ANCHOR_NAMES[] = {
    "South-west corner", "North-west corner", "North-east corner", "South-east corner", "Middle", NULL};
static const Dialog RESIZE = {"Resize",     {"Width", "Height"},  "Keep the",
                              ANCHOR_NAMES, {"Resize", "Cancel"}, answer_resize};

void dialogs_open_for_map(Editor *editor, DialogKind kind)
{
    if (kind == DIALOG_FIND) {
        dialogs_show(
            editor, &FIND,
            "Finding looks for part of any value, or with name=text of that attribute's. Replacing needs the whole value.");
    } else if (kind == DIALOG_GRID) {
        dialogs_show(editor, &GRID, NULL);
        write_fields(editor, GRID_FIELDS, COUNT_OF(GRID_FIELDS), &editor->grid);
    } else {
        dialogs_show(editor, &RESIZE, NULL);
        write_fields(editor, SIZE_FIELDS, COUNT_OF(SIZE_FIELDS), &editor_document(editor)->cells.size);
    }
}
