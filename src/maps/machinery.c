#include "maps/machinery.h"

#include "level/topology.h"

/* Above any number that a WAD can give. */
enum { FIRST_NAMED_TAG = 1 << 24 };

int machinery_tag(Machinery *machinery, const char *name)
{
    if (!name || !*name) return NO_TAG;
    char *end;
    long number = strtol(name, &end, 10);
    if (!*end && number >= 0 && number < FIRST_NAMED_TAG) return (int)number;
    if (names_find(&machinery->tag_names, name) == NONE)
        names_set(&machinery->tag_names, name, FIRST_NAMED_TAG + machinery->tag_names.count);
    return names_find(&machinery->tag_names, name);
}

SectorRules sector_rules_plain(void)
{
    return (SectorRules){.grip = 1.0f,
                         .pace = 1.0f,
                         .first_scroller = NONE,
                         .shortest_textures = {1.0f, 1.0f},
                         .floor_light_from = NONE,
                         .ceiling_light_from = NONE,
                         .heights_from = NONE};
}

void machinery_add_scroller(Machinery *machinery, int *first, Scroller scroller)
{
    if (scroller.velocity.x == 0.0f && scroller.velocity.y == 0.0f) return;
    scroller.next = *first;
    *first = machinery->scrollers.count;
    array_push(&machinery->scrollers, scroller);
}

void machinery_apply_ground(Machinery *machinery, int sector, const Ground *ground)
{
    SectorRules *rules = &machinery->sectors.items[sector];
    rules->hazard = ground->hazard;
    rules->shimmer = ground->shimmer;
    rules->is_secret = ground->is_secret;
    rules->grip = ground->grip;
    machinery_add_scroller(machinery, &rules->first_scroller, (Scroller){SCROLL_FLOOR, ground->floor_scroll});
    machinery_add_scroller(machinery, &rules->first_scroller,
                           (Scroller){SCROLL_CEILING, ground->ceiling_scroll});
    machinery_add_scroller(machinery, &rules->first_scroller, (Scroller){SCROLL_CARRY, ground->conveyor});
    machinery_add_scroller(machinery, &rules->first_scroller, (Scroller){SCROLL_WIND, ground->wind});
    machinery->has_exit |= ground->hazard.exit_health > 0.0f;
}

Trigger trigger_plain(const ActionDef *action, TriggerEvent on, Origin origin)
{
    return (Trigger){action,
                     on,
                     .sector = NONE,
                     .lock = action ? action->lock : (Lock){0},
                     .heights = {-INFINITY, INFINITY},
                     .actor = NONE,
                     .origin = origin};
}

int machinery_add_trigger(Machinery *machinery, Trigger trigger)
{
    if (!trigger.action) return NONE;
    if (trigger.on == ON_DEATH || trigger.on == ON_LAST_DEATH)
        array_push(&machinery->death_triggers, machinery->triggers.count);
    machinery->events |= 1u << trigger.on;
    array_push(&machinery->triggers, trigger);
    return machinery->triggers.count - 1;
}

int machinery_add_written_trigger(Machinery *machinery, const TriggerDef *def, const Defs *defs, int sector)
{
    if (def->action.index == NONE || (def->actor.name && def->actor.index == NONE)) return NONE;
    Trigger trigger = trigger_plain(&defs->actions.items[def->action.index], def->on, def->origin);
    trigger.by = def->by;
    trigger.repeats = def->repeats;
    trigger.tag = machinery_tag(machinery, def->target.name);
    trigger.sector = sector;
    trigger.delay = def->delay;
    trigger.group = machinery_tag(machinery, def->group.name);
    trigger.actor = def->actor.index;
    if (def->key.name) trigger.lock = def->lock;
    if (def->has_heights) trigger.heights = def->heights;
    return machinery_add_trigger(machinery, trigger);
}

void machinery_link(Machinery *machinery, int line, int trigger, unsigned sides)
{
    if (trigger == NONE) return;
    int *end = &machinery->lines.items[line].first_link;
    while (*end != NONE) end = &machinery->links.items[*end].next;
    *end = machinery->links.count;
    array_push(&machinery->links, (TriggerLink){trigger, sides, NONE});
}

static float darkest_around(const Level *level, int sector)
{
    float own = level->sectors.items[sector].start.light, darkest = own;
    LineRun run = sector_lines(level, sector);
    for (const int *line = run.first; line < run.end; line++) {
        int other = line_other_sector(&level->lines.items[*line], sector);
        if (other != NONE) darkest = glm_min(darkest, level->sectors.items[other].start.light);
    }
    return darkest;
}

void machinery_finish(Machinery *machinery, const Level *level, const Defs *defs)
{
    for (int i = 0; i < machinery->sectors.count; i++) {
        machinery->sectors.items[i].darkest = darkest_around(level, i);
        machinery->has_flows |= machinery->sectors.items[i].grip != 1.0f;
        if (machinery->sectors.items[i].tag != NO_TAG)
            array_push(&machinery->by_tag, (Tagged){machinery->sectors.items[i].tag, i});
    }
    tag_index_finish(&machinery->by_tag);
    array_each (const Scroller, scroller, &machinery->scrollers)
        machinery->has_flows |= scroller->kind >= SCROLL_CARRY && scroller->kind <= SCROLL_PUSH;
    array_each (const Trigger, trigger, &machinery->triggers)
        for (const ActionDef *action = trigger->action; action; action = action_next(defs, action))
            machinery->has_exit |= action->exit != EXIT_NONE;
}

void machinery_free(Machinery *machinery)
{
    array_free(&machinery->sectors);
    array_free(&machinery->lines);
    array_free(&machinery->textures);
    array_free(&machinery->triggers);
    array_free(&machinery->links);
    array_free(&machinery->scrollers);
    array_free(&machinery->pushers);
    array_free(&machinery->death_triggers);
    array_free(&machinery->by_tag);
    names_free(&machinery->tag_names);
    arena_free(&machinery->arena);
}
