/* replays.h: the player's last few games, kept to be watched. Each is a save of where it began, and beside it
 * a recording; `ruinbolt play --load NAME.save --script NAME.txt` plays one too. */
#pragma once
#include "app/slots.h"

enum { REPLAYS_KEPT = 10, SHORTEST_REPLAY_TICKS = 10 * TICK_RATE };

/* A game that is being recorded. All zeros is none. */
typedef struct {
    Bytes start;
    int ticks_before;
} Tape;

/* Call on a match that has just been started or resumed. It records from then on. */
void tape_begin(Tape *tape, Match *match);
/* Call on leaving that match. Keeps it in the folder unless it is very short, deletes the oldest beyond those
 * kept, and frees the tape. False after an error. */
bool tape_end(Tape *tape, Match *match, const char *folder, Diagnostics *diag);

/* As slots_list, but that each label's `ticks_played` is the replay's length. To watch one, load its script
 * and resume its save with it. */
Slots replays_list(const char *folder);
const char *replay_script(const Slot *replay, Arena *arena);
