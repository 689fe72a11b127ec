/* wad_files.h: finds the WADs that a user means. */
#pragma once
#include "content/wad.h"

/* Adds each file in turn; a zip stands for the WADs in it. Where none is a base WAD, the installed Freedoom
 * that suits the maps goes first. False, after an error, when one cannot be used. PhysicsFS must be running.
 */
bool wad_files_open(Wads *wads, const char *const *paths, int count);
