/* movers.h: floors and ceilings on the move. */
#pragma once
#include "game/sim.h"

/* An action of a trigger, as it is being carried out. */
typedef struct {
    int trigger;
    int depth; /* how far along the trigger's chain of actions */
    const ActionDef *action;
    int near;         /* the sector that the trigger was set off from, or NONE */
    Actor *activator; /* may be NULL */
} Cause;

/* Starts the move on each sector that is free, in order. Each returns whether anything came of it. */
bool movers_start(Sim *sim, Cause cause, const IntArray *sectors);
bool movers_stop(Sim *sim, const IntArray *sectors);

/* One tick. It lists the places where something moved, for those who stand there. */
void movers_advance(Sim *sim);

static inline const ActionDef *mover_action(const Sim *sim, const Mover *mover)
{
    const ActionDef *action = sim->map->machinery.triggers.items[mover->trigger].action;
    for (int i = 0; i < mover->depth; i++) action = action_next(sim->defs, action);
    return action;
}

static inline uint8_t mover_planes(const MoveDef *move)
{
    return move->plane == PLANE_BOTH ? 1 << PLANE_FLOOR | 1 << PLANE_CEILING : (uint8_t)(1 << move->plane);
}

/* Begins a leg of its journey, with the sound of it. */
void mover_enter_phase(Sim *sim, Mover *mover, MoverPhase phase);
void mover_apply_change(Sim *sim, int sector, const MoveDef *move, int model);
