/* A depth-first search of who brings whom. Its stack is an array, since a chain may be as long as the game.
 */
#include "check/offspring.h"

enum { UNSEEN, ON_PATH, DONE };

typedef struct {
    int actor;
    int first_birth; /* those from here on are still to be followed */
} Parent;

typedef struct {
    const Defs *defs;
    Diagnostics *diag;
    unsigned char *seen; /* per kind */
    ARRAY(Parent) path;
    Births births;
} Search;

static void enter(Search *search, int actor)
{
    search->seen[actor] = ON_PATH;
    array_push(&search->path, (Parent){actor, search->births.count});
    offspring_list(search->defs, &search->defs->actors.items[actor], &search->births);
}

static void report(const Search *search, int parent, Ref child)
{
    diag_warning(search->diag, child.origin,
                 child.index == parent ? "an endless spawn loop: '%s' brings another '%s'"
                                       : "an endless spawn loop: '%s' brings '%s', which leads back to it",
                 search->defs->actors.items[parent].header.name, child.name);
}

static void search_from(Search *search, int root)
{
    for (enter(search, root); search->path.count > 0;) {
        Parent parent = *array_last(&search->path);
        if (search->births.count == parent.first_birth) {
            search->seen[parent.actor] = DONE;
            search->path.count--;
            continue;
        }
        Birth birth = search->births.items[--search->births.count];
        if (!birth.is_unchecked) continue;
        if (search->seen[birth.actor.index] == ON_PATH) report(search, parent.actor, birth.actor);
        if (search->seen[birth.actor.index] == UNSEEN) enter(search, birth.actor.index);
    }
}

void offspring_report_loops(const Defs *defs, Diagnostics *diag)
{
    Search search = {defs, diag, memory_new((size_t)defs->actors.count, 1)};
    for (int actor = 0; actor < defs->actors.count; actor++)
        if (search.seen[actor] == UNSEEN) search_from(&search, actor);
    array_free(&search.path);
    array_free(&search.births);
    free(search.seen);
}
