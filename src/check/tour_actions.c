/* What a trigger does to a tour. The game's own actions say where floors and ceilings go. */
#include "check/tour.h"
#include "game/actions.h"
#include "game/movers.h"
#include "maps/landing.h"

/* A sector that has been sent further this often is taken to go on to the furthest height. */
enum { MOST_MOVES = 64 };
static const float FURTHEST_HEIGHT = 4096.0f;

static bool widen(float *lowest, float *highest, float height, bool runs_away)
{
    height = glm_clamp(height, -FURTHEST_HEIGHT, FURTHEST_HEIGHT);
    if (height >= *lowest && height <= *highest) return false;
    float end = !runs_away ? height : height < *lowest ? -FURTHEST_HEIGHT : FURTHEST_HEIGHT;
    *(height < *lowest ? lowest : highest) = end;
    return true;
}

static bool send_to(Tour *tour, int sector, Plane plane, float height)
{
    SectorState *lowest = &tour->lowest[sector], *highest = &tour->highest[sector],
                first = tour->firsts[sector];
    bool runs_away = tour->move_counts[sector] >= MOST_MOVES, has_moved = false;
    if (plane != PLANE_FLOOR)
        has_moved |=
            widen(&lowest->ceiling, &highest->ceiling,
                  plane == PLANE_BOTH ? height + first.ceiling - first.floor : glm_max(height, lowest->floor),
                  runs_away);
    if (plane != PLANE_CEILING)
        has_moved |= widen(&lowest->floor, &highest->floor, glm_min(height, highest->ceiling), runs_away);
    if (!has_moved) return false;

    tour->move_counts[sector]++;
    tour->widest[sector] = (SectorState){lowest->floor, highest->ceiling};
    tour_recheck_sector(tour, sector);
    return true;
}

static void list_movers(Tour *tour, Firing firing, SectorState *view)
{
    World *world = &tour->trial->world;
    int first = world->movers.count;
    world->sectors.items = view;
    world->sectors.count = world->plays.count;
    actions_perform(tour->trial, firing);
    for (int i = first; i < world->movers.count; i++)
        world->plays.items[world->movers.items[i].sector].moving_planes = 0;
}

/* Where a move ends depends on where the neighbours stand, so it is tried with them first, lowest and
 * highest. */
static bool try_moves(Tour *tour, Firing firing)
{
    Sim *trial = tour->trial;
    trial->world.movers.count = trial->events.count = 0;
    list_movers(tour, firing, tour->firsts);
    list_movers(tour, firing, tour->lowest);
    list_movers(tour, firing, tour->highest);

    bool has_moved = false;
    array_each (const Mover, mover, &trial->world.movers) {
        const MoveDef *move = &mover_action(trial, mover)->move;
        has_moved |= send_to(tour, mover->sector, move->plane, mover->goal);
        if (move->returns || move->cycles)
            has_moved |= send_to(tour, mover->sector, move->plane, mover->home);
        TagRun pieces = tag_index_find(&tour->areas->by_sector, mover->sector);
        array_each (const Tagged, piece, &pieces)
            if (move->when_blocked == BLOCKED_CRUSH) tour_add_to_air(tour, piece->index, AIR_CRUSHER);
    }
    return has_moved;
}

/* Whether it goes further each time that it is done. */
static bool builds_on_itself(const MoveDef *move)
{
    switch (move->to) {
    case HEIGHT_FLOOR: return move->plane != PLANE_CEILING;
    case HEIGHT_CEILING: return move->plane == PLANE_CEILING;
    case HEIGHT_START:
    case HEIGHT_SHORTEST_TEXTURE:
    case HEIGHT_NEXT_FLOOR_UP:
    case HEIGHT_NEXT_FLOOR_DOWN:
    case HEIGHT_NEXT_CEILING_UP:
    case HEIGHT_NEXT_CEILING_DOWN: return true;
    default: return false;
    }
}

static void move_targets(Tour *tour, const Trigger *trigger, Firing firing)
{
    bool moves = false, moves_once = false;
    for (const ActionDef *action = trigger->action; action;
         action = action_next(tour->survey->defs, action)) {
        const MoveDef *move = &action->move;
        moves |= action->has_move;
        moves_once |= action->has_move && builds_on_itself(move) &&
                      (!trigger->repeats || move->returns || move->cycles);
    }
    TourTrigger *state = &tour->triggers[firing.trigger];
    while (moves && !state->is_spent && try_moves(tour, firing)) state->is_spent = moves_once;
}

static void teleport(Tour *tour, const TeleportDef *def, int tag, Firing firing, Doer doer)
{
    int from = areas_beside(tour->areas, firing.line, firing.side);
    vec3s position = v2_with_z(segment_middle(tour->areas->level->lines.items[firing.line].segment),
                               tour_top_foothold(tour, from));
    Landing landing;
    if (!landing_find(tour->survey->map, def, tag, (Traveller){position, v2(1, 0), firing.line, firing.side},
                      &landing))
        return;
    int to = areas_at(tour->areas, landing.position);
    if (doer == DONE_BY_PLAYER)
        tour_arrive(tour, v2_with_z(landing.position, landing.floor_near));
    else if (to != NONE)
        tour_join_air(tour, from, to);
}

void tour_fire(Tour *tour, Firing firing, Doer doer)
{
    const Trigger *trigger = &tour->survey->map->machinery.triggers.items[firing.trigger];
    TourTrigger *state = &tour->triggers[firing.trigger];
    int *last_sweep = doer == DONE_BY_MONSTER ? &state->monsters_sweep : &state->sweep;
    bool acts_behind_line = trigger->tag == NO_TAG && trigger->sector == NONE;
    if (*last_sweep == tour->sweep && !acts_behind_line) return;
    *last_sweep = tour->sweep;
    state->has_fired = true;

    move_targets(tour, trigger, firing);
    for (const ActionDef *action = trigger->action; action; action = action_next(tour->survey->defs, action))
        if (action->has_teleport && doer != DONE_BY_NOBODY)
            teleport(tour, &action->teleport, trigger->tag, firing, doer);
}
