/* edit.h: the edit command: the editor's window, its events, and playing from it. */
#pragma once
#include "app/options.h"

/* Until the user quits. False, after an error, on failure. */
bool edit(const Options *options);
