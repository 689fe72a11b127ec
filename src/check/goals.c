/* Exits, keys and secrets that a player cannot reach. A set of skills has a bit for each, from the easiest.
 */
#include "check/tour.h"

enum { ALL_SKILLS = (1 << SKILL_COUNT) - 1, MOST_STARTS = 16 };

typedef struct {
    int trigger, sector; /* one is NONE */
    Exit exit;           /* EXIT_NONE for a secret */
    unsigned reached;    /* skills */
} Goal;

typedef struct {
    Survey *survey;
    ARRAY(Goal) list;
    uint64_t keys, brought; /* items: those that open something, and those in hand at the start */
    unsigned offered[ITEM_LIMIT], taken[ITEM_LIMIT]; /* skills */
    unsigned won[EXIT_SECRET + 1];                   /* skills, by each kind of exit */
    unsigned stranded[MOST_STARTS];                  /* skills on which no exit is reached from each start */
    const Thing *starts[MOST_STARTS];
    int start_count;
} Goals;

static void list_goals(Goals *goals)
{
    const Survey *survey = goals->survey;
    const Machinery *machinery = &survey->map->machinery;
    for (int i = 0; i < machinery->triggers.count; i++) {
        const Trigger *trigger = &machinery->triggers.items[i];
        if (survey_is_dormant(survey, trigger)) continue;
        for (int part = 0; part < trigger->lock.part_count; part++) goals->keys |= trigger->lock.parts[part];
        for (const ActionDef *action = trigger->action; action; action = action_next(survey->defs, action))
            if (action->exit != EXIT_NONE) array_push(&goals->list, (Goal){i, NONE, action->exit});
    }
    for (int i = 0; i < machinery->sectors.count; i++) {
        if (machinery->sectors.items[i].hazard.exit_health > 0.0f)
            array_push(&goals->list, (Goal){NONE, i, EXIT_NORMAL});
        if (machinery->sectors.items[i].is_secret) array_push(&goals->list, (Goal){NONE, i, EXIT_NONE});
    }
    /* What is left behind with the map can be for nothing but its locks. A WAD's may be only an ornament. */
    uint64_t given = survey->source->form == SOURCE_WAD ? 0 : kinds_items(&survey->cast, survey->defs);
    for (int i = 0; i < survey->defs->items.count; i++)
        if (item_is_key(&survey->defs->items.items[i])) goals->keys |= given & (uint64_t)1 << i;
}

static void add_with_offspring(Kinds *kinds, const Defs *defs, int actor)
{
    kinds_add(kinds, actor);
    kinds_add_offspring(kinds, defs, actor);
}

/* The keys that the player may have kept from another map. */
static uint64_t keys_from_elsewhere(const Survey *survey, uint64_t keys)
{
    const Defs *defs = survey->defs;
    for (int i = 0; i < defs->items.count; i++)
        if (!defs->items.items[i].is_kept) keys &= ~((uint64_t)1 << i);
    int own = keys ? defs_find(defs, DEF_MAP, survey->map->def->header.name) : NONE;
    if (own == NONE) return 0;

    bool follows_another = false;
    Kinds kinds = kinds_new(defs);
    array_each (const MapDef, map, &defs->maps) {
        if (map == &defs->maps.items[own]) continue;
        follows_another |= map->next.index == own || map->secret_next.index == own;
        array_each (const SpawnDef, spawn, &map->spawns) add_with_offspring(&kinds, defs, spawn->actor.index);
        array_each (const GlyphDef, glyph, &map->legend) add_with_offspring(&kinds, defs, glyph->actor.index);
    }
    keys &= follows_another ? kinds_items(&kinds, defs) : 0;
    kinds_free(&kinds);
    return keys;
}

/* One for each area, since the game picks any. */
static void list_starts(Goals *goals, const Areas *areas)
{
    IntArray used = {0};
    array_each (const Thing, start, &goals->survey->map->starts) {
        int area = areas_at(areas, v3_xy(start->position));
        if (area == NONE || goals->start_count == MOST_STARTS) continue;
        const Area *place = &areas->list.items[area];
        int storey = place->first_storey + sector_storey_at(areas->level, place->sector, start->position.z);
        if (int_array_has(&used, storey)) continue;
        array_push(&used, storey);
        goals->starts[goals->start_count++] = start;
    }
    array_free(&used);
}

/* All that the things of a skill give or drop. */
static uint64_t items_from(const Survey *survey, int skill)
{
    Kinds kinds = kinds_new(survey->defs);
    kinds_add_offspring(&kinds, survey->defs, survey->player);
    array_each (const Thing, thing, &survey->map->things)
        if (!(thing->skipped_skills >> (skill - 1) & 1))
            add_with_offspring(&kinds, survey->defs, thing->actor);
    uint64_t items = kinds_items(&kinds, survey->defs);
    kinds_free(&kinds);
    return items;
}

/* The skills that have the same things as this one. */
static unsigned skills_like(const Map *map, int skill)
{
    unsigned skills = ALL_SKILLS;
    array_each (const Thing, thing, &map->things)
        skills &= thing->skipped_skills >> (skill - 1) & 1 ? thing->skipped_skills : ~thing->skipped_skills;
    return skills;
}

static bool has_reached(const Tour *tour, const Goal *goal)
{
    return goal->trigger != NONE ? tour->triggers[goal->trigger].has_fired
                                 : tour_has_stood_in(tour, goal->sector);
}

static bool has_reached_all(const Goals *goals, const Tour *tour, uint64_t offered)
{
    array_each (const Goal, goal, &goals->list)
        if (!has_reached(tour, goal)) return false;
    return !(goals->keys & offered & ~tour->items);
}

static void try_from(Goals *goals, const Areas *areas, int start, int skill, unsigned skills)
{
    uint64_t offered = items_from(goals->survey, skill) | goals->brought;
    Tour tour;
    tour_begin(&tour, goals->survey, areas, goals->starts[start], skill, goals->brought);
    while (!has_reached_all(goals, &tour, offered) && tour_leap_on(&tour)) continue;

    bool has_won = false;
    array_each (Goal, goal, &goals->list) {
        if (!has_reached(&tour, goal)) continue;
        goal->reached |= skills;
        goals->won[goal->exit] |= skills;
        has_won |= goal->exit != EXIT_NONE;
    }
    if (!has_won) goals->stranded[start] |= skills;
    for (int item = 0; item < ITEM_LIMIT; item++) {
        if (offered >> item & 1) goals->offered[item] |= skills;
        if (tour.items >> item & 1) goals->taken[item] |= skills;
    }
    tour_free(&tour);
}

/* " on skills 1, 2 and 3", or nothing for them all. */
static const char *on_skills(Survey *survey, unsigned skills)
{
    if (skills == ALL_SKILLS) return "";
    const char *text = skills & (skills - 1) ? " on skills " : " on skill ";
    for (int skill = 1; skills != 0; skill++, skills >>= 1) {
        unsigned rest = skills >> 1;
        if (skills & 1)
            text = arena_format(&survey->arena, "%s%d%s", text, skill,
                                !rest               ? ""
                                : rest & (rest - 1) ? ", "
                                                    : " and ");
    }
    return text;
}

static void report_goals(Goals *goals)
{
    static const char *const names[] = {
        [EXIT_NONE] = "the secret", [EXIT_NORMAL] = "the exit", [EXIT_SECRET] = "the secret exit"};
    Survey *survey = goals->survey;
    bool is_wad = survey->source->form == SOURCE_WAD;
    array_each (const Goal, goal, &goals->list) {
        /* Each skill may have an exit of its own, and a WAD's exit is often many lines, of which any will do.
         */
        bool stands_alone = goal->exit == EXIT_NONE || (goal->reached == 0 && !is_wad);
        unsigned missed = ALL_SKILLS & ~(stands_alone ? goal->reached : goals->won[goal->exit]);
        if (missed == 0) continue;
        if (!stands_alone) goals->won[goal->exit] = ALL_SKILLS;
        Site site = goal->trigger != NONE ? survey_trigger_site(survey, goal->trigger)
                                          : survey_sector_site(survey, goal->sector);
        const Trigger *trigger =
            goal->trigger != NONE ? &survey->map->machinery.triggers.items[goal->trigger] : NULL;
        bool is_own = trigger && trigger->sector == NONE && survey->source->form == SOURCE_SECTORS;
        survey_warn(survey, is_own ? trigger->origin : survey_origin_at(survey, site), site,
                    names[goal->exit], "cannot be reached%s", on_skills(survey, missed));
    }
}

static void report_starts(Goals *goals)
{
    unsigned won = goals->won[EXIT_NORMAL] | goals->won[EXIT_SECRET];
    for (int i = 0; i < goals->start_count; i++)
        if (goals->stranded[i] & won)
            survey_warn(goals->survey, goals->starts[i]->origin, site_at(v3_xy(goals->starts[i]->position)),
                        "the start", "is cut off: the exit cannot be reached from it%s",
                        on_skills(goals->survey, goals->stranded[i] & won));
}

static void report_key(Goals *goals, int item)
{
    Survey *survey = goals->survey;
    unsigned missed = goals->offered[item] & ~goals->taken[item];
    if (!(goals->keys >> item & 1) || missed == 0) return;
    const Thing *found = NULL;
    array_each (const Thing, thing, &survey->map->things)
        if (items_among(&survey->defs->actors.items[thing->actor].pickup.gifts) >> item & 1 &&
            missed & ~thing->skipped_skills)
            found = thing;
    survey_warn(survey, found ? found->origin : survey_origin_at(survey, (Site){0}),
                found ? site_at(v3_xy(found->position)) : (Site){0},
                arena_format(&survey->arena, "the key '%s'", survey->defs->items.items[item].header.name),
                "cannot be reached%s", on_skills(survey, missed));
}

static void report_lock(Goals *goals, int trigger, uint64_t part)
{
    Survey *survey = goals->survey;
    unsigned missed = part != 0 ? ALL_SKILLS : 0;
    for (int item = 0; item < ITEM_LIMIT; item++)
        if (part >> item & 1) missed &= ~goals->offered[item];
    if (missed == 0) return;

    const char *names = "";
    for (int item = 0; item < ITEM_LIMIT; item++)
        if (part >> item & 1)
            names = arena_format(&survey->arena, "%s%s'%s'", names, *names ? " or " : "",
                                 survey->defs->items.items[item].header.name);
    Site site = survey_trigger_site(survey, trigger);
    if (diag_first_time(survey->diag, survey->map->def->header.name, names))
        survey_warn(survey, survey_origin_at(survey, site), site, "the lock",
                    "needs the key %s, which is missing%s", names, on_skills(survey, missed));
}

static void report_keys(Goals *goals)
{
    const Survey *survey = goals->survey;
    for (int item = 0; item < survey->defs->items.count; item++) report_key(goals, item);
    for (int i = 0; i < survey->map->machinery.triggers.count; i++) {
        const Trigger *trigger = &survey->map->machinery.triggers.items[i];
        for (int part = 0; trigger->on < ON_START && part < trigger->lock.part_count; part++)
            report_lock(goals, i, trigger->lock.parts[part]);
    }
}

void survey_goals(Survey *survey)
{
    if (survey->player == NONE) return;
    Goals goals = {survey};
    list_goals(&goals);
    if (goals.list.count == 0 && goals.keys == 0) return;

    goals.brought = items_among(&survey->defs->actors.items[survey->player].gifts) |
                    keys_from_elsewhere(survey, goals.keys);
    Areas areas = areas_find(&survey->map->level);
    list_starts(&goals, &areas);
    for (int skill = 1, tried = 0; skill <= SKILL_COUNT; skill++) {
        unsigned skills = tried >> (skill - 1) & 1 ? 0 : skills_like(survey->map, skill);
        for (int start = 0; skills != 0 && start < goals.start_count; start++)
            try_from(&goals, &areas, start, skill, skills);
        tried |= (int)skills;
    }
    if (goals.start_count > 0) {
        report_starts(&goals);
        report_goals(&goals);
        report_keys(&goals);
    }
    areas_free(&areas);
    array_free(&goals.list);
}
