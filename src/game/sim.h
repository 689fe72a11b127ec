/* sim.h: advances a world, one tick at a time. The same map, seed and commands give the same world, bit for
 * bit: nothing here reads a clock, a file or a global. */
#pragma once
#include "game/crowd.h"
#include "game/hot.h"
#include "level/trace.h"
#include "maps/map.h"
#include "nav/memo.h"
#include "voxel/carve.h"
#include "voxel/islands.h"

/* Something that can be heard or seen. Events tell of the world, and nothing in it depends on them. */
typedef struct {
    Cue cue;
    ActorId source;
    vec3s position;
    const Cues *cues; /* of the actor or weapon that it happened to */
    vec3s aim, end;   /* the way that it faces, if any; and where a ray stopped */
} Event;

/* An actor that is waiting to be added. */
typedef struct {
    int def;
    vec3s position, velocity;
    float yaw, pitch;
    ActorId owner; /* makes it a projectile */
    float lead;    /* a head start along its velocity, which is swept like any move */
    ActorId target;
    int life_ticks; /* in place of its definition's lifetime, unless 0 */
    unsigned flags; /* ActorFlags to begin with */
    float boost;    /* see Actor; 0 stands for 1 */
    int link;
} Spawn;

/* A cut that is waiting to be made. */
typedef struct {
    Cut cut;
    vec3s point, aim; /* of its chips */
    ActorId blamed;
    bool is_forced; /* whatever the hardness */
} Carving;

/* What acts on one actor during one tick. */
typedef struct {
    vec3s wish;    /* the velocity that it steers towards */
    vec2s push;    /* from the actors that it overlaps */
    float blocked; /* how deeply it overlaps those ahead of it, times the speed of its wish */
    float lead;
    bool is_near_hard_body;
} Forces;

typedef struct {
    char text[40];
} PlayerName;

typedef struct {
    World world;
    const Defs *defs;
    const Map *map;
    ARRAY(Event) events;     /* of the last tick */
    const PlayerName *names; /* of the people in each seat, only for showing; may be NULL */
    bool is_rehearsal;       /* moves and strikes then change nothing but their own actor and player */

    /* Built when first needed, from the map alone. */
    NavGraphs graphs;
    ARRAY(const NavGraph *) kind_graphs; /* per actor definition */
    ARRAY(NavMemo) memos;                /* two per actor definition: with no target, and with one */

    /* Working space. Nothing in it carries over from one tick to the next. */
    WeaponDef *guns; /* for each seat; see guns_fitted */
    Crowd crowd;
    ARRAY(Spawn) spawns;
    ARRAY(Forces) forces; /* per slot */
    ARRAY(Body) obstacles;
    ARRAY(IntArray) factions; /* the slots of each faction's living actors, once `has_factions` */
    bool has_factions;
    MemberRuns runs;
    IntArray slots, sectors, passed;
    LineCrossings crossings;
    NavSearch search;
    NavPath path;
    ARRAY(Bounds) stirred; /* round each sector that has moved */
    ARRAY(Carving) carvings;
    ARRAY(VoxelBox) reshaped; /* round the voxels that have changed */
    IslandSearch island_search;
} Sim;

/* The mode's playerActor must exist. `defs` and `map` must outlive the simulation. */
void sim_start(Sim *sim, const Defs *defs, const Map *map, Rules rules, uint64_t seed,
               const Seat seats[PLAYER_LIMIT]);
/* Spawns one of the map's things, if the rules have it there. */
void sim_place_thing(Sim *sim, int index);
/* Lets players join and leave. It comes before each tick that has such commands, and takes PLAYER_LIMIT. */
void sim_admit(Sim *sim, const Command *commands);
/* Takes one command for each of the world's players, whether or not the seat is taken. */
void sim_tick(Sim *sim, const Command *commands);
void sim_free(Sim *sim);

static inline Terrain sim_terrain(const Sim *sim)
{
    const Voxels *voxels = &sim->world.ruins.standing;
    return (Terrain){&sim->map->level, sim->world.sectors.items, voxels->chunks.count > 0 ? voxels : NULL};
}

static inline Forces *sim_forces(const Sim *sim, const Actor *actor)
{
    return &sim->forces.items[actor - sim->world.actors.items];
}

static inline void sim_emit(Sim *sim, Event event)
{
    if (event.cue == CUE_RAY || cues_has_any(event.cues)) array_push(&sim->events, event);
}

/* The player who controls the actor or, for a doll, whom it stands for; otherwise NULL. */
static inline Player *sim_player_behind(const Sim *sim, const Actor *actor)
{
    if (actor->player) return &sim->world.players.items[actor->player - 1];
    return actor_def(sim->defs, actor)->is_doll && world_has_player(&sim->world, 0) ? sim->world.players.items
                                                                                    : NULL;
}

static inline const SkillDef *sim_skill(const Sim *sim)
{
    const Rules *rules = &sim->world.rules;
    return rules->has_custom_skill ? &rules->custom_skill : &sim->defs->config.skill_levels[rules->skill - 1];
}

static inline const ModeDef *sim_mode(const Sim *sim)
{
    return &sim->defs->modes.items[sim->world.rules.mode];
}
