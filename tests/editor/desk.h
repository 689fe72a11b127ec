/* desk.h: our own game with a mod over it, open for editing without a window. */
#pragma once
#include "base/file.h"
#include "editor/clipboard.h"
#include "editor/drafting.h"
#include "editor/edits.h"
#include "editor/markup.h"
#include "editor/moving.h"
#include "editor/proof.h"
#include "editor/side_file.h"
#include "support/stage.h"

#define MAPS_FILE "mod/Definitions/MapDefinitions.xml"

static struct {
    Scratch scratch;
    Workshop workshop;
    MapFile file;
    Selection selection;
    Proof proof;
} desk;

static Sketch *const sketch = &desk.file.sketch;

static inline int desk_prepare(void **state)
{
    (void)state;
    desk.scratch = scratch_create();
    return 0;
}

static inline void desk_close(void)
{
    proof_free(&desk.proof);
    selection_free(&desk.selection);
    map_file_close(&desk.file);
    workshop_close(&desk.workshop);
    desk.workshop = (Workshop){0};
}

static inline int desk_clear(void **state)
{
    (void)state;
    desk_close();
    scratch_remove(&desk.scratch);
    return 0;
}

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, desk_prepare, desk_clear)

static inline const char *desk_path(const char *name)
{
    return arena_format(&desk.scratch.arena, "%s/%s", desk.scratch.folder, name);
}

/* The mod is used if there is one. */
static inline void desk_open_game(Sources sources)
{
    desk_close();
    const char *mod = desk_path("mod");
    sources.home = RUINBOLT_HOME;
    sources.mods = (FileNames){&mod, file_exists(mod)};
    assert_true(workshop_open(&desk.workshop, &sources, desk_path("user"), NULL));
}

static inline void desk_reopen(const char *map)
{
    desk_open_game((Sources){0});
    if (!map_file_open(&desk.file, &desk.workshop, map)) fail_msg("%s", workshop_fault(&desk.workshop));
}

/* Opens the map named M, which has these children. */
static inline void desk_open(const char *children)
{
    scratch_write(
        &desk.scratch, MAPS_FILE,
        arena_format(&desk.scratch.arena,
                     "<Definitions>\n  <MapDefinition name=\"M\">%s</MapDefinition>\n</Definitions>\n",
                     children));
    desk_reopen("M");
}

static inline const char *desk_keep(Bytes *bytes)
{
    const char *text = arena_text(&desk.scratch.arena, (const char *)bytes->items, (size_t)bytes->count);
    array_free(bytes);
    return text;
}

static inline const char *desk_read(const char *name)
{
    Bytes bytes = {0};
    Diagnostics diag = {.echo = stderr};
    assert_true(file_read(desk_path(name), XML_SIZE_LIMIT, &bytes, &diag));
    return desk_keep(&bytes);
}

static inline const char *desk_text(void)
{
    Bytes bytes = {0};
    cells_write_rows(sketch->document);
    markup_write(sketch->document->root, &bytes);
    return desk_keep(&bytes);
}

static inline void desk_commit(void)
{
    document_commit(sketch->document, "Test");
    sketch_update(sketch);
}

static inline const Map *desk_compile(void)
{
    sketch_update(sketch);
    if (!proof_update(&desk.proof, sketch)) fail_msg("%s", workshop_fault(&desk.workshop));
    return &desk.proof.map;
}

static inline Selection *desk_pick(float x, float y)
{
    selection_pick(&desk.selection, sketch, v2(x, y), 0.1f, EVERY_STOREY);
    return &desk.selection;
}

static inline Node *desk_node_at(float x, float y)
{
    assert_int_equal(desk_pick(x, y)->nodes.count, 1);
    return desk.selection.nodes.items[0];
}

#define assert_holds(text, part) \
    if (!strstr(text, part)) fail_msg("no '%s' in:\n%s", part, text)
