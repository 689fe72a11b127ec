/* libFuzzer's way in to the target that RUINBOLT_FUZZ_TARGET names. scripts/fuzz runs it. */
#include "mutate.h"
#include "targets.h"

#include <string.h>

int LLVMFuzzerInitialize(const int *argument_count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_limit, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t size_limit);

static const Target *target;

int LLVMFuzzerInitialize(const int *argument_count, char ***arguments)
{
    (void)argument_count, (void)arguments;
    const char *name = getenv("RUINBOLT_FUZZ_TARGET");
    for (int i = 0; name && i < TARGET_COUNT; i++)
        if (name_equals(name, TARGETS[i].name)) target = &TARGETS[i];
    if (target) return 0;
    fputs("RUINBOLT_FUZZ_TARGET must be one of:", stderr);
    for (int i = 0; i < TARGET_COUNT; i++) fprintf(stderr, " %s", TARGETS[i].name);
    fputs("\n", stderr);
    exit(2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target_try(target, (Span){data, (int)size});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_limit, unsigned seed)
{
    enum { MOST_CHANGES = 4 };
    Random random = {seed};
    bool is_binary = target->mutate == mutate_bytes || target->mutate == mutate_wad;
    if (one_in(&random, is_binary ? 2 : 8)) return LLVMFuzzerMutate(data, size, size_limit);
    Bytes input = {0};
    array_reserve(&input, 1);
    bytes_append(&input, data, size);
    for (int i = random_below(&random, MOST_CHANGES); i >= 0; i--) target->mutate(&input, &random);
    if ((size_t)input.count <= size_limit) memcpy(data, input.items, size = (size_t)input.count);
    array_free(&input);
    return size;
}
