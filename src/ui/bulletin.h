/* bulletin.h: what the program has to tell a player who has no terminal: news and errors, which show for a
 * while in a corner, and a list of every problem so far. */
#pragma once
#include "ui/ui.h"

typedef struct {
    char text[400];
    bool is_error;
    double seconds; /* for which it shows */
    double until;   /* 0 before it has been drawn */
} Toast;

typedef struct {
    const char *text;
    bool is_error;
} Problem;

/* All zeros is empty. */
typedef struct {
    ARRAY(Toast) toasts;
    ARRAY(Problem) problems;
    Arena arena;
} Bulletin;

void bulletin_post(Bulletin *bulletin, const char *text, bool is_error);
/* Lists the messages from that one on, and posts the first few errors among them. */
void bulletin_report(Bulletin *bulletin, const Diagnostics *diag, int first);
/* Stops showing errors that have been mended. They stay in the list. */
void bulletin_withdraw_errors(Bulletin *bulletin);
/* It is then empty. */
void bulletin_free(Bulletin *bulletin);

/* `now` is in seconds, on any clock. */
void bulletin_draw(Bulletin *bulletin, Ui *ui, double now);
/* When it next needs drawing, on that clock; infinity if never. */
double bulletin_next_change(const Bulletin *bulletin);
