#include "game/actions.h"

#include "game/heights.h"
#include "game/life.h"
#include "game/movers.h"
#include "game/teleport.h"
#include "level/topology.h"

static void find_targets(const Sim *sim, const Trigger *trigger, Firing firing, IntArray *targets)
{
    TagRun tagged = tag_index_find(&sim->map->machinery.by_tag, trigger->tag);
    array_each (const Tagged, entry, &tagged) array_push(targets, entry->index);
    if (trigger->tag != NO_TAG) return;

    int sector = trigger->sector;
    if (sector == NONE && firing.line != NONE)
        sector = sim->map->level.lines.items[firing.line].sectors[!firing.side];
    if (sector != NONE) array_push(targets, sector);
}

/* Nearest first; equals keep their order. */
static void sort_by_distance(const Level *level, IntArray *sectors, vec2s from)
{
    for (int i = 1; i < sectors->count; i++) {
        int sector = sectors->items[i], at = i;
        float distance = glms_vec2_distance2(sector_centre(level, sector), from);
        for (; at > 0 && glms_vec2_distance2(sector_centre(level, sectors->items[at - 1]), from) > distance;
             at--)
            sectors->items[at] = sectors->items[at - 1];
        sectors->items[at] = sector;
    }
}

static bool set_lights(Sim *sim, const SetLightDef *light, const IntArray *sectors)
{
    array_each (const int, sector, sectors) {
        sim->world.sectors.items[*sector].light = heights_find_light(sim, *sector, light);
        if (light->shimmer.kind != SHIMMER_NONE) sim->world.plays.items[*sector].shimmer = light->shimmer;
    }
    return sectors->count > 0;
}

static bool perform(Sim *sim, Cause cause, Firing firing, IntArray *targets)
{
    const ActionDef *action = cause.action;
    const Level *level = &sim->map->level;
    bool has_acted = action->exit != EXIT_NONE || action->message || action->music.name;
    if (action->has_move && action->move.stair != 0.0f && action->move.spread == SPREAD_NONE &&
        firing.line != NONE) {
        Segment line = level->lines.items[firing.line].segment;
        sort_by_distance(level, targets, glms_vec2_lerp(line.start, line.end, 0.5f));
    }
    if (action->stops) has_acted |= movers_stop(sim, targets);
    if (action->has_move) has_acted |= movers_start(sim, cause, targets);
    if (action->has_light) has_acted |= set_lights(sim, &action->light, targets);
    if (action->has_teleport && cause.activator)
        has_acted |= teleport_send(sim, cause.activator, &action->teleport, firing);

    if (action->music.name) sim->world.music_action = 1 + (int)(action - sim->defs->actions.items);
    if (action->exit != EXIT_NONE && !sim_mode(sim)->has_arena) world_win(&sim->world, action->exit);
    array_each (Player, player, &sim->world.players)
        if (action->message)
            player->notice =
                (Notice){NOTICE_ACTION, (int)(action - sim->defs->actions.items), sim->world.tick};
    if (has_acted && !action->has_move && cause.activator)
        life_emit(sim, cause.activator, &action->cues, CUE_START);
    return has_acted;
}

/* A tile's sides run any way round, so only a line's own trigger can go by its front. */
static int near_sector(const Sim *sim, const Trigger *trigger, Firing firing)
{
    if (firing.line == NONE) return NONE;
    const Line *line = &sim->map->level.lines.items[firing.line];
    if (trigger->on != ON_CROSS) return line->sectors[firing.side];
    return trigger->sector != NONE ? trigger->sector : line->sectors[FRONT];
}

bool actions_perform(Sim *sim, Firing firing)
{
    const Trigger *trigger = &sim->map->machinery.triggers.items[firing.trigger];
    IntArray targets = {0};
    find_targets(sim, trigger, firing, &targets);

    int near = near_sector(sim, trigger, firing);
    Cause cause = {firing.trigger, 0, trigger->action, near, world_actor(&sim->world, firing.activator)};
    bool has_acted = false;
    for (; cause.action; cause.action = action_next(sim->defs, cause.action), cause.depth++)
        has_acted |= perform(sim, cause, firing, &targets);
    array_free(&targets);
    return has_acted;
}
