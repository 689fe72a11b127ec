#include "editor/history.h"

typedef struct Change {
    unsigned char *place;
    int size, kept_at;
} Change;

typedef struct Step {
    const char *name;
    int first, end; /* of its changes */
} Step;

void history_keep(History *history, void *place, size_t size)
{
    array_push(&history->changes, (Change){place, (int)size, history->kept.count});
    bytes_append(&history->kept, place, size);
}

/* So one record serves for undoing and for redoing. */
static void exchange(History *history, int index)
{
    Change change = history->changes.items[index];
    unsigned char *kept = history->kept.items + change.kept_at;
    for (int i = 0; i < change.size; i++) {
        unsigned char present = change.place[i];
        change.place[i] = kept[i];
        kept[i] = present;
    }
}

bool history_commit(History *history, const char *name)
{
    if (history->changes.count == history->committed) return false;
    history->steps.count = history->done++;
    array_push(&history->steps, (Step){name, history->committed, history->changes.count});
    history->committed = history->changes.count;
    return true;
}

void history_roll_back(History *history)
{
    while (history->changes.count > history->committed) {
        exchange(history, --history->changes.count);
        history->kept.count = history->changes.items[history->changes.count].kept_at;
    }
}

const char *history_undo_name(const History *history)
{
    return history->done > 0 ? history->steps.items[history->done - 1].name : NULL;
}

const char *history_redo_name(const History *history)
{
    return history->done < history->steps.count ? history->steps.items[history->done].name : NULL;
}

bool history_undo(History *history)
{
    history_roll_back(history);
    if (history->done == 0) return false;
    Step step = history->steps.items[--history->done];
    for (int i = step.end - 1; i >= step.first; i--) exchange(history, i);
    return true;
}

bool history_redo(History *history)
{
    history_roll_back(history);
    if (history->done == history->steps.count) return false;
    Step step = history->steps.items[history->done++];
    for (int i = step.first; i < step.end; i++) exchange(history, i);
    return true;
}

void history_free(History *history)
{
    array_free(&history->changes);
    array_free(&history->steps);
    array_free(&history->kept);
    *history = (History){0};
}
