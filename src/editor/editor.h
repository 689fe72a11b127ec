/* editor.h: the map editor, whole. It knows nothing of windows: the caller gives it input records and a
 * current OpenGL context, and does for it what only the program can. docs/editor.md says what a user sees. */
#pragma once
#include "match/match.h"
#include "ui/ui.h"

typedef struct Editor Editor;

typedef struct {
    Sources sources;
    const char *user_folder; /* as for workshop_open */
    const char *map;         /* NULL for the game's first */
    int tier;                /* of the 3D view; NONE picks one that suits the machine */
    FILE *echo;              /* for the game's faults; may be NULL */

    /* The system's clipboard. */
    void (*copy)(const char *text);
    void (*paste)(Bytes *text);
} EditorPlan;

/* NULL, after an error, on failure. It needs no OpenGL context until its first pass. */
Editor *editor_open(const EditorPlan *plan);
/* Work that is still unsaved is left in an autosave. */
void editor_close(Editor *editor);

/* Acts on one record; one without a sequel is also drawn, into the bound framebuffer. `scale` is pixels to a
 * point. Returns the widgets' state, for what they have copied; NULL, after an error, when drawing has
 * failed. */
const Ui *editor_pass(Editor *editor, const UiInput *input, Int2 size, float scale);

/* Whether the keys that are held should steer the 3D view, and so be given to editor_fly. */
bool editor_is_flying(const Editor *editor);
/* Forwards, leftwards and upwards, in seconds at the usual speed. */
void editor_fly(Editor *editor, vec3s stride);

/* Checking, autosaving and compiling a large map wait for a pause in the editing. The first gives the time,
 * as clock_seconds, at which the second next has something to do; that returns whether a new frame is needed.
 */
double editor_next_chore(const Editor *editor);
bool editor_do_chores(Editor *editor);

/* Whether a drag, a dialog or typing is under way, which a reload would disturb. */
bool editor_is_busy(const Editor *editor);
/* False for a file that the editor itself writes. */
bool editor_needs_reload_for(const Editor *editor, const char *path);
/* Reads the game's files again; the open map too, if it has changed outside and has no unsaved edits.
 * Unless it insists, new errors leave the game as it was. */
void editor_reload(Editor *editor, bool insists);
/* Where new files go. It may not be there yet. */
const char *editor_folder(const Editor *editor);
/* As the Quit command, which asks about unsaved work. */
void editor_ask_to_quit(Editor *editor);
bool editor_has_quit(const Editor *editor);
/* For the window. It lasts until the next call. */
const char *editor_title(Editor *editor);

/* Once after the user has asked to play, starts the match and returns true. Free the match, and then say how
 * it went, before the next pass. */
bool editor_start_trial(Editor *editor, Match *match);
void editor_end_trial(Editor *editor, Outcome outcome, float seconds);
const Library *editor_library(const Editor *editor);
