/* settings_file.h: settings that are kept in an XML file, which a person may edit too. */
#pragma once
#include "settings/settings.h"

typedef struct {
    const char *folder, *path; /* NULL when they are not kept */
    Settings now;              /* the ones to use and to change */
    Settings settled;          /* what differs from these is still to be written */
} SettingsFile;

/* Reads settings.xml in the folder, which is borrowed. With no folder or no file they are the defaults. A bad
 * value is an error, and keeps its default alone. */
void settings_open(SettingsFile *file, const char *folder, Arena *paths, Diagnostics *diag);

/* The changes made so far are for this run only: they will not be written. */
void settings_settle(SettingsFile *file);

/* Writes what has changed, if anything, into the file as it is now, and keeps all else in it. False, after an
 * error, on failure. A file that cannot be parsed is left as it is. */
bool settings_save(SettingsFile *file, Diagnostics *diag);
