#include "support/kill_times.h"

enum { SEED_COUNT = 5, GROUP_SIZE = 6, TICK_LIMIT = 60 * TICK_RATE };

const char *const LINEUP_NAMES[] = {"Near", "Far", "Group", "Mob"};
const char *const ENEMY_NAMES[] = {"Wisp",  "Grimoire", "Cultist", "Spider",
                                   "Demon", "Cinder",   "Brute",   "Archivist"};

static const WeaponDef *attack_def(const Stage *stage, int attack)
{
    const Defs *defs = stage->library.defs;
    const ActorDef *warden = actor_def(defs, stage_player(stage));
    const WeaponDef *weapon = &defs->weapons.items[warden->inventory.items[attack / 2].weapon.index];
    return attack % 2 ? &defs->weapons.items[weapon->alternate.index] : weapon;
}

static void line_up(Stage *stage, const char *enemy, Lineup lineup)
{
    if (lineup == LINEUP_NEAR) stage_spawn(stage, enemy, v3(1.4f, 0, 0), 180);
    if (lineup == LINEUP_FAR) stage_spawn(stage, enemy, v3(14, 0, 0), 180);
    for (int side = -1; lineup == LINEUP_MOB && side <= 1; side++)
        stage_spawn(stage, enemy, glms_vec3_scale(trig_direction(45.0f * (float)side, 0), side ? 1.4f : 1.3f),
                    180);
    for (int i = 0; lineup == LINEUP_GROUP && i < GROUP_SIZE; i++) {
        int rank = i / 2, file = i % 2;
        stage_spawn(stage, enemy, v3(6.0f + 1.2f * (float)rank, 1.2f * (float)file, 0), 180);
    }
}

static const Actor *nearest_living(const Stage *stage, int def)
{
    const Actor *nearest = NULL;
    float least = INFINITY;
    array_each (const Actor, actor, &stage->sim->world.actors) {
        float distance = glms_vec3_distance(actor->position, stage_player(stage)->position);
        if (actor->def != def || !actor_is(actor, ACTOR_ALIVE) || distance >= least) continue;
        nearest = actor;
        least = distance;
    }
    return nearest;
}

/* The flattest pitch at which a shot that arcs is no lower than the offset when it gets there; NAN when
 * that is out of range. */
static float lobbing_pitch(const LaunchDef *launch, float gravity, vec3s offset)
{
    for (int half_degrees = 160; half_degrees >= -90; half_degrees--) {
        float pitch = (float)half_degrees / 2.0f;
        vec3s velocity = glms_vec3_scale(trig_direction(0, pitch), launch->speed);
        float seconds = glms_vec2_norm(v3_xy(offset)) / velocity.x;
        if ((velocity.z + launch->lift - gravity * seconds / 2.0f) * seconds >= offset.z) return pitch;
    }
    return NAN;
}

/* Within this, the shot's own blast would hurt the player. */
static float unsafe_distance(const Defs *defs, const LaunchDef *launch)
{
    int burst = launch->count > 0 ? defs->actors.items[launch->actor.index].death.weapon.index : NONE;
    if (burst == NONE || defs->weapons.items[burst].blast.spares_friends) return 0.0f;
    return defs->weapons.items[burst].blast.range + 1.0f;
}

/* Aims at the middle of the enemy. Holds fire and sprints while that is out of reach, or too near. */
static Command engage(const Stage *stage, int attack, const Actor *enemy)
{
    const Defs *defs = stage->library.defs;
    const WeaponDef *weapon = attack_def(stage, attack);
    const Actor *player = stage_player(stage);
    vec3s offset = glms_vec3_sub(enemy->position, actor_eye(player, actor_def(defs, player)));
    offset.z += actor_def(defs, enemy)->collision.height / 2.0f;

    const LaunchDef *launch = &weapon->projectiles;
    bool arcs = launch->count > 0 && defs->actors.items[launch->actor.index].physics.arcs;
    float pitch = arcs ? lobbing_pitch(launch, defs->config.gravity, offset) : trig_pitch_of(offset);
    Command command = {.yaw = command_angle(trig_yaw_of(v3_xy(offset))), .buttons = BUTTON_SPRINT};
    float distance = glms_vec2_norm(v3_xy(offset));
    if (distance < unsafe_distance(defs, launch)) {
        command.forward = -COMMAND_FULL_SPEED;
    } else if (isnan(pitch) || distance > weapon->use.reach) {
        command.forward = COMMAND_FULL_SPEED;
    } else {
        command.pitch = command_angle(pitch);
        command.buttons |= attack % 2 ? BUTTON_ALT_FIRE : BUTTON_FIRE;
    }
    return command;
}

static float time_one_fight(Stage *stage, int attack, const char *name, Lineup lineup)
{
    int slot = attack / 2 + 1, def = defs_find(stage->library.defs, DEF_ACTOR, name), ticks = 0;
    yard_draw(stage, slot);
    line_up(stage, name, lineup);
    for (const Actor *enemy; (enemy = nearest_living(stage, def)); ticks++) {
        if (ticks == TICK_LIMIT || stage_player(stage)->weapon_slot != slot - 1) return INFINITY;
        Command command = engage(stage, attack, enemy);
        sim_tick(stage->sim, &command);
    }
    /* The last attack's recovery counts, or every kill in one shot would be free. */
    return ((float)ticks + glm_max(stage_player(stage)->cooldown, 0.0f)) * TICK_SECONDS;
}

static float time_fights(Stage *stage, int attack, const char *name, Lineup lineup)
{
    float total = 0.0f;
    for (int seed = 0; seed < SEED_COUNT; seed++) {
        yard_restart(stage, (uint64_t)seed);
        total += time_one_fight(stage, attack, name, lineup);
    }
    return total / SEED_COUNT;
}

KillTimes kill_times_measure(void)
{
    KillTimes times;
    Stage *stage = yard_open((StagePlan){.rules.is_god_mode = true});
    for (int attack = 0; attack < ATTACK_COUNT; attack++) {
        snprintf(times.attack_names[attack], sizeof times.attack_names[attack], "%s",
                 attack_def(stage, attack)->header.name);
        for (int lineup = 0; lineup < LINEUP_COUNT; lineup++)
            for (int enemy = 0; enemy < ENEMY_COUNT; enemy++)
                times.seconds[lineup][enemy][attack] =
                    time_fights(stage, attack, ENEMY_NAMES[enemy], (Lineup)lineup);
    }
    stage_close(NULL);
    return times;
}

float kill_times_best(const float seconds[ATTACK_COUNT])
{
    float best = INFINITY;
    for (int attack = 0; attack < ATTACK_COUNT; attack++) best = glm_min(best, seconds[attack]);
    return best;
}
