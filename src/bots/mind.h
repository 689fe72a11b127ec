/* mind.h: what a bot remembers, as plain data, and what it has before it during one tick. */
#pragma once
#include "game/sim.h"
#include "nav/walk.h"

typedef enum {
    DEED_NONE,
    DEED_USE,
    DEED_SHOOT,
    DEED_BUMP,
    DEED_CROSS,
    DEED_FETCH,
    DEED_KILL,
    DEED_STAND, /* on a floor that ends the map */
} Deed;

/* Something to do. A task's number is that of its site; those of actors and floors come after. */
typedef struct {
    Deed deed;
    int task;
    vec3s aim;     /* to press, shoot or walk to */
    ActorId actor; /* to fetch or kill */
} Errand;

/* In place of a link. */
enum { BY_LEAP = -2 };

/* How a route comes to a node. */
typedef struct {
    int node, link;
} Leg;

/* All zeros is a bot that has just arrived. */
typedef struct {
    Errand errand;
    ARRAY(Leg) route; /* to where the errand is done; the first has no link */
    int leg;          /* that it is heading for; past the last, it is doing the errand */
    int progress_tick, arrival_tick, rest_tick;
    int waited_ticks;

    bool has_goal;
    bool is_goal_in_doubt; /* the exit can be reached from here, but perhaps not from there */
    int goal;              /* the task that its errands lead up to */
    IntArray recent;       /* the tasks done since the last that was new to it */
    int repeats;           /* among those, and setbacks that it has had before */

    IntArray tries;     /* per task */
    IntArray dead_ends; /* per task: how often the exit was found to be out of reach from it */
    IntArray setbacks;  /* per node: how often it has been stuck there */

    ActorId foe, supply;
    int supply_tick;
    IntArray spurned; /* the slots of supplies that it could not get */
} Memory;

extern const FieldTable MEMORY_TABLE;

/* Frees it, and leaves it all zeros. */
void mind_forget(Memory *memory);

typedef struct {
    const Sim *sim;
    const Player *player;
    const Actor *actor;
    const ActorDef *def;
    const NavGraph *graph;
    NavWalker walker; /* at the present heights */
} Self;

/* What it wants of this tick. */
typedef struct {
    vec2s velocity;
    vec3s look; /* a direction; all zeros is the way that it goes */
    bool is_look_needed;
    unsigned buttons; /* held once it looks that way */
    int weapon;       /* the place in its inventory to take up, or NONE */
} Intent;

/* Where it walks to for the leg, which is not where a teleport ends it. */
static inline int leg_heading(const NavGraph *graph, Leg leg)
{
    return leg.link >= 0 ? graph->links.items[leg.link].to : leg.node;
}

/* Counts that grow to fit. */
static inline int count_of(const IntArray *counts, int index)
{
    return index < counts->count ? counts->items[index] : 0;
}

static inline void count_up(IntArray *counts, int index)
{
    while (counts->count <= index) array_push(counts, 0);
    counts->items[index]++;
}

static inline vec3s self_eye(const Self *self)
{
    return actor_eye(self->actor, self->def);
}

static inline vec2s self_way_to(const Self *self, vec2s point)
{
    return glms_vec2_sub(point, v3_xy(self->actor->position));
}
