/* mind.h: what a bot remembers, as plain data, and what it has before it during one tick. */
#pragma once
#include "game/guns.h"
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
    DEED_VISIT,
} Deed;

/* Something to do. A task's number is that of its site; those of floors, visits and actors come after. */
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

typedef struct {
    ARRAY(Leg) legs; /* the first has no link */
    int leg;         /* that it is heading for; past the last, it is there */
    int progress_tick;
} Route;

typedef enum { SEEN_ENEMY, SEEN_MISSILE, SEEN_OBSTACLE } SeenKind;

/* Something that it has seen or heard lately. */
typedef struct {
    ActorId actor;
    SeenKind kind;
    bool is_in_sight; /* when it last looked */
    vec3s position;   /* where it was at `known_tick` */
    int known_tick;
    int ready_tick;   /* when it has had time to react */
    int ignored_tick; /* until which it will not stop to fight it */
} Glimpse;

typedef struct {
    ActorId foe;
    ActorId blocker;  /* that it cannot get round, or whose death is its errand */
    int blocker_tick; /* until which it insists on that */
    int weapon;       /* the place in its inventory of the best against the foe, or NONE */
    bool alternates;
    Range band;      /* the distances at which to fight */
    bool is_engaged; /* it has stopped for this fight */
    int start_tick;  /* of the engagement, or when one of the map's monsters last died in it */
    int tally;       /* of monsters dead, when it last looked */
    int truce_tick;  /* until which it presses on */
    vec2s aim_error; /* yaw and pitch, in degrees */
    bool has_footing;
    vec2s footing; /* the spot that it is stepping to */
} Fight;

/* All zeros is a bot that has just arrived. Each member has a row in mind.c. */
typedef struct {
    ActorId body; /* it starts afresh with another */
    Random random;

    Errand errand;
    Route route;    /* to where the errand is done */
    bool is_astray; /* from that route */
    int arrival_tick, rest_tick;
    int waited_ticks;

    bool has_goal;
    bool is_goal_in_doubt; /* the exit can be reached from here, but perhaps not from there */
    int goal;              /* the task that its errands lead up to */
    IntArray recent;       /* the tasks done since the last that was new to it */
    int repeats;           /* among those, and setbacks that it has had before */

    IntArray tries;     /* per task */
    IntArray dead_ends; /* per task: how often the exit was found to be out of reach from it */
    IntArray setbacks;  /* per node: how often it has been stuck there */

    bool has_wish; /* it has a place to go, and no exit to find */
    vec3s wish;
    int wish_tick;

    ARRAY(Glimpse) glimpses;
    Fight fight;

    ActorId supply;
    Route detour;     /* to the supply */
    IntArray spurned; /* per slot: the tick until which it leaves that supply alone */

    int dig_start_tick, dig_tick; /* when it began, and last was, breaking through */
    vec2s anchor;                 /* where it has been since `anchor_tick` */
    int anchor_tick;
    vec2s escape; /* the way that it struggles, for a moment, when stuck */
    int escape_tick;
} Memory;

extern const FieldTable MEMORY_TABLE, ERRAND_TABLE;

/* Frees it, and leaves it all zeros. */
void mind_forget(Memory *memory);
/* Whether a memory that came from a file, and keeps to its table's ranges, is safe to think with. */
bool mind_is_sound(const Memory *memory, const NavGraph *graph, int site_count);
bool errand_is_sound(Errand errand, int site_count);
/* Whether the leg could come from the node. */
bool leg_follows(const NavGraph *graph, Leg leg, int from);

typedef struct {
    int reaction_ticks;
    float aim_error; /* the most, in degrees */
} Talent;

typedef struct {
    const Sim *sim;
    int index, now;
    const Player *player;
    const Actor *actor;
    const ActorDef *def;
    Talent talent;
    bool can_jump;
    const NavGraph *graph;
    NavWalker walker; /* at the present heights; its step is as high as it can jump */
} Self;

/* What it wants of this tick. */
typedef struct {
    vec2s velocity;
    vec3s look; /* a direction; all zeros is the way that it goes */
    bool is_look_needed;
    bool jumps;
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

static inline void count_set(IntArray *counts, int index, int count)
{
    while (counts->count <= index) array_push(counts, 0);
    counts->items[index] = count;
}

static inline void count_up(IntArray *counts, int index)
{
    count_set(counts, index, count_of(counts, index) + 1);
}

/* True once in each period, at another tick for each bot. */
static inline bool self_has_turn(const Self *self, int period)
{
    return (self->now + self->index) % period == 0;
}

static inline vec3s self_eye(const Self *self)
{
    return actor_eye(self->actor, self->def);
}

static inline vec2s self_way_to(const Self *self, vec2s point)
{
    return glms_vec2_sub(point, v3_xy(self->actor->position));
}

static inline float self_distance_to(const Self *self, vec3s point)
{
    return glms_vec3_distance(point, self->actor->position);
}

static inline bool self_sees(const Self *self, vec3s point)
{
    return level_sees(self->walker.terrain, self_eye(self), point);
}

/* As it walks when it does not jump. */
static inline NavWalker self_on_foot(const Self *self)
{
    NavWalker walker = self->walker;
    walker.step_height = self->def->physics.step_height;
    return walker;
}

static inline const WeaponDef *self_weapon(const Self *self, int place)
{
    return guns_fitted(self->sim, self->actor,
                       &self->sim->defs->weapons.items[self->def->inventory.items[place].weapon.index]);
}

/* NULL for an alternate that the weapon lacks. */
static inline const WeaponDef *self_attack(const Self *self, int place, bool alternates)
{
    const WeaponDef *weapon = self_weapon(self, place);
    if (!alternates) return weapon;
    return weapon->alternate.index != NONE ? &self->sim->defs->weapons.items[weapon->alternate.index] : NULL;
}
