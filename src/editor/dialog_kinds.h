/* dialog_kinds.h: what a dialog is made of. dialogs.c runs them, and dialogs_file.c and dialogs_map.c have
 * them. */
#pragma once
#include "editor/dialogs.h"

typedef ARRAY(const char *) Labels;

/* Only the title, the answers and `answer` are needed. */
struct Dialog {
    const char *title;
    const char *fields[FORM_FIELD_LIMIT + 1]; /* their labels */
    const char *choice_label, *const *choices;
    const char *answers[4]; /* Enter gives the first, and Escape the last, which comes as NONE */
    /* Returns NULL to close, or else what is wrong. It may show another dialog. */
    const char *(*answer)(Editor *editor, int answer);
    /* Gives a list to show. A click on it puts the item in the first field, and gives the first answer. */
    void (*list)(Editor *editor, Labels *labels);
};

/* Empties the fields. The message may be NULL. */
void dialogs_show(Editor *editor, const Dialog *dialog, const char *message);

void dialogs_open_for_file(Editor *editor, DialogKind kind);
void dialogs_open_for_map(Editor *editor, DialogKind kind);
