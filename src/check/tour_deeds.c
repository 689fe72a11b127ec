/* What a tour can set off, take and kill. */
#include "check/tour.h"
#include "game/pickups.h"

static bool may_set_off(const Tour *tour, const Trigger *trigger, Range heights)
{
    for (int i = 0; i < trigger->lock.part_count; i++)
        if (trigger->lock.parts[i] != 0 && !(trigger->lock.parts[i] & tour->items)) return false;
    return trigger->by != BY_MONSTERS && heights.low <= trigger->heights.high + GRID_MARGIN &&
           heights.high >= trigger->heights.low - GRID_MARGIN;
}

static bool may_set_off_from(const Tour *tour, const Trigger *trigger, int area)
{
    for (int storey = 0; storey < areas_storeys(tour->areas, area); storey++) {
        if (!tour->is_visited[tour_storey(tour, area, storey)]) continue;
        Range heights = {tour_gap(tour, tour->lowest, area, storey).floor,
                         tour_foothold(tour, area, storey) + stride_jump(&tour->stride)};
        if (may_set_off(tour, trigger, heights)) return true;
    }
    return false;
}

/* A switch may be in a niche, or behind bars. */
static bool can_use_from_afar(Tour *tour, const Trigger *trigger, int line, int area)
{
    const Level *level = tour->areas->level;
    tour_look_round(tour, level->lines.items[line].segment, tour->stride.use_range);
    tour->storey_marks[tour_storey(tour, area, 0)] = tour->mark;
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        array_each (const NearLine, near, &tour->near) {
            if (near->line == line ||
                terrain_is_shut(tour_terrain(tour, tour->widest), &level->lines.items[near->line]))
                continue;
            for (int side = FRONT; side <= BACK; side++) {
                int from = areas_beside(tour->areas, near->line, side),
                    to = areas_beside(tour->areas, near->line, !side);
                int *mark = &tour->storey_marks[tour_storey(tour, to, 0)];
                if (tour->storey_marks[tour_storey(tour, from, 0)] != tour->mark || *mark == tour->mark)
                    continue;
                if (may_set_off_from(tour, trigger, to)) return true;
                *mark = tour->mark;
                has_spread = true;
            }
        }
    }
    return false;
}

static bool player_can_set_off(Tour *tour, const Trigger *trigger, int line, int area)
{
    if (!(*tour_air(tour, area) & AIR_PLAYER) || !may_set_off(tour, trigger, trigger->heights)) return false;
    if (trigger->on == ON_SHOOT) return true;
    if (trigger->on != ON_USE && trigger->on != ON_BUMP) return false;
    return may_set_off_from(tour, trigger, area) ||
           (trigger->on == ON_USE && can_use_from_afar(tour, trigger, line, area));
}

static bool monster_can_set_off(const Tour *tour, const Trigger *trigger, int line, int area)
{
    const Line *shape = &tour->areas->level->lines.items[line];
    return *tour_air(tour, area) & AIR_MONSTER && trigger->by != BY_PLAYERS &&
           trigger->lock.part_count == 0 && trigger->on < ON_START &&
           (trigger->on != ON_CROSS || !terrain_is_shut(tour_terrain(tour, tour->widest), shape));
}

void tour_try_line(Tour *tour, int line, int side)
{
    const Machinery *machinery = &tour->survey->map->machinery;
    int area = areas_beside(tour->areas, line, side);
    for (int i = machinery->lines.items[line].first_link; i != NONE; i = machinery->links.items[i].next) {
        TriggerLink link = machinery->links.items[i];
        const Trigger *trigger = &machinery->triggers.items[link.trigger];
        if (!(link.sides >> side & 1)) continue;
        Firing firing = {link.trigger, line, side};
        if (player_can_set_off(tour, trigger, line, area)) tour_fire(tour, firing, DONE_BY_PLAYER);
        if (monster_can_set_off(tour, trigger, line, area)) tour_fire(tour, firing, DONE_BY_MONSTER);
    }
}

void tour_trip(Tour *tour, int line, int side, Range heights)
{
    const Machinery *machinery = &tour->survey->map->machinery;
    for (int i = machinery->lines.items[line].first_link; i != NONE; i = machinery->links.items[i].next) {
        TriggerLink link = machinery->links.items[i];
        const Trigger *trigger = &machinery->triggers.items[link.trigger];
        if (trigger->on == ON_CROSS && link.sides >> side & 1 && may_set_off(tour, trigger, heights))
            tour_fire(tour, (Firing){link.trigger, line, side}, DONE_BY_PLAYER);
    }
}

static bool is_there(const Tour *tour, int thing)
{
    return tour->thing_areas[thing] != NONE &&
           !(tour->survey->map->things.items[thing].skipped_skills >> (tour->skill - 1) & 1);
}

static bool can_die(const Tour *tour, int thing)
{
    const ActorDef *def = &tour->survey->defs->actors.items[tour->survey->map->things.items[thing].actor];
    return *tour_air(tour, tour->thing_areas[thing]) & (AIR_PLAYER | AIR_CRUSHER) || actor_starts_dead(def) ||
           def->lifetime > 0.0f;
}

static bool is_carried_off(const Tour *tour, int sector)
{
    const Machinery *machinery = &tour->survey->map->machinery;
    for (int i = machinery->sectors.items[sector].first_scroller; i != NONE;
         i = machinery->scrollers.items[i].next)
        if (machinery->scrollers.items[i].kind >= SCROLL_CARRY) return true;
    return false;
}

/* A pickup may be taken from beside it, even through a wall. */
static bool can_touch(Tour *tour, const Thing *thing, int area)
{
    const Defs *defs = tour->survey->defs;
    const CollisionDef *body = &defs->actors.items[tour->survey->player].collision;
    int sector = tour->areas->list.items[area].sector;
    int storey = sector_storey_at(tour->areas->level, sector, thing->position.z);
    if (tour->is_visited[tour_storey(tour, area, storey)]) return true;
    if (is_carried_off(tour, sector)) return *tour_air(tour, area) & AIR_PLAYER;

    float least =
        tour_gap(tour, tour->lowest, area, storey).floor - body->height - stride_jump(&tour->stride);
    float reach = defs->actors.items[thing->actor].collision.radius + body->radius + PICKUPS_REACH;
    vec2s point = v3_xy(thing->position);
    tour_look_round(tour, (Segment){point, point}, body->shape == SHAPE_BOX ? reach * GLM_SQRT2f : reach);
    array_each (const NearLine, near, &tour->near)
        for (int side = FRONT; side <= BACK; side++) {
            float foothold = tour_top_foothold(tour, areas_beside(tour->areas, near->line, side));
            if (foothold > -INFINITY && foothold >= least) return true;
        }
    return false;
}

static void take(Tour *tour, const PickupDef *pickup)
{
    const Defs *defs = tour->survey->defs;
    tour->has_grown |= (items_among(&pickup->gifts) & ~tour->items) != 0;
    tour->has_grown |=
        stride_arm(&tour->stride, defs, &defs->actors.items[tour->survey->player], pickup->weapon.index);
    tour->items |= items_among(&pickup->gifts);
}

static void try_thing(Tour *tour, int index)
{
    const Thing *thing = &tour->survey->map->things.items[index];
    const ActorDef *def = &tour->survey->defs->actors.items[thing->actor];
    int area = tour->thing_areas[index];
    if (def->is_doll) tour_arrive(tour, thing->position);
    if (def->ai.is_enabled) tour_add_to_air(tour, area, AIR_MONSTER);
    if (can_die(tour, index)) kinds_add_offspring(&tour->spawned, tour->survey->defs, thing->actor);
    bool is_wanted = items_among(&def->pickup.gifts) & ~tour->items || def->pickup.weapon.index != NONE;
    if (is_wanted && can_touch(tour, thing, area)) take(tour, &def->pickup);
}

static bool can_see_deaths(const Tour *tour, const Trigger *trigger)
{
    const Survey *survey = tour->survey;
    bool has_death = trigger->group == NO_TAG && trigger->actor != NONE &&
                     (tour->spawned.has[trigger->actor] || trigger->actor == survey->player);
    TagRun suspects = survey_suspects(survey, trigger);
    array_each (const Tagged, suspect, &suspects) {
        if (!is_there(tour, suspect->index) ||
            !survey_awaits(survey, trigger, &survey->map->things.items[suspect->index]))
            continue;
        if (can_die(tour, suspect->index))
            has_death = true;
        else if (trigger->on == ON_LAST_DEATH)
            return false;
    }
    return has_death;
}

void tour_try_things(Tour *tour)
{
    const Map *map = tour->survey->map;
    for (int i = 0; i < map->things.count; i++)
        if (is_there(tour, i)) try_thing(tour, i);
    array_each (const int, kind, &tour->spawned.members)
        take(tour, &tour->survey->defs->actors.items[*kind].pickup);

    for (int i = 0; i < map->machinery.triggers.count; i++) {
        const Trigger *trigger = &map->machinery.triggers.items[i];
        if (trigger->on == ON_START || (trigger->on >= ON_DEATH && can_see_deaths(tour, trigger)))
            tour_fire(tour, (Firing){i, NONE, FRONT}, DONE_BY_NOBODY);
    }
}

void tour_try_new_things(Tour *tour)
{
    const Map *map = tour->survey->map;
    IntArray groups = {0};
    while (tour->new_areas.count > 0) {
        TagRun things = tag_index_find(&tour->things_by_area, tour->new_areas.items[--tour->new_areas.count]);
        array_each (const Tagged, thing, &things) {
            if (is_there(tour, thing->index)) try_thing(tour, thing->index);
            array_push(&groups, map->things.items[thing->index].group);
        }
    }
    array_sort(&groups, int_compare);
    array_each (const int, group, &groups) {
        if (*group == NO_TAG || (group > groups.items && group[-1] == *group)) continue;
        TagRun triggers = tag_index_find(&tour->triggers_by_group, *group);
        array_each (const Tagged, trigger, &triggers)
            if (can_see_deaths(tour, &map->machinery.triggers.items[trigger->index]))
                tour_fire(tour, (Firing){trigger->index, NONE, FRONT}, DONE_BY_NOBODY);
    }
    array_free(&groups);
}
