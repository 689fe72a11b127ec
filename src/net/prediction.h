/* prediction.h: a view of the world in which one's own player has already obeyed the inputs that the server
 * has yet to confirm: walking, turning, and working the weapon. Nothing else is ahead, and the true world is
 * never written to. */
#pragma once
#include "net/protocol.h"

/* All zeros is a fresh start. */
typedef struct {
    Sim view; /* it borrows the true world's lists, so it is stale once that has changed */
    ARRAY(Actor) actors;
    ARRAY(Player) players;
    ActorId shown;         /* the actor as the last view had it: */
    vec3s position, error; /* where it was thought to be, and by how much it was drawn aside from there */
    ARRAY(Event) foreseen; /* of the latest inputs, and not yet handed over */
    int cue_holds[CUE_ALIVE + 1]; /* for how many more inputs the true event of each cue is an echo */
} Prediction;

/* Makes the view afresh. `advances` says that the last input is new, and `has_played` that the world is. */
void prediction_make(Prediction *prediction, const Sim *sim, int player, const NetInput *inputs, int count,
                     bool advances, bool has_played);
/* After a true tick: takes the events that were foreseen out of its own, and adds those foreseen since. */
void prediction_swap_events(Prediction *prediction, Sim *sim, int player);
void prediction_free(Prediction *prediction);
