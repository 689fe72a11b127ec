/* actor_def.h: a kind of actor: a player, monster, prop, projectile or effect. */
#pragma once
#include "collide/shapes.h"
#include "defs/visuals.h"

typedef struct {
    float radius, height;
    Shape shape;
    bool with_world, with_actors, is_fatal;
    Range damage;
    float impulse;
} CollisionDef;

typedef struct {
    bool is_simulated, is_flying;
    float walk_speed, run_speed, turn_speed, drag;
    float step_height, jump_speed, air_control;
    float crouch_height, crouch_speed;
    float side_speed;
    bool has_fast_diagonals;
} PhysicsDef;

typedef struct {
    float eye_height, field_of_view;
} CameraDef;

typedef enum { BEHAVIOR_CHASE, BEHAVIOR_PURSUE } Behavior;

typedef struct {
    bool is_enabled;
    Behavior behavior;
    float sight_radius, sight_angle, give_up_time;
} AiDef;

typedef struct {
    Ref weapon;
} InventoryItem;

enum { FACTION_NEUTRAL = 0, INVENTORY_LIMIT = 32 };

typedef struct {
    DefHeader header;
    int faction;
    bool is_visible, can_be_possessed, dies_on_spawn, is_shootable, has_light;
    float health, corpse_lifetime, lifetime;
    CollisionDef collision;
    PhysicsDef physics;
    CameraDef camera;
    AiDef ai;
    ARRAY(InventoryItem) inventory; /* only the weapons that exist */
    const char *faction_name;
    VisualsDef visuals;
    LightDef light;
    SoundDefs sounds;
} ActorDef;

extern const FieldTable ACTOR_TABLE;

void actor_def_compile(ActorDef *def, DefCompiler compiler);
