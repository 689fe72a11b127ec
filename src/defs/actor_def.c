#include "defs/actor_def.h"

static const char *const SHAPE_NAMES[] = {"cylinder", "box", NULL};
static const char *const BEHAVIOR_NAMES[] = {"chase", "pursue", NULL};

#define RECORD CollisionDef
static const Field COLLISION_FIELDS[] = {
    FIELD("radius", radius, "0", "Half the body's width.", WITHIN(0, 16)),
    FIELD("height", height, "0", "From the actor's position upwards.", WITHIN(0, 64)),
    CHOICE("shape", shape, SHAPE_NAMES, "A box is square and never turns."),
    FIELD("collidesWithWorld", with_world, "false", "Walls, floors and ceilings stop it."),
    FIELD("collidesWithActors", with_actors, "false", "It blocks other such actors, and they block it."),
    FIELD("damageOnCollide", damage, "0", "Dealt to an actor that it runs into.", WITHIN(0, 1e6f)),
    FIELD("impulseOnCollide", impulse, "0", "Speed given to that actor.", WITHIN(-1e4f, 1e4f)),
    FIELD("dieOnCollide", is_fatal, "false", "It dies on touching an actor or the level."),
};
static const FieldTable COLLISION_TABLE = {FIELD_TABLE(COLLISION_FIELDS)};
#undef RECORD

#define RECORD PhysicsDef
static const Field PHYSICS_FIELDS[] = {
    FIELD("simulated", is_simulated, "false", "It moves and can be pushed."),
    FIELD("flying", is_flying, "false", "Gravity leaves it alone, as it does anything fired."),
    FIELD("walkSpeed", walk_speed, "0", "A player's top speed.", WITHIN(0, 1e4f)),
    FIELD("runSpeed", run_speed, "0", "The top speed of a sprinting player, and of AI.", WITHIN(0, 1e4f)),
    FIELD("turnSpeed", turn_speed, "0", "Degrees a second, for AI and the turning keys.", WITHIN(0, 1e5f)),
    FIELD("drag", drag, "0", "How fast velocity follows the controls, per second; 0 prevents steering.",
          WITHIN(0, 1e4f)),
    FIELD("airControl", air_control, "1", "Scales drag while off the ground.", WITHIN(0, 1)),
    FIELD("stepHeight", step_height, "0.375", "The highest ledge that it walks up.", WITHIN(0, 16)),
    FIELD("jumpSpeed", jump_speed, "3.6", "Upward speed of a jump; 0 for none.", WITHIN(0, 100)),
    FIELD("crouchHeight", crouch_height, "0.55", "Scales body and eye when crouched; 1 for no crouch.",
          WITHIN(0.1f, 1)),
    FIELD("crouchSpeed", crouch_speed, "0.5", "Scales top speed when crouched.", WITHIN(0, 1)),
    FIELD("sideSpeed", side_speed, "1", "Scales sideways top speed.", WITHIN(0, 10)),
    FIELD("fastDiagonals", has_fast_diagonals, "false", "Sideways speed adds to forward speed."),
};
static const FieldTable PHYSICS_TABLE = {FIELD_TABLE(PHYSICS_FIELDS)};
#undef RECORD

#define RECORD CameraDef
static const Field CAMERA_FIELDS[] = {
    FIELD("eyeHeight", eye_height, "0", "Where view, sight and shots start.", WITHIN(0, 64)),
    FIELD("cameraFOV", field_of_view, "60", "The vertical field of view.", WITHIN(1, 170)),
};
static const FieldTable CAMERA_TABLE = {FIELD_TABLE(CAMERA_FIELDS)};
#undef RECORD

#define RECORD AiDef
static const Field AI_FIELDS[] = {
    FIELD("aiEnabled", is_enabled, "false", "It attacks enemies that it sees, and whoever hurts it."),
    CHOICE("behavior", behavior, BEHAVIOR_NAMES,
           "A chaser gives up when it loses sight; a pursuer never does."),
    FIELD("sightRadius", sight_radius, "0", "How far it sees.", WITHIN(0, 4096)),
    FIELD("sightAngle", sight_angle, "0", "The full angle in which it notices an enemy.", WITHIN(0, 360)),
    FIELD("giveUpTime", give_up_time, "2", "How long a chaser heads for where it last saw its target.",
          WITHIN(0, 3600)),
};
static const FieldTable AI_TABLE = {FIELD_TABLE(AI_FIELDS)};
#undef RECORD

#define RECORD InventoryItem
static const Field INVENTORY_FIELDS[] = {
    FIELD("name", weapon, NULL, "A WeaponDefinition.", .target = "weapon")};
static const FieldTable INVENTORY_TABLE = {FIELD_TABLE(INVENTORY_FIELDS)};
#undef RECORD

#define RECORD ActorDef
static const Field ACTOR_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("faction", faction_name, "Neutral", "Different factions are enemies, unless one is Neutral."),
    FIELD("health", health, "1", "It dies at 0.", WITHIN(0, 1e9f)),
    FIELD("visible", is_visible, "false", "It is drawn."),
    FIELD("isShootable", is_shootable, "true",
          "Otherwise it takes no damage, and stops shots as a wall does."),
    FIELD("canBePossessed", can_be_possessed, "false", "A player may take control of it."),
    FIELD("corpseLifetime", corpse_lifetime, "0", "From death to removal; -1 for ever.", WITHIN(-1, 1e6f)),
    FIELD("lifetime", lifetime, "0", "It dies this long after it spawns; 0 for never.", WITHIN(0, 1e6f)),
    FIELD("dieOnSpawn", dies_on_spawn, "false", "It starts dead, as effects do."),
    CHILD("Collision", collision, COLLISION_TABLE, "Its body."),
    CHILD("Physics", physics, PHYSICS_TABLE, "How it moves."),
    CHILD("Camera", camera, CAMERA_TABLE, "Its eye."),
    CHILD("AI", ai, AI_TABLE, "What it does when no player controls it."),
    CHILD("Visuals", visuals, VISUALS_TABLE, "Its sprite."),
    CHILD("Light", light, LIGHT_TABLE, "A point light that it carries.", FIELD_GIVEN(has_light)),
    SOUNDS_FIELD,
    LIST("Weapon", inventory, INVENTORY_TABLE, "In slot order; the first is in hand.",
         .wrapper = "Inventory"),
};
const FieldTable ACTOR_TABLE = {FIELD_TABLE(ACTOR_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

void actor_def_compile(ActorDef *def, DefCompiler compiler)
{
    visuals_compile(&def->visuals, compiler);
    sounds_compile(&def->sounds, compiler.diag);

    int kept = 0;
    array_each (const InventoryItem, item, &def->inventory)
        if (item->weapon.index != NONE) def->inventory.items[kept++] = *item;
    def->inventory.count = int_min(kept, INVENTORY_LIMIT);
    if (kept > INVENTORY_LIMIT)
        diag_error(compiler.diag, def->header.origin, "'%s' has more than the limit of %d weapons",
                   def->header.name, INVENTORY_LIMIT);
}
