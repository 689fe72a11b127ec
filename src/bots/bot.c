#include "bots/bot.h"

#include "bots/combat.h"
#include "bots/controls.h"
#include "bots/digging.h"
#include "bots/footwork.h"
#include "bots/guarding.h"
#include "bots/journey.h"
#include "bots/supplies.h"
#include "bots/travel.h"
#include "bots/watch.h"
#include "game/inventory.h"

enum { STUCK_TICKS = 3 * TICK_RATE, ESCAPE_TICKS = TICK_RATE / 2, LONGEST_DIG_TICKS = 30 * TICK_RATE };

/* A bot that stands in for a person is the same at every skill, so that what it suffers measures the skill.
 */
static const int STAND_IN_SKILL = 4;
static const Talent TALENTS[SKILL_COUNT] = {{42, 9.0f}, {30, 6.0f}, {22, 3.5f}, {15, 1.6f}, {10, 0.8f}};

static const float HAZARD_COST = 8.0f, JUMP_SLACK = 0.08f, STUCK_RANGE = 0.75f;

#define RECORD Bots
static const Field BOTS_FIELDS[] = {LIST("memories", memories, MEMORY_TABLE, NULL),
                                    LIST("plans", plans, PLAN_TABLE, NULL)};
const FieldTable BOTS_TABLE = {FIELD_TABLE(BOTS_FIELDS)};
#undef RECORD

static const Chart *chart_for(Bots *bots, const Sim *sim, int player)
{
    int kind = world_player_actor(&sim->world, player)->def;
    array_each (Chart *, chart, &bots->charts)
        if ((*chart)->def == kind) return *chart;
    const ActorDef *def = &sim->defs->actors.items[kind];
    Chart *chart = memory_new(1, sizeof *chart);
    chart->def = kind;
    nav_build(&chart->graph, sim->map, sim->defs, def->collision.radius, def->collision.shape);
    sites_find(&chart->sites, &chart->graph, sim->defs, def->use_range);
    array_push(&bots->charts, chart);
    return chart;
}

void bots_prepare(Bots *bots, const Sim *sim, int player)
{
    chart_for(bots, sim, player);
}

static Self self_of(const Chart *chart, const Sim *sim, int index)
{
    const World *world = &sim->world;
    const Player *player = &world->players.items[index];
    const Actor *actor = world_player_actor(world, index);
    const ActorDef *def = actor_def(sim->defs, actor);
    float jump_speed =
        sim->defs->config.allows_jumping || world->rules.allows_jumping ? def->physics.jump_speed : 0.0f;
    float jump_height =
        glm_min(jump_speed * jump_speed / (2.0f * sim->defs->config.gravity + 1e-6f), def->collision.height) -
        JUMP_SLACK;
    NavWalker walker = {sim_terrain(sim),
                        def->collision.height,
                        glm_max(def->physics.step_height, jump_height),
                        .blocked_by = LINE_BLOCKS_WALKERS,
                        .hazard_cost = world->rules.is_god_mode ? 0.0f : HAZARD_COST,
                        .is_player = true,
                        .skill = world->rules.skill,
                        .spent_triggers = world->spent_triggers.items};
    for (int item = 0; item < sim->defs->items.count; item++)
        walker.items |= (uint64_t)(player->loadout.items[item] > 0) << item;
    Talent talent = TALENTS[(player->seat.is_bot ? world->rules.skill : STAND_IN_SKILL) - 1];
    Self self = {sim, index,  world->tick,       player,        actor,
                 def, talent, jump_speed > 0.0f, &chart->graph, walker};
    self.walker.breach_cost = digging_cost(&self);
    self.walker.guesses_rubble = self.walker.breach_cost > 0.0f;
    return self;
}

/* Whatever has kept a bot in one place, going any other way for a moment is likely to help. */
static void struggle_if_stuck(Memory *memory, const Self *self, Intent *intent)
{
    if (glms_vec2_norm(self_way_to(self, memory->anchor)) > STUCK_RANGE ||
        (!memory->has_wish && !sim_mode(self->sim)->has_arena)) {
        memory->anchor = v3_xy(self->actor->position);
        memory->anchor_tick = self->now;
    }
    if (self->now - memory->anchor_tick > STUCK_TICKS + int_min(memory->waited_ticks, STUCK_TICKS)) {
        float most = -1.0f, twist = random_between(&memory->random, 0.0f, 360.0f);
        for (int eighth = 0; eighth < 8; eighth++) {
            vec2s way = trig_heading(twist + 45.0f * (float)eighth);
            float room = footwork_room(self, way, 3.0f * STUCK_RANGE);
            if (room > most) most = room, memory->escape = way;
        }
        memory->escape_tick = self->now + ESCAPE_TICKS;
        memory->anchor_tick = self->now - STUCK_TICKS / 2;
        memory->has_wish = false;
        memory->errand.deed = DEED_NONE;
    }
    if (self->now >= memory->escape_tick) return;
    intent->velocity = glms_vec2_scale(memory->escape, self->def->physics.run_speed);
    intent->jumps = memory->is_astray = true;
}

static void step_in_a_fight(Memory *memory, const Self *self, Intent *intent)
{
    Fight *fight = &memory->fight;
    if (self_has_turn(self, WATCH_TICKS))
        fight->has_footing = footwork_choose(memory, self, intent->velocity);
    if (fight->has_footing) {
        intent->velocity = travel_velocity(self, fight->footing, 0.0f);
        memory->is_astray = true;
        return;
    }
    const Actor *blocker = footwork_avoid_bodies(memory, self, &intent->velocity);
    if (blocker && !blocker->player && !actor_def(self->sim->defs, blocker)->is_doll)
        combat_insist(memory, self, blocker);
    intent->jumps |= travel_needs_jump(self, intent->velocity);
}

/* The time that it takes is not held against the route, up to a point. */
static bool dig(Memory *memory, const Self *self, Intent *intent)
{
    bool has_begun = memory->dig_tick > 0 && self->now - memory->dig_tick < ESCAPE_TICKS;
    if (intent->jumps || !digging_clear_way(self, has_begun, intent)) return false;
    if (self->now - memory->dig_tick > STUCK_TICKS) memory->dig_start_tick = self->now;
    memory->dig_tick = self->now;
    if (self->now - memory->dig_start_tick > LONGEST_DIG_TICKS) return true;
    memory->route.progress_tick = memory->detour.progress_tick = self->now;
    memory->anchor_tick += self->now % 2;
    return true;
}

static Intent think(Bots *bots, Memory *memory, const Self *self, const Sites *sites)
{
    Intent intent = {.weapon = NONE};
    if (self_has_turn(self, WATCH_TICKS)) {
        watch_look_round(memory, self);
        combat_review(memory, self);
    }
    Journey journey = {memory, self, sites, &bots->forecast, &bots->plans.items[self->index], &bots->detours};
    bool must_go_on = journey_is_urgent(&journey) || footwork_is_in_hazard(self);
    if (!must_go_on &&
        (supplies_gather(memory, self, &bots->detours, &bots->forecast, &intent) || memory->fight.is_engaged))
        memory->is_astray = true;
    else
        journey_go_on(&journey, &intent);

    if (must_go_on || intent.is_look_needed) memory->fight.has_footing = false;
    if (must_go_on) intent.jumps |= travel_needs_jump(self, intent.velocity);
    if (!must_go_on && !intent.is_look_needed) step_in_a_fight(memory, self, &intent);
    if (!intent.is_look_needed && !combat_attack(memory, self, &intent) && !dig(memory, self, &intent))
        combat_keep_watch(memory, self, &intent);
    if (!must_go_on && digging_keep_clear(self, &intent.velocity)) memory->is_astray = true;
    struggle_if_stuck(memory, self, &intent);
    return intent;
}

static Memory *memory_of(Bots *bots, const Self *self, const Sites *sites)
{
    while (bots->memories.count <= self->index) array_push(&bots->memories, (Memory){0});
    while (bots->plans.count <= self->index) array_push(&bots->plans, (Plan){0});
    Plan *plan = &bots->plans.items[self->index];
    Memory *memory = &bots->memories.items[self->index];
    const World *world = &self->sim->world;
    bool is_sound =
        bots->checked >> self->index & 1 || (mind_is_sound(memory, self->graph, sites->sites.count) &&
                                             plan_is_sound(plan, self->graph, sites->sites.count));
    bots->checked |= 1u << self->index;
    if (is_sound && actor_id_equals(memory->body, self->player->actor)) return memory;
    mind_forget(memory);
    plan->phase = PLAN_IDLE;
    memory->body = self->player->actor;
    memory->random.state = world->random.state * (uint64_t)(2 * self->index + 3);
    return memory;
}

Command bots_command(Bots *bots, const Sim *sim, int player)
{
    const Chart *chart = chart_for(bots, sim, player);
    Self self = self_of(chart, sim, player);
    Memory *memory = memory_of(bots, &self, &chart->sites);
    Command command =
        controls_command(&self, actor_is(self.actor, ACTOR_ALIVE) ? think(bots, memory, &self, &chart->sites)
                                                                  : (Intent){.weapon = NONE});
    if (self.player->offers[0] != 0) command.choice = guarding_choose_upgrade(memory, &self);
    return command;
}

void bots_forget(Bots *bots, int player)
{
    if (player < bots->memories.count) mind_forget(&bots->memories.items[player]);
}

void bots_free(Bots *bots)
{
    array_each (Memory, memory, &bots->memories) mind_forget(memory);
    array_free(&bots->memories);
    array_each (Chart *, chart, &bots->charts) {
        nav_free(&(*chart)->graph);
        sites_free(&(*chart)->sites);
        free(*chart);
    }
    array_free(&bots->charts);
    detours_free(&bots->detours);
    forecast_free(&bots->forecast);
    array_each (Plan, plan, &bots->plans) plan_free(plan);
    array_free(&bots->plans);
    *bots = (Bots){0};
}
