#include "game/movers.h"

#include "game/life.h"
#include "level/topology.h"

enum { TICKS_BETWEEN_CRUSHES = 7 };
static const float HEIGHT_SLACK = 1e-3f;

static void emit(Sim *sim, const Mover *mover, Cue cue)
{
    vec3s position = v2_with_z(sector_centre(&sim->map->level, mover->sector),
                               sim->world.sectors.items[mover->sector].floor);
    sim_emit(sim, (Event){cue, .position = position, .cues = &mover_action(sim, mover)->cues});
}

void mover_enter_phase(Sim *sim, Mover *mover, MoverPhase phase)
{
    mover->phase = (uint8_t)phase;
    if (phase == MOVER_GOING || phase == MOVER_RETURNING) {
        emit(sim, mover, phase == MOVER_GOING ? CUE_START : CUE_RETURN);
        return;
    }
    float wait = mover_action(sim, mover)->move.wait;
    mover->wait_ticks = wait < 0.0f ? NONE : ticks_in(wait);
}

void mover_apply_change(Sim *sim, int sector, const MoveDef *move, int model)
{
    if (model == NONE) return;
    SectorPlay *play = &sim->world.plays.items[sector];
    const SectorPlay *source = &sim->world.plays.items[model];
    int plane = move->plane == PLANE_CEILING ? PLANE_CEILING : PLANE_FLOOR;
    play->textures[plane] = source->textures[plane];
    if (move->change == CHANGE_TEXTURE_AND_CLEAR) play->hazard = (Hazard){0};
    if (move->change == CHANGE_TEXTURE_AND_HAZARD) play->hazard = source->hazard;
}

static bool stands_in(Sim *sim, Body body, int sector)
{
    level_sectors_under(&sim->map->level, body, &sim->sectors);
    return int_array_has(&sim->sectors, sector);
}

/* A slab keeps the storeys apart: a floor lifts only those on the lowest, and a ceiling meets only the
 * highest. */
static bool would_squeeze(const Sim *sim, const Actor *actor, Body body, int sector, SectorState next)
{
    const Level *level = &sim->map->level;
    SectorState now = sim->world.sectors.items[sector];
    int storey = sector_storey_at(level, sector, body.base.z);
    if (next.floor > now.floor)
        return storey == 0 && next.floor > body.base.z &&
               glm_min(actor->ceiling, terrain_storey_gap(sim_terrain(sim), sector, 0).ceiling) - next.floor <
                   body.height - HEIGHT_SLACK;
    float feet = actor_is(actor, ACTOR_GROUNDED) ? body.base.z
                                                 : terrain_storey_gap(sim_terrain(sim), sector, storey).floor;
    bool is_on_top = storey == level->sectors.items[sector].slab_count ||
                     next.ceiling < sector_slab(level, sector, storey)->bottom;
    return is_on_top && next.ceiling - glm_max(feet, now.floor) < body.height - HEIGHT_SLACK;
}

/* Whether anyone is in the way; a crusher hurts them. */
static bool meets_someone(Sim *sim, const Mover *mover, const MoveDef *move, SectorState next)
{
    Bounds bounds = sim->map->level.topology.bounds[mover->sector];
    crowd_near_path(&sim->crowd, &sim->world, (Segment){bounds.low, bounds.high}, 0.0f, &sim->runs,
                    &sim->slots);
    bool has_met = false;
    array_each (const int, slot, &sim->slots) {
        Actor *actor = &sim->world.actors.items[*slot];
        const ActorDef *def = actor_def(sim->defs, actor);
        Body body = actor_body(actor, def);
        if (!def->is_shootable || actor_is(actor, ACTOR_FIRED) ||
            !would_squeeze(sim, actor, body, mover->sector, next) || !stands_in(sim, body, mover->sector))
            continue;
        has_met = true;
        if (move->when_blocked == BLOCKED_CRUSH && sim->world.tick % TICKS_BETWEEN_CRUSHES == 0)
            life_hurt(sim, actor, (Blow){move->crush_damage * TICKS_BETWEEN_CRUSHES * TICK_SECONDS});
    }
    return has_met;
}

static SectorState moved_to(SectorState state, Plane plane, float height)
{
    if (plane == PLANE_BOTH) state.ceiling = height + (state.ceiling - state.floor);
    *(plane == PLANE_CEILING ? &state.ceiling : &state.floor) = height;
    return state;
}

/* A floor and a ceiling stop on meeting, wherever the other has got to by now. */
static float end_of_leg(const Mover *mover, Plane plane, SectorState state)
{
    float goal = mover->phase == MOVER_GOING ? mover->goal : mover->home;
    if (plane == PLANE_FLOOR) return glm_min(goal, glm_max(state.ceiling, state.floor));
    return plane == PLANE_CEILING ? glm_max(goal, glm_min(state.floor, state.ceiling)) : goal;
}

/* Returns whether it has reached the end of this leg. */
static bool travel(Sim *sim, Mover *mover, const MoveDef *move)
{
    SectorState *state = &sim->world.sectors.items[mover->sector];
    float goal = end_of_leg(mover, move->plane, *state);
    float from = move->plane == PLANE_CEILING ? state->ceiling : state->floor;
    float step = move->speed * TICK_SECONDS * (mover->is_crushing ? move->crush_speed : 1.0f);
    bool is_instant = move->speed == 0.0f || (mover->is_instant && mover->phase == MOVER_GOING);
    float to = is_instant || fabsf(goal - from) <= step + 1e-5f ? goal : from + copysignf(step, goal - from);

    SectorState next = moved_to(*state, move->plane, to);
    bool closes = move->plane == PLANE_CEILING ? to < from : move->plane == PLANE_FLOOR && to > from;
    mover->is_crushing = closes && meets_someone(sim, mover, move, next);
    if (mover->is_crushing && move->when_blocked != BLOCKED_CRUSH) {
        mover->is_crushing = false;
        if (move->when_blocked == BLOCKED_REVERSE && (move->returns || move->cycles))
            mover_enter_phase(sim, mover, mover->phase == MOVER_GOING ? MOVER_RETURNING : MOVER_GOING);
        return false;
    }
    *state = next;
    array_push(&sim->stirred, sim->map->level.topology.bounds[mover->sector]);
    return to == goal;
}

/* Returns whether it goes on. */
static bool advance(Sim *sim, Mover *mover)
{
    const MoveDef *move = &mover_action(sim, mover)->move;
    if (mover->is_stopped) return true;
    if (mover->phase == MOVER_WAITING_THERE || mover->phase == MOVER_WAITING_AT_HOME) {
        if (mover->wait_ticks == NONE || mover->wait_ticks-- > 0) return true;
        mover_enter_phase(sim, mover, mover->phase == MOVER_WAITING_THERE ? MOVER_RETURNING : MOVER_GOING);
    }
    if (!travel(sim, mover, move)) return true;

    emit(sim, mover, CUE_STOP);
    mover->is_crushing = false;
    if (mover->phase == MOVER_GOING) mover_apply_change(sim, mover->sector, move, mover->model);
    if (!move->cycles && (mover->phase == MOVER_RETURNING || !move->returns)) {
        sim->world.plays.items[mover->sector].moving_planes &= (uint8_t)~mover_planes(move);
        return false;
    }
    mover_enter_phase(sim, mover, mover->phase == MOVER_GOING ? MOVER_WAITING_THERE : MOVER_WAITING_AT_HOME);
    return true;
}

void movers_advance(Sim *sim)
{
    World *world = &sim->world;
    array_each (const Mover, mover, &world->movers) {
        SectorPlay *play = &world->plays.items[mover->sector];
        play->earlier =
            (Gap){world->sectors.items[mover->sector].floor, world->sectors.items[mover->sector].ceiling};
        play->moved_tick = world->tick;
    }
    int kept = 0;
    array_each (Mover, mover, &world->movers)
        if (advance(sim, mover)) world->movers.items[kept++] = *mover;
    world->movers.count = kept;
}
