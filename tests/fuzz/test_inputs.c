/* Replays each target's inputs, then a few seeded mutations of them. scripts/fuzz searches for longer. */
#include "mutate.h"
#include "support/stage.h"
#include "targets.h"

enum { MUTATIONS = 250, MOST_CHANGES = 3 };

static Bytes read_input(const char *path)
{
    Bytes input = {0};
    assert_true(file_read(path, XML_SIZE_LIMIT, &input, &(Diagnostics){.echo = stderr}));
    return input;
}

static void try_target(void **state)
{
    const Target *target = *state;
    Arena arena = {0};
    FileNames paths = target_inputs(target, &arena), seeds = {0};
    array_each (const char *, path, &paths) {
        Bytes input = read_input(*path);
        bool is_seed = !name_starts_with(file_name(*path), "fault-");
        if (!target_try(target, span_of(&input)) && is_seed) fail_msg("%s no longer loads", *path);
        if (is_seed) array_push(&seeds, *path);
        array_free(&input);
    }
    assert_true(seeds.count > 0);

    int loaded = 0;
    for (int i = 0; seeds.count > 0 && i < MUTATIONS; i++) {
        Random random = {(uint64_t)i};
        Bytes input = read_input(seeds.items[i % seeds.count]);
        for (int n = random_below(&random, MOST_CHANGES); n >= 0; n--) target->mutate(&input, &random);
        loaded += target_try(target, span_of(&input));
        array_free(&input);
    }
    assert_in_range(loaded, MUTATIONS / 20, MUTATIONS);
    array_free(&seeds);
    array_free(&paths);
    arena_free(&arena);
}

int main(void)
{
    struct CMUnitTest tests[TARGET_COUNT];
    for (int i = 0; i < TARGET_COUNT; i++)
        tests[i] = (struct CMUnitTest){TARGETS[i].name, try_target, .initial_state = (void *)&TARGETS[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
