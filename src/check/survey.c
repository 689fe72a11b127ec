#include "check/survey.h"

#include "level/topology.h"

static int player_of(const Defs *defs, const MapDef *map)
{
    int index = defs_find(defs, DEF_MAP, map->header.name ? map->header.name : "");
    array_each (const ModeDef, mode, &defs->modes)
        if (index != NONE && mode_names_map(mode, index)) return mode->player_actor.index;
    return defs->modes.count > 0 ? defs->modes.items[0].player_actor.index : defs->config.player_actor.index;
}

Survey survey_begin(const Map *map, const MapSource *source, const Defs *defs, Diagnostics *diag)
{
    Survey survey = {map, source, defs, diag, player_of(defs, map->def), kinds_new(defs)};
    kinds_add(&survey.cast, survey.player);
    kinds_add_offspring(&survey.cast, defs, survey.player);
    kinds_add(&survey.cast, map->def->has_floor ? map->def->floor.boss.index : NONE);
    for (int i = 0; i < map->things.count; i++) {
        const Thing *thing = &map->things.items[i];
        kinds_add(&survey.cast, thing->actor);
        kinds_add_offspring(&survey.cast, defs, thing->actor);
        array_push(&survey.by_kind, (Tagged){thing->actor, i});
        if (thing->group != NO_TAG) array_push(&survey.by_group, (Tagged){thing->group, i});
    }
    tag_index_finish(&survey.by_kind);
    tag_index_finish(&survey.by_group);

    const Machinery *machinery = &map->machinery;
    survey.trigger_lines = arena_new(&survey.arena, int, machinery->triggers.count);
    for (int i = 0; i < machinery->triggers.count; i++) survey.trigger_lines[i] = NONE;
    for (int line = machinery->lines.count - 1; line >= 0; line--)
        for (int i = machinery->lines.items[line].first_link; i != NONE; i = machinery->links.items[i].next) {
            int trigger = machinery->links.items[i].trigger;
            if (survey.trigger_lines[trigger] == NONE || map->level.lines.items[line].sectors[BACK] != NONE)
                survey.trigger_lines[trigger] = line;
        }
    return survey;
}

void survey_end(Survey *survey)
{
    kinds_free(&survey->cast);
    array_free(&survey->by_group);
    array_free(&survey->by_kind);
    arena_free(&survey->arena);
}

TagRun survey_suspects(const Survey *survey, const Trigger *trigger)
{
    if (trigger->group != NO_TAG) return tag_index_find(&survey->by_group, trigger->group);
    if (trigger->actor != NONE) return tag_index_find(&survey->by_kind, trigger->actor);
    return (TagRun){survey->by_kind.items, survey->by_kind.count};
}

bool survey_awaits(const Survey *survey, const Trigger *trigger, const Thing *thing)
{
    if (trigger->actor != NONE) return trigger->actor == thing->actor;
    return trigger->group != NO_TAG || survey->defs->actors.items[thing->actor].is_monster;
}

bool survey_is_dormant(const Survey *survey, const Trigger *trigger)
{
    if (trigger->actor == NONE || survey->cast.has[trigger->actor]) return false;
    array_each (const TriggerDef, own, &survey->defs->actors.items[trigger->actor].triggers)
        if (own->origin.file == trigger->origin.file && own->origin.line == trigger->origin.line) return true;
    return false;
}

Site survey_trigger_site(const Survey *survey, int index)
{
    const Map *map = survey->map;
    const Trigger *trigger = &map->machinery.triggers.items[index];
    if (trigger->sector != NONE) return survey_sector_site(survey, trigger->sector);
    if (survey->trigger_lines[index] != NONE)
        return site_at(segment_middle(map->level.lines.items[survey->trigger_lines[index]].segment));
    TagRun suspects = trigger->on >= ON_DEATH ? survey_suspects(survey, trigger) : (TagRun){0};
    array_each (const Tagged, suspect, &suspects)
        if (survey_awaits(survey, trigger, &map->things.items[suspect->index]))
            return site_at(v3_xy(map->things.items[suspect->index].position));
    return (Site){0};
}

/* The middle of a triangle's bounds may lie on its edge. */
static bool is_well_inside(const Level *level, int sector, vec2s point)
{
    for (int side = 0; side < TILE_SIDE_COUNT; side++) {
        Int2 way = tile_beside((Int2){0}, side);
        if (level_sector_at(level, v2_along(point, v2((float)way.x, (float)way.y), GRID_MARGIN)) != sector)
            return false;
    }
    return true;
}

Site survey_sector_site(const Survey *survey, int sector)
{
    const Level *level = &survey->map->level;
    LineRun run = sector_lines(level, sector);
    if (run.first == run.end) return (Site){0};
    vec2s centre = sector_centre(level, sector);
    if (is_well_inside(level, sector, centre)) return site_at(centre);

    const Line *line = &level->lines.items[*run.first];
    vec2s left = glms_vec2_normalize(v2_left(glms_vec2_sub(line->segment.end, line->segment.start)));
    return site_at(v2_along(segment_middle(line->segment), left,
                            (line->sectors[FRONT] == sector ? -1.0f : 1.0f) / 32.0f));
}

Origin survey_origin_at(const Survey *survey, Site site)
{
    const MapSource *source = survey->source;
    if (source->form == SOURCE_WAD) return source->wad.origin;
    int top =
        source->form == SOURCE_SECTORS && site.exists ? outlines_top_at(&source->outlines, site.point) : NONE;
    return top == NONE ? source->def->header.origin : source->def->sectors.items[top].tile.header.origin;
}

void survey_warn(Survey *survey, Origin origin, Site site, const char *subject, const char *fault, ...)
{
    va_list arguments;
    va_start(arguments, fault);
    const char *text = arena_format(&survey->arena, "in the map '%s' %s", survey->map->def->header.name,
                                    arena_vformat(&survey->arena, fault, arguments));
    va_end(arguments);

    vec2s point = site.point, units = glms_vec2_scale(point, DOOM_UNITS_PER_TILE);
    if (!site.exists)
        diag_warning(survey->diag, origin, "%s %s", subject, text);
    else if (survey->source->form == SOURCE_WAD)
        diag_warning_at(survey->diag, origin, point, "%s at %du,%du %s", subject, int_round(units.x),
                        int_round(units.y), text);
    else
        diag_warning_at(survey->diag, origin, point, "%s at %g,%g %s", subject, (double)point.x,
                        (double)point.y, text);
}
