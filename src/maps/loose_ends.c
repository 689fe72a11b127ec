#include "maps/loose_ends.h"

static bool has_target(const Machinery *machinery, const Trigger *trigger)
{
    if (trigger->tag == NO_TAG) return trigger->sector != NONE || trigger->on < ON_START;
    array_each (const SectorRules, rules, &machinery->sectors)
        if (rules->tag == trigger->tag) return true;
    return false;
}

static bool has_destination(const Map *map, const TeleportDef *teleport, int tag)
{
    if (teleport->arrival < ARRIVAL_AT_LINE) return map_find_spot(map, teleport->spot.index, tag) != NULL;
    array_each (const LineRules, rules, &map->machinery.lines)
        if (rules->tag == tag) return true;
    return false;
}

static bool has_group(const Map *map, int group)
{
    array_each (const Thing, thing, &map->things)
        if (thing->group == group) return true;
    return false;
}

void loose_ends_report(const Map *map, const Defs *defs, Diagnostics *diag)
{
    array_each (const Trigger, trigger, &map->machinery.triggers) {
        if (trigger->group != NO_TAG && !has_group(map, trigger->group))
            diag_warning(diag, trigger->origin, "no spawn of the map is in the trigger's group");
        for (const ActionDef *action = trigger->action; action; action = action_next(defs, action)) {
            if ((action->has_move || action->has_light || action->stops) &&
                !has_target(&map->machinery, trigger))
                diag_warning(diag, trigger->origin,
                             "no sector of the map has the trigger's target as its tag");
            if (action->has_teleport && !has_destination(map, &action->teleport, trigger->tag))
                diag_warning(
                    diag, trigger->origin,
                    "the teleport has nowhere to send anyone: no spot or line of the map is its target");
        }
    }
}
