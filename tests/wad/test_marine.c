/* The player's legs and weapons, against the original game's figures. */
#include "wad/doom.h"

static float speed_after(Command command)
{
    doom_build((Row){{{30000, 0, 256}}});
    command.yaw = command.left ? command_angle(command.forward ? -38.66f : -90) : 0;
    play_tics(70, command);
    return glms_vec3_norm(marine()->velocity) * UNITS;
}

static void it_walks_runs_and_is_faster_on_a_diagonal(void **state)
{
    (void)state;
    assert_near(speed_after(WALK), 291, 3);
    assert_near(speed_after(RUN), 583, 5);
    assert_near(speed_after((Command){127, 127, .buttons = BUTTON_SPRINT}), 583 * 1.28, 8);
    speed_after(RUN);
    float before = marine()->position.x;
    wait_tics(100);
    assert_near((marine()->position.x - before) * UNITS, 16.67 / (1 - 0.90625), 12);
}

static bool gets_into(Room second, Command command, Rules rules)
{
    doom_build((Row){{{40, 0, 256}, second}, .rules = rules});
    play_tics(70, command);
    return marine()->sector == 1;
}

static void it_climbs_24_and_fits_under_56(void **state)
{
    (void)state;
    assert_true(gets_into((Room){2048, 24, 256}, RUN, (Rules){0}));
    assert_false(gets_into((Room){2048, 25, 256}, RUN, (Rules){0}));
    assert_true(gets_into((Room){2048, 0, 56}, RUN, (Rules){0}));
    assert_false(gets_into((Room){2048, 0, 55}, RUN, (Rules){0}));
}

static void it_jumps_and_crouches_only_when_allowed(void **state)
{
    (void)state;
    for (int is_allowed = 0; is_allowed <= 1; is_allowed++) {
        Rules rules = {.allows_jumping = is_allowed};
        assert_int_equal(gets_into((Room){2048, 0, 44}, (Command){127, .buttons = BUTTON_CROUCH}, rules),
                         is_allowed);
        doom_build((Row){.rules = rules});
        play_tics(8, (Command){.buttons = BUTTON_JUMP});
        assert_int_equal(marine()->position.z > 24 / UNITS, is_allowed);
    }
}

static bool crosses(int gap, int drop, Command command)
{
    doom_build((Row){{{1024, 0, 256}, {1024 + gap, -512, 256}, {4096, -drop, 256}}});
    play_tics(200, command);
    return marine()->sector == 2;
}

/* It falls 24 in under 7 tics and can still step up, and its box reaches 16 past each edge. */
static void a_run_carries_it_over_a_gap(void **state)
{
    (void)state;
    assert_true(crosses(128, 0, RUN));
    assert_false(crosses(176, 0, RUN));
    assert_false(crosses(128, 0, WALK));
    assert_true(crosses(240, 64, RUN));
    assert_false(crosses(288, 64, RUN));
}

static void each_weapon_fires_at_its_rate_and_does_its_damage(void **state)
{
    (void)state;
    static const struct {
        const char *name, *ammo;
        int tics, ammo_use;
        float damage;
    } weapons[] = {{"Fist", "Cells", 17, 0, 11},
                   {"Chainsaw", "Cells", 4, 0, 11},
                   {"Pistol", "Bullets", 14, 1, 10},
                   {"Shotgun", "Shells", 37, 1, 70},
                   {"SuperShotgun", "Shells", 51, 2, 200},
                   {"Chaingun", "Bullets", 4, 1, 10},
                   {"RocketLauncher", "Rockets", 20, 1, 90},
                   {"PlasmaRifle", "Cells", 3, 1, 22.5f}};
    enum { SHOTS = 200 };
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        doom_build((Row){.rules.is_god_mode = true});
        wield(weapons[i].name);
        Actor *target = place("Cyberdemon", 90, 0);
        vec3s spot = target->position;
        target->health = 1e6f;
        for (int ticks = TICKS(weapons[i].tics * SHOTS); ticks > 0; ticks--) {
            target->rest_tick = doom.sim->world.tick + 2;
            target->position = spot, marine()->position = doom.start;
            tick(FIRE);
        }
        assert_near(marine()->strike_total, SHOTS, 1);
        assert_int_equal(1000 - *stage_item(&doom, weapons[i].ammo),
                         marine()->strike_total * weapons[i].ammo_use);
        assert_near((1e6f - target->health) / SHOTS, weapons[i].damage, weapons[i].damage * 0.1f);
    }
}

static float shots_to_kill(const char *weapon, const char *monster)
{
    enum { TRIALS = 40 };
    doom_build((Row){0});
    int shots = 0;
    for (int seed = 0; seed < TRIALS; seed++) {
        doom_enter("MAP01", (Rules){.is_god_mode = true}, (uint64_t)seed);
        wield(weapon);
        Actor *target = place(monster, 100, 0);
        vec3s spot = target->position;
        while (actor_is(target, ACTOR_ALIVE) && tics_now() < 2000) {
            target->rest_tick = doom.sim->world.tick + 2;
            target->position = spot, marine()->position = doom.start;
            tick(FIRE);
        }
        shots += marine()->strike_total;
    }
    return (float)shots / TRIALS;
}

static void monsters_take_the_usual_number_of_shots(void **state)
{
    (void)state;
    assert_near(shots_to_kill("Pistol", "ZombieMan"), 2.4, 0.3);
    assert_near(shots_to_kill("Pistol", "DoomImp"), 6.4, 0.5);
    assert_near(shots_to_kill("Shotgun", "DoomImp"), 1.1, 0.15);
    assert_near(shots_to_kill("SuperShotgun", "Demon"), 1, 0.1);
    assert_near(shots_to_kill("SuperShotgun", "BaronOfHell"), 5.7, 0.5);
    assert_near(shots_to_kill("RocketLauncher", "BaronOfHell"), 5.2, 0.5);
    assert_near(shots_to_kill("RocketLauncher", "Cyberdemon"), 45, 2);
}

static void an_empty_weapon_gives_way_to_another(void **state)
{
    (void)state;
    doom_build((Row){0});
    assert_int_equal(*stage_item(&doom, "Bullets"), 50);
    play_tics(14 * 50 + 40, FIRE);
    assert_int_equal(*stage_item(&doom, "Bullets"), 0);
    assert_string_equal(actor_weapon(doom.library.defs, marine())->header.name, "Fist");
}

static void the_bfgs_tracers_leave_the_player(void **state)
{
    (void)state;
    doom_build((Row){{{600, 0, 256}}, .rules.is_god_mode = true});
    wield("BFG9000");
    Actor *aside = place("DoomImp", 200, 150), *behind = place("DoomImp", -200, 0);
    aside->rest_tick = behind->rest_tick = TICKS(1000);
    tick(FIRE);
    wait_tics(30 + 23 + 12);
    assert_true(aside->health == 60 && *stage_item(&doom, "Cells") == 960);
    wait_tics(8);
    assert_true(aside->health <= 0 && behind->health == 60);
    assert_in_range(stage_count(&doom, "BFGExtra"), 1, 5);
}

static float splash_at(const char *victim, float distance, Row row)
{
    doom_build(row);
    Actor *barrel = place("ExplosiveBarrel", 400, 0), *other = place(victim, 400 + distance, 0);
    other->rest_tick = TICKS(1000);
    float before = other->health;
    hurt(barrel, 20, marine());
    wait_tics(14);
    assert_true(other->health == before);
    wait_tics(3);
    return before - other->health;
}

static void splash_falls_off_and_stops_at_walls(void **state)
{
    (void)state;
    assert_near(splash_at("BaronOfHell", 64, (Row){0}), 88, 1);
    assert_near(splash_at("BaronOfHell", 124, (Row){0}), 28, 1);
    assert_near(splash_at("BaronOfHell", 153, (Row){0}), 0, 0);
    assert_near(splash_at("Cyberdemon", 64, (Row){0}), 0, 0);
    assert_near(splash_at("BaronOfHell", 64, (Row){{{420, 0, 256}, {428, 0, 0}, {900, 0, 256}}}), 0, 0);
}

static void barrels_set_each_other_off_and_blame_the_shooter(void **state)
{
    (void)state;
    doom_build((Row){0});
    for (int i = 0; i < 4; i++) place("ExplosiveBarrel", 300 + 80 * (float)i, 0);
    Actor *baron = place("BaronOfHell", 540, 70), *imp = place("DoomImp", -900, 400);
    baron->rest_tick = imp->rest_tick = TICKS(1000);
    hurt(stage_find(&doom, "ExplosiveBarrel"), 20, imp);
    wait_tics(120);
    assert_int_equal(stage_count(&doom, "ExplosiveBarrel"), 0);
    assert_ptr_equal(world_actor(&doom.sim->world, baron->target), imp);
}

static void a_rocket_hurts_and_throws_whoever_fired_it(void **state)
{
    (void)state;
    doom_build((Row){{{100, 0, 256}}});
    wield("RocketLauncher");
    tick(FIRE);
    wait_tics(14);
    assert_near(100 - marine()->health, 128 - (100 - 11 - 16), 2);
    assert_near(marine()->velocity.x * UNITS, -4.37 * 55, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_walks_runs_and_is_faster_on_a_diagonal),
        cmocka_unit_test(it_climbs_24_and_fits_under_56),
        cmocka_unit_test(it_jumps_and_crouches_only_when_allowed),
        cmocka_unit_test(a_run_carries_it_over_a_gap),
        cmocka_unit_test(each_weapon_fires_at_its_rate_and_does_its_damage),
        cmocka_unit_test(monsters_take_the_usual_number_of_shots),
        cmocka_unit_test(an_empty_weapon_gives_way_to_another),
        cmocka_unit_test(the_bfgs_tracers_leave_the_player),
        cmocka_unit_test(splash_falls_off_and_stops_at_walls),
        cmocka_unit_test(barrels_set_each_other_off_and_blame_the_shooter),
        cmocka_unit_test(a_rocket_hurts_and_throws_whoever_fired_it),
    };
    return cmocka_run_group_tests(tests, NULL, doom_close);
}
