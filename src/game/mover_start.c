#include "game/heights.h"
#include "game/movers.h"
#include "level/topology.h"

static bool is_busy(const Sim *sim, int sector, const MoveDef *move)
{
    return sim->world.plays.items[sector].moving_planes & mover_planes(move);
}

static int neighbour_at_height(const Sim *sim, int sector, const MoveDef *move, float height)
{
    LineRun run = sector_lines(&sim->map->level, sector);
    for (const int *line = run.first; line < run.end; line++) {
        int other = line_other_sector(&sim->map->level.lines.items[*line], sector);
        if (other == NONE) continue;
        SectorState state = sim->world.sectors.items[other];
        bool looks_at_ceiling = move->to >= HEIGHT_LOWEST_CEILING && move->to <= HEIGHT_NEXT_CEILING_DOWN;
        if ((move->plane == PLANE_CEILING && move->to != HEIGHT_HIGHEST_FLOOR) || looks_at_ceiling
                ? state.ceiling == height
                : state.floor == height)
            return other;
    }
    return NONE;
}

static void launch(Sim *sim, Cause cause, int sector, float goal)
{
    const MoveDef *move = &cause.action->move;
    float own = heights_find(sim, sector, move, HEIGHT_START, NONE);
    Mover mover = {sector,
                   cause.trigger,
                   cause.depth,
                   goal,
                   heights_find(sim, sector, move, move->back_to, cause.near),
                   .model = NONE};
    if (move->cycles && move->plane == PLANE_FLOOR && move->back_to == HEIGHT_HIGHEST_FLOOR)
        mover.home = glm_max(mover.home, own);
    mover.is_instant =
        move->speed == 0.0f || (move->way == WAY_UP && goal < own) || (move->way == WAY_DOWN && goal > own);

    if (move->change != CHANGE_NONE && move->model == MODEL_TRIGGER)
        mover_apply_change(sim, sector, move, cause.near);
    if (move->change != CHANGE_NONE && move->model == MODEL_NEIGHBOUR)
        mover.model = neighbour_at_height(sim, sector, move, goal);
    sim->world.plays.items[sector].moving_planes |= mover_planes(move);
    array_push(&sim->world.movers, mover);
    mover_enter_phase(sim, array_last(&sim->world.movers), MOVER_GOING);
}

static int next_stair(const Sim *sim, int sector, const MoveDef *move)
{
    LineRun run = sector_lines(&sim->map->level, sector);
    for (const int *index = run.first; index < run.end; index++) {
        const Line *line = &sim->map->level.lines.items[*index];
        int next = line->sectors[BACK];
        if (line->sectors[FRONT] != sector || next == NONE || is_busy(sim, next, move)) continue;
        if (move->spread == SPREAD_ANY_FLOOR || sim->world.plays.items[next].textures[PLANE_FLOOR] ==
                                                    sim->world.plays.items[sector].textures[PLANE_FLOOR])
            return next;
    }
    return NONE;
}

/* A busy sector ignores a trigger, unless it wakes a stopped move or turns one round. Monsters never shut a
 * door, and nor does a bump, which comes again with every tick. */
static bool interrupt(Sim *sim, Cause cause, int sector)
{
    const MoveDef *move = &cause.action->move;
    array_each (Mover, mover, &sim->world.movers) {
        const MoveDef *running = &mover_action(sim, mover)->move;
        if (mover->sector != sector || !(mover_planes(running) & mover_planes(move))) continue;
        if (mover->is_stopped && move->cycles) {
            mover->is_stopped = false;
            return true;
        }
        if (!move->is_reversible || !running->returns) return false;
        bool is_monster = cause.activator && !cause.activator->player;
        bool is_bump = sim->map->machinery.triggers.items[cause.trigger].on == ON_BUMP;
        if (mover->phase != MOVER_RETURNING && (is_monster || is_bump)) return false;
        mover_enter_phase(sim, mover, mover->phase == MOVER_RETURNING ? MOVER_GOING : MOVER_RETURNING);
        return true;
    }
    return false;
}

bool movers_start(Sim *sim, Cause cause, const IntArray *sectors)
{
    const MoveDef *move = &cause.action->move;
    bool spreads = move->spread == SPREAD_SAME_FLOOR || move->spread == SPREAD_ANY_FLOOR, has_acted = false;
    float goal = 0.0f;
    for (int i = 0; i < sectors->count; i++) {
        int target = sectors->items[i],
            sector = move->spread == SPREAD_RING ? heights_ring_of(&sim->map->level, target) : target;
        if (sector == NONE) continue;
        if (is_busy(sim, sector, move)) {
            has_acted |= interrupt(sim, cause, sector);
            continue;
        }
        bool is_further_stair = move->stair != 0.0f && !spreads && has_acted;
        goal = is_further_stair ? goal + move->stair
                                : heights_find(sim, target, move, move->to, cause.near) + move->offset;
        for (; sector != NONE; sector = spreads ? next_stair(sim, sector, move) : NONE) {
            launch(sim, cause, sector, goal);
            if (spreads) goal += move->stair;
        }
        has_acted = true;
    }
    return has_acted;
}

bool movers_stop(Sim *sim, const IntArray *sectors)
{
    bool has_acted = false;
    array_each (Mover, mover, &sim->world.movers)
        array_each (const int, sector, sectors)
            if (mover->sector == *sector && !mover->is_stopped && mover_action(sim, mover)->move.cycles)
                has_acted = mover->is_stopped = true;
    return has_acted;
}
