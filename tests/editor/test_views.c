#include "base/file.h"
#include "editor/browser.h"
#include "editor/plan_view.h"
#include "support/editor_driver.h"
#include "support/stage.h"

static Scratch scratch;
static EditorDriver driver;
static Editor *editor;

/* A new map: a room from 0,0 to 6,6, seen in 3D from 1.5,2.5 towards the east. */
static int open_editor(void **state)
{
    (void)state;
    scratch = scratch_create();
    bool is_open =
        driver_open(&driver, (EditorPlan){.user_folder = scratch.folder, .tier = TIER_LOW}, (Int2){900, 600});
    editor = driver.editor;
    return !is_open;
}

static int close_editor(void **state)
{
    (void)state;
    driver_close(&driver);
    scratch_remove(&scratch);
    return 0;
}

static vec2s at(float x, float y)
{
    return plan_view_to_window(editor, v2(x, y));
}

static const Node *room(void)
{
    return lookup_sector(editor_sketch(editor), v2(3, 3))->node;
}

static void a_panned_plan_is_as_if_painted_afresh(void **state)
{
    (void)state;
    MapFile file;
    assert_true(editor_adopt(editor, &file, map_file_open(&file, &editor->workshop, "Crypt")));
    PlanImage panned = {0}, fresh = {0};
    PlanFrame frame = {{100, -500}, {200, 150}, 9.3f, {1, 30}, EVERY_STOREY};
    const Int2 moves[] = {{0, 0}, {17, 0}, {-5, 31}, {40, -22}, {-300, 2}, {1, 1}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        frame.origin = (Int2){frame.origin.x + moves[i].x + 60 * (i == 5), frame.origin.y + moves[i].y};
        assert_true(plan_image_update(&panned, editor_sketch(editor), &editor->swatches, frame));
        plan_image_update(&fresh, editor_sketch(editor), &editor->swatches, frame);
        assert_int_equal(memcmp(panned.image.pixels, fresh.image.pixels, sizeof(Color) * 200 * 150), 0);
        plan_image_free(&fresh);
    }
    assert_false(plan_image_update(&panned, editor_sketch(editor), &editor->swatches, frame));
    plan_image_free(&panned);
}

static void a_drag_is_one_step_and_escape_drops_it(void **state)
{
    (void)state;
    driver_drag(&driver, at(6, 6), at(7.1f, 7.9f));
    assert_string_equal(node_get(room(), "points"), "0,0 6,0 7,8 0,6");
    driver_move(&driver, at(0, 3));
    driver_button(&driver, true);
    driver_move(&driver, at(-1, 3));
    assert_string_equal(node_get(room(), "points"), "-1,0 6,0 7,8 -1,6");
    driver_key(&driver, "Escape");
    driver_button(&driver, false);
    driver_key(&driver, "Ctrl+Z");
    assert_false(map_file_has_changes(&editor->file));
}

static void the_3d_view_changes_heights_and_textures(void **state)
{
    (void)state;
    driver_key(&driver, "F3");
    Image before = driver_picture(&driver);
    vec2s middle = rect_centre(editor->space.box), floor = v2(middle.x, editor->space.box.bottom - 30);
    driver_move(&driver, floor);
    driver_wheel(&driver, -1);
    driver_wheel(&driver, -1);
    assert_near(lookup_floor(editor_sketch(editor), v2(3, 3), 0), -0.25, 0);

    browser_choose(editor, TAB_TEXTURES, "textures/lava_0.png");
    driver_key(&driver, "B");
    driver_click(&driver, floor);
    assert_string_equal(node_get(room(), "floorTexture"), "textures/lava_0.png");
    driver.rest.has_shift = true;
    driver_click(&driver, middle);
    assert_string_equal(node_get(lookup_line(editor_sketch(editor), v2(6, 3), 0.1f)->node, "middleTexture"),
                        "textures/lava_0.png");
    Image after = driver_picture(&driver);
    Color was = *image_pixel(&before, (int)floor.x, (int)floor.y),
          is = *image_pixel(&after, (int)floor.x, (int)floor.y);
    assert_true(is.r - is.b > was.r - was.b + 20);
    image_free(&before), image_free(&after);
}

static void the_grid_sets_any_attribute_of_all_that_is_selected(void **state)
{
    (void)state;
    driver_key(&driver, "X");
    driver_drag(&driver, at(3, 1), at(4, 2));
    driver_drag(&driver, at(3, 4), at(5, 5));
    driver_key(&driver, "V");
    driver_drag(&driver, at(2.5f, 0.5f), at(5.5f, 5.5f));
    assert_int_equal(editor->selection.nodes.count, 2);
    browser_ask_for(editor, fields_find(editor_subject(editor)->table, "wallTexture"));
    driver_draw(&driver);
    driver_type(&driver, "planks");
    driver_key(&driver, "Return");
    array_each (const VolumeDef, volume, &editor->file.sketch.def.volumes)
        assert_string_equal(
            node_get(document_node_at(editor_document(editor), volume->origin), "wallTexture"),
            "textures/planks.png");
    assert_int_equal(editor->file.sketch.def.volumes.count, 2);
}

static void unsaved_work_is_asked_about(void **state)
{
    (void)state;
    driver_drag(&driver, at(6, 6), at(7, 7));
    driver_key(&driver, "Ctrl+Q");
    assert_non_null(strstr(editor_title(editor), "Unsaved changes"));
    driver_key(&driver, "Escape");
    assert_false(editor_has_quit(editor));
    driver_key(&driver, "Ctrl+N");
    driver_key(&driver, "Return");
    driver_type(&driver, "Untitled");
    driver_key(&driver, "Return");
    assert_non_null(strstr(editor->dialogs.fault, "already"));
    driver_type(&driver, "Second");
    driver_key(&driver, "Return");
    assert_string_equal(editor_title(editor), "Second - Ruinbolt editor");
    assert_true(
        file_exists(arena_format(&scratch.arena, "%s/mods/edits/Definitions/Untitled.xml", scratch.folder)));
}

static void saving_takes_what_is_being_typed(void **state)
{
    (void)state;
    driver_click(&driver, v2(820, 93));
    driver_type(&driver, "<Keep>");
    driver_key(&driver, "Ctrl+S");
    assert_string_equal(editor_title(editor), "<Keep> - Ruinbolt editor");
    assert_true(
        file_exists(arena_format(&scratch.arena, "%s/mods/edits/Definitions/Keep.xml", scratch.folder)));
}

static void a_click_on_a_finding_goes_to_the_fault(void **state)
{
    (void)state;
    driver_key(&driver, "A");
    browser_choose(editor, TAB_ACTORS, "Torch");
    driver_click(&driver, at(8, 8));
    Node *lost = editor_subject(editor);
    driver_key(&driver, "Ctrl+M");
    driver_key(&driver, "F7");
    driver_click(&driver, v2(rect_centre(editor->flat.box).x, editor->flat.box.bottom + 32));
    assert_ptr_equal(editor_subject(editor), lost);
    assert_true(is_same_place(editor->flat.centre, v2(8, 8)));
}

static bool is_in_plan(vec2s place)
{
    vec2s point = plan_view_to_window(editor, place);
    Rect box = editor->flat.box;
    return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}

static void the_plan_is_fitted_to_each_layout_until_it_is_moved(void **state)
{
    (void)state;
    driver_key(&driver, "F2");
    driver_move(&driver, rect_centre(editor->flat.box));
    assert_true(is_in_plan(v2(0, 0)) && is_in_plan(v2(6, 6)));
    driver_wheel(&driver, 1);
    float zoom = editor->flat.zoom;
    driver_key(&driver, "F1");
    driver_move(&driver, rect_centre(editor->flat.box));
    assert_near(editor->flat.zoom, zoom, 0);
}

static void write_outside(const char *title, const char *more)
{
    scratch_write(&scratch, "mods/edits/Definitions/Untitled.xml",
                  arena_format(&scratch.arena,
                               "<Definitions><MapDefinition name='Untitled' title='%s'><Sectors>"
                               "<Sector points='0,0 40,0 0,40'/></Sectors></MapDefinition>%s</Definitions>",
                               title, more));
}

static void a_map_that_changes_outside_is_read_again_unless_it_has_edits(void **state)
{
    (void)state;
    driver_key(&driver, "Ctrl+S");
    float zoom = editor->flat.zoom;
    write_outside("Theirs", "");
    editor_reload(editor, false);
    assert_string_equal(editor->file.sketch.def.title, "Theirs");
    assert_near(editor->flat.zoom, zoom, 0);

    editor_set(editor, "title", "Mine");
    write_outside("Later", "");
    editor_reload(editor, false);
    assert_string_equal(editor->file.sketch.def.title, "Mine");
    assert_string_equal(editor->news, "This map has been changed outside");
}

static bool has_tile(const char *name)
{
    return defs_find(editor_library(editor)->defs, DEF_TILE, name) != NONE;
}

static void new_errors_leave_the_game_as_it_was_unless_the_user_insists(void **state)
{
    (void)state;
    write_outside("", "<TileDefinition name='Old'/>");
    editor_reload(editor, false);
    write_outside("", "<TileDefinition name='New' light='x'/>");
    editor_reload(editor, false);
    assert_true(has_tile("Old") && !has_tile("New"));
    assert_string_equal(editor->news, "Not reloaded: Untitled.xml:1: light=\"x\" must be a number");

    driver_key(&driver, "Ctrl+R");
    assert_true(has_tile("New"));
    write_outside("", "\n<TileDefinition name='Newer' light='x'/>");
    editor_reload(editor, false);
    assert_true(has_tile("Newer"));
}

#define VIEW_TEST(test) cmocka_unit_test_setup_teardown(test, open_editor, close_editor)

int main(void)
{
    const struct CMUnitTest tests[] = {
        VIEW_TEST(a_panned_plan_is_as_if_painted_afresh),
        VIEW_TEST(a_drag_is_one_step_and_escape_drops_it),
        VIEW_TEST(the_3d_view_changes_heights_and_textures),
        VIEW_TEST(the_grid_sets_any_attribute_of_all_that_is_selected),
        VIEW_TEST(unsaved_work_is_asked_about),
        VIEW_TEST(saving_takes_what_is_being_typed),
        VIEW_TEST(a_click_on_a_finding_goes_to_the_fault),
        VIEW_TEST(the_plan_is_fitted_to_each_layout_until_it_is_moved),
        VIEW_TEST(a_map_that_changes_outside_is_read_again_unless_it_has_edits),
        VIEW_TEST(new_errors_leave_the_game_as_it_was_unless_the_user_insists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
