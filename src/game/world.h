/* world.h: all that changes in a running map, as plain data without pointers between its parts. A definition
 * is an index, and a time is a tick. Each member has a row in world.c, which is how it comes to be hashed. */
#pragma once
#include "defs/defs.h"
#include "game/command.h"
#include "level/level.h"

enum { ACTOR_LIMIT = 100000, PLAYER_LIMIT = 32 };

/* A tick before anything happened. */
enum { LONG_AGO = -1000000000 };

/* All zeros means none. It goes stale when its actor is removed, even if the slot is used again. */
typedef struct {
    uint32_t slot, generation;
} ActorId;

typedef enum {
    ACTOR_EXISTS = 1 << 0,
    ACTOR_ALIVE = 1 << 1,
    ACTOR_GROUNDED = 1 << 2,
    ACTOR_FIRED = 1 << 3,       /* a projectile */
    ACTOR_SEES_TARGET = 1 << 4, /* when it last looked */
    ACTOR_WINDING_UP = 1 << 5,
} ActorFlag;

typedef struct {
    uint32_t generation;
    uint16_t flags;
    uint8_t player; /* who controls it, from 1; 0 for nobody */
    uint8_t pose;
    int def;

    vec3s position; /* the centre of its base */
    vec3s velocity;
    vec3s previous; /* its position a tick ago, for drawing between ticks */
    vec2s facing;   /* a unit vector, so that a crowd turns and walks without trigonometry */
    float pitch;
    float stance;  /* scales its height: 1 when it stands */
    float ceiling; /* over its footprint */
    int sector;
    float pace;      /* how much of its step the crowd lets it take */
    float travelled; /* since it spawned */

    ActorId target;
    vec2s goal; /* where it last knew the target to be */
    int seen_tick;

    float cooldown; /* ticks until it may attack */
    int weapon_slot, attack_tick;

    float health;
    int spawn_tick, pose_tick;
    ActorId owner; /* who fired it */
} Actor;

typedef struct {
    ActorId actor;          /* always exists between ticks, alive or dead */
    uint32_t spent_buttons; /* held, and already acted on */
    int kills, deaths;
    int hurt_tick, hit_tick, switch_tick;
    int ready_ticks[INVENTORY_LIMIT]; /* when each weapon that is put away may fire again */
} Player;

/* Chosen when a game starts. */
typedef struct {
    bool is_god_mode, has_no_monsters;
} Rules;

typedef struct {
    int tick; /* how many have run */
    Rules rules;
    Random random;
    ARRAY(SectorState) sectors;
    ARRAY(Actor) actors;
    IntArray free_slots;
    ARRAY(Player) players;
} World;

extern const FieldTable WORLD_TABLE;

uint64_t world_hash(const World *world);
void world_free(World *world);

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

static inline Actor *world_player_actor(const World *world, int player)
{
    return &world->actors.items[world->players.items[player].actor.slot];
}

static inline bool actor_id_equals(ActorId a, ActorId b)
{
    return a.slot == b.slot && a.generation == b.generation;
}

static inline bool actor_is(const Actor *actor, ActorFlag flag)
{
    return (actor->flags & flag) != 0;
}

static inline void actor_set(Actor *actor, ActorFlag flag, bool is_set)
{
    actor->flags = (uint16_t)(is_set ? actor->flags | flag : actor->flags & ~(unsigned)flag);
}

/* As a command would give it. */
static inline float actor_yaw(const Actor *actor)
{
    return command_degrees(command_angle(trig_yaw_of(actor->facing)));
}

/* The way that it looks, were its pitch `pitch`. */
static inline vec3s actor_aim(const Actor *actor, float pitch)
{
    vec2s tilt = trig_heading(pitch);
    return v2_with_z(glms_vec2_scale(actor->facing, tilt.x), -tilt.y);
}

static inline const ActorDef *actor_def(const Defs *defs, const Actor *actor)
{
    return &defs->actors.items[actor->def];
}

static inline Body actor_body(const Actor *actor, const ActorDef *def)
{
    return (Body){actor->position, def->collision.radius, def->collision.height * actor->stance,
                  def->collision.shape};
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

static inline bool factions_are_enemies(int a, int b)
{
    return a != b && a != FACTION_NEUTRAL && b != FACTION_NEUTRAL;
}
