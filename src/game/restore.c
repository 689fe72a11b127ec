#include "game/restore.h"

#include "game/contest.h"
#include "game/life.h"
#include "game/movers.h"
#include "game/restore_ruins.h"
#include "game/restore_ways.h"
#include "game/weapon.h"
#include "level/topology.h"

static bool is_same(const Translation *translation, const char *space)
{
    return translation_mapping(translation, space)->is_same;
}

static void drop_actor(Sim *sim, Actor *actor)
{
    Count *monsters = &sim->world.tally.monsters;
    monsters->total -= actor_is(actor, ACTOR_COUNTED);
    monsters->found -= actor_is(actor, ACTOR_COUNTED) && !actor_is(actor, ACTOR_ALIVE);
    life_remove(sim, actor);
}

void restore_drop_lost_things(Sim *sim, const Translation *translation)
{
    const Mapping *things = translation_mapping(translation, "thing");
    const Mapping *kinds = translation_mapping(translation, "actor");
    array_each (Actor, actor, &sim->world.actors) {
        int def = mapping_forward(kinds, actor->def);
        if (!actor_is(actor, ACTOR_EXISTS) || actor->player || def == NONE ||
            !index_fits(actor->thing, things->forward.count) || things->forward.items[actor->thing] != NONE)
            continue;
        const ActorDef *kind = &sim->defs->actors.items[def];
        sim->world.tally.treasures.total -= kind->is_pickup && kind->pickup.is_treasure;
        drop_actor(sim, actor);
    }
}

static bool are_slots_sound(World *world)
{
    if (world->actors.count > ACTOR_LIMIT) return false;
    int vacant = 0;
    array_each (Actor, actor, &world->actors) {
        if (actor->generation == 0) return false;
        if (actor_is(actor, ACTOR_EXISTS)) continue;
        *actor = (Actor){.generation = actor->generation};
        vacant++;
    }
    bool *is_listed = memory_new((size_t)world->actors.count, sizeof(bool));
    bool is_sound = vacant == world->free_slots.count;
    array_each (const int, slot, &world->free_slots) {
        is_sound = is_sound && index_fits(*slot, world->actors.count) && !is_listed[*slot] &&
                   !actor_is(&world->actors.items[*slot], ACTOR_EXISTS);
        if (is_sound) is_listed[*slot] = true;
    }
    free(is_listed);
    return is_sound;
}

static bool are_players_sound(const World *world)
{
    if (world->players.count > PLAYER_LIMIT) return false;
    int unmatched = 0;
    for (int i = 0; i < world->players.count; i++) {
        if (!world_has_player(world, i)) continue;
        const Actor *actor = world_actor(world, world->players.items[i].actor);
        if (!actor || actor->player != i + 1) return false;
        unmatched--;
    }
    array_each (const Actor, actor, &world->actors) unmatched += actor->player != 0;
    return unmatched == 0;
}

bool restore_has_structs_in_range(const World *world)
{
    const int most = 1000000000;
    const Count counts[] = {world->tally.monsters, world->tally.treasures, world->tally.secrets};
    bool fits = true;
    for (const Count *count = counts; count < counts + COUNT_OF(counts); count++)
        fits &= int_min(count->found, count->total) >= -most && int_max(count->found, count->total) <= most;
    array_each (const SectorPlay, play, &world->plays)
        fits &= fabsf(play->earlier.floor) <= (float)most && fabsf(play->earlier.ceiling) <= (float)most;
    return fits;
}

static void fit_weapon(const Sim *sim, Actor *actor, const Translation *translation)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    const Mapping *places = translation_mapping(translation, "place");
    if (actor->def == sim_mode(sim)->player_actor.index && !places->is_same)
        actor->weapon_slot = mapping_forward(places, actor->weapon_slot);
    if (!index_fits(actor->weapon_slot, int_max(def->inventory.count, 1))) {
        actor->weapon_slot = def->first_weapon;
        weapon_cancel(actor);
    }
    const WeaponDef *weapon = actor_weapon(sim->defs, actor);
    if (weapon ? actor_is(actor, ACTOR_ALT_FIRING) && weapon->alternate.index == NONE
               : actor_is(actor, ACTOR_ATTACKING))
        weapon_cancel(actor);
}

/* One that is now inside a wall goes back to where it began. */
static void fit_place(Sim *sim, Actor *actor)
{
    const ActorDef *def = actor_def(sim->defs, actor);
    life_settle(sim, actor);
    if (!def->collision.with_world && !actor->player) return;
    if (actor->sector != NONE) {
        SectorState room = sim->world.sectors.items[actor->sector];
        if (!actor_is(actor, ACTOR_ALIVE) || room.ceiling - room.floor >= actor_body(actor, def).height)
            return;
    }
    if (!actor->player && actor->thing == NONE) {
        drop_actor(sim, actor);
        return;
    }
    actor->position =
        (actor->player ? sim->map->starts.items : &sim->map->things.items[actor->thing])->position;
    life_settle(sim, actor);
}

static void fit_actors(Sim *sim, const Translation *translation)
{
    array_each (Actor, actor, &sim->world.actors) {
        if (actor->def == NONE && actor->player) actor->def = sim_mode(sim)->player_actor.index;
        if (actor->def == NONE) drop_actor(sim, actor);
        if (!actor_is(actor, ACTOR_EXISTS)) continue;
        fit_weapon(sim, actor, translation);
        if (translation->has_new_shape || actor->sector >= sim->world.sectors.count) fit_place(sim, actor);
    }
}

static bool can_be_shown(const Defs *defs, Notice notice, const Translation *translation)
{
    switch (notice.kind) {
    case NOTICE_PICKUP:
        return is_same(translation, "actor") && index_fits(notice.subject, defs->actors.count);
    case NOTICE_LOCKED: return is_same(translation, "item") && index_fits(notice.subject, defs->items.count);
    case NOTICE_ACTION:
        return is_same(translation, "action") && index_fits(notice.subject, defs->actions.count) &&
               defs->actions.items[notice.subject].message;
    default: return true;
    }
}

static bool has_its_action(const Sim *sim, const Mover *mover)
{
    const ActionDef *action = sim->map->machinery.triggers.items[mover->trigger].action;
    for (int i = 0; action && i < mover->depth; i++) action = action_next(sim->defs, action);
    return action != NULL;
}

static void fit_movers(Sim *sim)
{
    World *world = &sim->world;
    int kept = 0;
    array_each (SectorPlay, play, &world->plays) play->moving_planes = 0;
    array_each (const Mover, mover, &world->movers) {
        if (!has_its_action(sim, mover)) continue;
        world->plays.items[mover->sector].moving_planes |= mover_planes(&mover_action(sim, mover)->move);
        world->movers.items[kept++] = *mover;
    }
    world->movers.count = kept;

    kept = 0;
    array_each (const Firing, firing, &world->firings)
        if (firing->line == NONE || sim->map->level.lines.items[firing->line].sectors[firing->side] != NONE)
            world->firings.items[kept++] = *firing;
    world->firings.count = kept;
}

/* A sector that starts afresh may need its switches again. */
static void rearm_triggers_of(Sim *sim, int sector)
{
    const Machinery *machinery = &sim->map->machinery;
    for (int i = 0; i < machinery->triggers.count; i++) {
        const Trigger *trigger = &machinery->triggers.items[i];
        if (trigger->tag == NO_TAG ? trigger->sector == sector
                                   : trigger->tag == machinery->sectors.items[sector].tag)
            sim->world.spent_triggers.items[i] = 0;
    }
}

/* Where the designer has changed a sector's light, textures or hazard, that outranks what was saved. */
static void show_edits(Sim *sim, const World *start, const Translation *translation)
{
    World *world = &sim->world;
    const Mapping *looks = translation_mapping(translation, "look");
    if (looks->is_same) return;
    world->tally.secrets.total = world->tally.secrets.found;
    for (int i = 0; i < world->sectors.count; i++) {
        if (translation_mapping(translation, "sector")->backward.items[i] == NONE) rearm_triggers_of(sim, i);
        if (looks->backward.items[i] == NONE) {
            world->sectors.items[i].light = start->sectors.items[i].light;
            world->plays.items[i] = start->plays.items[i];
        }
        world->tally.secrets.total += world->plays.items[i].is_secret;
    }
}

const char *restore_world(Sim *sim, const World *start, const Translation *translation)
{
    World *world = &sim->world;
    if (!are_slots_sound(world)) return "its actors and their free slots disagree";
    if (!are_players_sound(world)) return "its players and their actors disagree";
    world->rules.mode = start->rules.mode;

    show_edits(sim, start, translation);
    fit_movers(sim);
    if (!restore_ruins(sim, start, translation)) return "its rubble makes no sense";
    fit_actors(sim, translation);
    array_each (Player, player, &world->players) {
        if (player->seat.is_taken && sim_mode(sim)->has_arena) contest_enrol(sim, player);
        if (!can_be_shown(sim->defs, player->notice, translation))
            player->notice = (Notice){.tick = LONG_AGO};
        if (!can_be_shown(sim->defs, player->pickup, translation)) player->pickup = (Notice){0};
    }

    const Mapping *things = translation_mapping(translation, "thing");
    for (int i = 0; i < things->backward.count; i++)
        if (things->backward.items[i] == NONE) sim_place_thing(sim, i);
    restore_ways(sim, translation);
    return NULL;
}
