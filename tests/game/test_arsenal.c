/* Our own six weapons: alternates, magazines, and what their shots do. */
#include "support/yard.h"

static const Command FIRE = {.buttons = BUTTON_FIRE}, ALTERNATE = {.buttons = BUTTON_ALT_FIRE},
                     RELOAD = {.buttons = BUTTON_RELOAD};

/* It takes any amount, and stays where it is. */
static const char POST[] =
    "<ActorDefinition name='Post' faction='Demon' health='10000'>"
    "<Collision radius='0.45' height='1.2' collidesWithActors='true'/></ActorDefinition>";

static Stage *open_with(int slot)
{
    Stage *stage = yard_open((StagePlan){POST});
    yard_draw(stage, slot);
    return stage;
}

static int shots_in(Stage *stage, int ticks, Command command)
{
    int before = stage_player(stage)->strike_total;
    stage_run(stage, ticks, command);
    return stage_player(stage)->strike_total - before;
}

static void each_weapon_has_two_attacks(void **state)
{
    (void)state;
    const struct {
        const char *ammo;
        int cost;
        Range damage;
    } attacks[] = {{"Bullets", 0, {60, 74}}, {"Bullets", 0, {150, 170}}, {"Bullets", 1, {34, 42}},
                   {"Bullets", 1, {26, 32}}, {"Shells", 1, {120, 144}},  {"Shells", 2, {240, 288}},
                   {"Charges", 1, {13, 17}}, {"Charges", 8, {60, 65}},   {"Charges", 10, {130, 150}},
                   {"Charges", 3, {30, 36}}, {"Bombs", 1, {140, 150}},   {"Bombs", 1, {140, 150}}};
    Stage *stage = yard_open((StagePlan){POST});
    for (int i = 0; i < COUNT_OF(attacks); i++) {
        yard_restart(stage, 0);
        yard_draw(stage, i / 2 + 1);
        const Actor *post = stage_spawn(stage, "Post", v3(1.4f, 0, 0), 0);
        int ammo = *stage_item(stage, attacks[i].ammo);
        stage_run(stage, 1, i % 2 ? ALTERNATE : FIRE);
        const WeaponDef *held = actor_weapon(stage->sim->defs, stage_player(stage));
        assert_int_equal(actor_attack(stage->sim->defs, stage_player(stage)) != held, i % 2);
        stage_wait(stage, 30);
        assert_int_equal(ammo - *stage_item(stage, attacks[i].ammo), attacks[i].cost);
        assert_in_range(int_round(10000 - post->health), (int)attacks[i].damage.low,
                        (int)attacks[i].damage.high);
    }
}

static void both_attacks_share_a_magazine_that_reloads_itself(void **state)
{
    (void)state;
    Stage *stage = open_with(REVOLVER);
    assert_int_equal(shots_in(stage, 48, FIRE), 2);
    assert_int_equal(shots_in(stage, 100, ALTERNATE), 4);
    assert_int_equal(shots_in(stage, 85, ALTERNATE), 6);
    assert_int_equal(*stage_item(stage, "Bullets"), 120 - 12);
}

static void a_reload_takes_its_time_unless_there_is_nothing_to_do(void **state)
{
    (void)state;
    Stage *stage = open_with(REVOLVER);
    stage_run(stage, 1, RELOAD);
    assert_int_equal(shots_in(stage, 24, FIRE), 1);
    stage_run(stage, 1, RELOAD);
    assert_int_equal(shots_in(stage, 59, FIRE), 0);
    assert_int_equal(shots_in(stage, 85, ALTERNATE), 6);
}

static void a_weapon_does_not_reload_in_the_holster(void **state)
{
    (void)state;
    Stage *stage = open_with(REVOLVER);
    assert_int_equal(shots_in(stage, 80, ALTERNATE), 6);
    yard_draw(stage, MACE);
    stage_wait(stage, 120);
    stage_run(stage, 1, (Command){.weapon = REVOLVER});
    assert_int_equal(shots_in(stage, 70, FIRE), 0);
    assert_int_equal(shots_in(stage, 10, FIRE), 1);
}

static void a_switch_abandons_a_reload_and_keeps_the_rounds(void **state)
{
    (void)state;
    Stage *stage = open_with(REVOLVER);
    stage_run(stage, 48, FIRE);
    stage_run(stage, 5, RELOAD);
    stage_run(stage, 1, (Command){.weapon = MACE});
    stage_run(stage, 15, (Command){.weapon = REVOLVER});
    assert_int_equal(shots_in(stage, 1, ALTERNATE), 1);
    assert_int_equal(shots_in(stage, 90, ALTERNATE), 3);
}

static void the_last_rounds_are_all_fired_and_the_weapon_put_away(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    for (int rounds = 1; rounds <= 13; rounds++) {
        yard_restart(stage, 0);
        yard_draw(stage, REVOLVER);
        stage_person(stage)->loadout.weapons = 3;
        *stage_item(stage, "Bullets") = rounds;
        for (int tick = 0; stage_player(stage)->weapon_slot == REVOLVER - 1; tick++) {
            assert_true(tick < 20 * TICK_RATE);
            stage_run(stage, 1, tick % 70 == 69 ? RELOAD : rounds % 2 ? FIRE : ALTERNATE);
        }
        assert_int_equal(stage_player(stage)->strike_total, rounds);
        assert_int_equal(*stage_item(stage, "Bullets"), 0);
    }
}

static void rounds_that_are_picked_up_must_be_loaded(void **state)
{
    (void)state;
    Stage *stage = open_with(REVOLVER);
    *stage_item(stage, "Bullets") = 8;
    stage_run(stage, 65, ALTERNATE);
    stage_wait(stage, 70);
    *stage_item(stage, "Bullets") = 50;
    assert_int_equal(shots_in(stage, 60, ALTERNATE), 2);
}

static void the_second_button_uses_up_what_is_left(void **state)
{
    (void)state;
    Stage *stage = open_with(SCATTERGUN);
    *stage_item(stage, "Shells") = 3;
    assert_int_equal(shots_in(stage, 90, ALTERNATE), 2);
    assert_int_equal(*stage_item(stage, "Shells"), 0);

    yard_draw(stage, LANCE);
    *stage_item(stage, "Charges") = 9;
    assert_int_equal(shots_in(stage, 70, ALTERNATE), 3);
    assert_int_equal(stage_player(stage)->weapon_slot, LANCE - 1);
}

static void both_barrels_push_back_and_in_the_air_upwards(void **state)
{
    (void)state;
    Stage *stage = open_with(SCATTERGUN);
    stage_run(stage, 60, ALTERNATE);
    assert_near(stage_offset(stage, stage_player(stage)).x, -7.0 / 22, 0.02);
    stage_wait(stage, 30);
    stage_run(stage, 1, (Command){.pitch = command_angle(90), .buttons = BUTTON_JUMP | BUTTON_ALT_FIRE});
    assert_near(stage_player(stage)->velocity.z, 4.2 + 7, 0.3);
}

static void a_hit_marks_bleeds_and_staggers(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){"<ActorDefinition name='Demon' extends='Demon' painChance='1'/>"});
    const Actor *demon = stage_spawn(stage, "Demon", v3(3, 0, 0), 180);
    stage_run(stage, 1, FIRE);
    assert_int_equal(stage_person(stage)->hit_tick, 0);
    assert_int_equal(stage_count(stage, "BloodSplatter"), 1);
    assert_int_equal(demon->pose, POSE_HURT);
    assert_true(demon->rest_tick > 5);
    assert_true(demon->velocity.x > 1);
}

static void a_volley_of_pellets_bleeds_once(void **state)
{
    (void)state;
    Stage *stage = open_with(SCATTERGUN);
    stage_spawn(stage, "Post", v3(1.4f, 0, 0), 0);
    stage_run(stage, 1, FIRE);
    assert_int_equal(stage_count(stage, "BloodSplatter"), 1);
}

static void the_heavy_are_knocked_back_less(void **state)
{
    (void)state;
    Stage *stage = open_with(MACE);
    const Actor *demon = stage_spawn(stage, "Demon", v3(1, 0.6f, 0), 180),
                *brute = stage_spawn(stage, "Brute", v3(1, -0.6f, 0), 180);
    stage_run(stage, 1, FIRE);
    stage_wait(stage, 60);
    assert_near(demon->travelled, 14.0 / 8, 0.05);
    assert_near(brute->travelled, 14.0 / 8 / 6, 0.05);
}

static void only_overkill_gibs(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){0});
    for (int slot = REVOLVER; slot <= SCATTERGUN; slot++)
        for (uint64_t seed = 0; seed < 5; seed++) {
            yard_restart(stage, seed);
            yard_draw(stage, slot);
            stage_spawn(stage, "Demon", v3(1, 0, 0), 180);
            stage_run(stage, 50, FIRE);
            assert_int_equal(stage_person(stage)->kills, 1);
            assert_int_equal(stage_count(stage, "HeadGib"), slot == SCATTERGUN);
            assert_int_equal(stage_count(stage, "Demon"), slot == REVOLVER);
        }
}

static void the_lance_pierces_a_line_but_no_wall(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){POST, "@....#.."});
    yard_draw(stage, LANCE);
    const Actor *posts[4];
    for (int i = 0; i < 4; i++)
        posts[i] = stage_spawn(stage, "Post", v3(1.5f + 1.5f * (float)i + (i == 2 ? -0.5f : 0), 0, 0), 0);
    stage_run(stage, 1, FIRE);
    for (int i = 0; i < 3; i++) assert_near(10000 - posts[i]->health, 140, 10);
    assert_near(posts[3]->health, 10000, 0);
}

static void a_level_bomb_arcs_to_the_floor_ten_tiles_off(void **state)
{
    (void)state;
    Stage *stage = open_with(MORTAR);
    stage_run(stage, 1, FIRE);
    for (int tick = 0; tick < TICK_RATE && stage_count(stage, "Explosion") == 0; tick++) stage_wait(stage, 1);
    vec3s landing = stage_offset(stage, stage_find(stage, "Explosion"));
    assert_near(landing.x, 10, 0.5);
    assert_near(landing.z, 0, 0.01);
}

static void a_bouncing_bomb_stays_in_its_room_and_never_gains_energy(void **state)
{
    (void)state;
    Stage *stage =
        yard_open((StagePlan){.rows = ".......\n.#####.\n.#...#.\n.#.@.#.\n.#...#.\n.#####.\n......."});
    for (int throw = 0; throw < 200; throw ++) {
        yard_restart(stage, 0);
        yard_draw(stage, MORTAR);
        stage_run(stage, 1,
                  (Command){.yaw = command_angle(15.0f * (float) throw),
                            .pitch = command_angle((float)(throw % 19 * 10 - 90)),
                            .buttons = BUTTON_ALT_FIRE});
        const Actor *bomb = stage_find(stage, "BouncingBomb");
        float energy = INFINITY;
        while (actor_is(bomb, ACTOR_ALIVE)) {
            vec3s offset = stage_offset(stage, bomb);
            assert_true(fabsf(offset.x) < 1.41f && fabsf(offset.y) < 1.41f && offset.z >= 0);
            float now = glms_vec3_norm2(bomb->velocity) / 2 + 14 * offset.z;
            assert_true(now < energy + 0.01f);
            energy = now;
            stage_wait(stage, 1);
        }
        assert_int_equal(stage->sim->world.tick - stage_find(stage, "Explosion")->spawn_tick, 1);
    }
}

static void a_bouncing_bomb_settles_on_the_floor(void **state)
{
    (void)state;
    Stage *stage = open_with(MORTAR);
    stage_run(stage, 1, ALTERNATE);
    stage_wait(stage, 100);
    const Actor *bomb = stage_find(stage, "BouncingBomb");
    assert_true(actor_is(bomb, ACTOR_ALIVE) && bomb->strikes > 3);
    assert_near(bomb->position.z, 0, 0.01);
    assert_near(glms_vec3_norm(bomb->velocity), 0, 0.3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapon_has_two_attacks),
        cmocka_unit_test(both_attacks_share_a_magazine_that_reloads_itself),
        cmocka_unit_test(a_reload_takes_its_time_unless_there_is_nothing_to_do),
        cmocka_unit_test(a_weapon_does_not_reload_in_the_holster),
        cmocka_unit_test(a_switch_abandons_a_reload_and_keeps_the_rounds),
        cmocka_unit_test(the_last_rounds_are_all_fired_and_the_weapon_put_away),
        cmocka_unit_test(rounds_that_are_picked_up_must_be_loaded),
        cmocka_unit_test(the_second_button_uses_up_what_is_left),
        cmocka_unit_test(both_barrels_push_back_and_in_the_air_upwards),
        cmocka_unit_test(a_hit_marks_bleeds_and_staggers),
        cmocka_unit_test(a_volley_of_pellets_bleeds_once),
        cmocka_unit_test(the_heavy_are_knocked_back_less),
        cmocka_unit_test(only_overkill_gibs),
        cmocka_unit_test(the_lance_pierces_a_line_but_no_wall),
        cmocka_unit_test(a_level_bomb_arcs_to_the_floor_ten_tiles_off),
        cmocka_unit_test(a_bouncing_bomb_stays_in_its_room_and_never_gains_energy),
        cmocka_unit_test(a_bouncing_bomb_settles_on_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
