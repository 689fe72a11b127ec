#include "tools.h"

#include "check/check.h"
#include "editor/browser.h"
#include "editor/plan_view.h"
#include "editor/space_view.h"
#include "match/save.h"
#include "support/editor_driver.h"
#include "support/processor.h"
#include "tool_inputs.h"

enum { MOST_STEPS = 24 };

/* One input, and what the steps so far have made of it. */
typedef struct {
    Scratch scratch;
    const char *wad, *mode, *map;
    Diagnostics diag;
    Library library;
    Match match;
    EditorDriver driver;
} Bench;

typedef struct {
    const char *name;
    bool (*run)(Bench *bench);
    const char *key; /* or else one to press in the editor */
} Step;

static Sources sources_of(Bench *bench)
{
    return (Sources){RUINBOLT_HOME, .mods = {&bench->scratch.folder, 1}, .wads = {&bench->wad, !!bench->wad}};
}

static bool read_game(Bench *bench)
{
    Sources sources = sources_of(bench);
    return library_open(&bench->library, &sources, &bench->diag);
}

static bool start_map(Bench *bench)
{
    return match_start(&bench->match, &bench->library, (Setup){bench->map, .mode = bench->mode}, NULL, false);
}

static bool check(Bench *bench)
{
    check_library(&bench->library, bench->map);
    return true;
}

static bool save(Bench *bench)
{
    return save_write(&bench->match, "Bench", NULL, scratch_path(&bench->scratch, "bench.save"),
                      &bench->diag);
}

static bool resume(Bench *bench)
{
    Save file;
    Match *match = memory_new(1, sizeof *match);
    bool is_resumed = save_open(&file, scratch_path(&bench->scratch, "bench.save"), &bench->diag) &&
                      save_resume(&file, match, &bench->library, NULL, false, &bench->diag);
    save_close(&file);
    match_free(match);
    free(match);
    return is_resumed;
}

static bool reload(Bench *bench)
{
    Library library;
    Match *match = memory_new(1, sizeof *match);
    bool is_reloaded = library_open(&library, &bench->library.sources, &bench->diag) &&
                       save_carry_over(&bench->match, match, &library, &bench->diag);
    match_free(match);
    free(match);
    library_close(&library);
    return is_reloaded;
}

static bool pack(Bench *bench)
{
    return packed_sheet_make(scratch_path(&bench->scratch, "frames"),
                             scratch_path(&bench->scratch, "sheet.png"), &bench->diag);
}

static bool open_editor(Bench *bench)
{
    bool is_open = driver_open(&bench->driver,
                               (EditorPlan){sources_of(bench), bench->scratch.folder, bench->map, TIER_LOW},
                               (Int2){1280, 800});
    if (is_open) driver_draw(&bench->driver);
    return is_open;
}

static bool draw_rectangle(Bench *bench)
{
    Editor *editor = bench->driver.editor;
    int revision = editor->file.sketch.revision;
    vec2s corner = rect_centre(editor->flat.box);
    browser_choose(editor, TAB_TILES, bench->wad ? NULL : "BenchWall");
    driver_key(&bench->driver, "R");
    driver_drag(&bench->driver, corner, glms_vec2_adds(corner, 40));
    driver_key(&bench->driver, "V");
    driver_draw(&bench->driver);
    return revision != editor->file.sketch.revision;
}

static bool show_in_3d(Bench *bench)
{
    driver_key(&bench->driver, "F3");
    driver_draw(&bench->driver);
    driver_key(&bench->driver, "F1");
    return bench->driver.editor->space.proof.has_map;
}

static const Step GAME_STEPS[] = {{"read the game", read_game},
                                  {"start the map", start_map},
                                  {"check", check},
                                  {"save", save},
                                  {"resume", resume},
                                  {"reload", reload},
                                  {NULL}};
static const Step FAULT_STEPS[] = {{"read the game", read_game}, {"check", check}, {NULL}};
static const Step PACK_STEPS[] = {{"pack", pack}, {NULL}};
static const Step EDITOR_STEPS[] = {{"editor: open", open_editor},
                                    {"editor: draw a rectangle", draw_rectangle},
                                    {"editor: save", .key = "Ctrl+S"},
                                    {"editor: check", .key = "F7"},
                                    {"editor: show in 3D", show_in_3d},
                                    {"editor: select all", .key = "Ctrl+A"},
                                    {"editor: copy all", .key = "Ctrl+C"},
                                    {"editor: raise all", .key = "PageUp"},
                                    {"editor: mirror all", .key = "M"},
                                    {"editor: undo that", .key = "Ctrl+Z"},
                                    {"editor: select all again", .key = "Ctrl+A"},
                                    {"editor: delete all", .key = "Delete"},
                                    {"editor: paste it back", .key = "Ctrl+V"},
                                    {NULL}};

typedef struct {
    const char *name;
    ToolInput *write;
    struct {
        int size;
        const char *wad, *map;
    } inputs[2];
    const Step *steps[3];
    const char *mode;
} Pair;

static double time_step(Bench *bench, const Step *step)
{
    double start = processor_ms();
    if (step->key) {
        driver_key(&bench->driver, step->key);
        driver_draw(&bench->driver);
    } else if (!step->run(bench)) {
        fprintf(stderr, "cannot %s: %s\n", step->name,
                bench->diag.messages.count > 0 ? *array_last(&bench->diag.messages) : "");
        exit(EXIT_FAILURE);
    }
    return processor_ms() - start;
}

static void time_pair(const Pair *pair)
{
    double small_ms[MOST_STEPS] = {0};
    printf("tools  %s\n", pair->name);
    for (int is_large = 0; is_large <= 1; is_large++) {
        Bench *bench = memory_new(1, sizeof *bench);
        *bench = (Bench){scratch_create(), pair->inputs[is_large].wad, pair->mode,
                         pair->write ? "Bench" : pair->inputs[is_large].map};
        if (pair->write) pair->write(&bench->scratch, pair->inputs[is_large].size);
        double *small = small_ms;
        for (int i = 0; pair->steps[i]; i++)
            for (const Step *step = pair->steps[i]; step->name; step++, small++) {
                double ms = time_step(bench, step);
                if (is_large)
                    printf("tools    %-26s %8.1f %8.1f ms of CPU   x %.1f\n", step->name, *small, ms,
                           ms / *small);
                else
                    *small = ms;
                fflush(stdout);
            }
        if (bench->driver.editor) driver_close(&bench->driver);
        match_free(&bench->match);
        library_close(&bench->library);
        diag_free(&bench->diag);
        scratch_remove(&bench->scratch);
        free(bench);
    }
}

static void time_samples(const char *samples)
{
    Arena arena = {0};
    time_pair(
        &(Pair){"sample WADs of 1,300 and 18,293 lines",
                .inputs = {{.wad = arena_format(&arena, "%s/wads/damage-boss-exit.wad", samples), "MAP07"},
                           {.wad = arena_format(&arena, "%s/wads/attic-boom-huge.wad", samples), "MAP29"}},
                {GAME_STEPS, EDITOR_STEPS}});
    arena_free(&arena);
}

void bench_tools(void)
{
    static const Pair pairs[] = {
        {"1,000 and 10,000 definitions", write_definitions, {{1000}, {10000}}, {GAME_STEPS}},
        {"1,000 and 10,000 faulty definitions", write_faults, {{1000}, {10000}}, {FAULT_STEPS}},
        {"800 and 8,000 images, of which half are packed",
         write_images,
         {{400}, {4000}},
         {GAME_STEPS, PACK_STEPS}},
        {"rows of 324 and 1024 tiles a side",
         write_rows,
         {{324 * 324}, {1024 * 1024}},
         {GAME_STEPS, EDITOR_STEPS}},
        {"images of 324 and 1024 tiles a side",
         write_drawn_map,
         {{324 * 324}, {1024 * 1024}},
         {EDITOR_STEPS}},
        {"2,000 and 20,000 sectors", write_sectors, {{2000}, {20000}}, {GAME_STEPS, EDITOR_STEPS}},
        {"Descent's first and last floors",
         NULL,
         {{.map = "Descent1"}, {.map = "Descent7"}},
         {GAME_STEPS},
         "descent"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) time_pair(&pairs[i]);
    if (getenv("RUINBOLT_SAMPLES")) time_samples(getenv("RUINBOLT_SAMPLES"));
}
