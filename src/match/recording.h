/* recording.h: writes a game down as an input script that plays it again exactly. */
#pragma once
#include "match/script.h"

typedef struct {
    Bytes text;
    Command lasts[PLAYER_LIMIT];
    int speaker; /* the player that the last line was about */
} Recording;

void recording_start(Recording *recording, Setup setup);
/* Notes the commands for the tick that is about to run. */
void recording_add(Recording *recording, const World *world, const Command commands[PLAYER_LIMIT]);
void recording_change_map(Recording *recording, const World *ended, const char *next);
/* Ends the recording at the world's tick, and writes it. */
bool recording_save(Recording *recording, const World *world, const char *path, Diagnostics *diag);
void recording_free(Recording *recording);
