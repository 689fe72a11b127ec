#include "editing.h"

#include "editor/plan_view.h"
#include "editor/space_view.h"
#include "support/editor_driver.h"
#include "support/scratch.h"

#include <time.h>

enum { WARM_ROUNDS = 2 };

typedef void Exercise(EditorDriver *driver, int round);

static vec2s start; /* of the player */

static vec2s near_start(const EditorDriver *driver, float x, float y)
{
    return plan_view_to_window(driver->editor, glms_vec2_add(start, v2(x, y)));
}

static void pan(EditorDriver *driver, int round)
{
    driver_move(driver,
                v2_along(rect_centre(driver->editor->flat.box), trig_heading(6.0f * (float)round), 100));
}

static void zoom(EditorDriver *driver, int round)
{
    driver_wheel(driver, round % 2 ? 1 : -1);
}

static void nudge(EditorDriver *driver, int round)
{
    driver_key(driver, round % 2 ? "Left" : "Right");
}

static void nudge_and_compile(EditorDriver *driver, int round)
{
    nudge(driver, round);
    space_view_compile(driver->editor);
}

static void draw_sector(EditorDriver *driver, int round)
{
    driver_drag(driver, near_start(driver, (float)round, 4), near_start(driver, (float)round + 3, 7));
}

static void undo(EditorDriver *driver, int round)
{
    (void)round;
    driver_key(driver, "Ctrl+Z");
}

/* From the input to the frame's last pixel. */
static void measure(EditorDriver *driver, const char *title, Exercise *exercise, int rounds)
{
    Timings timings = {0};
    clock_t work = 0;
    int revision = driver->editor->file.sketch.revision, edits = 0;
    for (int round = -WARM_ROUNDS; round < rounds; round++) {
        if (round == 0) work = clock();
        double begun = clock_seconds();
        exercise(driver, round + WARM_ROUNDS);
        driver_draw(driver);
        if (round >= 0) timings_add_since(&timings, begun);
        edits += round >= 0 && revision != driver->editor->file.sketch.revision;
        revision = driver->editor->file.sketch.revision;
    }
    printf("editor %-36s mean %6.1f ms   p99 %6.1f ms   processor %6.1f ms   %d edits\n", title,
           timings_mean_ms(&timings), timings_percentile_ms(&timings, 99),
           1e3 * (double)(clock() - work) / CLOCKS_PER_SEC / rounds, edits);
    fflush(stdout);
    timings_free(&timings);
}

static void measure_panning(EditorDriver *driver, const char *title)
{
    pan(driver, 0);
    driver_other_button(driver, true);
    measure(driver, title, pan, 120);
    driver_other_button(driver, false);
}

static void measure_all(EditorDriver *driver)
{
    Editor *editor = driver->editor;
    start = v3_xy(editor->space.camera.position);
    measure_panning(driver, "pan, whole map in sight");
    measure(driver, "zoom, whole map in sight", zoom, 20);
    selection_set(&editor->selection, lookup_sector(editor_sketch(editor), start)->node);
    measure(driver, "move a sector, whole map in sight", nudge, 20);
    driver_key(driver, "R");
    measure(driver, "draw a sector, whole map in sight", draw_sector, 20);
    measure(driver, "undo, whole map in sight", undo, 20);
    plan_view_frame(editor, bounds_around(start, 12));
    measure_panning(driver, "pan, close up");

    driver_key(driver, "Escape");
    driver_key(driver, "F3");
    driver_draw(driver);
    driver_move(driver, v2(rect_centre(editor->space.box).x, editor->space.box.bottom - 20));
    measure(driver, "raise a floor in 3D", zoom, 20);
    selection_set(&editor->selection, lookup_sector(editor_sketch(editor), start)->node);
    driver_key(driver, "F2");
    measure(driver, "move a sector, until 3D follows", nudge_and_compile, 6);
}

void bench_editor(void)
{
    Scratch scratch = scratch_create();
    EditorDriver driver;
    const char *wad = "freedoom2.wad";
    double begun = clock_seconds();
    if (driver_open(&driver, (EditorPlan){{.wads = {&wad, 1}}, scratch.folder, "MAP12", NONE, stderr},
                    (Int2){1280, 800})) {
        driver_draw(&driver);
        printf("editor %-36s      %6.0f ms\n", "open MAP12", (clock_seconds() - begun) * 1e3);
        measure_all(&driver);
    }
    driver_close(&driver);
    scratch_remove(&scratch);
}
