/* A user with no plan: keys, drags and wheels at random, all of which must be undoable. */
#include "editor/commands.h"
#include "editor/dialogs.h"
#include "support/editor_driver.h"
#include "support/geometry.h"
#include "support/scratch.h"

enum { WHIMS = 500, WHIMS_PER_FRAME = 50, BELOW_MENUS = 40 };

static const Int2 SIZE = {900, 600};

static const char MAPS[] =
    "<Definitions><MapDefinition name='Tiled'><Legend><Glyph symbol='#' tile='CryptWall'/>"
    "<Glyph symbol='.' tile='Flagstones'/><Glyph symbol='@' tile='Flagstones' actor='SpawnPoint'/>"
    "<Glyph symbol='d' tile='Flagstones' actor='Demon'/></Legend>"
    "<Rows>\n######\n#@..d#\n#.##.#\n#....#\n######\n</Rows></MapDefinition>"
    "<MapDefinition name='Drawn'><Sectors><Sector tile='Flagstones' points='0,0 6,0 6,6 0,6'/>"
    "<Sector tile='Nave' points='3,3 6,3 6,6 3,6' tag='Loft'><Slab bottom='1' top='1.25'/></Sector></Sectors>"
    "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='1,1,0'/><SpawnInfo actor='Demon' position='4,2,0'/>"
    "</SpawnInfos></MapDefinition></Definitions>";

static vec2s point_in(Random *random, Rect box)
{
    float x = random_between(random, box.left, box.right);
    return v2(x, random_between(random, box.top, box.bottom));
}

/* Those of the File menu would leave the map. A dialog is given a number, and then dismissed if it objects.
 */
static void press_a_key(EditorDriver *driver, Random *random)
{
    const EditorCommand *command = &EDITOR_COMMANDS[random_below(random, EDITOR_COMMAND_COUNT)];
    if (command->menu == MENU_FILE) return;
    driver_key(driver, command->key);
    if (!editor_is_busy(driver->editor)) return;
    driver_type(driver, "4");
    driver_key(driver, "Return");
    if (editor_is_busy(driver->editor)) driver_key(driver, "Escape");
}

static void act_on_a_whim(EditorDriver *driver, Random *random)
{
    const Editor *editor = driver->editor;
    Rect view = editor->layout == LAYOUT_SPACE ? editor->space.box : editor->flat.box;
    vec2s from = point_in(random, view), to = point_in(random, view);
    switch (random_below(random, 8)) {
    case 0: driver_drag(driver, from, to); break;
    case 1: driver_click(driver, from); break;
    case 2:
        driver_click(driver, point_in(random, (Rect){0, BELOW_MENUS, (float)SIZE.x, (float)SIZE.y}));
        break;
    case 3:
        driver_move(driver, from);
        driver_wheel(driver, random_between(random, -2, 2));
        break;
    default: press_a_key(driver, random);
    }
}

static void undo_takes_back_whatever_was_done(void **state)
{
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "mods/edits/Definitions/Maps.xml", MAPS);
    EditorDriver driver;
    assert_true(driver_open(&driver, (EditorPlan){.user_folder = scratch.folder, *state, TIER_LOW}, SIZE));
    Editor *editor = driver.editor;

    Random random = {1};
    for (int i = 1; i <= WHIMS; i++) {
        act_on_a_whim(&driver, &random);
        if (i % WHIMS_PER_FRAME == 0) driver_draw(&driver);
    }
    while (editor_is_busy(editor)) driver_key(&driver, "Escape");

    const History *history = &editor_document(editor)->history;
    assert_true(history->done > 0);
    for (int steps = history->done; steps > 0; steps--) driver_key(&driver, "Ctrl+Z");
    assert_int_equal(history->done, 0);
    assert_false(map_file_has_changes(&editor->file));
    driver_draw(&driver);
    driver_close(&driver);
    scratch_remove(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(undo_takes_back_whatever_was_done, "Tiled"),
        cmocka_unit_test_prestate(undo_takes_back_whatever_was_done, "Drawn"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
