/* Triggers that nothing can set off, or that have nothing to act on. */
#include "check/survey.h"

typedef struct {
    Survey *survey;
    TagIndex lines; /* by tag */
    int trigger;
} Wiring;

/* Every sector of a kind of tile has that tile's triggers, and one warning will do for them all. */
static void warn(Wiring *wiring, const char *fault)
{
    Survey *survey = wiring->survey;
    Origin origin = survey->map->machinery.triggers.items[wiring->trigger].origin;
    const char *place =
        arena_format(&survey->arena, "%s:%s:%d", survey->map->def->header.name, origin.file, origin.line);
    if (survey->source->form != SOURCE_TILES || diag_first_time(survey->diag, fault, place))
        survey_warn(survey, origin, survey_trigger_site(survey, wiring->trigger), "the trigger", "%s", fault);
}

static bool is_on_open_line(const Wiring *wiring)
{
    int line = wiring->survey->trigger_lines[wiring->trigger];
    return line != NONE && wiring->survey->map->level.lines.items[line].sectors[BACK] != NONE;
}

static bool has_target(const Wiring *wiring, const Trigger *trigger)
{
    const Map *map = wiring->survey->map;
    if (trigger->tag != NO_TAG) return tag_index_find(&map->machinery.by_tag, trigger->tag).count > 0;
    return trigger->sector != NONE || is_on_open_line(wiring);
}

static bool has_destination(const Wiring *wiring, const TeleportDef *teleport, int tag)
{
    if (teleport->arrival >= ARRIVAL_AT_LINE) return tag_index_find(&wiring->lines, tag).count > 0;
    return map_find_spot(wiring->survey->map, teleport->spot.index, tag) != NULL;
}

static const char *why_never_set_off(const Wiring *wiring, const Trigger *trigger)
{
    const Survey *survey = wiring->survey;
    bool is_on_no_line = trigger->on < ON_START && survey->trigger_lines[wiring->trigger] == NONE;
    if (is_on_no_line && trigger->sector != NONE)
        return "can never be set off: its sector has no open neighbour";
    if (is_on_no_line)
        return "is on no tile, sector or line that a player can meet; elsewhere it needs on=\"start\", \"death\" or \"lastDeath\"";
    if (trigger->on == ON_CROSS && !is_on_open_line(wiring))
        return "can never be crossed: put it in an open sector, or on a line between two";
    if (trigger->on < ON_DEATH) return NULL;
    if (trigger->group != NO_TAG && survey_suspects(survey, trigger).count == 0)
        return "waits for ever: no spawn is in the trigger's group";
    if (trigger->actor != NONE && !survey->cast.has[trigger->actor])
        return "waits for ever: its actor is never spawned";
    return NULL;
}

static void check_trigger(Wiring *wiring, const Trigger *trigger)
{
    const Survey *survey = wiring->survey;
    const char *fault = why_never_set_off(wiring, trigger);
    if (fault) {
        warn(wiring, fault);
        return;
    }
    for (const ActionDef *action = trigger->action; action; action = action_next(survey->defs, action)) {
        if ((action->has_move || action->has_light || action->stops) && !has_target(wiring, trigger))
            warn(wiring, trigger->tag == NO_TAG ? "has no target, and no sector of its own to act on"
                                                : "does nothing: no sector has its target as a tag");
        if (action->has_teleport && !has_destination(wiring, &action->teleport, trigger->tag))
            warn(wiring, "has nowhere to send anyone: no teleport spot or line is its target");
    }
}

void survey_wiring(Survey *survey)
{
    const Machinery *machinery = &survey->map->machinery;
    Wiring wiring = {survey};
    for (int i = 0; i < machinery->lines.count; i++)
        if (machinery->lines.items[i].tag != NO_TAG)
            array_push(&wiring.lines, (Tagged){machinery->lines.items[i].tag, i});
    tag_index_finish(&wiring.lines);

    for (; wiring.trigger < machinery->triggers.count; wiring.trigger++) {
        const Trigger *trigger = &machinery->triggers.items[wiring.trigger];
        /* The game gives a WAD's map its triggers for deaths, whether its mapper wants them or not. */
        bool is_given = survey->source->form == SOURCE_WAD && trigger->on >= ON_DEATH;
        if (!is_given && !survey_is_dormant(survey, trigger)) check_trigger(&wiring, trigger);
    }
    array_free(&wiring.lines);
}
