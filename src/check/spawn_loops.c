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
    bool is_instant;     /* it follows only those that die as they appear */
    bool *is_reported;   /* per kind */
    unsigned char *seen; /* likewise */
    ARRAY(Parent) path;
    Births births;
} Search;

static void enter(Search *search, int actor)
{
    const ActorDef *def = &search->defs->actors.items[actor];
    search->seen[actor] = ON_PATH;
    array_push(&search->path, (Parent){actor, search->births.count});
    if (!search->is_instant || actor_starts_dead(def)) offspring_list(search->defs, def, &search->births);
}

static void report(Search *search, int parent, Ref child)
{
    if (search->is_reported[parent]) return;
    search->is_reported[parent] = true;
    const char *name = search->defs->actors.items[parent].header.name;
    const char *ending = search->is_instant ? "; they die as they appear, so they fill the map at once" : "";
    (search->is_instant ? diag_error : diag_warning)(
        search->diag, child.origin,
        child.index == parent ? "an endless spawn loop: '%s' brings another '%s'%s"
                              : "an endless spawn loop: '%s' brings '%s', which leads back to it%s",
        name, child.name, ending);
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
    Arena arena = {0};
    Search search = {defs, diag, .is_reported = arena_new(&arena, bool, defs->actors.count)};
    for (int pass = 0; pass < 2; pass++) {
        search.is_instant = pass == 0;
        search.seen = arena_new(&arena, unsigned char, defs->actors.count);
        for (int actor = 0; actor < defs->actors.count; actor++)
            if (search.seen[actor] == UNSEEN) search_from(&search, actor);
    }
    array_free(&search.path);
    array_free(&search.births);
    arena_free(&arena);
}
