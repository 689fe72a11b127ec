/* starter.h: `ruinbolt new`. */
#pragma once
#include "base/diag.h"

/* Copies the small mod in `home`'s data/starter/ to the folder, with the schema. It writes over nothing:
 * false, after an error, when any of those files is there already. */
bool starter_create(const char *folder, const char *home, Diagnostics *diag);
