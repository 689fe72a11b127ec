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

static Self self_of(Bot *bot, const Sim *sim, int index)
{
    const Player *player = &sim->world.players.items[index];
    const Actor *actor = world_player_actor(&sim->world, index);
    const ActorDef *def = actor_def(sim->defs, actor);
    if (!bot->graph.map) {
        nav_build(&bot->graph, sim->map, sim->defs, def->collision.radius, def->collision.shape);
        sites_find(&bot->sites, &bot->graph, sim->defs, def->use_range);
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
    return (Self){sim, player, actor, def, &bot->graph, walker};
}

static void make_plan(Bot *bot, const Self *self)
{
    Memory *memory = &bot->memory;
    int now = self->sim->world.tick;
    forecast_update(&bot->forecast, self);
    search_begin(&bot->search, self, memory, &bot->sites, &bot->forecast);
    plan_next_errand(memory, &bot->search);
    memory->progress_tick = now;
    memory->rest_tick = now + (memory->errand.deed == DEED_NONE ? IDLE_TICKS : TICKS_BETWEEN_PLANS);
}

/* Whether something that is moving will let it do its errand from where it stands. */
static bool is_worth_waiting(Bot *bot, const Self *self)
{
    Errand errand = bot->memory.errand;
    const Site *site = sites_of_task(&bot->sites, errand.task);
    forecast_update(&bot->forecast, self);
    NavWalker later = forecast_walker(&bot->forecast, self);
    return !deeds_can_do(self, &self->walker, site, self->actor->position, &errand) &&
           deeds_can_do(self, &later, site, self->actor->position, &errand);
}

/* Returns whether it is waiting for something that moves. */
static bool run_errand(Bot *bot, const Self *self, Intent *intent)
{
    Memory *memory = &bot->memory;
    if (memory->leg < memory->route.count) {
        Travel travel = travel_follow_route(memory, self, &bot->forecast, intent);
        if (travel == TRAVEL_CUT_OFF) memory->errand.deed = DEED_NONE;
        if (travel == TRAVEL_FAILED) plan_note_setback(memory, self->graph);
        if (travel != TRAVEL_ARRIVED) return travel == TRAVEL_WAITING;
        const Site *site = sites_of_task(&bot->sites, memory->errand.task);
        if (site && forecast_is_busy(&bot->forecast, self, site_firing(site))) return true;
        memory->leg++;
        memory->progress_tick = memory->arrival_tick = self->sim->world.tick;
    }
    ErrandState state = errands_perform(memory, self, &bot->sites, intent);
    if (state == ERRAND_DONE) plan_note_done(memory);
    if (state == ERRAND_DONE) return false;
    if (is_worth_waiting(bot, self)) return true;
    if (state == ERRAND_OUT_OF_REACH) plan_note_setback(memory, self->graph);
    return false;
}

static Intent think(Bot *bot, const Self *self)
{
    Memory *memory = &bot->memory;
    int now = self->sim->world.tick;
    Intent intent = {.weapon = NONE};
    if (memory->errand.deed != DEED_NONE && errands_is_done(memory, self, &bot->sites))
        plan_note_done(memory);

    bool is_waiting = false;
    if (supplies_gather(memory, self, &intent)) {
        memory->errand.deed = DEED_NONE;
    } else {
        if (memory->errand.deed == DEED_NONE && now >= memory->rest_tick &&
            actor_is(self->actor, ACTOR_GROUNDED))
            make_plan(bot, self);
        if (memory->errand.deed != DEED_NONE) is_waiting = run_errand(bot, self, &intent);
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

Command bot_command(Bot *bot, const Sim *sim, int player)
{
    Self self = self_of(bot, sim, player);
    return controls_command(&self,
                            actor_is(self.actor, ACTOR_ALIVE) ? think(bot, &self) : (Intent){.weapon = NONE});
}

void bot_free(Bot *bot)
{
    array_free(&bot->memory.route);
    array_free(&bot->memory.recent);
    array_free(&bot->memory.tries);
    array_free(&bot->memory.dead_ends);
    array_free(&bot->memory.setbacks);
    array_free(&bot->memory.spurned);
    nav_free(&bot->graph);
    sites_free(&bot->sites);
    forecast_free(&bot->forecast);
    search_free(&bot->search);
    *bot = (Bot){0};
}
