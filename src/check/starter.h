/* starter.h: `ruinbolt new`. */
#pragma once
#include "base/diag.h"

/* Copies the small mod in `home`'s data/starter/ to the folder, with the schema. False, after an error, when
 * the folder is not empty. */
bool starter_create(const char *folder, const char *home, Diagnostics *diag);
