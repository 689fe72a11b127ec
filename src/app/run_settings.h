/* run_settings.h: the settings for one run: the player's own, under what the command line says. */
#pragma once
#include "app/options.h"
#include "settings/settings_file.h"

/* A run with --ticks or --headless has the defaults, in a window, and keeps nothing. The path goes in
 * `arena`. */
void run_settings_open(SettingsFile *file, const Options *options, Arena *arena, Diagnostics *diag);
