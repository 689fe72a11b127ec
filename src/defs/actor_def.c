#include "defs/actor_def.h"

static const char *const SHAPE_NAMES[] = {"cylinder", "box", NULL};
static const char *const BEHAVIOR_NAMES[] = {"chase", "pursue", "hunt", "patrol", NULL};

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
    FIELD("carveRadius", carve_radius, "0", "Of the hole in a breakable wall that it dies on.", WITHIN(0, 4)),
    FIELD("stopsRays", stops_rays, "true", "Otherwise hit-scan shots pass through it."),
    FIELD("stopsProjectiles", stops_projectiles, "true", "Otherwise projectiles do."),
};
static const FieldTable COLLISION_TABLE = {FIELD_TABLE(COLLISION_FIELDS)};
#undef RECORD

#define RECORD PhysicsDef
static const Field PHYSICS_FIELDS[] = {
    FIELD("simulated", is_simulated, "false", "It moves and can be pushed."),
    FIELD("flying", is_flying, "false", "Gravity leaves it alone, as it does anything fired."),
    FIELD("walkSpeed", walk_speed, "0", "A player's top speed, and that of AI with no target.",
          WITHIN(0, 1e4f)),
    FIELD("runSpeed", run_speed, "0", "The top speed of a sprinting player, and of AI.", WITHIN(0, 1e4f)),
    FIELD("turnSpeed", turn_speed, "0", "Degrees a second, for AI and the turning keys.", WITHIN(0, 1e5f)),
    FIELD("drag", drag, "0", "How fast velocity follows the controls, per second; 0 prevents steering.",
          WITHIN(0, 1e4f)),
    FIELD("walkingDrag", walking_drag, "0", "In place of drag while it is no faster than it runs, unless 0.",
          WITHIN(0, 1e4f)),
    FIELD("airControl", air_control, "1", "Scales drag while off the ground.", WITHIN(0, 1)),
    FIELD("stepHeight", step_height, "0.375", "The highest ledge that it walks up.", WITHIN(0, 16)),
    FIELD("jumpSpeed", jump_speed, "3.6", "Upward speed of a jump; 0 for none.", WITHIN(0, 100)),
    FIELD("jumpMemory", jump_memory, "0.12", "A jump that is tapped this long before landing still counts.",
          WITHIN(0, 1)),
    FIELD("ledgeTime", ledge_time, "0.1", "So does one this long after walking off a ledge.", WITHIN(0, 1)),
    FIELD("keepsMomentum", keeps_momentum, "false",
          "In the air a player steers, but slows only by steering backwards."),
    FIELD("slideSpeed", slide_speed, "0",
          "Crouching while faster than a walk starts a slide this fast; 0 for none.", WITHIN(0, 1e4f)),
    FIELD("slideTime", slide_time, "0.6", "How long a slide lasts, and how long after it the next may start.",
          WITHIN(0, 60)),
    FIELD("slideControl", slide_control, "0.06", "Scales drag in a slide.", WITHIN(0, 1)),
    FIELD("crouchHeight", crouch_height, "0.55", "Scales body and eye when crouched; 1 for no crouch.",
          WITHIN(0.1f, 1)),
    FIELD("crouchSpeed", crouch_speed, "0.5", "Scales top speed when crouched.", WITHIN(0, 1)),
    FIELD("sideSpeed", side_speed, "1", "Scales sideways top speed.", WITHIN(0, 10)),
    FIELD("fastDiagonals", has_fast_diagonals, "false", "Sideways speed adds to forward speed."),
    FIELD("furthestDrop", furthest_drop, "0", "The highest ledge that AI walks off; 0 for any.",
          WITHIN(0, 1024)),
    FIELD("homingSpeed", homing_speed, "0",
          "Degrees a second by which a projectile turns to its shooter's target.", WITHIN(0, 1e5f)),
    FIELD("homingChance", homing_chance, "1", "The share of such projectiles that do.", WITHIN(0, 1)),
    FIELD("arcs", arcs, "false", "Gravity pulls it even when it is fired.", .aliases = {"effectedByGravity"}),
    FIELD("bounces", bounces, "0", "How often it bounces off the level before dieOnCollide applies.",
          WITHIN(0, 1e6f)),
    FIELD("bounciness", bounciness, "0.6", "The share of its speed that it keeps each time.", WITHIN(0, 1)),
    FIELD("hangs", hangs, "false", "Without physics, it hangs from the ceiling."),
    FIELD("clings", clings, "false", "Without physics, it stays just in front of its target."),
    FIELD("corpseSlides", corpse_slides, "false", "Death does not stop it."),
};
static const FieldTable PHYSICS_TABLE = {FIELD_TABLE(PHYSICS_FIELDS)};
#undef RECORD

#define RECORD CameraDef
static const Field CAMERA_FIELDS[] = {
    FIELD("eyeHeight", eye_height, "0", "Where view, sight and shots start.", WITHIN(0, 64)),
    FIELD("cameraFOV", field_of_view, "60", "The vertical field of view.", WITHIN(1, 170)),
    FIELD("sprintFOV", sprint_widening, "0", "Added to that at runSpeed.", WITHIN(0, 9)),
    FIELD("landingDip", landing_dip, "0", "How far the view sinks on landing from a jump.", WITHIN(0, 1)),
    FIELD("bob", bob, "0", "How far the view sinks with each stride at runSpeed.", WITHIN(0, 1)),
    FIELD("shake", shake, "0", "How far the view rolls at the hardest blow or blast.", WITHIN(0, 10)),
    FIELD("lean", lean, "0", "How far the view rolls when running sideways.", WITHIN(0, 10)),
    FIELD("weaponSway", weapon_sway, "0",
          "Scales how the weapon trails and tilts as its wielder turns, strafes and falls.", WITHIN(0, 10)),
};
static const FieldTable CAMERA_TABLE = {FIELD_TABLE(CAMERA_FIELDS)};
#undef RECORD

#define RECORD AiDef
static const Field AI_FIELDS[] = {
    FIELD("aiEnabled", is_enabled, "false", "It attacks enemies that it sees, and whoever hurts it.",
          FIELD_GIVEN(has_setting)),
    CHOICE("behavior", behavior, BEHAVIOR_NAMES,
           "Only a chaser gives up. A hunter finds a way round; a patroller also searches the map."),
    FIELD("sightRadius", sight_radius, "0", "How far it sees.", WITHIN(0, 4096)),
    FIELD("sightAngle", sight_angle, "0", "The full angle in which it notices an enemy.", WITHIN(0, 360)),
    FIELD("giveUpTime", give_up_time, "2", "How long a chaser heads for where it last saw its target.",
          WITHIN(0, 3600)),
    FIELD("senseRadius", sense_radius, "0", "Within this it notices an enemy at any angle.", WITHIN(0, 4096)),
    FIELD("hearingRadius", hearing_radius, "0",
          "From how far a player's attack wakes it, if the noise finds a way.", WITHIN(0, 4096)),
    FIELD("reactionTime", reaction_time, "0", "From waking to its first shot.", WITHIN(0, 3600)),
    FIELD("decisionTime", decision_time, "0", "Between one thought of shooting and the next.",
          WITHIN(0, 3600)),
    FIELD("keepDistance", kept_distance, "0",
          "It backs away from a target that it sees within this, and circles just beyond.", WITHIN(0, 4096)),
    FIELD("altitude", altitude, "0", "How far above its target a flier likes to be.", WITHIN(0, 64)),
    FIELD("staggerDamageThreshold", stagger_damage, "0",
          "Each time that it has lost this much health, it is stunned.", WITHIN(0, 1e9f)),
    FIELD("staggerSeconds", stagger_seconds, "1", "For so long.", WITHIN(0, 3600)),
    FIELD("grudgeTime", grudge_time, "0", "After turning on one attacker, how long it ignores others.",
          WITHIN(0, 3600)),
};
static const FieldTable AI_TABLE = {FIELD_TABLE(AI_FIELDS)};
#undef RECORD

#define RECORD InventoryItem
static const Field INVENTORY_FIELDS[] = {
    FIELD("name", weapon, NULL, "A WeaponDefinition.", .target = "weapon"),
    FIELD("slot", slot, "0", "The number that selects it; by default its place in the list.",
          WITHIN(0, INVENTORY_LIMIT)),
    FIELD("isOwned", is_owned, "true", "Otherwise a player must pick it up first."),
    FIELD("isInHand", is_in_hand, "false", "A player starts with it, and not with the first."),
};
static const FieldTable INVENTORY_TABLE = {FIELD_TABLE(INVENTORY_FIELDS)};
#undef RECORD

#define RECORD DeathDef
static const Field DEATH_FIELDS[] = {
    FIELD("weapon", weapon, NULL, "Strikes once from where it died. Its shooter, or its killer, is to blame.",
          .target = "weapon"),
    FIELD("delay", delay, "0", "After the death.", WITHIN(0, 3600)),
    FIELD("isFromOwner", is_from_owner, "false",
          "It strikes from a projectile's shooter, the way that the projectile flew."),
};
static const FieldTable DEATH_TABLE = {FIELD_TABLE(DEATH_FIELDS)};
#undef RECORD

#define RECORD SpellItem
static const Field SPELL_FIELDS[] = {
    FIELD("name", weapon, NULL, "A WeaponDefinition. It strikes at once, and its refireTime is its cooldown.",
          .target = "weapon"),
    FIELD("needs", needs, NULL, "An item without which it cannot be cast.", .target = "item"),
};
static const FieldTable SPELL_TABLE = {FIELD_TABLE(SPELL_FIELDS)};
#undef RECORD

#define RECORD GibDef
static const Field GIB_FIELDS[] = {
    FIELD("actor", actor, NULL, "A piece.", .target = "actor"),
    FIELD("count", count, "1", "How many.", WITHIN(0, 64)),
    FIELD("speed", speed, "0", "At which each is thrown, upwards and outwards.", WITHIN(0, 100)),
};
static const FieldTable GIB_TABLE = {FIELD_TABLE(GIB_FIELDS)};
#undef RECORD

#define RECORD ActorDef
static const Field ACTOR_FIELDS[] = {
    DEF_HEADER_FIELDS,
    FIELD("faction", faction_name, "Neutral", "Different factions are enemies, unless one is Neutral.",
          FIELD_GIVEN(has_faction)),
    FIELD("health", health, "1", "It dies at 0.", WITHIN(0, 1e9f)),
    FIELD("visible", is_visible, "false", "It is drawn.", FIELD_GIVEN(has_visibility)),
    FIELD("isShootable", is_shootable, "true",
          "Otherwise it takes no damage, and stops shots as a wall does."),
    FIELD("canBePossessed", can_be_possessed, "false", "A player may take control of it."),
    FIELD("corpseLifetime", corpse_lifetime, "0", "From death to removal; -1 for ever.", WITHIN(-1, 1e6f)),
    FIELD("lifetime", lifetime, "0", "It dies this long after it spawns; 0 for never.", WITHIN(0, 1e6f)),
    FIELD("dieOnSpawn", dies_on_spawn, "false", "It starts dead, as effects do."),
    FIELD("mass", mass, "100", "Divides the knockback of damage; above 100, impulses too.", WITHIN(1, 1e9f)),
    FIELD("painChance", pain_chance, "1", "That a hit makes it flinch.", WITHIN(0, 1)),
    FIELD("painTime", pain_time, "0", "How long a flinch stops AI, and whatever attack it was making.",
          WITHIN(0, 60)),
    FIELD("kind", kind_name, "", "Projectiles do not harm those of their shooter's kind."),
    FIELD("provokes", provokes, "true", "Those that it hurts turn on it."),
    FIELD("bleeds", bleeds, "true", "Otherwise a ray marks it as it does a wall."),
    FIELD("isBlastProof", is_blast_proof, "false", "Blasts spare it."),
    FIELD("riseTime", rise_time, "0", "How long its corpse takes to get up when raised; 0 if it cannot be.",
          WITHIN(0, 60)),
    FIELD("overkill", overkill, "1", "Damage past death of more than this share of its health gibs it.",
          WITHIN(0, 1e6f)),
    FIELD("statusTime", status_time, "1", "Scales how long statuses last on it.", WITHIN(0, 100)),
    FIELD("inflicts", inflicts, NULL, "A status for an actor that it runs into.", .target = "status"),
    FIELD("slowFactor", slow_factor, "1", "Scales the top speed of an actor that it runs into.",
          WITHIN(-1, 10)),
    FIELD("controlPeriod", slow_seconds, "0", "For so long.", WITHIN(-1, 3600)),
    FIELD("spawnActor", brood, NULL, "What it summons, without an attack, while it has a target.",
          .target = "actor", .may_be_missing = true),
    FIELD("spawnNum", brood_count, "1", "How many at once.", WITHIN(-1, 64)),
    FIELD("spawnPeriod", brood_seconds, "5", "How often.", WITHIN(-1, 3600)),
    FIELD("drops", drop, NULL, "An actor that it leaves on dying.", .target = "actor"),
    FIELD("isCounted", is_counted, "true", "With AI and a body, it is one of the tally's monsters."),
    FIELD("useRange", use_range, "1.25", "How far away a player can press a switch.", WITHIN(0, 64)),
    FIELD("isDoll", is_doll, "false",
          "It trips lines, takes pickups and is hurt on the first player's behalf."),
    FIELD("doomType", doom_types, NULL, "The numbers of the WAD things that it is.", .is_personal = true),
    FIELD("isSpareStart", is_spare_start, "false", "In a WAD's map with no start, the player starts at it."),
    FIELD("isArenaStart", is_arena_start, "false", "In a WAD's map, players of the Arena start at these."),
    CHILD("Collision", collision, COLLISION_TABLE, "Its body."),
    CHILD("Physics", physics, PHYSICS_TABLE, "How it moves."),
    CHILD("Camera", camera, CAMERA_TABLE, "Its eye."),
    CHILD("AI", ai, AI_TABLE, "What it does when no player controls it."),
    CHILD("Visuals", visuals, VISUALS_TABLE, "Its sprite."),
    CHILD("Light", light, LIGHT_TABLE, "A point light that it carries.", FIELD_GIVEN(has_light)),
    CHILD("Pickup", pickup, PICKUP_TABLE, "What a player gets by touching it.", FIELD_GIVEN(is_pickup)),
    CHILD("OnDeath", death, DEATH_TABLE, "An explosion, say."),
    LIST("Gib", gibs, GIB_TABLE, "What overkill throws. Without a Gib animation, no corpse is left.",
         .wrapper = "Gibs"),
    TRIGGERS_FIELD("Set off by its death, or that of the last of its kind, in any map."),
    LIST("Item", gifts, GIFT_TABLE, "What a player starts with.", .wrapper = "Items"),
    LIST("Spell", spells, SPELL_TABLE, "A player's, for the four spell keys.", .wrapper = "Spells"),
    CUES_FIELDS,
    LIST("Weapon", inventory, INVENTORY_TABLE, "A player's, in slot order. AI uses the first that suits.",
         .wrapper = "Inventory"),
};
const FieldTable ACTOR_TABLE = {FIELD_TABLE(ACTOR_FIELDS), FIELD_ORIGIN(header.origin)};
#undef RECORD

static void survey_weapons(ActorDef *def, const WeaponDef *weapons)
{
    for (int i = 0; i < def->inventory.count; i++) {
        InventoryItem *item = &def->inventory.items[i];
        const WeaponDef *weapon = &weapons[item->weapon.index];
        if (item->slot == 0) item->slot = i + 1;
        if (item->is_in_hand) def->first_weapon = i;
        if (weapon->use.breach_cost > 0.0f && def->breaching_weapon == NONE) def->breaching_weapon = i;
        if (weapon->melee.count > 0 && def->shortest_reach == 0.0f) def->shortest_reach = weapon->melee.range;
        def->longest_reach =
            glm_max(def->longest_reach, weapon->raise_range > 0.0f ? INFINITY : weapon->use.reach);
    }
}

void actor_def_compile(ActorDef *def, const WeaponDef *weapons, DefCompiler compiler)
{
    visuals_compile(&def->visuals, compiler);

    int kept = 0;
    array_each (const InventoryItem, item, &def->inventory)
        if (item->weapon.index != NONE) def->inventory.items[kept++] = *item;
    def->inventory.count = int_min(kept, INVENTORY_LIMIT);
    if (kept > INVENTORY_LIMIT)
        diag_error(compiler.diag, def->header.origin, "'%s' has more than the limit of %d weapons",
                   def->header.name, INVENTORY_LIMIT);
    def->breaching_weapon = NONE;
    survey_weapons(def, weapons);
    if (def->spells.count > SPELL_LIMIT)
        diag_error(compiler.diag, def->header.origin, "'%s' has more than the limit of %d spells",
                   def->header.name, SPELL_LIMIT);
    def->spells.count = int_min(def->spells.count, SPELL_LIMIT);

    def->is_monster =
        def->is_counted && def->ai.is_enabled && def->is_shootable && def->collision.radius > 0.0f;
    if (def->is_pickup) def->is_shootable = def->collision.stops_rays = false;
}
