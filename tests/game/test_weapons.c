/* Rays, projectiles and blows, and their timing. */
#include "game/life.h"
#include "support/stage.h"

enum { RIFLE = 1, LAUNCHER, CLUB };

static const char THIN_WALL[] = "...#...\n"
                                "..@#...\n"
                                "...#...";

static Command attack(int weapon, float yaw, float pitch)
{
    return (Command){.yaw = command_angle(yaw),
                     .pitch = command_angle(pitch),
                     .buttons = BUTTON_FIRE,
                     .weapon = (uint8_t)weapon};
}

static Stage *open_with_weapon(const char *name, const char *attributes, const char *rows)
{
    char xml[256];
    snprintf(xml, sizeof xml, "<WeaponDefinition name='%s' extends='%s' %s/>", name, name, attributes);
    return stage_open((StagePlan){xml, rows});
}

static void a_ray_starts_at_the_eye_and_marks_the_level(void **state)
{
    (void)state;
    const float standoff = 0.05f;
    const struct {
        float yaw, pitch;
        vec3s mark;
    } shots[] = {{0, 0, {{0.5f - standoff, 0, 0.5f}}},
                 {90, 45, {{0, 0.5f, standoff}}},
                 {180, -45, {{-0.5f, 0, 1 - standoff}}},
                 {0, 90, {{0, 0, standoff}}}};
    for (int i = 0; i < COUNT_OF(shots); i++) {
        Stage *stage = stage_open((StagePlan){.rows = THIN_WALL});
        stage_run(stage, 1, attack(RIFLE, shots[i].yaw, shots[i].pitch));
        assert_near(glms_vec3_distance(stage_offset(stage, stage_find(stage, "BulletHit")), shots[i].mark), 0,
                    1e-4);
        assert_near(stage_player(stage)->health, 100, 0);
    }
}

static void a_ray_into_the_sky_leaves_no_mark(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){"<TileDefinition name='Floor' extends='Floor' isSky='true'/>"});
    stage_run(stage, 1, attack(RIFLE, 0, -45));
    assert_int_equal(stage_count(stage, "BulletHit"), 0);
}

static void a_ray_stops_at_the_nearest_thing(void **state)
{
    (void)state;
    Stage *stage = open_with_weapon("Rifle", "refireTime='0'", THIN_WALL);
    const Actor *far = stage_spawn(stage, "Dummy", v3(-2, 0, 0), 0);
    const Actor *near = stage_spawn(stage, "Dummy", v3(-1, 0, 0), 0);
    const Actor *walled = stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
    stage_run(stage, 1, attack(RIFLE, 180, 0));
    assert_near(near->health, 90, 0);
    assert_near(stage_offset(stage, stage_find(stage, "BloodSplatter")).x, -0.7, 1e-4);
    assert_int_equal(stage_count(stage, "BulletHit"), 0);

    const Actor *pillar = stage_spawn(stage, "Pillar", v3(0, 1, 0), 0);
    stage_run(stage, 1, attack(RIFLE, 90, 0));
    assert_near(stage_offset(stage, stage_find(stage, "BulletHit")).y, 0.7, 1e-4);
    stage_run(stage, 1, attack(RIFLE, 0, 0));
    assert_near(far->health + walled->health + pillar->health, 300, 0);
}

static void a_ray_reaches_its_range_and_no_further(void **state)
{
    (void)state;
    Stage *stage = open_with_weapon("Rifle", "refireTime='0'", NULL);
    const Actor *within = stage_spawn(stage, "Dummy", v3(10.24f, 0, 0), 0);
    const Actor *beyond = stage_spawn(stage, "Dummy", v3(0, 10.26f, 0), 0);
    stage_run(stage, 1, attack(RIFLE, 0, 0));
    stage_run(stage, 1, attack(RIFLE, 90, 0));
    assert_near(within->health, 90, 0);
    assert_near(beyond->health, 100, 0);
    assert_int_equal(stage_count(stage, "BulletHit"), 0);
}

static void shots_fill_their_cone_evenly(void **state)
{
    (void)state;
    for (int weapon = RIFLE; weapon <= LAUNCHER; weapon++) {
        Stage *stage = stage_open((StagePlan){
            "<WeaponDefinition name='Rifle' extends='Rifle' rayCount='1000' rayCone='20' rayRange='99'/>"
            "<WeaponDefinition name='Launcher' extends='Launcher' projectileCount='1000' projectileCone='20'/>",
            .map_attributes = "ceilingHeight='30'"});
        stage_run(stage, 1, attack(weapon, 40, -30));
        vec3s aim = trig_direction(40, -30), eye = v2_with_z(v3_xy(stage->start), 0.5f), sum = {0};
        float widest = 0;
        int inner = 0;
        assert_int_equal(stage->sim->world.actors.count, 1001);
        for (int slot = 1; slot <= 1000; slot++) {
            const Actor *shot = &stage->sim->world.actors.items[slot];
            vec3s way = weapon == RIFLE ? glms_vec3_sub(shot->position, eye) : shot->velocity;
            float off = glm_deg(glms_vec3_angle(way, aim));
            widest = glm_max(widest, off);
            inner += off < 5;
            sum = glms_vec3_add(sum, glms_vec3_normalize(way));
        }
        assert_near(widest, 10, 0.15);
        assert_in_range(inner, 200, 300);
        assert_near(glm_deg(glms_vec3_angle(sum, aim)), 0, 0.6);
    }
}

static void damage_is_rolled_for_each_hit(void **state)
{
    (void)state;
    Stage *stage = open_with_weapon("Rifle", "refireTime='0' rayDamage='2~4'", NULL);
    Actor *dummy = stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
    float least = INFINITY, most = 0;
    for (int i = 0; i < 200; i++) {
        dummy->health = 100;
        stage_run(stage, 1, attack(RIFLE, 0, 0));
        least = glm_min(least, 100 - dummy->health);
        most = glm_max(most, 100 - dummy->health);
    }
    assert_near(least, 2.05, 0.051);
    assert_near(most, 3.95, 0.051);
}

static void every_kind_of_hit_pushes_its_victim_away(void **state)
{
    (void)state;
    for (int weapon = RIFLE; weapon <= CLUB; weapon++) {
        Stage *stage = stage_open((StagePlan){
            "<WeaponDefinition name='Rifle' extends='Rifle' rayImpulse='8'/>"
            "<WeaponDefinition name='Club' extends='Club' meleeImpulse='8'/>"
            "<ActorDefinition name='Bolt' extends='Bolt'><Collision impulseOnCollide='8'/></ActorDefinition>"});
        const Actor *dummy = stage_spawn(stage, "Dummy", v3(0, 1, 0), 0);
        stage_run(stage, 1, attack(weapon, 90, 0));
        stage_wait(stage, 120);
        assert_near(glms_vec3_distance(stage_offset(stage, dummy), v3(0, 1.8f, 0)), 0, 0.002);
    }
}

static void a_projectile_flies_straight_and_acts_for_its_owner(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    Actor *dummy = stage_spawn(stage, "Dummy", v3(5, 0, 0), 0);
    dummy->health = 20;
    stage_run(stage, 1, attack(LAUNCHER, 0, 0));
    const Actor *bolt = stage_find(stage, "Bolt");
    vec3s muzzle = stage_offset(stage, bolt);
    assert_near(muzzle.x, 0.35, 0.1);
    assert_near(muzzle.z, 0.4, 0.05);
    stage_wait(stage, 30);
    assert_near(glms_vec3_distance(stage_offset(stage, bolt), v3(muzzle.x + 3, 0, muzzle.z)), 0, 1e-3);
    assert_near(dummy->health, 20, 0);

    stage_wait(stage, 20);
    assert_false(actor_is(bolt, ACTOR_ALIVE) || actor_is(dummy, ACTOR_ALIVE));
    assert_near(stage_offset(stage, bolt).x, 4.7, 0.002);
    assert_int_equal(stage_person(stage)->kills, 1);
}

static void projectiles_pass_through_their_owner_and_each_other(void **state)
{
    (void)state;
    Stage *stage = open_with_weapon("Launcher", "projectileCount='3' projectileSpeed='0.5'", NULL);
    stage_run(stage, 1, attack(LAUNCHER, 0, 0));
    const Actor *dummy = stage_spawn(stage, "Dummy", v3(5, 0, 0), 0);
    stage_run(stage, 1, (Command){.weapon = RIFLE});
    stage_run(stage, 1, attack(RIFLE, 0, 0));
    stage_run(stage, 60, (Command){.forward = COMMAND_FULL_SPEED});
    assert_true(stage_player(stage)->position.x > stage_find(stage, "Bolt")->position.x + 0.5f);
    assert_near(stage_player(stage)->health, 100, 0);

    stage_wait(stage, 600);
    assert_near(dummy->health, 100 - 10 - 3 * 20, 0);
}

static void at_any_speed_a_projectile_stops_at_the_first_thing(void **state)
{
    (void)state;
    const char *speeds[] = {"projectileSpeed='3'", "projectileSpeed='70'", "projectileSpeed='2000'",
                            "projectileSpeed='1000000'"};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        Stage *stage = open_with_weapon("Launcher", speeds[i], "...@..#..");
        const Actor *far = stage_spawn(stage, "Dummy", v3(-3, 0, 0), 0);
        const Actor *near = stage_spawn(stage, "Dummy", v3(-2, 0, 0), 0);
        const Actor *walled = stage_spawn(stage, "Dummy", v3(4, 0, 0), 0);
        stage_run(stage, 1, attack(LAUNCHER, 0, 0));
        const Actor *bolt = stage_find(stage, "Bolt");
        for (int tick = 0; tick < 60 && actor_is(bolt, ACTOR_ALIVE); tick++) stage_wait(stage, 1);
        assert_false(actor_is(bolt, ACTOR_ALIVE));
        assert_near(stage_offset(stage, bolt).x, 2.45, 0.002);

        stage_wait(stage, 30);
        stage_run(stage, 1, attack(LAUNCHER, 180, 0));
        stage_wait(stage, 60);
        assert_near(near->health, 80, 0);
        assert_near(far->health + walled->health, 200, 0);
    }
}

static void a_projectile_never_starts_beyond_a_wall(void **state)
{
    (void)state;
    /* It is so wide that its muzzle, were it placed and not swept, would be in the next room. */
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Bolt' extends='Bolt' corpseLifetime='-1'><Collision radius='1.4'/></ActorDefinition>",
        THIN_WALL});
    stage_run(stage, 60, (Command){.forward = COMMAND_FULL_SPEED});
    for (int yaw = -80; yaw <= 80; yaw += 20)
        stage_run(stage, 30, attack(LAUNCHER, (float)yaw, (float)yaw / 2));
    assert_int_equal(stage_count(stage, "Bolt"), 9);
    array_each (const Actor, actor, &stage->sim->world.actors) assert_true(actor->position.x < 3);
}

static void a_projectile_hits_at_point_blank(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    const Actor *dummy = stage_spawn(stage, "Dummy", v3(0.5f, 0, 0), 0);
    stage_run(stage, 1, attack(LAUNCHER, 0, 0));
    assert_near(dummy->health, 80, 0);
}

static void a_blow_strikes_the_enemies_within_its_arc_and_range(void **state)
{
    (void)state;
    const struct {
        const char *name;
        float bearing, distance, height, damage;
    } victims[] = {{"Dummy", 0, 1.49f, 0, 10}, {"Dummy", 0, 1.51f, 0, 0}, {"Dummy", 44, 1, 0, 10},
                   {"Dummy", -44, 1, 0, 10},   {"Dummy", 46, 1, 0, 0},    {"Dummy", -46, 1, 0, 0},
                   {"Dummy", 180, 1, 0, 0},    {"Dummy", 0, 1, 3, 0},     {"Marine", 0, 1, 0, 0}};
    Stage *stage = stage_open((StagePlan){"<WeaponDefinition name='Club' extends='Club' meleeCount='2'/>",
                                          .map_attributes = "ceilingHeight='5'"});
    /* The arc spans the seam at 180 degrees. */
    const float yaw = 170;
    Actor *actors[COUNT_OF(victims)];
    for (int i = 0; i < COUNT_OF(victims); i++) {
        vec2s offset = glms_vec2_scale(trig_heading(yaw + victims[i].bearing), victims[i].distance);
        actors[i] = stage_spawn(stage, victims[i].name, v2_with_z(offset, victims[i].height), 0);
    }
    stage_run(stage, 1, attack(CLUB, yaw, 0));
    for (int i = 0; i < COUNT_OF(victims); i++) assert_near(100 - actors[i]->health, victims[i].damage, 0);
}

static void a_blow_does_not_pass_a_wall(void **state)
{
    (void)state;
    Stage *stage = open_with_weapon("Club", "meleeRange='3' meleeArc='360'", THIN_WALL);
    const Actor *walled = stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
    const Actor *exposed = stage_spawn(stage, "Dummy", v3(-2, 0, 0), 0);
    stage_run(stage, 1, attack(CLUB, 0, 0));
    assert_near(walled->health, 100, 0);
    assert_near(exposed->health, 95, 0);
}

static void a_held_trigger_keeps_the_exact_rate(void **state)
{
    (void)state;
    const struct {
        const char *attributes;
        int shots;
    } rates[] = {{"rayDamage='0.125' refireTime='0.5'", 20},
                 {"rayDamage='0.125' refireTime='0.11'", 91},
                 {"rayDamage='0.125' refireTime='0.5' windUpTime='0.25'", 20},
                 {"rayDamage='0.125' refireTime='0.001'", 600}};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Stage *stage = open_with_weapon("Rifle", rates[i].attributes, NULL);
        const Actor *dummy = stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
        stage_run(stage, 600, attack(RIFLE, 0, 0));
        assert_near((100 - dummy->health) * 8, rates[i].shots, 0);
    }
}

static void neither_tapping_nor_switching_beats_the_rate(void **state)
{
    (void)state;
    for (int other = RIFLE; other <= LAUNCHER; other++) {
        Stage *stage = stage_open((StagePlan){0});
        const Actor *dummy = stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
        for (int i = 0; i < 60; i++) {
            stage_run(stage, 1, attack(RIFLE, 0, 0));
            stage_run(stage, 1, (Command){.weapon = (uint8_t)other});
        }
        assert_near(dummy->health, 60, 0);
    }
}

static void the_strike_follows_the_wind_up_with_the_latest_aim(void **state)
{
    (void)state;
    Stage *stage = open_with_weapon("Rifle", "windUpTime='0.25'", NULL);
    const Actor *dummy = stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
    stage_run(stage, 1, attack(RIFLE, 90, 0));
    stage_wait(stage, 14);
    assert_near(dummy->health, 100, 0);
    stage_wait(stage, 1);
    assert_near(dummy->health, 90, 0);
}

static void switching_or_dying_cancels_a_wind_up(void **state)
{
    (void)state;
    Stage *stage = open_with_weapon("Rifle", "windUpTime='0.25'", NULL);
    const Actor *dummy = stage_spawn(stage, "Dummy", v3(1, 0, 0), 0);
    stage_run(stage, 1, attack(RIFLE, 0, 0));
    stage_run(stage, 60, (Command){.weapon = CLUB});
    stage_run(stage, 1, attack(RIFLE, 0, 0));
    assert_true(actor_is(stage_player(stage), ACTOR_ATTACKING));
    life_end(stage->sim, stage_player(stage));
    stage_wait(stage, 30);
    assert_near(dummy->health, 100, 0);
}

static void a_weapon_takes_its_time_to_raise(void **state)
{
    (void)state;
    Stage *stage = open_with_weapon("Club", "switchTime='0.25'", NULL);
    const Actor *dummy = stage_spawn(stage, "Dummy", v3(1, 0, 0), 0);
    stage_run(stage, 15, attack(CLUB, 0, 0));
    assert_near(dummy->health, 100, 0);
    stage_run(stage, 1, attack(CLUB, 0, 0));
    assert_near(dummy->health, 95, 0);

    stage_run(stage, 1, (Command){.weapon = CLUB + 1});
    stage_run(stage, 1, (Command){.weapon = UINT8_MAX});
    assert_int_equal(stage_player(stage)->weapon_slot, CLUB - 1);
}

static void a_boost_that_feeds_itself_stops_at_a_million(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<WeaponDefinition name='Launcher' extends='Launcher' damageScale='100'/>"
        "<ActorDefinition name='Bolt' extends='Bolt' lifetime='0.05' corpseLifetime='0'><OnDeath weapon='Launcher'/></ActorDefinition>"});
    stage_run(stage, 1, attack(LAUNCHER, 0, 0));
    assert_near(stage_find(stage, "Bolt")->boost, 100, 0);
    stage_wait(stage, 30);
    assert_near(stage_find(stage, "Bolt")->boost, 1e6, 0);
}

static void a_shot_into_the_sky_vanishes_unless_a_player_has_possessed_it(void **state)
{
    (void)state;
    for (int possesses = 0; possesses <= 1; possesses++) {
        Stage *stage =
            stage_open((StagePlan){"<TileDefinition name='Floor' extends='Floor' isSky='true'/>"
                                   "<ActorDefinition name='Bolt' extends='Bolt' canBePossessed='true'/>"});
        stage_run(stage, 1, attack(LAUNCHER, 0, -20));
        stage_run(stage, 1, (Command){.buttons = possesses ? BUTTON_POSSESS : 0});
        stage_wait(stage, 20);
        assert_int_equal(stage_count(stage, "Bolt"), possesses);
        assert_non_null(world_actor(&stage->sim->world, stage_person(stage)->actor));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_starts_at_the_eye_and_marks_the_level),
        cmocka_unit_test(a_ray_into_the_sky_leaves_no_mark),
        cmocka_unit_test(a_ray_stops_at_the_nearest_thing),
        cmocka_unit_test(a_ray_reaches_its_range_and_no_further),
        cmocka_unit_test(shots_fill_their_cone_evenly),
        cmocka_unit_test(damage_is_rolled_for_each_hit),
        cmocka_unit_test(every_kind_of_hit_pushes_its_victim_away),
        cmocka_unit_test(a_projectile_flies_straight_and_acts_for_its_owner),
        cmocka_unit_test(projectiles_pass_through_their_owner_and_each_other),
        cmocka_unit_test(at_any_speed_a_projectile_stops_at_the_first_thing),
        cmocka_unit_test(a_projectile_never_starts_beyond_a_wall),
        cmocka_unit_test(a_projectile_hits_at_point_blank),
        cmocka_unit_test(a_blow_strikes_the_enemies_within_its_arc_and_range),
        cmocka_unit_test(a_blow_does_not_pass_a_wall),
        cmocka_unit_test(a_held_trigger_keeps_the_exact_rate),
        cmocka_unit_test(neither_tapping_nor_switching_beats_the_rate),
        cmocka_unit_test(the_strike_follows_the_wind_up_with_the_latest_aim),
        cmocka_unit_test(switching_or_dying_cancels_a_wind_up),
        cmocka_unit_test(a_weapon_takes_its_time_to_raise),
        cmocka_unit_test(a_boost_that_feeds_itself_stops_at_a_million),
        cmocka_unit_test(a_shot_into_the_sky_vanishes_unless_a_player_has_possessed_it),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
