/* Doom's monsters, against the original game's figures. */
#include "game/ai.h"
#include "wad/doom.h"

static const Rules GOD = {.is_god_mode = true};

static Actor *rouse(const char *name, float x, float y)
{
    Actor *monster = place(name, x, y);
    ai_provoke(doom.sim, monster, marine());
    return monster;
}

static Actor *target_of(const Actor *actor)
{
    return world_actor(&doom.sim->world, actor->target);
}

static float distance_to_player(const Actor *actor)
{
    return glms_vec2_distance(v3_xy(actor->position), v3_xy(marine()->position)) * UNITS;
}

static int count_alive(const char *name)
{
    int def = defs_find(doom.library.defs, DEF_ACTOR, name), count = 0;
    array_each (const Actor, actor, &doom.sim->world.actors)
        count += actor->def == def && actor_is(actor, ACTOR_ALIVE);
    return count;
}

static const struct {
    const char *name;
    float health, mass, speed, pain, radius;
} MONSTERS[] = {{"ZombieMan", 20, 100, 70, 200, 20},
                {"ShotgunGuy", 30, 100, 93, 170, 20},
                {"ChaingunGuy", 70, 100, 93, 170, 20},
                {"WolfensteinSS", 50, 100, 93, 170, 20},
                {"DoomImp", 60, 100, 93, 200, 20},
                {"Demon", 150, 400, 175, 180, 30},
                {"Spectre", 150, 400, 175, 180, 30},
                {"LostSoul", 100, 50, 47, 256, 16},
                {"Cacodemon", 400, 400, 93, 128, 31},
                {"PainElemental", 400, 400, 93, 128, 31},
                {"HellKnight", 500, 1000, 93, 50, 24},
                {"BaronOfHell", 1000, 1000, 93, 50, 24},
                {"Revenant", 300, 500, 175, 100, 20},
                {"Fatso", 600, 1000, 70, 80, 48},
                {"Arachnotron", 500, 600, 140, 128, 64},
                {"Archvile", 700, 500, 262, 10, 20},
                {"SpiderMastermind", 3000, 1000, 140, 40, 128},
                {"Cyberdemon", 4000, 1000, 187, 20, 40}};

static void each_has_its_health_size_speed_and_pain_chance(void **state)
{
    (void)state;
    doom_build((Row){0});
    for (int i = 0; i < COUNT_OF(MONSTERS); i++) {
        doom_enter("MAP01", GOD, 0);
        Actor *monster = rouse(MONSTERS[i].name, 1500, 0);
        const ActorDef *def = actor_def(doom.library.defs, monster);
        assert_true(monster->health == MONSTERS[i].health && def->mass == MONSTERS[i].mass);
        assert_near(def->collision.radius * UNITS, MONSTERS[i].radius, 0);
        wait_tics(14);
        assert_near(glms_vec3_norm(monster->velocity) * UNITS, MONSTERS[i].speed, 2);
        int flinches = 0;
        for (int hit = 0; hit < 2560; hit++) {
            monster->rest_tick = 0;
            hurt(monster, 0.001f, marine());
            flinches += monster->rest_tick != 0;
        }
        assert_near(flinches / 10.0, MONSTERS[i].pain, 8);
    }
}

static void each_hurts_a_player_from_near_and_from_afar(void **state)
{
    (void)state;
    doom_build((Row){0});
    for (int i = 0; i < 2 * COUNT_OF(MONSTERS); i++) {
        doom_enter("MAP01", (Rules){0}, 0);
        place(MONSTERS[i / 2].name, i % 2 ? 700 : MONSTERS[i / 2].radius + 20, 0);
        while (marine()->health == 100 && tics_now() < 700) tick(REST);
        if (marine()->health == 100)
            fail_msg("%s did no harm from %s", MONSTERS[i / 2].name, i % 2 ? "afar" : "near");
    }
}

static void it_wakes_to_sight_ahead_and_to_noise_unless_in_ambush(void **state)
{
    (void)state;
    doom_build((Row){{{512, 0, 256}, {520, 200, 256}, {1024, 0, 256}},
                     THING(3001, 300, 0, "angle=180;") THING(3004, 300, 300, "angle=45;") THING(9, 700, 0, "")
                         THING(65, 700, 200, "ambush=true;")});
    wait_tics(20);
    assert_non_null(target_of(stage_find(&doom, "DoomImp")));
    assert_null(target_of(stage_find(&doom, "ZombieMan")));
    play_tics(30, (Command){.buttons = BUTTON_FIRE, .yaw = 32768});
    assert_non_null(target_of(stage_find(&doom, "ZombieMan")));
    assert_non_null(target_of(stage_find(&doom, "ShotgunGuy")));
    assert_null(target_of(stage_find(&doom, "ChaingunGuy")));
}

static bool starts_a_fight(const char *shooter_name, const char *victim_name)
{
    doom_build((Row){.rules = GOD});
    Actor *shooter = rouse(shooter_name, 400, 0), *victim = place(victim_name, 320, 0);
    victim->health = 1e4f;
    while (tics_now() < 700 && target_of(victim) != shooter) {
        if (!actor_is(shooter, ACTOR_CHARGING)) shooter->position.x = 400 / UNITS, shooter->position.y = 0;
        victim->rest_tick = TICKS(1000);
        tick(REST);
    }
    assert_true(stage_find(&doom, shooter_name)->strike_total > 0);
    return target_of(victim) == shooter;
}

static void missiles_spare_their_own_kind_and_bullets_do_not(void **state)
{
    (void)state;
    assert_true(starts_a_fight("DoomImp", "Demon"));
    assert_false(starts_a_fight("DoomImp", "DoomImp"));
    assert_false(starts_a_fight("BaronOfHell", "HellKnight"));
    assert_true(starts_a_fight("ZombieMan", "ZombieMan"));
    assert_true(starts_a_fight("LostSoul", "LostSoul"));
}

static void a_fight_goes_to_the_death_and_then_back_to_the_player(void **state)
{
    (void)state;
    doom_build((Row){.rules = GOD});
    Actor *baron = place("BaronOfHell", 900, 0), *imp = place("DoomImp", 1100, 0),
          *vile = place("Archvile", -900, 0);
    vile->rest_tick = TICKS(1000);
    hurt(baron, 1, vile);
    assert_null(target_of(baron));
    hurt(baron, 1, imp);
    hurt(baron, 1, marine());
    assert_ptr_equal(target_of(baron), imp);
    wait_tics(500);
    assert_false(actor_is(imp, ACTOR_ALIVE));
    assert_ptr_equal(target_of(baron), marine());
}

static void soldiers_drop_half_a_pickup_and_burst_when_overkilled(void **state)
{
    (void)state;
    doom_build((Row){0});
    Actor *zombie = place("ZombieMan", 100, 0), *sergeant = place("ShotgunGuy", 200, 0),
          *demon = place("Demon", 300, 0);
    hurt(zombie, 40, marine()), hurt(sergeant, 61, marine()), hurt(demon, 999, marine());
    hurt(place("ChaingunGuy", 400, 0), 70, marine());
    assert_true(zombie->pose == POSE_DEATH && sergeant->pose == POSE_GIB && demon->pose == POSE_DEATH);
    play_tics(70, RUN);
    assert_int_equal(*stage_item(&doom, "Bullets"), 50 + 5 + 10);
    assert_int_equal(*stage_item(&doom, "Shells"), 4);
}

static void a_lost_soul_charges_until_it_hits(void **state)
{
    (void)state;
    doom_build((Row){0});
    Actor *soul = rouse("LostSoul", 600, 0);
    while (!actor_is(soul, ACTOR_CHARGING) && tics_now() < 2000) tick(REST);
    wait_tics(2);
    assert_near(glms_vec3_norm(soul->velocity) * UNITS, 700, 1);
    while (actor_is(soul, ACTOR_CHARGING) && tics_now() < 2000) tick(REST);
    assert_in_range(100 - marine()->health, 3, 24);
    assert_near(distance_to_player(soul), 32, 4);
}

static void a_charge_from_above_arrives(void **state)
{
    (void)state;
    doom_build((Row){{{400, 0, 512}, {1024, 200, 512}}});
    rouse("LostSoul", 420, 0);
    while (marine()->health == 100 && tics_now() < 700) tick(REST);
    assert_true(marine()->health < 100);
}

static void a_pain_elemental_makes_souls_up_to_a_limit_and_three_as_it_dies(void **state)
{
    (void)state;
    doom_build((Row){.rules = GOD});
    hurt(place("PainElemental", 600, 0), 400, marine());
    wait_tics(60);
    assert_int_equal(count_alive("LostSoul"), 3);
    assert_int_equal(stage_count(&doom, "PainElemental"), 0);

    for (int i = 0; i < 17; i++) place("LostSoul", -900, 50 * (float)i - 400)->rest_tick = TICKS(1000);
    hurt(place("PainElemental", 1600, 0), 400, marine());
    wait_tics(60);
    assert_int_equal(count_alive("LostSoul"), 21);
}

static void an_archvile_raises_the_dead(void **state)
{
    (void)state;
    doom_build((Row){.more = THING(3001, 1400, 0, ""), .rules = GOD});
    Actor *imp = stage_find(&doom, "DoomImp");
    hurt(imp, 60, marine());
    wait_tics(70);
    assert_int_equal(doom.sim->world.tally.monsters.found, 1);
    rouse("Archvile", 1700, 0);
    wait_tics(90);
    assert_true(actor_is(imp, ACTOR_ALIVE) && imp->health == 60);
    assert_int_equal(doom.sim->world.tally.monsters.found, 0);
}

static void an_archviles_blast_needs_sight_and_throws_its_target_up(void **state)
{
    (void)state;
    for (int hides = 0; hides <= 1; hides++) {
        doom_build((Row){{{100, 0, 256}, {108, 0, 256}, {2048, 0, 256}}});
        Actor *vile = rouse("Archvile", 900, 0);
        while (!actor_is(vile, ACTOR_ATTACKING) && tics_now() < 2000) tick(REST);
        wait_tics(64);
        assert_true(marine()->health == 100);
        if (hides) doom.sim->world.sectors.items[1].ceiling = 0;
        wait_tics(12);
        assert_near(100 - marine()->health, hides ? 0 : 20 + 70 - 8, 2);
        assert_near(marine()->position.z * UNITS, hides ? 0 : 50, 6);
    }
}

static void half_a_revenants_missiles_home(void **state)
{
    (void)state;
    doom_build((Row){0});
    int hits = 0;
    for (int seed = 0; seed < 60; seed++) {
        doom_enter("MAP01", (Rules){0}, (uint64_t)seed);
        Actor *revenant = rouse("Revenant", 1200, 0);
        while (revenant->strike_total == 0 && tics_now() < 2000) tick(REST);
        revenant->rest_tick = TICKS(5000);
        marine()->position.y = 150 / UNITS;
        wait_tics(150);
        hits += marine()->health < 100;
    }
    assert_in_range(hits, 20, 40);
}

static void sustained_fire_keeps_its_rate_until_the_target_hides(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        float tics;
    } gunners[] = {
        {"ChaingunGuy", 4.5f}, {"WolfensteinSS", 12.5f}, {"Arachnotron", 9}, {"SpiderMastermind", 4.5f}};
    for (int i = 0; i < COUNT_OF(gunners); i++) {
        doom_build((Row){{{100, 0, 256}, {108, 0, 256}, {2048, 0, 256}}, .rules = GOD});
        Actor *gunner = rouse(gunners[i].name, 900, 0);
        while (gunner->strike_total == 0 && tics_now() < 2000) tick(REST);
        wait_tics(450);
        assert_near(gunner->strike_total, 1 + 450 / gunners[i].tics, 1);
        int before = gunner->strike_total;
        doom.sim->world.sectors.items[1].ceiling = 0;
        wait_tics(200);
        assert_in_range(gunner->strike_total - before, 0, 2);
    }
}

static void the_spawner_sends_a_cube_to_each_spot_in_turn(void **state)
{
    (void)state;
    doom_build((Row){{{900, 0, 256}, {908, 0, 0}, {2048, 0, 256}},
                     THING(89, 800, 0, "") THING(87, 1150, 0, "") THING(87, 0, 0, "")});
    Actor *eye = stage_find(&doom, "BossEye");
    wait_tics(175);
    assert_int_equal(eye->strike_total, 0);
    wait_tics(75);
    int beyond = 0;
    array_each (const Actor, actor, &doom.sim->world.actors)
        beyond += actor_is(actor, ACTOR_ALIVE) && actor->sector == 2 &&
                  actor_def(doom.library.defs, actor)->is_monster;
    assert_true(beyond == 1 && eye->strike_total == 1 && marine()->health == 100);
    wait_tics(180);
    assert_true(eye->strike_total == 2 && marine()->health <= 0);
}

static void it_gets_round_a_wall_and_opens_a_door(void **state)
{
    (void)state;
    const char *wall = "vertex{x=300;y=-512;}vertex{x=300;y=200;}"
                       "linedef{v1=4;v2=5;sidefront=0;sideback=0;blocking=true;}";
    int arrivals = 0;
    for (int seed = 0; seed < 10; seed++) {
        doom_build((Row){.more = wall, .rules = GOD, .seed = (uint64_t)seed});
        Actor *demon = rouse("Demon", 600, 0);
        while (distance_to_player(demon) > 64 && tics_now() < 60 * 35) tick(REST);
        arrivals += distance_to_player(demon) <= 64;
    }
    assert_in_range(arrivals, 8, 10);

    doom_build((Row){{{-500, 0, 128}, {-484, 0, 0, .line = "special=1;"}, {512, 0, 128}}, .rules = GOD});
    Actor *demon = rouse("Demon", -700, 0);
    wait_tics(700);
    assert_int_equal(demon->sector, 2);
}

static bool reaches_player(const char *name, int height)
{
    doom_build((Row){{{200, 0, 512}, {400, height, 512}, {1024, 0, 512}}, .rules = GOD});
    Actor *monster = rouse(name, 600, 0);
    while (monster->position.x * UNITS > 170 && tics_now() < 40 * 35) tick(REST);
    return monster->position.x * UNITS <= 170;
}

static void walkers_mind_ledges_and_fliers_cross_them(void **state)
{
    (void)state;
    assert_true(reaches_player("Demon", 24) && reaches_player("Demon", -24));
    assert_false(reaches_player("Demon", 25));
    assert_false(reaches_player("Demon", -25));
    assert_true(doom.sim->world.actors.items[1].position.z == 0);
    assert_true(reaches_player("Cacodemon", -200));
    assert_true(reaches_player("Cacodemon", 200));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_its_health_size_speed_and_pain_chance),
        cmocka_unit_test(each_hurts_a_player_from_near_and_from_afar),
        cmocka_unit_test(it_wakes_to_sight_ahead_and_to_noise_unless_in_ambush),
        cmocka_unit_test(missiles_spare_their_own_kind_and_bullets_do_not),
        cmocka_unit_test(a_fight_goes_to_the_death_and_then_back_to_the_player),
        cmocka_unit_test(soldiers_drop_half_a_pickup_and_burst_when_overkilled),
        cmocka_unit_test(a_lost_soul_charges_until_it_hits),
        cmocka_unit_test(a_charge_from_above_arrives),
        cmocka_unit_test(a_pain_elemental_makes_souls_up_to_a_limit_and_three_as_it_dies),
        cmocka_unit_test(an_archvile_raises_the_dead),
        cmocka_unit_test(an_archviles_blast_needs_sight_and_throws_its_target_up),
        cmocka_unit_test(half_a_revenants_missiles_home),
        cmocka_unit_test(sustained_fire_keeps_its_rate_until_the_target_hides),
        cmocka_unit_test(the_spawner_sends_a_cube_to_each_spot_in_turn),
        cmocka_unit_test(it_gets_round_a_wall_and_opens_a_door),
        cmocka_unit_test(walkers_mind_ledges_and_fliers_cross_them),
    };
    return cmocka_run_group_tests(tests, NULL, doom_close);
}
