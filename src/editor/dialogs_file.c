/* New, open, save and quit, and the questions that keep them from losing work. */
#include "editor/dialog_kinds.h"
#include "editor/plan_view.h"

static const char *fault(Editor *editor)
{
    return arena_copy(&editor->dialogs.arena, workshop_fault(&editor->workshop));
}

static void go_on(Editor *editor, bool may)
{
    void (*sequel)(Editor * editor) = editor->dialogs.sequel;
    editor->dialogs.sequel = NULL;
    if (may && sequel) sequel(editor);
}

static void tell_saved(Editor *editor, SaveResult result)
{
    const Workshop *workshop = &editor->workshop;
    editor_follow(editor);
    if (result == SAVE_NEEDLESS)
        editor_tell(editor, "Nothing has changed, so nothing was written");
    else if (workshop->is_folder_given || !name_starts_with(editor->file.path, workshop->folder))
        editor_tell(editor, "Saved in %s", editor->file.path);
    else
        editor_tell(editor, "Saved. The game has it with --mod %s", workshop->folder);
    go_on(editor, true);
}

static const char *answer_save_as(Editor *editor, int answer)
{
    if (answer == NONE) return go_on(editor, false), NULL;
    editor_reload(editor, true);
    SaveResult result = map_file_save_as(&editor->file, editor->dialogs.fields[0]);
    if (result == SAVE_FAILED) return fault(editor);
    tell_saved(editor, result);
    return NULL;
}

static const Dialog SAVE_AS = {
    "Save as", {"Name of the new map"}, .answers = {"Save", "Cancel"}, .answer = answer_save_as};

static void ask_for_name(Editor *editor)
{
    dialogs_show(editor, &SAVE_AS,
                 arena_format(&editor->dialogs.arena, "It goes in %s", editor->workshop.folder));
    editor_copy_name(editor->dialogs.fields[0], map_file_name(&editor->file));
}

static void save(Editor *editor, bool overwrites);

static const char *answer_conflict(Editor *editor, int answer)
{
    if (answer == NONE) go_on(editor, false);
    if (answer == 0) ask_for_name(editor);
    if (answer == 1) save(editor, true);
    return NULL;
}

static const char *answer_failure(Editor *editor, int answer)
{
    if (answer == NONE) go_on(editor, false);
    if (answer == 0) save(editor, false);
    return NULL;
}

static const Dialog CONFLICT = {"Changed outside", .answers = {"Save as…", "Overwrite", "Cancel"},
                                .answer = answer_conflict};
static const Dialog FAILURE = {"Not saved", .answers = {"Try again", "Cancel"}, .answer = answer_failure};

static void save(Editor *editor, bool overwrites)
{
    SaveResult result = map_file_save(&editor->file, overwrites);
    if (result == SAVE_CONFLICT)
        dialogs_show(
            editor, &CONFLICT,
            "Something else has changed this map's file since it was read. Overwriting loses those changes.");
    else if (result == SAVE_FAILED)
        dialogs_show(editor, &FAILURE, fault(editor));
    else
        tell_saved(editor, result);
    sketch_update(editor_sketch(editor));
}

static const char *answer_unsaved(Editor *editor, int answer)
{
    if (answer == 0)
        save(editor, false);
    else
        go_on(editor, answer != NONE);
    return NULL;
}

static const Dialog UNSAVED = {"Unsaved changes", .answers = {"Save", "Discard", "Cancel"},
                               .answer = answer_unsaved};

static void after_asking(Editor *editor, void (*sequel)(Editor *editor))
{
    editor->dialogs.sequel = sequel;
    if (map_file_has_changes(&editor->file))
        dialogs_show(
            editor, &UNSAVED,
            arena_format(&editor->dialogs.arena, "Save the changes to %s?", map_file_name(&editor->file)));
    else
        go_on(editor, true);
}

static const char *adopt(Editor *editor, MapFile *file, bool is_open)
{
    const char *why = is_open ? NULL : fault(editor);
    editor_adopt(editor, file, is_open);
    return why;
}

static const char *answer_new(Editor *editor, int answer)
{
    MapFile file;
    if (answer == NONE) return NULL;
    return adopt(editor, &file,
                 map_file_create(&file, &editor->workshop, editor->dialogs.fields[0],
                                 (MapForm)editor->dialogs.choice));
}

static const char *const FORM_NAMES[] = {"Sectors", "Tiles, as text", "Tiles, as a PNG", NULL};
static const Dialog NEW = {"New map", {"Name"}, "Made of", FORM_NAMES, {"Make it", "Cancel"}, answer_new};

static void ask_for_new(Editor *editor)
{
    MapForm form = editor_document(editor)->form;
    editor_reload(editor, true);
    dialogs_show(editor, &NEW, NULL);
    editor->dialogs.choice = (int)form;
}

static void list_maps(Editor *editor, Labels *labels)
{
    array_each (const MapDef, map, &editor->workshop.library.defs->maps)
        if (map_file_can_open(map) && text_contains(map->header.name, editor->dialogs.fields[0]))
            array_push(labels, map->header.name);
}

static const char *answer_open(Editor *editor, int answer)
{
    if (answer == NONE) return NULL;
    const char *name = editor->dialogs.fields[0];
    Labels found = {0};
    list_maps(editor, &found);
    if (found.count > 0 && defs_find(editor->workshop.library.defs, DEF_MAP, name) == NONE)
        name = found.items[0];
    array_free(&found);
    MapFile file;
    return adopt(editor, &file, map_file_open(&file, &editor->workshop, name));
}

static const Dialog OPEN = {
    "Open a map", {"Search"}, .answers = {"Open", "Cancel"}, .answer = answer_open, .list = list_maps};

static void ask_which(Editor *editor)
{
    editor_reload(editor, true);
    dialogs_show(editor, &OPEN, NULL);
}

static void quit(Editor *editor)
{
    editor->has_quit = true;
}

void editor_ask_to_quit(Editor *editor)
{
    plan_view_cancel(editor);
    editor->open_menu = NONE;
    ui_close_modal(&editor->ui);
    after_asking(editor, quit);
}

void dialogs_open_for_file(Editor *editor, DialogKind kind)
{
    editor->dialogs.sequel = NULL;
    if (kind == DIALOG_SAVE)
        save(editor, false);
    else if (kind == DIALOG_SAVE_AS)
        ask_for_name(editor);
    else
        after_asking(editor, kind == DIALOG_NEW ? ask_for_new : kind == DIALOG_OPEN ? ask_which : quit);
}

static void offer_next(Editor *editor);

static const char *answer_recovery(Editor *editor, int answer)
{
    SideFiles *autosaves = &editor->dialogs.autosaves;
    const char *path = array_last(autosaves)->path;
    MapFile file;
    if (answer == 0) return adopt(editor, &file, side_file_recover(&file, &editor->workshop, path));
    if (answer == 1) remove(path);
    autosaves->count--;
    offer_next(editor);
    return NULL;
}

static const Dialog RECOVERY = {"Recover", .answers = {"Recover", "Delete it", "Later"},
                                .answer = answer_recovery};

static void offer_next(Editor *editor)
{
    if (editor->dialogs.autosaves.count == 0) return;
    dialogs_show(editor, &RECOVERY,
                 arena_format(&editor->dialogs.arena,
                              "There is unsaved work on %s, from a time that the editor did not close.",
                              array_last(&editor->dialogs.autosaves)->map));
}

void dialogs_offer_recovery(Editor *editor)
{
    editor->dialogs.autosaves = side_file_list(&editor->workshop, &editor->dialogs.arena);
    offer_next(editor);
}
