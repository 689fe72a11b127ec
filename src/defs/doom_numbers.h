/* doom_numbers.h: which definition each of a WAD's numbers stands for. Of two that claim one, a mod's wins,
 * and then the first written. */
#pragma once
#include "defs/action_def.h"

typedef enum { DOOM_THING, DOOM_SECTOR, DOOM_LINE, DOOM_HEXEN_LINE, DOOM_GENERALIZED } DoomNumbering;
typedef enum { DOOM_WALK, DOOM_SWITCH, DOOM_GUN, DOOM_DOOR, DOOM_ALWAYS } DoomHow;

typedef struct {
    int action;
    DoomHow how;
    bool repeats;
    Activator by;
} DoomLine;

typedef struct {
    DoomNumbering numbering;
    int number, layer;
    int index; /* of an actor, a tile, an action, or for DOOM_LINE a DoomLine */
} DoomNumber;

struct Defs;

void doom_numbers_collect(struct Defs *defs, Diagnostics *diag);
/* NONE when nothing claims the number. */
int defs_find_doom_number(const struct Defs *defs, DoomNumbering numbering, int number);
