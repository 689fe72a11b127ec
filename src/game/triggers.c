#include "game/triggers.h"

#include "game/actions.h"
#include "game/inventory.h"
#include "game/life.h"
#include "game/routes.h"
#include "level/trace.h"

#include <string.h>

static const float SWITCH_SECONDS = 1.0f;

static bool has_switch_texture(const Map *map, int line, int side)
{
    for (int part = 0; part < WALL_PART_COUNT; part++) {
        int texture = map->level.looks.items[line].faces[side][part].texture;
        if (texture != NONE && map->machinery.textures.items[texture].switches_to != NONE) return true;
    }
    return false;
}

static void press_switch(Sim *sim, Firing firing)
{
    const Trigger *trigger = &sim->map->machinery.triggers.items[firing.trigger];
    if ((trigger->on != ON_USE && trigger->on != ON_SHOOT) || firing.line == NONE ||
        !has_switch_texture(sim->map, firing.line, firing.side) || world_is_pressed(&sim->world, firing.line))
        return;
    array_push(&sim->world.switches,
               (Switch){firing.line, trigger->repeats ? sim->world.tick + ticks_in(SWITCH_SECONDS) : NONE});
    Segment segment = sim->map->level.lines.items[firing.line].segment;
    float floor =
        sim->world.sectors.items[sim->map->level.lines.items[firing.line].sectors[firing.side]].floor;
    sim_emit(sim, (Event){CUE_SWITCH,
                          .position = v2_with_z(glms_vec2_lerp(segment.start, segment.end, 0.5f), floor),
                          .cues = &sim->defs->config.cues});
}

static void queue(Sim *sim, int trigger, int line, int side, const Actor *actor)
{
    int due = sim->world.tick + ticks_in(sim->map->machinery.triggers.items[trigger].delay);
    array_each (const Firing, firing, &sim->world.firings)
        if (firing->trigger == trigger &&
            (due > sim->world.tick ||
             (actor && actor_id_equals(firing->activator, world_id_of(&sim->world, actor)))))
            return;
    array_push(&sim->world.firings,
               (Firing){trigger, line, side, actor ? world_id_of(&sim->world, actor) : (ActorId){0}, due});
    if (due > sim->world.tick) press_switch(sim, *array_last(&sim->world.firings));
}

static bool may_set_off(Sim *sim, const Trigger *trigger, Actor *actor)
{
    Player *player = sim_player_behind(sim, actor);
    if (trigger->by == (player ? BY_MONSTERS : BY_PLAYERS)) return false;
    if (trigger->lock.part_count == 0) return true;

    int missing = player ? inventory_missing_key(player, &trigger->lock) : NONE;
    if (missing != NONE && (trigger->on == ON_USE || sim->world.tick - player->notice.tick > TICK_RATE)) {
        player->notice = (Notice){NOTICE_LOCKED, missing, sim->world.tick};
        life_emit(sim, actor, &sim->defs->config.cues, CUE_LOCKED);
    }
    return player && missing == NONE;
}

static bool is_level_with(const Trigger *trigger, const Actor *actor)
{
    return actor->position.z >= trigger->heights.low - 0.01f &&
           actor->position.z <= trigger->heights.high + 0.01f;
}

typedef enum { MET_NOTHING, MET_AND_PASSED, MET } Meeting;

static Meeting meet_line(Sim *sim, Actor *actor, int line, int side, TriggerEvent event)
{
    const Machinery *machinery = &sim->map->machinery;
    Meeting meeting = MET_NOTHING;
    for (int i = machinery->lines.items[line].first_link; i != NONE; i = machinery->links.items[i].next) {
        TriggerLink link = machinery->links.items[i];
        const Trigger *trigger = &machinery->triggers.items[link.trigger];
        if (trigger->on != event || !(link.sides >> side & 1) || !is_level_with(trigger, actor) ||
            sim->world.spent_triggers.items[link.trigger])
            continue;
        meeting = trigger->passes_use ? MET_AND_PASSED : MET;
        if (may_set_off(sim, trigger, actor)) queue(sim, link.trigger, line, side, actor);
    }
    return meeting;
}

static bool has_slab_at(const Level *level, int sector, float z)
{
    for (int i = 0; i < level->sectors.items[sector].slab_count; i++)
        if (sector_slab(level, sector, i)->bottom <= z && z < sector_slab(level, sector, i)->top) return true;
    return false;
}

void triggers_use(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    vec2s from = v3_xy(actor->position);
    level_crossings(&sim->map->level, (Segment){from, v2_along(from, actor->facing, def->use_range)},
                    &sim->crossings);
    array_each (const LineCrossing, crossing, &sim->crossings) {
        if (meet_line(sim, actor, crossing->line, crossing->side, ON_USE) == MET) return;
        const Line *line = &sim->map->level.lines.items[crossing->line];
        if (terrain_is_shut(sim_terrain(sim), line) ||
            has_slab_at(&sim->map->level, line->sectors[!crossing->side], actor_eye(actor, def).z)) {
            life_emit(sim, actor, &sim->defs->config.cues, CUE_LOCKED);
            return;
        }
    }
}

void triggers_cross(Sim *sim, Actor *actor, Segment path, TriggerEvent event)
{
    if (!machinery_waits_for(&sim->map->machinery, event)) return;
    level_crossings(&sim->map->level, path, &sim->crossings);
    array_each (const LineCrossing, crossing, &sim->crossings)
        meet_line(sim, actor, crossing->line, crossing->side, event);
}

void triggers_bump(Sim *sim, Actor *actor, int line)
{
    int side =
        segment_side(sim->map->level.lines.items[line].segment, v3_xy(actor->position)) > 0.0f ? BACK : FRONT;
    meet_line(sim, actor, line, side, ON_BUMP);
    const March *march = routes_march_of(&sim->world, actor);
    if (!actor->player && (actor->target.generation != 0 || (march && march->route == NONE)))
        meet_line(sim, actor, line, side, ON_USE);
}

bool triggers_await(const Sim *sim, const Trigger *trigger, const Actor *actor)
{
    if (trigger->actor != NONE && trigger->actor != actor->def) return false;
    if (trigger->group != NO_TAG)
        return actor->thing != NONE && sim->map->things.items[actor->thing].group == trigger->group;
    return trigger->actor != NONE || actor_def(sim->defs, actor)->is_monster;
}

static bool has_survivor(const Sim *sim, const Trigger *trigger)
{
    array_each (const Actor, actor, &sim->world.actors)
        if (actor_is(actor, ACTOR_ALIVE) && triggers_await(sim, trigger, actor)) return true;
    return false;
}

void triggers_note_death(Sim *sim, const Actor *actor)
{
    array_each (const int, index, &sim->map->machinery.death_triggers) {
        const Trigger *trigger = &sim->map->machinery.triggers.items[*index];
        if (!sim->world.spent_triggers.items[*index] && triggers_await(sim, trigger, actor) &&
            (trigger->on == ON_DEATH || !has_survivor(sim, trigger)))
            queue(sim, *index, NONE, FRONT, NULL);
    }
}

void triggers_raise(Sim *sim, TriggerEvent event)
{
    for (int i = 0; i < sim->map->machinery.triggers.count; i++)
        if (sim->map->machinery.triggers.items[i].on == event) queue(sim, i, NONE, FRONT, NULL);
}

void triggers_start_map(Sim *sim)
{
    for (int i = 0; i < sim->map->machinery.triggers.count; i++) array_push(&sim->world.spent_triggers, 0);
    triggers_raise(sim, ON_START);
}

static void fire(Sim *sim, Firing firing)
{
    const Trigger *trigger = &sim->map->machinery.triggers.items[firing.trigger];
    if (sim->world.spent_triggers.items[firing.trigger]) return;
    bool has_acted = actions_perform(sim, firing);
    if (has_acted && ticks_in(trigger->delay) == 0) press_switch(sim, firing);
    /* A switch waits until it can work, but a tripwire gets one chance, as Doom's maps expect. */
    if (!trigger->repeats && (has_acted || (trigger->on == ON_CROSS && !trigger->action->has_teleport)))
        sim->world.spent_triggers.items[firing.trigger] = 1;
}

void triggers_run(Sim *sim)
{
    World *world = &sim->world;
    int kept = 0;
    array_each (const Switch, pressed, &world->switches)
        if (pressed->release_tick != world->tick) world->switches.items[kept++] = *pressed;
    world->switches.count = kept;

    /* An action may kill, and so add to the list. */
    for (int i = 0; i < world->firings.count;) {
        Firing firing = world->firings.items[i];
        if (firing.due_tick > world->tick) {
            i++;
            continue;
        }
        memmove(world->firings.items + i, world->firings.items + i + 1,
                (size_t)(--world->firings.count - i) * sizeof firing);
        fire(sim, firing);
    }
}
