/* actor_def.h: a kind of actor: a player, monster, prop, projectile or effect. */
#pragma once
#include "collide/shapes.h"
#include "defs/action_def.h"
#include "defs/item_def.h"
#include "defs/visuals.h"
#include "defs/weapon_def.h"

typedef struct {
    float radius, height;
    Shape shape;
    bool with_world, with_actors, is_fatal, stops_rays, stops_projectiles;
    Range damage;
    float impulse, carve_radius;
} CollisionDef;

typedef struct {
    bool is_simulated, is_flying;
    float walk_speed, run_speed, turn_speed, drag, walking_drag;
    float step_height, jump_speed, air_control;
    float jump_memory, ledge_time;
    float crouch_height, crouch_speed, slide_speed, slide_time, slide_control;
    float side_speed;
    float furthest_drop, homing_speed, homing_chance;
    int bounces;
    float bounciness;
    bool arcs, keeps_momentum, has_fast_diagonals, hangs, clings, corpse_slides;
} PhysicsDef;

typedef struct {
    float eye_height, field_of_view;
    float sprint_widening, landing_dip, lean, weapon_sway, bob, shake;
} CameraDef;

typedef enum { BEHAVIOR_CHASE, BEHAVIOR_PURSUE, BEHAVIOR_HUNT, BEHAVIOR_PATROL } Behavior;

typedef struct {
    bool is_enabled, has_setting;
    Behavior behavior;
    float sight_radius, sight_angle, give_up_time;
    float sense_radius, hearing_radius, reaction_time, grudge_time;
    float kept_distance, altitude, stagger_damage, stagger_seconds;
    Range decision_time;
} AiDef;

static inline bool ai_finds_ways(const AiDef *ai)
{
    return ai->behavior >= BEHAVIOR_HUNT;
}

typedef struct {
    Ref weapon;
    int slot;
    bool is_owned, is_in_hand;
} InventoryItem;

typedef struct {
    Ref weapon;
    float delay;
    bool is_from_owner;
} DeathDef;

typedef struct {
    Ref actor;
    int count;
    Range speed;
} GibDef;

typedef struct {
    Ref weapon, needs;
} SpellItem;

enum { FACTION_NEUTRAL = 0, NO_KIND = 0, INVENTORY_LIMIT = 32, SPELL_LIMIT = 4 };
#define USUAL_MASS 100.0f

/* What every tick reads comes first. */
typedef struct {
    DefHeader header;
    CollisionDef collision;
    PhysicsDef physics;
    AiDef ai;
    CameraDef camera;
    float shortest_reach, longest_reach; /* of its weapons; the former of those for melee only */
    int breaching_weapon;                /* its place in the inventory, or NONE */
    int faction, kind;
    bool is_doll, is_shootable, is_pickup, is_monster, is_counted;
    bool is_visible, can_be_possessed, dies_on_spawn, has_light;
    bool bleeds, provokes, is_blast_proof, is_spare_start, is_arena_start;
    float health, corpse_lifetime, lifetime, mass, pain_chance, pain_time, rise_time, use_range;
    ARRAY(InventoryItem) inventory; /* only the weapons that exist */
    int first_weapon;
    Gifts gifts;
    PickupDef pickup;
    DeathDef death;
    float overkill, status_time, slow_factor, slow_seconds, brood_seconds;
    Ref inflicts, brood;
    int brood_count;
    ARRAY(SpellItem) spells;
    ARRAY(GibDef) gibs;
    Ref drop, doom_types;
    TriggerDefs triggers;
    const char *faction_name, *kind_name;
    bool has_faction, has_visibility; /* the XML gives them */
    VisualsDef visuals;
    LightDef light;
    Cues cues;
} ActorDef;

extern const FieldTable ACTOR_TABLE;

void actor_def_compile(ActorDef *def, const WeaponDef *weapons, DefCompiler compiler);

static inline bool actor_starts_dead(const ActorDef *def)
{
    return def->dies_on_spawn || def->health <= 0.0f;
}
