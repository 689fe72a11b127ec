#include "bots/forecast.h"

#include "game/actions.h"
#include "game/movers.h"

static void include_height(Reach *reach, SectorState now, Plane plane, float height)
{
    if (plane != PLANE_FLOOR)
        reach->ceiling =
            glm_max(reach->ceiling, plane == PLANE_BOTH ? height + now.ceiling - now.floor : height);
    if (plane == PLANE_CEILING) return;
    if (plane == PLANE_FLOOR) height = glm_min(height, glm_max(now.ceiling, now.floor));
    reach->lowest_floor = glm_min(reach->lowest_floor, height);
    reach->highest_floor = glm_max(reach->highest_floor, height);
}

static Reach reach_of(const Sim *sim, const Mover *mover)
{
    const MoveDef *move = &mover_action(sim, mover)->move;
    SectorState now = sim->world.sectors.items[mover->sector];
    Reach reach = {mover->sector, now.floor, now.floor, now.ceiling};
    if (mover->is_stopped) return reach;
    if (move->cycles || mover->phase == MOVER_GOING) include_height(&reach, now, move->plane, mover->goal);
    if (move->cycles || (move->returns && (move->wait >= 0.0f || mover->phase == MOVER_RETURNING)))
        include_height(&reach, now, move->plane, mover->home);
    return reach;
}

static void widen(Forecast *forecast, Reach reach)
{
    SectorState *state = &forecast->sectors.items[reach.sector];
    float *lifted = &forecast->lifted_floors.items[reach.sector];
    state->floor = glm_min(state->floor, reach.lowest_floor);
    state->ceiling = glm_max(state->ceiling, reach.ceiling);
    *lifted = glm_max(*lifted, reach.highest_floor);
}

/* The real actions run on a copy, so the bot needs no rules of its own for what they do. */
static void reset_trial(Sim *trial, const Sim *sim)
{
    trial->defs = sim->defs;
    trial->map = sim->map;
    trial->world.random = (Random){0};
    trial->world.sectors.count = trial->world.plays.count = 0;
    for (int i = 0; i < sim->world.sectors.count; i++) {
        array_push(&trial->world.sectors, sim->world.sectors.items[i]);
        array_push(&trial->world.plays, sim->world.plays.items[i]);
        trial->world.plays.items[i].moving_planes = 0;
    }
}

void forecast_update(Forecast *forecast, const Self *self)
{
    const Sim *sim = self->sim;
    reset_trial(&forecast->trial, sim);
    forecast->sectors.count = forecast->lifted_floors.count = 0;
    array_each (const SectorState, state, &sim->world.sectors) {
        array_push(&forecast->sectors, *state);
        array_push(&forecast->lifted_floors, -INFINITY);
    }
    array_each (const Mover, mover, &sim->world.movers) widen(forecast, reach_of(sim, mover));
    array_each (const Firing, firing, &sim->world.firings) forecast_try(forecast, *firing, &forecast->undo);
    array_each (const Reach, reach, &forecast->undo) widen(forecast, *reach);
    forecast->undo.count = 0;
}

void forecast_free(Forecast *forecast)
{
    array_free(&forecast->sectors);
    array_free(&forecast->lifted_floors);
    array_free(&forecast->high_sectors);
    array_free(&forecast->undo);
    sim_free(&forecast->trial);
}

NavWalker forecast_walker(const Forecast *forecast, const Self *self)
{
    NavWalker walker = self->walker;
    walker.terrain.sectors = forecast->sectors.items;
    walker.lifted_floors = forecast->lifted_floors.items;
    return walker;
}

NavWalker forecast_high_walker(Forecast *forecast, const Self *self)
{
    array_resize(&forecast->high_sectors, forecast->sectors.count);
    for (int i = 0; i < forecast->sectors.count; i++) {
        forecast->high_sectors.items[i] = forecast->sectors.items[i];
        forecast->high_sectors.items[i].floor =
            glm_max(forecast->sectors.items[i].floor, forecast->lifted_floors.items[i]);
    }
    NavWalker walker = self->walker;
    walker.terrain.sectors = forecast->high_sectors.items;
    return walker;
}

bool forecast_is_busy(Forecast *forecast, const Self *self, Firing firing)
{
    reset_trial(&forecast->trial, self->sim);
    forecast_try(forecast, firing, &forecast->undo);
    forecast->undo.count = 0;
    array_each (const Mover, wanted, &forecast->trial.world.movers) {
        const MoveDef *move = &mover_action(self->sim, wanted)->move;
        array_each (const Mover, running, &self->sim->world.movers) {
            const MoveDef *other = &mover_action(self->sim, running)->move;
            if (running->sector == wanted->sector && mover_planes(move) & mover_planes(other) &&
                !other->cycles && other->wait >= 0.0f && !(move->is_reversible && other->returns))
                return true;
        }
    }
    return false;
}

Promise forecast_try(Forecast *forecast, Firing firing, Reaches *reaches)
{
    Sim *trial = &forecast->trial;
    trial->world.outcome = OUTCOME_PLAYING;
    trial->world.movers.count = trial->events.count = 0;
    firing.activator = (ActorId){0};
    actions_perform(trial, firing);

    Promise promise = {trial->world.outcome == OUTCOME_WON, true};
    array_each (const Mover, mover, &trial->world.movers) {
        const MoveDef *move = &mover_action(trial, mover)->move;
        trial->world.plays.items[mover->sector].moving_planes = 0;
        if (mover->goal == mover->home && !move->cycles && move->back_to == HEIGHT_START) continue;
        array_push(reaches, reach_of(trial, mover));
        if (!move->returns || move->cycles || move->wait < 0.0f) continue;
        float travel = move->speed > 0.0f ? fabsf(mover->goal - mover->home) / move->speed : 0.0f;
        promise.lasts = false;
        promise.seconds = glm_max(promise.seconds, travel + move->wait);
    }
    return promise;
}

void forecast_suppose(Forecast *forecast, Reach reach)
{
    SectorState state = forecast->sectors.items[reach.sector];
    array_push(&forecast->undo, (Reach){reach.sector, state.floor,
                                        forecast->lifted_floors.items[reach.sector], state.ceiling});
    widen(forecast, reach);
}

void forecast_retract(Forecast *forecast)
{
    while (forecast->undo.count > 0) {
        Reach was = forecast->undo.items[--forecast->undo.count];
        forecast->sectors.items[was.sector].floor = was.lowest_floor;
        forecast->sectors.items[was.sector].ceiling = was.ceiling;
        forecast->lifted_floors.items[was.sector] = was.highest_floor;
    }
}
