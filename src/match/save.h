/* save.h: a whole match as bytes, and back. A save opens after the map, the definitions or the program have
 * changed, and may come from anyone. docs/saves.md says what is kept, and how. */
#pragma once
#include "content/image.h"
#include "match/match.h"

/* What a list of saves shows. No text is NULL but `sources.data`, and `sources.home`, which is not saved. */
typedef struct {
    const char *name; /* as the player typed it */
    const char *map, *title, *mode;
    int64_t time_ms; /* since 1970 */
    int ticks_played, skill, partners;
    Sources sources;
} SaveLabel;

typedef struct {
    const char *file;
    SaveLabel label;
    Bytes bytes;
    Arena arena;
} Save;

/* Each is false, after an error, on failure. The picture may be NULL; it should be small. A file is replaced
 * in one step, so a crash or a full disk leaves the old one whole. */
bool save_encode(const Match *match, const char *name, const Image *picture, Bytes *bytes, Diagnostics *diag);
bool save_write(const Match *match, const char *name, const Image *picture, const char *path,
                Diagnostics *diag);

/* Each reads the label. False, after an error, when it is no sound save. It must be closed either way. */
bool save_open(Save *save, const char *path, Diagnostics *diag);
bool save_open_bytes(Save *save, const Bytes *bytes, const char *file, Diagnostics *diag);
/* Reads so little of the file that nothing but the label can be used. */
bool save_glance(Save *save, const char *path, Diagnostics *diag);
void save_close(Save *save);

/* What to open a library with, for as long as the save is open. A WAD that has moved is looked for by name,
 * first in wads/ of the player's own folder, which may be NULL. */
Sources save_sources(Save *save, const char *home, const char *own_folder);
/* No image when it has none. */
Image save_picture(Save *save);

/* The twin of match_start: a script goes on from the saved tick. What no longer exists is dropped with a
 * warning. False, after an error, when the save is refused. The match must be freed either way, and the save
 * may be closed at once. Nothing else is touched, so a running match can go on. */
bool save_resume(Save *save, Match *match, const Library *library, Script *script, bool records,
                 Diagnostics *diag);

/* The same for a server's save, which need not have anyone in the first seat. */
bool save_join(Save *save, Match *match, const Library *library, Diagnostics *diag);

/* Starts `match` where `running` has got to, but with the library's definitions and its version of the map.
 * Each of the two must still be freed; they share the script. */
bool save_carry_over(const Match *running, Match *match, const Library *library, Diagnostics *diag);
