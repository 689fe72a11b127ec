/* dialogs.h: the editor's modal panels, and the handling of files, which may need them. */
#pragma once
#include "editor/state.h"

typedef enum {
    DIALOG_NEW,
    DIALOG_OPEN,
    DIALOG_SAVE, /* shows only when there is something to ask */
    DIALOG_SAVE_AS,
    DIALOG_QUIT, /* likewise */
    DIALOG_FIND,
    DIALOG_GRID,
    DIALOG_RESIZE,
} DialogKind;

/* Takes a DialogKind. */
void dialogs_open(Editor *editor, int kind);
/* Asks about each autosave that is there. */
void dialogs_offer_recovery(Editor *editor);
/* Call last in each pass. */
void dialogs_run(Editor *editor);
/* NULL when none is open. */
const char *dialogs_title(const Editor *editor);
void dialogs_free(Dialogs *dialogs);
