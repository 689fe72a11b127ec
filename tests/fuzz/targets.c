#include "targets.h"

#include "mutate.h"
#include "rig.h"

const Target TARGETS[TARGET_COUNT] = {
    {"definitions", fuzz_definitions, mutate_definitions},
    {"maps", fuzz_map, mutate_map},
    {"wad", fuzz_wad, mutate_wad},
    {"udmf", fuzz_udmf, mutate_words},
    {"sounds", fuzz_sound, mutate_bytes},
    {"saves", fuzz_save, mutate_save},
    {"scripts", fuzz_script, mutate_words},
    {"packets", fuzz_packet, mutate_bytes},
};

bool target_try(const Target *target, Span input)
{
    bool has_loaded = target->run(input);
    rig_forget_diagnostics();
    return has_loaded;
}

static void add_folder(FileNames *paths, const char *folder, Arena *arena)
{
    FileNames names = file_list(folder, arena);
    array_each (const char *, name, &names) array_push(paths, arena_format(arena, "%s/%s", folder, *name));
    array_free(&names);
}

FileNames target_inputs(const Target *target, Arena *arena)
{
    FileNames paths = {0};
    if (target->run == fuzz_definitions) add_folder(&paths, FUZZ_FOLDER "/game", arena);
    add_folder(&paths, arena_format(arena, FUZZ_FOLDER "/inputs/%s", target->name), arena);
    return paths;
}
