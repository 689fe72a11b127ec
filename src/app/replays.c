/* A replay's files are named DATE-LENGTH, since its save is made before its length is known. */
#include "app/replays.h"

#include "base/file.h"

#include <time.h>

void tape_begin(Tape *tape, Match *match)
{
    Diagnostics quiet = {0};
    *tape = (Tape){.ticks_before = match->ticks_played};
    if (!save_encode(match, "Replay", NULL, &tape->start, &quiet)) array_free(&tape->start);
    diag_free(&quiet);
    if (!match->is_recording) recording_start(&match->recording, match->setup);
    match->is_recording = true;
}

static bool delete_oldest(const char *folder, Arena *arena, Diagnostics *diag)
{
    Slots replays = slots_list(folder);
    bool are_deleted = true;
    for (int i = REPLAYS_KEPT; i < replays.count; i++) {
        remove(replay_script(&replays.items[i], arena));
        are_deleted &= slot_delete(&replays.items[i], diag);
    }
    slots_free(&replays);
    return are_deleted;
}

static bool keep(const Tape *tape, Match *match, const char *folder, Diagnostics *diag)
{
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime(&now));
    Arena arena = {0};
    const char *stem =
        arena_format(&arena, "%s/%s-%d", folder, date, match->ticks_played - tape->ticks_before);
    bool is_kept =
        file_make_folder(folder, diag) &&
        recording_save(&match->recording, &match->sim.world, arena_format(&arena, "%s.txt", stem), diag) &&
        file_write(arena_format(&arena, "%s.save", stem), &tape->start, diag) &&
        delete_oldest(folder, &arena, diag);
    arena_free(&arena);
    return is_kept;
}

bool tape_end(Tape *tape, Match *match, const char *folder, Diagnostics *diag)
{
    bool is_wanted =
        folder && tape->start.count > 0 && match->ticks_played - tape->ticks_before >= SHORTEST_REPLAY_TICKS;
    bool is_done = !is_wanted || keep(tape, match, folder, diag);
    array_free(&tape->start);
    return is_done;
}

Slots replays_list(const char *folder)
{
    Slots replays = slots_list(folder);
    array_each (Slot, replay, &replays) {
        const char *length = strrchr(replay->save.file, '-');
        replay->save.label.ticks_played = length ? (int)strtol(length + 1, NULL, 10) : 0;
    }
    return replays;
}

const char *replay_script(const Slot *replay, Arena *arena)
{
    const char *file = replay->save.file;
    return arena_format(arena, "%.*s.txt", (int)(strrchr(file, '.') - file), file);
}
