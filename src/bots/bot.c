#include "bots/bot.h"

#include "bots/combat.h"
#include "bots/controls.h"
#include "bots/deeds.h"
#include "bots/errands.h"
#include "bots/plan.h"
#include "bots/supplies.h"
#include "bots/travel.h"

enum {
    PATIENCE_TICKS = 3 * TICK_RATE / 2,
    LONGEST_WAIT_TICKS = 35 * TICK_RATE,
    IDLE_TICKS = TICK_RATE,
    TICKS_BETWEEN_PLANS = 6
};

static const float HAZARD_COST = 8.0f;

#define RECORD Bots
static const Field BOTS_FIELDS[] = {LIST("memories", memories, MEMORY_TABLE, NULL)};
const FieldTable BOTS_TABLE = {FIELD_TABLE(BOTS_FIELDS)};
#undef RECORD

static Self self_of(Bots *bots, const Sim *sim, int index)
{
    const Player *player = &sim->world.players.items[index];
    const Actor *actor = world_player_actor(&sim->world, index);
    const ActorDef *def = actor_def(sim->defs, actor);
    if (!bots->graph.map) {
        nav_build(&bots->graph, sim->map, sim->defs, def->collision.radius, def->collision.shape);
        sites_find(&bots->sites, &bots->graph, sim->defs, def->use_range);
    }
    NavWalker walker = {sim_terrain(sim),
                        def->collision.height,
                        def->physics.step_height,
                        .blocked_by = LINE_BLOCKS_WALKERS,
                        .hazard_cost = sim->world.rules.is_god_mode ? 0.0f : HAZARD_COST,
                        .is_player = true,
                        .skill = sim->world.rules.skill,
                        .spent_triggers = sim->world.spent_triggers.items};
    for (int item = 0; item < ITEM_LIMIT; item++)
        walker.items |= (uint64_t)(player->loadout.items[item] > 0) << item;
    return (Self){sim, player, actor, def, &bots->graph, walker};
}

static void make_plan(Bots *bots, Memory *memory, const Self *self)
{
    int now = self->sim->world.tick;
    forecast_update(&bots->forecast, self);
    search_begin(&bots->search, self, memory, &bots->sites, &bots->forecast);
    plan_next_errand(memory, &bots->search);
    memory->progress_tick = now;
    memory->rest_tick = now + (memory->errand.deed == DEED_NONE ? IDLE_TICKS : TICKS_BETWEEN_PLANS);
}

/* Whether something that is moving will let it do its errand from where it stands. */
static bool is_worth_waiting(Bots *bots, Memory *memory, const Self *self)
{
    Errand errand = memory->errand;
    const Site *site = sites_of_task(&bots->sites, errand.task);
    forecast_update(&bots->forecast, self);
    NavWalker later = forecast_walker(&bots->forecast, self);
    return !deeds_can_do(self, &self->walker, site, self->actor->position, &errand) &&
           deeds_can_do(self, &later, site, self->actor->position, &errand);
}

/* Returns whether it is waiting for something that moves. */
static bool run_errand(Bots *bots, Memory *memory, const Self *self, Intent *intent)
{
    if (memory->leg < memory->route.count) {
        Travel travel = travel_follow_route(memory, self, &bots->forecast, intent);
        if (travel == TRAVEL_CUT_OFF) memory->errand.deed = DEED_NONE;
        if (travel == TRAVEL_FAILED) plan_note_setback(memory, self->graph);
        if (travel != TRAVEL_ARRIVED) return travel == TRAVEL_WAITING;
        const Site *site = sites_of_task(&bots->sites, memory->errand.task);
        if (site && forecast_is_busy(&bots->forecast, self, site_firing(site))) return true;
        memory->leg++;
        memory->progress_tick = memory->arrival_tick = self->sim->world.tick;
    }
    ErrandState state = errands_perform(memory, self, &bots->sites, intent);
    if (state == ERRAND_DONE) plan_note_done(memory);
    if (state == ERRAND_DONE) return false;
    if (is_worth_waiting(bots, memory, self)) return true;
    if (state == ERRAND_OUT_OF_REACH) plan_note_setback(memory, self->graph);
    return false;
}

static Intent think(Bots *bots, Memory *memory, const Self *self)
{
    int now = self->sim->world.tick;
    Intent intent = {.weapon = NONE};
    if (memory->errand.deed != DEED_NONE && errands_is_done(memory, self, &bots->sites))
        plan_note_done(memory);

    bool is_waiting = false;
    if (supplies_gather(memory, self, &intent)) {
        memory->errand.deed = DEED_NONE;
    } else {
        if (memory->errand.deed == DEED_NONE && now >= memory->rest_tick &&
            actor_is(self->actor, ACTOR_GROUNDED))
            make_plan(bots, memory, self);
        if (memory->errand.deed != DEED_NONE) is_waiting = run_errand(bots, memory, self, &intent);
    }
    if (!intent.is_look_needed && combat_defend(memory, self, &intent)) {
        is_waiting = true;
        /* Pushing past could slide it over the edge. */
        if (travel_is_near_a_drop(self)) intent.velocity = v2(0, 0);
    }

    /* A wait is not held against it, up to a point. */
    memory->waited_ticks = is_waiting ? memory->waited_ticks + 1 : 0;
    if (is_waiting && memory->waited_ticks < LONGEST_WAIT_TICKS) memory->progress_tick++;
    if (memory->errand.deed != DEED_NONE && now - memory->progress_tick > PATIENCE_TICKS) {
        plan_note_setback(memory, self->graph);
        memory->waited_ticks = 0;
    }
    return intent;
}

Command bots_command(Bots *bots, const Sim *sim, int player)
{
    while (bots->memories.count <= player) array_push(&bots->memories, (Memory){0});
    Memory *memory = &bots->memories.items[player];
    Self self = self_of(bots, sim, player);
    return controls_command(&self, actor_is(self.actor, ACTOR_ALIVE) ? think(bots, memory, &self)
                                                                     : (Intent){.weapon = NONE});
}

void bots_forget(Bots *bots, int player)
{
    if (player < bots->memories.count) mind_forget(&bots->memories.items[player]);
}

void bots_free(Bots *bots)
{
    array_each (Memory, memory, &bots->memories) mind_forget(memory);
    array_free(&bots->memories);
    nav_free(&bots->graph);
    sites_free(&bots->sites);
    forecast_free(&bots->forecast);
    search_free(&bots->search);
    *bots = (Bots){0};
}
