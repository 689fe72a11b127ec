#include "bots/tasks.h"

#include "bots/deeds.h"
#include "game/triggers.h"

/* A search tries each from every node near it, so a horde is taken a few at a time. */
enum { MOST_VICTIMS = 24 };

static void add_task(Tasks *tasks, Errand errand, int trigger, uint64_t items)
{
    array_push(tasks, (Task){errand, trigger, items, .trail.cost = INFINITY});
}

static int trigger_on_death_of(const Sim *sim, const Actor *actor)
{
    array_each (const int, index, &sim->map->machinery.death_triggers)
        if (!sim->world.spent_triggers.items[*index] &&
            triggers_await(sim, &sim->map->machinery.triggers.items[*index], actor))
            return *index;
    return NONE;
}

void tasks_list(Tasks *tasks, const Sites *sites, const Memory *memory, const Self *self)
{
    const World *world = &self->sim->world;
    tasks->count = 0;
    array_each (const Site, site, &sites->sites)
        add_task(tasks,
                 (Errand){world->spent_triggers.items[site->trigger] ? DEED_NONE : site->deed, tasks->count},
                 site->trigger, 0);
    add_task(tasks, (Errand){DEED_STAND, tasks->count}, NONE, 0);
    add_task(tasks, (Errand){memory->has_wish ? DEED_VISIT : DEED_NONE, tasks->count, memory->wish}, NONE, 0);

    int first_number = tasks->count, victims = 0;
    array_each (const Actor, actor, &world->actors) {
        if (!actor_is(actor, ACTOR_EXISTS) || actor->player) continue;
        const ActorDef *def = actor_def(self->sim->defs, actor);
        ActorId id = world_id_of(world, actor);
        Errand errand = {def->is_pickup ? DEED_FETCH : DEED_KILL, first_number + (int)id.slot,
                         actor->position, id};
        uint64_t keys = deeds_items_from(self->sim->defs, actor) & sites->keys & ~self->walker.items;
        if (def->is_pickup && keys) add_task(tasks, errand, NONE, keys);
        if (def->is_pickup || !def->is_shootable || !actor_is(actor, ACTOR_ALIVE)) continue;
        int trigger = trigger_on_death_of(self->sim, actor);
        if (keys || (!memory->has_wish && trigger != NONE && victims++ < MOST_VICTIMS))
            add_task(tasks, errand, trigger, keys);
    }
}

int tasks_find(const Tasks *tasks, int number)
{
    for (int i = 0; i < tasks->count; i++)
        if (tasks->items[i].errand.task == number) return i;
    return NONE;
}
