/* world.h: all that changes in a running map, as plain data without pointers between its parts. A definition
 * is an index, and a time is a tick. Each member has a row in world.c, by which it is hashed, copied, freed
 * and saved. */
#pragma once
#include "defs/defs.h"
#include "game/command.h"
#include "game/ruin_state.h"
#include "maps/machinery.h"
#include "nav/heat.h"
#include "nav/path.h"

enum { ACTOR_LIMIT = 100000, PLAYER_LIMIT = 32 };

/* A tick before anything happened. */
enum { LONG_AGO = -1000000000 };

typedef enum {
    ACTOR_EXISTS = 1 << 0,
    ACTOR_ALIVE = 1 << 1,
    ACTOR_GROUNDED = 1 << 2,
    ACTOR_FIRED = 1 << 3,       /* a projectile */
    ACTOR_SEES_TARGET = 1 << 4, /* when it last looked */
    ACTOR_ATTACKING = 1 << 5,   /* it has strikes still to make */
    ACTOR_CHARGING = 1 << 6,
    ACTOR_VENGEFUL = 1 << 7, /* pain has made it sure to shoot */
    ACTOR_IN_AMBUSH = 1 << 8,
    ACTOR_DROPPED = 1 << 9,
    ACTOR_TELEPORTED = 1 << 10, /* in the last tick */
    ACTOR_COUNTED = 1 << 11,    /* it is one of the tally's monsters */
    ACTOR_SPENT = 1 << 12,      /* its death has had its effects */
    ACTOR_ALT_FIRING = 1 << 13, /* its latest attack is its weapon's alternate */
    ACTOR_AFFLICTED = 1 << 14,
} ActorFlag;

/* How far a blow is from a player's own attack. What a hook spawns is a link further on, and at least HOOKED.
 */
enum { LINK_HAND, LINK_SPELL, LINK_HOOKED, LINK_LAST = LINK_HOOKED + 2 };

/* In order of use: what sorting a crowd reads, then the rest of what every tick does, and then the remainder.
 */
typedef struct {
    uint32_t generation;
    uint16_t flags;
    uint8_t player; /* who controls it, from 1; 0 for nobody */
    uint8_t pose;
    int def;
    vec3s position; /* the centre of its base */
    float stance;   /* scales its height: 1 when it stands */

    vec3s velocity;
    vec3s previous; /* its position a tick ago, for drawing between ticks */
    vec2s facing;   /* a unit vector, so that a crowd turns and walks without trigonometry */
    float ceiling;  /* over its footprint */
    int sector;
    float pace;      /* how much of its step the crowd lets it take */
    float travelled; /* since it spawned */
    int end_tick;    /* at which it dies by itself; 0 for never */
    float cooldown;  /* ticks until it may attack */
    ActorId target;  /* once it is dead, its killer */
    vec2s goal;      /* where it last knew the target to be */
    int seen_tick;
    int rest_tick, detour_tick; /* when each comes to an end */

    int decision_tick, grudge_tick, special_tick, brood_tick; /* the same */
    float pitch;
    int weapon_slot, attack_tick, strike_tick;
    int strikes, strike_total; /* in this attack, and ever; a projectile counts its bounces */
    int special_slot;          /* of the weapon that set `special_tick` */
    int goal_turn;             /* how often it has thrown at the map's goals */

    float health;
    int spawn_tick, pose_tick, hurt_tick;
    int thing;     /* of the map's that it began as, or NONE */
    ActorId owner; /* who fired it */
    float boost;   /* scales all the damage that it does */
    int link;      /* of its blows by flying into others, and by dying */
} Actor;

typedef struct {
    float armor, absorption;
    uint32_t weapons;            /* a bit for each place in the actor's inventory that is owned */
    int items[ITEM_LIMIT];       /* counts; for a power, ticks left */
    int mods[GUN_SLOT_COUNT];    /* from 1; 0 for the weapon's own */
    int upgrades[UPGRADE_LIMIT]; /* how often each has been taken */
    int upgrade_turns;           /* how many choices it has had */
} Loadout;

typedef enum { NOTICE_NONE, NOTICE_PICKUP, NOTICE_LOCKED, NOTICE_SECRET, NOTICE_ACTION } NoticeKind;

/* The last thing that a player was told. */
typedef struct {
    NoticeKind kind;
    int subject; /* the actor, item or action definition */
    int tick;
} Notice;

/* Who has a place in the game. It lasts from one map to the next. */
typedef struct {
    bool is_taken, is_bot;
    int team; /* from 1; 0 for none */
} Seat;

typedef struct {
    Seat seat;
    ActorId actor;          /* while the seat is taken, it always exists between ticks, alive or dead */
    uint32_t spent_buttons; /* held, and already acted on */
    int side;               /* those with the same are allies; 0 outside the Arena */
    int kills, deaths, score;
    float damage_taken; /* in this map, armour's share included */
    int hurt_tick, hit_tick, switch_tick, new_weapon_tick;
    int jump_tick, ground_tick, slide_tick; /* when it last asked to jump, stood, and began a slide */
    float hurt_damage;
    vec2s hurt_direction;
    int last_weapon_slot;              /* the one before that in hand, or NONE */
    bool keeps_weapon;                 /* as the last command had it */
    int streak;                        /* shots since the trigger was last let go */
    int ready_ticks[INVENTORY_LIMIT];  /* when each weapon that is put away may fire again */
    int spent_rounds[INVENTORY_LIMIT]; /* out of each magazine */
    int reload_tick;                   /* when the reload in progress began, or LONG_AGO */
    int spell_ticks[SPELL_LIMIT];      /* when each may be cast again */
    Loadout loadout;
    int offers[MOST_UPGRADE_OFFERS]; /* upgrades to choose from, counted from 1; 0 after the last */
    int marked_offer;
    int lag;               /* as the last command had it */
    Notice notice, pickup; /* the latter is kept apart, so that it displaces no hint */
} Player;

/* Where a player stood as a tick began. */
typedef struct {
    int tick;
    ActorId actor;
    vec3s position;
    float stance;
} Footprint;

typedef struct {
    vec2s position;
    int tick;
    uint32_t storeys; /* a bit for each that it reached */
    int player;       /* from 1; 0 before any */
} Noise;

/* The rest of a sector's state, which collision has no use for. */
typedef struct {
    int textures[2]; /* by Plane */
    Hazard hazard;
    Shimmer shimmer;
    Noise noise;
    Gap earlier; /* its heights before `moved_tick` ran */
    int moved_tick;
    uint8_t moving_planes; /* a bit for each Plane */
    bool is_secret;
} SectorPlay;

typedef enum { MOVER_GOING, MOVER_WAITING_THERE, MOVER_RETURNING, MOVER_WAITING_AT_HOME } MoverPhase;

typedef struct {
    int sector;
    int trigger, depth; /* its action is that far along the trigger's chain */
    float goal, home;
    int wait_ticks; /* NONE until it is triggered again */
    int model;      /* the sector whose texture it takes on arriving, or NONE */
    uint8_t phase;
    bool is_instant, is_crushing, is_stopped;
} Mover;

typedef struct {
    vec2s offset, velocity;
    float height; /* of its control sector, when last seen */
} Scroll;

/* A trigger that has been set off, and has yet to act. */
typedef struct {
    int trigger, line, side;
    ActorId activator;
    int due_tick;
} Firing;

typedef struct {
    int line, release_tick; /* NONE for never */
} Switch;

/* A status on an actor. */
typedef struct {
    ActorId victim, blamed;
    int status; /* NONE for a plain slowing or stun */
    int start_tick, end_tick;
    float speed;
    bool stuns;
} Affliction;

/* A heat map that draws one kind of body to a target or, with none, to what it has not seen for longest. */
typedef struct {
    int def; /* one of that kind, or NONE when the slot is spare */
    ActorId target;
    vec3s goal;                              /* where the target was when the latest draft began */
    float mapped_range, range, wanted_range; /* of the finished map, the latest draft and the next */
    float whole_range;                       /* at which a map last reached all that it could */
    float nearest; /* the least cost at which a follower has stood since the latest draft began */
    int wanted_tick, start_tick;
    int probe_tick; /* until which it does not reach out again for followers that are cut off */
    bool is_stale;
    HeatMap heat;
    IntArray seen_ticks; /* per node, for a search */
    int seeded;          /* how many of those the draft has as goals */
} Lure;

typedef enum {
    AHEAD_SHUT,     /* it stands */
    AHEAD_BLIND,    /* it knows no way, but can come nearer */
    AHEAD_STRAIGHT, /* nothing lies between it and its target */
    AHEAD_ROUND,    /* it heads for `point` */
    AHEAD_BREACH,   /* so it does, but must break a wall to get there */
} AheadKind;

/* How the actor in one slot is getting to where it wants to be. */
typedef struct {
    uint32_t generation;
    ActorId target;
    AheadKind kind;
    int lure, node;
    vec3s point;
    int followed_tick, due_tick;
    vec2s anchor; /* where it has been since `free_tick`, when it was last not stuck */
    int free_tick;
} WayAhead;

/* An actor's progress along one of the map's routes or, with NONE, towards its ward. */
typedef struct {
    ActorId actor;
    int route, waypoint;
    NavPath curve;
    int point; /* of the curve, that it heads for */
    bool ends_at_waypoint;
    bool ends_at_wall; /* which must be broken, to get to `beyond` */
    vec3s beyond;
    int followed_tick, due_tick;
} March;

typedef struct {
    int found, total;
} Count;

typedef struct {
    Count monsters, treasures, secrets;
} Tally;

/* A player's death. Players count from 1, and 0 is nobody. */
typedef struct {
    int victim, killer, tick;
} Obituary;

/* A pickup that has been taken, and will be back. */
typedef struct {
    int thing, due_tick;
} Comeback;

enum { FEED_LENGTH = 5 };

/* The state of the Arena's rules. */
typedef struct {
    int team_scores[PLAYER_LIMIT];
    Obituary feed[FEED_LENGTH]; /* the latest first */
    ARRAY(Comeback) comebacks;
} Contest;

typedef struct {
    int chamber; /* the arena that is locked, from 1; 0 for none */
    int wave;    /* how many have been sent */
    int progress_tick;
    vec2s entry; /* where a player came in */
} Lockdown;

/* An enemy of a wave. First its coming is foretold, and then it comes. */
typedef struct {
    int def, due_tick;
    bool is_foretold;
    vec2s place;
} Newcomer;

/* Of a map with waves. */
typedef struct {
    int wave; /* the last to have begun, from 1 */
    bool is_resting;
    int due_tick;     /* at which the rest, or the wave's time, ends */
    int entry_tick;   /* at which the next may come in */
    IntArray waiting; /* the kinds of actor that have yet to */
    uint32_t gates;   /* a bit for each that they come from */
    ActorId ward;
    int earned; /* upgrades, by each player */
    int score;
} Siege;

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

/* Chosen when a game starts. */
typedef struct {
    bool is_god_mode, has_no_monsters;
    bool allows_jumping; /* and crouching, in a game that would not */
    bool starts_bare;    /* nothing is carried from map to map */
    bool has_custom_skill;
    SkillDef custom_skill; /* in place of the config's figures for the skill */
    int skill;             /* 1 to 5; 0 is the usual one */
    int mode;              /* its definition */
} Rules;

typedef struct {
    int tick; /* how many have run */
    Rules rules;
    Random random;
    Outcome outcome;
    Exit exit;        /* by which it was won */
    int music_action; /* that last changed the music, from 1; 0 before any */
    Tally tally;
    Contest contest;
    ARRAY(SectorState) sectors;
    ARRAY(SectorPlay) plays;
    ARRAY(Mover) movers;
    ARRAY(Scroll) scrolls; /* one for each scroller */
    ARRAY(uint8_t) spent_triggers;
    ARRAY(Firing) firings;
    ARRAY(Switch) switches; /* those that are pressed */
    ARRAY(Actor) actors;
    IntArray free_slots;
    ARRAY(Affliction) afflictions;
    ARRAY(Player) players;
    ARRAY(Footprint) footprints; /* see hindsight.h */
    Ruins ruins;
    Siege siege;
    ARRAY(Lure) lures;
    ARRAY(WayAhead) ways;    /* per slot, up to the last that has needed one */
    ARRAY(March) marches;    /* in order of slot */
    int lure_turn, way_turn; /* the last to have been worked on */
    Lockdown lockdown;
    ARRAY(Newcomer) newcomers;
    ARRAY(uint8_t) cleared_chambers;
} World;

extern const FieldTable WORLD_TABLE, LOADOUT_TABLE;

uint64_t world_hash(const World *world);
void world_free(World *world);
/* Frees its memory, and leaves its slot spare. */
void world_drop_lure(Lure *lure);

/* The first exit counts. */
void world_win(World *world, Exit exit);
bool world_is_pressed(const World *world, int line);

static inline ActorId world_id_of(const World *world, const Actor *actor)
{
    return (ActorId){(uint32_t)(actor - world->actors.items), actor->generation};
}

/* NULL for none, or a stale handle. The pointer lasts until the next spawn. */
static inline Actor *world_actor(const World *world, ActorId id)
{
    if (id.generation == 0 || id.slot >= (uint32_t)world->actors.count) return NULL;
    Actor *actor = &world->actors.items[id.slot];
    return actor->generation == id.generation ? actor : NULL;
}

/* For a pass over every slot that reads so many bytes of each. A great crowd is larger than the cache; a
 * few are already in it. */
static inline void world_prefetch_after(const World *world, const Actor *actor, size_t size)
{
    enum { AHEAD = 64, FEW = 1024, CACHE_LINE = 64 };
    if ((const char *)(world->actors.items + world->actors.count) - (const char *)actor <=
        FEW * (ptrdiff_t)sizeof(Actor))
        return;
    const char *later = (const char *)(actor + AHEAD);
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) __builtin_prefetch(later + offset);
    __builtin_prefetch(later + size - 1);
}

static inline bool world_has_player(const World *world, int player)
{
    return player < world->players.count && world->players.items[player].seat.is_taken;
}

static inline Actor *world_player_actor(const World *world, int player)
{
    return &world->actors.items[world->players.items[player].actor.slot];
}

static inline bool actor_id_equals(ActorId a, ActorId b)
{
    return a.slot == b.slot && a.generation == b.generation;
}

static inline bool actor_is(const Actor *actor, unsigned flag)
{
    return (actor->flags & flag) != 0;
}

static inline void actor_set(Actor *actor, unsigned flag, bool is_set)
{
    actor->flags = (uint16_t)(is_set ? actor->flags | flag : actor->flags & ~flag);
}

/* As a command would give it. */
static inline float actor_yaw(const Actor *actor)
{
    return command_degrees(command_angle(trig_yaw_of(actor->facing)));
}

/* The way that it looks, were its pitch `pitch`. */
static inline vec3s actor_aim(const Actor *actor, float pitch)
{
    return trig_tilt(actor->facing, pitch);
}

static inline const ActorDef *actor_def(const Defs *defs, const Actor *actor)
{
    return &defs->actors.items[actor->def];
}

/* Overkill has left nothing of it to see. */
static inline bool actor_has_burst(const Actor *actor, const ActorDef *def)
{
    return actor->pose == POSE_GIB && !def->visuals.poses[POSE_GIB];
}

static inline Body actor_body(const Actor *actor, const ActorDef *def)
{
    return (Body){actor->position, def->collision.radius, def->collision.height * actor->stance,
                  def->collision.shape};
}

/* What shots are aimed at. */
static inline vec3s actor_chest(const Defs *defs, const Actor *actor)
{
    float chest = actor->position.z + actor_body(actor, actor_def(defs, actor)).height * 0.6f;
    return v2_with_z(v3_xy(actor->position), glm_min(chest, actor->ceiling));
}

/* Kept under the ceiling, for an actor that is too tall for its room. */
static inline vec3s actor_eye(const Actor *actor, const ActorDef *def)
{
    float eye = actor->position.z + def->camera.eye_height * actor->stance;
    return v3(actor->position.x, actor->position.y,
              glm_max(glm_min(eye, actor->ceiling - 0.02f), actor->position.z));
}

/* NULL when it is unarmed. */
static inline const WeaponDef *actor_weapon(const Defs *defs, const Actor *actor)
{
    const ActorDef *def = actor_def(defs, actor);
    if (actor->weapon_slot >= def->inventory.count) return NULL;
    return &defs->weapons.items[def->inventory.items[actor->weapon_slot].weapon.index];
}

/* What its latest attack was made with: the weapon in hand, or that weapon's alternate. */
static inline const WeaponDef *actor_attack(const Defs *defs, const Actor *actor)
{
    const WeaponDef *weapon = actor_weapon(defs, actor);
    return weapon && actor_is(actor, ACTOR_ALT_FIRING) ? &defs->weapons.items[weapon->alternate.index]
                                                       : weapon;
}

static inline bool factions_are_enemies(int a, int b)
{
    return a != b && a != FACTION_NEUTRAL && b != FACTION_NEUTRAL;
}
