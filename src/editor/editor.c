#include "editor/state.h"

#include "base/clock.h"
#include "editor/browser.h"
#include "editor/commands.h"
#include "editor/dialogs.h"
#include "editor/edits.h"
#include "editor/plan_view.h"
#include "editor/space_view.h"

/* After the last edit. An autosave comes at the latest so long after the first edit that it lacks. */
static const double CHECK_SECONDS = 0.5, COMPILE_SECONDS = 0.15, AUTOSAVE_SECONDS = 2.0,
                    LATEST_AUTOSAVE_SECONDS = 20.0;
/* A map with more elements or cells than this is checked only on request, since that would be a hitch. */
enum { MOST_CHECKED_UNASKED = 5000 };

void editor_copy_name(char *name, const char *text)
{
    snprintf(name, NAME_SIZE, "%s", text ? text : "");
}

void editor_tell(Editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->news, sizeof editor->news, format, arguments);
    va_end(arguments);
    editor->is_news_bad = false;
}

void editor_warn(Editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->news, sizeof editor->news, format, arguments);
    va_end(arguments);
    editor->is_news_bad = true;
}

void editor_follow(Editor *editor)
{
    Sketch *sketch = editor_sketch(editor);
    sketch_update(sketch);
    selection_prune(&editor->selection, sketch);
    if (editor->storey > sketch->storeys.count) editor->storey = NONE;
    editor->space.surface = (Surface){0};
    editor->last_edit = clock_seconds();
    editor->first_unkept_edit = fmin(editor->first_unkept_edit, editor->last_edit);
}

void editor_commit(Editor *editor, const char *step_name)
{
    document_commit(editor_document(editor), step_name);
    editor_follow(editor);
}

Node *editor_subject(const Editor *editor)
{
    return editor->selection.nodes.count > 0 ? editor->selection.nodes.items[0]
                                             : editor_document(editor)->root;
}

void editor_set(Editor *editor, const char *name, const char *value)
{
    const Selection *selection = &editor->selection;
    const char *fault =
        edit_set_all(editor_sketch(editor),
                     selection->nodes.count > 0 ? selection->nodes.items : &editor_document(editor)->root,
                     int_max(selection->nodes.count, 1), name, value);
    if (fault) {
        editor_warn(editor, "%s", fault);
        return;
    }
    editor_commit(editor, arena_format(&editor_document(editor)->arena, "Set %s", name));
}

void editor_check(Editor *editor)
{
    diag_free(&editor->findings);
    editor->findings = proof_check(editor_sketch(editor));
    array_each (const char *, note, &editor->file.notes)
        diag_warning(&editor->findings, COMMAND_LINE, "%s", *note);
    editor->checked_revision = editor->file.sketch.revision;
}

/* All that depends on the library. */
static void drop_views(Editor *editor)
{
    space_view_free(&editor->space);
    plan_image_free(&editor->flat.image);
    links_free(&editor->flat.links);
    browser_forget(&editor->browser);
    swatches_free(&editor->swatches);
    sketch_free(editor_sketch(editor));
    editor->checked_revision = 0;
}

static void take_up_views(Editor *editor)
{
    editor->swatches.materials = (Materials){editor->workshop.library.content, editor->workshop.library.defs};
    editor_follow(editor);
}

bool editor_adopt(Editor *editor, MapFile *file, bool is_open)
{
    if (!is_open) {
        map_file_close(file);
        return false;
    }
    if (editor_document(editor)) side_file_discard(&editor->file);
    drop_views(editor);
    map_file_close(&editor->file);
    editor->file = *file;
    selection_clear(&editor->selection);
    diag_free(&editor->findings);
    editor->findings = (Diagnostics){0};
    array_each (const char *, note, &file->notes) diag_warning(&editor->findings, COMMAND_LINE, "%s", *note);
    editor->storey = editor_document(editor)->cells.layer_count > 1 ? 0 : NONE;
    editor->joins = node_get(editor_document(editor)->root, "wadMap") != NULL;
    take_up_views(editor);
    plan_view_frame(editor, lookup_bounds(editor_sketch(editor)));
    commands_choose_tool(editor, TOOL_SELECT);
    browser_choose_defaults(editor);
    space_view_go_to_start(editor);
    return true;
}

bool editor_is_busy(const Editor *editor)
{
    return editor->flat.gesture.is_active || editor->dialogs.kind || ui_is_busy(&editor->ui);
}

bool editor_needs_reload_for(const Editor *editor, const char *path)
{
    return !strstr(path, "/" SIDE_FILE_FOLDER "/") && !map_file_has_written(&editor->file, path);
}

/* The views stay where they are. */
static void read_map_again(Editor *editor)
{
    PlanView plan = editor->flat;
    Camera camera = editor->space.camera;
    MapFile file;
    editor_adopt(editor, &file, map_file_open(&file, &editor->workshop, editor->file.sketch.replaces));
    editor->flat.centre = plan.centre, editor->flat.zoom = plan.zoom, editor->flat.framing = plan.framing;
    editor->space.camera = camera;
}

void editor_reload(Editor *editor, bool insists)
{
    drop_views(editor);
    workshop_listen(&editor->workshop);
    bool is_taken = workshop_reload(&editor->workshop, insists);
    if (!is_taken)
        editor_warn(editor, "Not reloaded: %s", workshop_fault(&editor->workshop));
    else if (editor->workshop.diag.errors > 0)
        editor_warn(editor, "%s", workshop_fault(&editor->workshop));
    else
        editor_tell(editor, "Read the game's files again");
    take_up_views(editor);
    if (!is_taken || !map_file_is_outdated(&editor->file)) return;
    if (map_file_has_changes(&editor->file))
        editor_warn(editor, "This map has been changed outside");
    else
        read_map_again(editor);
}

const char *editor_folder(const Editor *editor)
{
    return editor->workshop.folder;
}

static bool open_first_map(Editor *editor)
{
    Workshop *workshop = &editor->workshop;
    const Defs *defs = workshop->library.defs;
    MapFile file;
    if (editor->plan.map)
        return editor_adopt(editor, &file, map_file_open(&file, workshop, editor->plan.map));
    /* The user's own come first. */
    for (int i = 0; i < defs->maps.count; i++)
        if (workshop_may_write(workshop, defs->maps.items[i].header.layer) && defs->maps.items[i].is_listed &&
            editor_adopt(editor, &file, map_file_open(&file, workshop, defs->maps.items[i].header.name)))
            return true;
    for (int number = 1;; number++) {
        const char *name = number == 1 ? "Untitled" : arena_format(&editor->arena, "Untitled%d", number);
        if (!workshop_find_map(workshop, name, NULL))
            return editor_adopt(editor, &file, map_file_create(&file, workshop, name, FORM_SECTORS));
    }
}

Editor *editor_open(const EditorPlan *plan)
{
    Editor *editor = memory_new(1, sizeof *editor);
    *editor = (Editor){*plan,
                       .snaps = true,
                       .grid.size = 1.0f,
                       .open_menu = NONE,
                       .field_to_type = NONE,
                       .first_unkept_edit = INFINITY,
                       .ui = ui_create(&UI_COMPACT)};
    bool has_game = workshop_open(&editor->workshop, &plan->sources, plan->user_folder, plan->echo);
    /* A file with a fault may hold the very map that was asked for. */
    const char *fault = has_game && editor->workshop.diag.errors > 0
                            ? arena_copy(&editor->arena, workshop_fault(&editor->workshop))
                            : NULL;
    if (has_game && open_first_map(editor)) {
        if (fault) {
            array_push(&editor->file.notes, fault);
            editor_warn(editor, "%s", fault);
        }
        dialogs_offer_recovery(editor);
        return editor;
    }
    for (int i = 0; has_game && plan->echo && i < editor->workshop.diag.messages.count; i++)
        fprintf(plan->echo, "%s\n", editor->workshop.diag.messages.items[i]);
    editor_close(editor);
    return NULL;
}

void editor_close(Editor *editor)
{
    if (!editor) return;
    if (editor_document(editor)) {
        document_roll_back(editor_document(editor));
        if (editor->has_quit)
            side_file_discard(&editor->file);
        else
            side_file_write(&editor->file);
    }
    drop_views(editor);
    plan_view_free(&editor->flat);
    dialogs_free(&editor->dialogs);
    map_file_close(&editor->file);
    workshop_close(&editor->workshop);
    selection_free(&editor->selection);
    diag_free(&editor->findings);
    ui_free(&editor->ui);
    if (editor->canvas.shaders) canvas_free(&editor->canvas), shaders_free(&editor->shaders);
    typesetter_destroy(editor->typesetter);
    arena_free(&editor->trial_arena);
    arena_free(&editor->arena);
    free(editor);
}

static double check_time(const Editor *editor)
{
    const Sketch *sketch = &editor->file.sketch;
    int size = sketch->document->cells.size.x * sketch->document->cells.size.y;
    for (int kind = 0; kind < FIGURE_KIND_COUNT; kind++) size += sketch->figures[kind].count * 2;
    return editor->checked_revision == sketch->revision || size > MOST_CHECKED_UNASKED
               ? INFINITY
               : editor->last_edit + CHECK_SECONDS;
}

static double compile_time(const Editor *editor)
{
    bool is_behind =
        editor->layout != LAYOUT_PLAN && editor->space.proof.revision != editor->file.sketch.revision;
    return is_behind ? editor->last_edit + COMPILE_SECONDS : INFINITY;
}

static double autosave_time(const Editor *editor)
{
    if (!side_file_is_due(&editor->file)) return INFINITY;
    return fmin(editor->last_edit + AUTOSAVE_SECONDS, editor->first_unkept_edit + LATEST_AUTOSAVE_SECONDS);
}

double editor_next_chore(const Editor *editor)
{
    if (editor->flat.gesture.is_active) return INFINITY;
    return fmin(fmin(check_time(editor), compile_time(editor)), autosave_time(editor));
}

static void autosave(Editor *editor)
{
    editor->first_unkept_edit = INFINITY;
    if (!side_file_write(&editor->file))
        editor_warn(editor, "No autosave: %s", workshop_fault(&editor->workshop));
}

bool editor_do_chores(Editor *editor)
{
    double now = clock_seconds();
    if (now < editor_next_chore(editor)) return false;
    if (now >= autosave_time(editor))
        autosave(editor);
    else if (now >= compile_time(editor))
        space_view_compile(editor);
    else
        editor_check(editor);
    return true;
}

bool editor_has_quit(const Editor *editor)
{
    return editor->has_quit;
}

const char *editor_title(Editor *editor)
{
    const char *dialog = dialogs_title(editor);
    snprintf(editor->title, sizeof editor->title, "%s%s - Ruinbolt editor%s%s", map_file_name(&editor->file),
             map_file_has_changes(&editor->file) ? " *" : "", dialog ? ": " : "", dialog ? dialog : "");
    return editor->title;
}

/* Where the user is looking: the 3D view's eye, or the pointer in the plan. False in a wall. */
static bool find_start(Editor *editor, Thing *start)
{
    const Sketch *sketch = editor_sketch(editor);
    Camera camera = editor->space.camera;
    bool is_in_space = editor->layout == LAYOUT_SPACE || ui_pointer_is_in(&editor->ui, editor->space.box);
    vec2s point = is_in_space ? v3_xy(camera.position) : editor->cursor;
    float z = is_in_space ? camera.position.z : editor_storey(editor).low;
    const TileDef *tile = lookup_tile(sketch, point, (Storey){z, z});
    *start = (Thing){.position = v2_with_z(point, lookup_floor(sketch, point, z)), .yaw = camera.yaw};
    return tile && !tile->is_solid && tile->floor_height < lookup_ceiling(sketch, tile);
}

bool editor_start_trial(Editor *editor, Match *match)
{
    if (!editor->wants_trial) return false;
    editor->wants_trial = false;
    if (side_file_is_due(&editor->file)) autosave(editor);
    Thing start;
    bool has_start = editor->starts_at_cursor && find_start(editor, &start);
    arena_free(&editor->trial_arena);
    editor->trial = proof_for_trial(editor_sketch(editor), has_start ? &start : NULL, &editor->trial_arena);
    workshop_listen(&editor->workshop);
    if (match_start_in(match, &editor->workshop.library,
                       (Setup){.seed = (uint64_t)editor->file.sketch.revision}, &editor->trial))
        return true;
    editor_warn(editor, "It cannot be played: %s", workshop_fault(&editor->workshop));
    match_free(match);
    *match = (Match){0};
    return false;
}

void editor_end_trial(Editor *editor, Outcome outcome, float seconds)
{
    static const char *const words[] = {
        [OUTCOME_PLAYING] = "Played for", [OUTCOME_WON] = "Won in", [OUTCOME_LOST] = "Lost after"};
    editor_tell(editor, "%s %.0f s", words[outcome], (double)seconds);
    editor->space.is_looking = editor->flat.is_panning = false;
}

const Library *editor_library(const Editor *editor)
{
    return &editor->workshop.library;
}
