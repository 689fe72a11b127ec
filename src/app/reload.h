/* reload.h: live reload. When one of the game's files changes, the content is opened afresh beside the
 * running game, which is carried over to it only if nothing new is wrong. */
#pragma once
#include "app/shell.h"
#include "app/watch.h"

/* All zeros has yet to start watching. */
typedef struct {
    Watch *watch;
    FileNames roots;
    int games_adopted; /* as the shell had it when the roots were listed */
    FileNames changed; /* since the last reload that worked */
    Arena arena;
} Reloader;

/* Call once a frame. Returns whether it has changed anything that shows, or told of a mistake. */
bool reloader_advance(Reloader *reloader, Shell *shell);
void reloader_free(Reloader *reloader);
