/* Each enemy of our own game, as it is defined, does what it is there to do. */
#include "game/ai.h"
#include "game/life.h"
#include "support/stage.h"

#include <string.h>

static const Command SIDESTEP = {.left = COMMAND_FULL_SPEED};

static Stage *open_game(const char *rows, const char *definitions)
{
    Stage *stage = stage_open((StagePlan){definitions, rows, "ceilingHeight='4'",
                                          .config = "playerActor='Warden'", .game = RUINBOLT_HOME "/data"});
    stage_player(stage)->health = 1000;
    return stage;
}

/* It faces the player from the east. */
static Actor *meet(Stage *stage, const char *name, float distance)
{
    Actor *enemy = stage_spawn(stage, name, v3(distance, 0, 0), 180);
    ai_provoke(stage->sim, enemy, stage_player(stage));
    return enemy;
}

static float harm_done(const Stage *stage)
{
    return 1000 - stage_player(stage)->health;
}

static float distance_to_player(const Stage *stage, const Actor *actor)
{
    return glms_vec2_distance(v3_xy(actor->position), v3_xy(stage_player(stage)->position));
}

static void run_until(Stage *stage, const Actor *actor, ActorFlag flag, bool is_set, Command command)
{
    for (int tick = 0; actor_is(actor, flag) != is_set; tick++) {
        assert_true(tick < 10 * TICK_RATE);
        stage_run(stage, 1, command);
    }
}

static void wait_until(Stage *stage, const Actor *actor, ActorFlag flag, bool is_set)
{
    run_until(stage, actor, flag, is_set, (Command){0});
}

static void the_demon_charges_on_sight_and_gives_up_without_it(void **state)
{
    (void)state;
    Stage *stage = open_game("@.........\n##########\n..........", NULL);
    const Actor *demon = stage_spawn(stage, "Demon", v3(9, 0, 0), 180);
    stage_wait(stage, 3 * TICK_RATE);
    assert_true(harm_done(stage) > 0);
    stage_player(stage)->position.y -= 2;
    stage_wait(stage, 6 * TICK_RATE);
    assert_int_equal(demon->target.generation, 0);
}

static void the_cultist_stops_and_aims_before_it_fires(void **state)
{
    (void)state;
    Stage *stage = open_game(NULL, NULL);
    const Actor *cultist = meet(stage, "Cultist", 10);
    wait_until(stage, cultist, ACTOR_ATTACKING, true);
    stage_wait(stage, TICK_RATE * 2 / 3);
    assert_int_equal(cultist->pose, POSE_ATTACK);
    assert_near(glms_vec3_norm(cultist->velocity), 0, 0.05);
    assert_int_equal(cultist->strike_total, 0);
    stage_wait(stage, 10 * TICK_RATE);
    assert_true(harm_done(stage) >= 10);
}

static void the_cultist_keeps_its_distance(void **state)
{
    (void)state;
    for (int start = 2; start < 15; start += 12) {
        Stage *stage = open_game(NULL, NULL);
        const Actor *cultist = meet(stage, "Cultist", (float)start);
        stage_wait(stage, 12 * TICK_RATE);
        assert_near(distance_to_player(stage, cultist), 7, 1.5);
    }
}

static void the_cultist_does_not_fire_through_a_friend(void **state)
{
    (void)state;
    Stage *stage =
        open_game("@.......", "<ActorDefinition name='Friend' extends='Brute'><AI aiEnabled='false'/>"
                              "</ActorDefinition>");
    const Actor *cultist = meet(stage, "Cultist", 7);
    Actor *friend = stage_spawn(stage, "Friend", v3(3, 0, 0), 0);
    stage_wait(stage, 4 * TICK_RATE);
    assert_int_equal(cultist->strike_total, 0);
    life_remove(stage->sim, friend);
    wait_until(stage, cultist, ACTOR_ATTACKING, true);

    /* Nor through one that steps in while it aims. */
    stage_spawn(stage, "Friend", v3(3, 0, 0), 0);
    stage_wait(stage, 2 * TICK_RATE);
    assert_int_equal(cultist->strike_total, 0);
}

static void the_cinder_hits_one_who_keeps_going_and_misses_one_who_stops(void **state)
{
    (void)state;
    for (int stops = 0; stops < 2; stops++) {
        Stage *stage = open_game(NULL, NULL);
        const Actor *cinder = meet(stage, "Cinder", 7);
        wait_until(stage, cinder, ACTOR_ATTACKING, true);
        run_until(stage, cinder, ACTOR_ATTACKING, false, SIDESTEP);
        stage_run(stage, 2 * TICK_RATE, stops ? (Command){0} : SIDESTEP);
        assert_int_equal(harm_done(stage) == 0, stops);
    }
}

static void the_wisp_bites_from_above(void **state)
{
    (void)state;
    Stage *stage = open_game(NULL, NULL);
    const Actor *wisp = meet(stage, "Wisp", 8);
    stage_wait(stage, 5 * TICK_RATE);
    const Actor *player = stage_player(stage);
    assert_true(wisp->position.z > actor_eye(player, actor_def(stage->sim->defs, player)).z);
    assert_true(harm_done(stage) > 0);
}

static void a_wisp_ducks_through_a_low_door(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){"<TileDefinition name='Low' extends='Floor' ceilingHeight='0.9'/>",
                                          "@..#...\n...#...\n...L...", "ceilingHeight='4'",
                                          "<Legend><Glyph symbol='L' tile='Low'/></Legend>",
                                          "playerActor='Warden'", RUINBOLT_HOME "/data"});
    const Actor *wisp = meet(stage, "Wisp", 6);
    stage_wait(stage, 5 * TICK_RATE);
    assert_true(distance_to_player(stage, wisp) < 1.5f);
}

static void the_brutes_charge_can_be_sidestepped(void **state)
{
    (void)state;
    for (int sidesteps = 0; sidesteps < 2; sidesteps++) {
        Stage *stage = open_game(NULL, NULL);
        const Actor *brute = meet(stage, "Brute", 9);
        wait_until(stage, brute, ACTOR_CHARGING, true);
        stage_wait(stage, TICK_RATE / 4); /* to react */
        run_until(stage, brute, ACTOR_CHARGING, false, sidesteps ? SIDESTEP : (Command){0});
        assert_near(harm_done(stage), sidesteps ? 0 : 33, 5);
    }
}

static void the_brute_fits_a_gap_of_one_tile(void **state)
{
    (void)state;
    Stage *stage = open_game("@..#...\n...#...\n.......\n...#...", NULL);
    meet(stage, "Brute", 6);
    stage_wait(stage, 8 * TICK_RATE);
    assert_true(harm_done(stage) > 0);
}

static void the_spider_pounces(void **state)
{
    (void)state;
    Stage *stage = open_game(NULL, NULL);
    const Actor *spider = meet(stage, "Spider", 8);
    wait_until(stage, spider, ACTOR_CHARGING, true);
    assert_true(distance_to_player(stage, spider) > 2);
    stage_wait(stage, 10);
    assert_true(spider->position.z > 0.2f);
    wait_until(stage, spider, ACTOR_CHARGING, false);
    assert_near(harm_done(stage), 13, 3);
    stage_wait(stage, 5 * TICK_RATE);
    assert_true(harm_done(stage) >= 30);
}

static void the_spider_covers_nine_tenths_of_a_maze(void **state)
{
    (void)state;
    enum { SIDE = 15 };
    char maze[] = "@#.....#.......\n"
                  "##.###.#.#####.\n"
                  "...#...#.#...#.\n"
                  ".###.###.#.#.#.\n"
                  ".#...#...#.#...\n"
                  ".#.###.###.####\n"
                  ".#.....#...#...\n"
                  ".#######.###.#.\n"
                  ".......#.....#.\n"
                  "######.#######.\n"
                  ".....#.#.......\n"
                  ".###.#.#.#####.\n"
                  ".#...#...#...#.\n"
                  ".#.#######.#.#.\n"
                  ".#.........#...";
    Stage *stage = open_game(maze, NULL);
    const Actor *spider = stage_spawn(stage, "Spider", v3(14, -14, 0), 0);
    int open = 0, covered = 0;
    for (const char *tile = maze; *tile; tile++) open += *tile == '.';
    while (covered * 10 < open * 9) {
        assert_true(stage->sim->world.tick < 150 * TICK_RATE);
        stage_wait(stage, 1);
        vec3s at = stage_offset(stage, spider);
        char *tile = &maze[int_round(-at.y) * (SIDE + 1) + int_round(at.x)];
        covered += *tile == '.';
        *tile = ' ';
    }
}

static void the_grimoire_explodes_and_is_itself_to_blame(void **state)
{
    (void)state;
    Stage *stage = open_game(NULL, "<ActorDefinition name='Friend' extends='Wisp' health='1'>"
                                   "<AI aiEnabled='false'/></ActorDefinition>");
    const Actor *grimoire = meet(stage, "Grimoire", 8),
                *friend = stage_spawn(stage, "Friend", v3(1, 1, 0), 0);
    wait_until(stage, grimoire, ACTOR_ATTACKING, true);
    stage_wait(stage, TICK_RATE / 2);
    assert_near(harm_done(stage), 0, 0);
    stage_wait(stage, TICK_RATE / 3);
    assert_false(actor_is(grimoire, ACTOR_ALIVE) || actor_is(friend, ACTOR_ALIVE));
    assert_true(harm_done(stage) > 25);
    assert_int_equal(stage_person(stage)->kills, 0);
}

static void the_archivist_has_three_phases(void **state)
{
    (void)state;
    const struct {
        float health;
        const char *summons, *throws;
        int fireballs, grimoires;
    } phases[] = {{1.0f, "ArchivistSummons", "ArchivistThrow", 3, 0},
                  {0.5f, "ArchivistSummons", "ArchivistFan", 10, 0},
                  {0.2f, "ArchivistLibrary", "ArchivistRing", 42, 4}};
    for (int i = 0; i < COUNT_OF(phases); i++) {
        Stage *stage = open_game(NULL, NULL);
        Actor *archivist = meet(stage, "Archivist", 9);
        archivist->health *= phases[i].health;
        wait_until(stage, archivist, ACTOR_ATTACKING, true);
        assert_string_equal(actor_weapon(stage->sim->defs, archivist)->header.name, phases[i].summons);
        wait_until(stage, archivist, ACTOR_ATTACKING, false);
        assert_int_equal(stage_count(stage, "Grimoire"), phases[i].grimoires);
        assert_int_equal(stage_count(stage, "Wisp") + stage_count(stage, "Spider"),
                         phases[i].grimoires ? 0 : 3);
        array_each (Actor, other, &stage->sim->world.actors)
            if (actor_is(other, ACTOR_EXISTS) && !other->player && other != archivist)
                life_remove(stage->sim, other);

        wait_until(stage, archivist, ACTOR_ATTACKING, true);
        assert_string_equal(actor_weapon(stage->sim->defs, archivist)->header.name, phases[i].throws);
        wait_until(stage, archivist, ACTOR_ATTACKING, false);
        assert_int_equal(stage_count(stage, "Fireball"), phases[i].fireballs);
    }
}

static void enough_damage_staggers(void **state)
{
    (void)state;
    Stage *stage = open_game(NULL, "<ActorDefinition name='Demon' extends='Demon' painChance='0'>"
                                   "<AI staggerDamageThreshold='30' staggerSeconds='1'/></ActorDefinition>");
    Actor *demon = meet(stage, "Demon", 14);
    for (int blow = 1; blow <= 2; blow++) {
        life_hurt(stage->sim, demon, (Blow){20});
        stage_wait(stage, TICK_RATE * 3 / 4);
        assert_int_equal(glms_vec3_norm(demon->velocity) < 0.1f, blow == 2);
    }
    stage_wait(stage, TICK_RATE / 2);
    assert_true(glms_vec3_norm(demon->velocity) > 2);
}

static void a_breeder_breeds_on_time_even_while_it_attacks(void **state)
{
    (void)state;
    Stage *stage =
        open_game(NULL, "<ActorDefinition name='Egg' extends='Wisp'><AI aiEnabled='false'/></ActorDefinition>"
                        "<ActorDefinition name='Mother' extends='Cultist' spawnActor='Egg' spawnNum='2'"
                        " spawnPeriod='0.5'/>");
    meet(stage, "Mother", 9);
    stage_wait(stage, 3 * TICK_RATE + 10);
    assert_int_equal(stage_count(stage, "Egg"), 12);
}

static void nothing_finds_one_who_waits_a_minute_at_the_crypts_start(void **state)
{
    (void)state;
    Stage *stage = open_game(NULL, NULL);
    stage_start_match(stage, (Setup){.map = "Crypt"});
    int graph_count = stage->sim->graphs.count, roaming = 0;
    for (int tick = 0; tick < 60 * TICK_RATE; tick++) match_tick(&stage->match, (Command){0});
    array_each (const Actor, actor, &stage->sim->world.actors) {
        if (strcmp(actor_def(stage->sim->defs, actor)->header.name, "Spider") != 0) continue;
        assert_int_equal(actor->target.generation, 0);
        roaming += actor->travelled > 30;
    }
    assert_true(roaming >= 2);
    assert_int_equal(stage->sim->graphs.count, graph_count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demon_charges_on_sight_and_gives_up_without_it),
        cmocka_unit_test(the_cultist_stops_and_aims_before_it_fires),
        cmocka_unit_test(the_cultist_keeps_its_distance),
        cmocka_unit_test(the_cultist_does_not_fire_through_a_friend),
        cmocka_unit_test(the_cinder_hits_one_who_keeps_going_and_misses_one_who_stops),
        cmocka_unit_test(the_wisp_bites_from_above),
        cmocka_unit_test(a_wisp_ducks_through_a_low_door),
        cmocka_unit_test(the_brutes_charge_can_be_sidestepped),
        cmocka_unit_test(the_brute_fits_a_gap_of_one_tile),
        cmocka_unit_test(the_spider_pounces),
        cmocka_unit_test(the_spider_covers_nine_tenths_of_a_maze),
        cmocka_unit_test(the_grimoire_explodes_and_is_itself_to_blame),
        cmocka_unit_test(the_archivist_has_three_phases),
        cmocka_unit_test(enough_damage_staggers),
        cmocka_unit_test(a_breeder_breeds_on_time_even_while_it_attacks),
        cmocka_unit_test(nothing_finds_one_who_waits_a_minute_at_the_crypts_start),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
