/* The variants that the renderer can ask for, put to Khronos's reference compiler. All of them take most of a
 * minute, so without RUINBOLT_EVERY_SHADER it tries only enough to cover each setting of any three features.
 */
#include "base/file.h"
#include "render/shaders.h"
#include "support/stage.h"

#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FEATURE_SETS = EVERY_FEATURE + 1, MOST_FEATURES = 32, FILES_PER_RUN = 512, SKIPPED_STATUS = 77 };

/* Odd, so that its multiples reach every set. Unlike variants cover more than neighbours do. */
static const unsigned SCATTERING = 2654435761u;

extern char **environ;
static ShaderFiles files;

static bool can_be_asked_for(Shader shader, unsigned features)
{
    if ((features & LIGHT_COUNT_BITS) > LIGHTS_PER_SURFACE) return false;
    if (features & IS_LOW && features & HAS_DETAIL && !(features & REFLECTS)) return false;
    if (features & (READS_SHEET | LIGHTS_VERTICES) && !(features & IS_LOW)) return false;
    if (features & IS_LOW && features & (IS_HIGH | HAS_SUN_SHADOW)) return false;
    if (features & IS_DEFERRED && !(features & IS_HIGH)) return false;
    if (features & IS_PLAIN && (features & HAS_FOG || !(features & HAS_FALLOFF))) return false;
    return shader != SHADER_SPRITE || features & HAS_HOLES;
}

/* For each three bits of a variant, a bit for each of their eight settings that has been tried. */
typedef struct {
    uint8_t tried[MOST_FEATURES][MOST_FEATURES][MOST_FEATURES];
} Coverage;

/* Returns whether the variant added anything. */
static bool cover(Coverage *coverage, unsigned features)
{
    bool is_new = false;
    for (int a = 0; 1 << a < FEATURE_SETS; a++)
        for (int b = 0; b < a; b++)
            for (int c = 0; c < b; c++) {
                unsigned setting = (features >> a & 1) << 2 | (features >> b & 1) << 1 | (features >> c & 1);
                is_new |= !(coverage->tried[a][b][c] >> setting & 1);
                coverage->tried[a][b][c] |= (uint8_t)(1 << setting);
            }
    return is_new;
}

/* Returns its exit status, or NONE when it is not installed. It names each file, so only faults are shown. */
static int validate(Scratch *scratch, const char *const *paths, int count)
{
    const char *arguments[FILES_PER_RUN + 2] = {"glslangValidator"}, *log = scratch_path(scratch, "log.txt");
    memcpy(arguments + 1, paths, (size_t)count * sizeof *paths);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child;
    int status = posix_spawnp(&child, arguments[0], &actions, NULL, (char **)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0) return NONE;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

/* A file is named SHADER-FEATURES, and a place is FILE:LINE, counting the files of its recipe. */
static void print_first_fault(Scratch *scratch)
{
    Diagnostics diag = {.echo = stderr};
    Bytes log = {0};
    const char *fault = file_read(scratch_path(scratch, "log.txt"), 1 << 24, &log, &diag)
                            ? strstr((const char *)log.items, "\nERROR")
                            : NULL;
    while (fault && fault > (const char *)log.items && fault[-1] != '/') fault--;
    if (fault) print_error("%.400s\n", fault);
    array_free(&log);
    diag_free(&diag);
}

static const char *write_stage(Scratch *scratch, Shader shader, unsigned features, bool is_vertex)
{
    Diagnostics diag = {.echo = stderr};
    Bytes text = {0};
    assert_true(shader_source(&files, shader, features, is_vertex, &text, &diag));
    const char *path = scratch_write_bytes(
        scratch, arena_format(&scratch->arena, "%d-%05x.%s", shader, features, is_vertex ? "vert" : "frag"),
        text.items, (size_t)text.count);
    array_free(&text);
    diag_free(&diag);
    return path;
}

static void the_variants_are_valid(void **state)
{
    Scratch *scratch = *state;
    ARRAY(const char *) paths = {0};
    for (Shader shader = 0; shader < SHADER_COUNT; shader++) {
        bool *is_done = arena_new(&scratch->arena, bool, FEATURE_SETS);
        Coverage *coverage = arena_new(&scratch->arena, Coverage, 1);
        for (unsigned i = 0; i < FEATURE_SETS; i++) {
            unsigned asked = i * SCATTERING % FEATURE_SETS;
            if (!can_be_asked_for(shader, asked)) continue;
            unsigned features = shader_features_used(shader, asked);
            if (is_done[features]) continue;
            is_done[features] = true;
            if (!cover(coverage, features) && !getenv("RUINBOLT_EVERY_SHADER")) continue;
            for (int is_vertex = 0; is_vertex < 2; is_vertex++)
                array_push(&paths, write_stage(scratch, shader, features, is_vertex));
        }
    }
    print_message("%d variants\n", paths.count / 2);
    int status = 0;
    for (int first = 0; first < paths.count && status == 0; first += FILES_PER_RUN)
        status = validate(scratch, paths.items + first, int_min(paths.count - first, FILES_PER_RUN));
    array_free(&paths);
    if (status != 0) print_first_fault(scratch);
    assert_int_equal(status, 0);
}

static void one_bad_stage_among_good_ones_is_noticed(void **state)
{
    const char *good = write_stage(*state, SHADER_LINES, 0, true);
    const char *bad =
        scratch_write(*state, "meant-to-fail.vert", "#version 330 core\nvoid main() { int x = 0.5; }\n");
    assert_int_equal(validate(*state, (const char *[]){good, good}, 2), 0);
    assert_int_not_equal(validate(*state, (const char *[]){good, bad, good}, 3), 0);
}

int main(void)
{
    Scratch scratch = scratch_create();
    Diagnostics diag = {.echo = stderr};
    files = shader_files_read(RUINBOLT_HOME "/shaders", &diag);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_variants_are_valid, &scratch),
        cmocka_unit_test_prestate(one_bad_stage_among_good_ones_is_noticed, &scratch),
    };
    bool is_installed = validate(&scratch, (const char *[]){"--version"}, 1) != NONE;
    int status = is_installed ? cmocka_run_group_tests(tests, NULL, NULL) : SKIPPED_STATUS;
    shader_files_free(&files);
    diag_free(&diag);
    scratch_remove(&scratch);
    return status;
}
