/* watch.h: notices when the files of a game are saved, added or removed. A thread of its own looks at their
 * dates and sizes a few times a second, so a frame pays only for one atomic read. A file counts once it has
 * stopped changing, and it makes no difference whether an editor writes it in place or renames another over
 * it.
 */
#pragma once
#include "base/file.h"

typedef struct Watch Watch;

/* Takes folders, with all that is in them, and single files. Within a folder only the kinds of file that a
 * game is made of count. Each change also puts an SDL_USEREVENT in the queue, to wake a loop that sleeps. */
Watch *watch_start(const FileNames *paths);
/* Takes NULL. */
void watch_stop(Watch *watch);

/* Adds to `changed` the paths that have changed since the last call, and that it does not hold yet. They last
 * as long as the watch. Returns whether any has changed. */
bool watch_take(Watch *watch, FileNames *changed);

typedef enum { FILE_OTHER, FILE_IMAGE, FILE_SOUND, FILE_SHADER, FILE_DATA } FileKind;

FileKind watch_kind_of(const char *path);
