/* shortcuts.h: the controls that are the shell's own, and never reach a player: those of the picture, of
 * pausing, of chat and of quick saves. */
#pragma once
#include "app/shell.h"

/* Returns whether the event was one of them. */
bool shortcuts_handle(Shell *shell, const SDL_Event *event);
