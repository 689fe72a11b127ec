/* Monsters that find their way: hunters, crowds of them, and patrollers. */
#include "game/ai.h"
#include "game/life.h"
#include "level/grid.h"
#include "support/stage.h"

static const char KINDS[] =
    "<ActorDefinition name='Hunter' extends='Demon'><AI behavior='hunt'/></ActorDefinition>"
    "<ActorDefinition name='Giant' extends='Hunter'><Collision radius='0.6'/></ActorDefinition>"
    "<ActorDefinition name='Flier' extends='Hunter'><Physics flying='true'/></ActorDefinition>"
    "<ActorDefinition name='Archer' extends='Hunter'><AI keepDistance='4'/></ActorDefinition>"
    "<ActorDefinition name='Searcher' extends='Demon'><AI behavior='patrol'/></ActorDefinition>"
    "<ActorDefinition name='Keg' extends='Pillar' isShootable='true'/>"
    "<TileDefinition name='Lava' extends='Floor' damage='5'/>"
    "<TileDefinition name='Ledge' extends='Floor' floorHeight='1'/>"
    "<TileDefinition name='Gate' extends='Floor' ceilingHeight='0' wallTexture='slate.png'/>"
    "<TileDefinition name='Door' extends='Gate'><Trigger on='use' action='Door' repeats='true' by='anyone'/>"
    "</TileDefinition>"
    "<TileDefinition name='Secret' extends='Gate'><Trigger on='use' action='Door'/></TileDefinition>";

static const char LEGEND[] = "<Legend><Glyph symbol='~' tile='Lava'/><Glyph symbol='=' tile='Ledge'/>"
                             "<Glyph symbol='G' tile='Gate'/><Glyph symbol='D' tile='Door'/>"
                             "<Glyph symbol='S' tile='Secret'/></Legend>";

static const char HAIRPIN[] = "@.......\n"
                              "######..\n"
                              "........";

static Stage *open_rows(const char *rows)
{
    return stage_open((StagePlan){KINDS, rows, "ceilingHeight='2.5'", LEGEND, .rules.is_god_mode = true,
                                  .has_stock_actions = true});
}

static Actor *set_on_player(Stage *stage, const char *name, float x, float y)
{
    Actor *actor = stage_spawn(stage, name, v3(x, y, 0), 0);
    ai_provoke(stage->sim, actor, stage_player(stage));
    return actor;
}

static float distance_to_player(const Stage *stage, const Actor *actor)
{
    return glms_vec3_distance(actor->position, stage_player(stage)->position);
}

static bool arrives_within(Stage *stage, const Actor *actor, int seconds)
{
    for (int tick = 0; tick < seconds * TICK_RATE; tick++) {
        stage_wait(stage, 1);
        if (distance_to_player(stage, actor) < 1.4f) return true;
    }
    return false;
}

static SectorState *sector_at(const Stage *stage, float x, float y)
{
    vec2s point = glms_vec2_add(v3_xy(stage->start), v2(x, y));
    return &stage->sim->world.sectors.items[level_sector_at(&stage->sim->map->level, point)];
}

static void a_demon_gives_up_where_a_hunter_comes_round_the_corner(void **state)
{
    (void)state;
    Stage *stage = open_rows(HAIRPIN);
    const Actor *demon = set_on_player(stage, "Demon", 0, -2);
    assert_false(arrives_within(stage, demon, 6));
    assert_int_equal(demon->target.generation, 0);
    assert_int_equal(stage->sim->graphs.count, 0);

    assert_true(arrives_within(stage, set_on_player(stage, "Hunter", 1, -2), 4));
}

static void a_hunter_goes_straight_in_the_open_and_needs_no_heat_map(void **state)
{
    (void)state;
    Stage *stage = open_rows(NULL);
    Actor *hunter = set_on_player(stage, "Hunter", 9, 4);
    hunter->facing = glms_vec2_normalize(v2(-9, -4));
    assert_true(arrives_within(stage, hunter, 2));
    assert_near(hunter->travelled + distance_to_player(stage, hunter), glms_vec2_norm(v2(9, 4)), 0.01);
    assert_int_equal(stage->sim->world.lures.count, 0);
}

static void a_hunter_follows_a_target_that_moves(void **state)
{
    (void)state;
    Stage *stage = open_rows(HAIRPIN);
    const Actor *hunter = set_on_player(stage, "Hunter", 0, -2);
    assert_true(arrives_within(stage, hunter, 4));
    stage_player(stage)->position.y -= 2;
    assert_true(arrives_within(stage, hunter, 4));
}

static void a_far_hunter_makes_the_heat_map_reach_it(void **state)
{
    (void)state;
    Stage *stage = open_rows("@.............................\n"
                             "#############################.\n"
                             "..............................\n"
                             ".#############################\n"
                             "..............................");
    assert_true(arrives_within(stage, set_on_player(stage, "Hunter", 29, -4), 20));
}

static void a_wide_hunter_passes_by_the_gap_that_a_narrow_one_takes(void **state)
{
    (void)state;
    Stage *stage = open_rows("..........\n"
                             "..@.......\n"
                             "..........\n"
                             "###.####..\n"
                             "..........\n"
                             "..........");
    const Actor *hunter = set_on_player(stage, "Hunter", -2, -3.5f),
                *giant = set_on_player(stage, "Giant", 0, -3.5f);
    assert_true(arrives_within(stage, giant, 6));
    assert_true(giant->travelled > 12.0f);
    assert_true(hunter->travelled < 7.0f && distance_to_player(stage, hunter) < 2.0f);
}

static void a_hunter_opens_only_the_doors_that_monsters_may(void **state)
{
    (void)state;
    Stage *stage = open_rows("@.......\n"
                             "S######D\n"
                             "........");
    assert_true(arrives_within(stage, set_on_player(stage, "Hunter", 0, -2), 6));
    assert_near(sector_at(stage, 0, -1)->ceiling, 0, 0);
}

static void a_hunter_waits_at_a_gate_until_it_rises(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Hunter' extends='Demon'><AI behavior='hunt'/></ActorDefinition>"
        "<TileDefinition name='Gate' extends='Floor' ceilingHeight='0' tag='Gate'/>",
        "@.......\n"
        "#######G\n"
        "........",
        .map_children =
            "<Legend><Glyph symbol='G' tile='Gate'/></Legend>"
            "<Triggers><Trigger on='start' action='OpenDoor' target='Gate' delay='8'/></Triggers>",
        .has_stock_actions = true});
    const Actor *hunter = set_on_player(stage, "Hunter", 0, -2);
    assert_false(arrives_within(stage, hunter, 8));
    assert_true(hunter->travelled < 1.0f);
    assert_true(arrives_within(stage, hunter, 5));
}

static void a_walker_goes_round_lava_and_a_ledge_and_a_flier_over_them(void **state)
{
    (void)state;
    const char *maps[] = {"@..~~..\n...~~..\n...~~..\n...~~..\n.......",
                          "@..==..\n...==..\n...==..\n...==..\n......."};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Stage *stage = open_rows(maps[i]);
        Actor *walker = set_on_player(stage, "Hunter", 6, 0);
        for (int tick = 0; distance_to_player(stage, walker) > 1.4f; tick++) {
            assert_true(tick < 4 * TICK_RATE);
            stage_wait(stage, 1);
            assert_near(stage->sim->world.plays.items[walker->sector].hazard.damage, 0, 0);
        }
        life_remove(stage->sim, walker);
        const Actor *flier = set_on_player(stage, "Flier", 6, 0);
        assert_true(arrives_within(stage, flier, 4));
        assert_true(flier->travelled < 7.0f);
    }
}

static void one_that_keeps_its_distance_does_not_back_into_lava(void **state)
{
    (void)state;
    Stage *stage = open_rows("~~~~~~\n....~~\n@...~~\n....~~\n~~~~~~");
    const Actor *archer = set_on_player(stage, "Archer", 2, 0);
    for (int tick = 0; tick < 8 * TICK_RATE; tick++) {
        stage_wait(stage, 1);
        assert_near(stage->sim->world.plays.items[archer->sector].hazard.damage, 0, 0);
    }
    assert_true(distance_to_player(stage, archer) > 2.5f);
}

static void a_hunter_gets_out_from_between_a_keg_and_a_wall(void **state)
{
    (void)state;
    Stage *stage = open_rows("@.......\n........");
    stage_player(stage)->position.y += 0.25f;
    stage_spawn(stage, "Keg", v3(4, -0.05f, 0), 0);
    assert_true(arrives_within(stage, set_on_player(stage, "Hunter", 7, 0.25f), 12));
}

static void a_hunter_minds_only_the_pillars_that_its_skill_has(void **state)
{
    (void)state;
    for (int skill = 1; skill <= 2; skill++) {
        Stage *stage = stage_open((StagePlan){
            KINDS, "@......\n.#####.\n.......",
            .map_children =
                "<SpawnInfos><SpawnInfo actor='Pillar' position='3.5,2.5,0' skills='2~5'/></SpawnInfos>",
            .rules.skill = skill, .has_stock_actions = true});
        const Actor *hunter = set_on_player(stage, "Hunter", 6, 0);
        assert_true(arrives_within(stage, hunter, 4));
        assert_int_equal(hunter->travelled > 6.0f, skill == 2);
    }
}

static void a_hunter_takes_a_teleport(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        "<ActorDefinition name='Hunter' extends='Demon'><AI behavior='hunt'/></ActorDefinition>"
        "<TileDefinition name='Pad' extends='Floor'>"
        "<Trigger on='cross' action='Teleport' target='Home' by='anyone' repeats='true'/></TileDefinition>",
        "@......\n#######\n......T",
        .map_children = "<Legend><Glyph symbol='T' tile='Pad'/></Legend><SpawnInfos>"
                        "<SpawnInfo actor='TeleportSpot' position='5.5,2.5,0' group='Home'/></SpawnInfos>",
        .has_stock_actions = true});
    assert_true(arrives_within(stage, set_on_player(stage, "Hunter", 0, -2), 5));
}

static Stage *open_crowd_at_a_door(int count)
{
    enum { WIDTH = 41, HEIGHT = 17, WALL = 24 };
    char rows[HEIGHT][WIDTH + 1];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x <= WIDTH; x++) rows[y][x] = (char)(x == WIDTH ? '\n' : x == WALL ? '#' : '.');
    rows[HEIGHT / 2][WALL] = 'D';
    rows[0][0] = '@';
    rows[HEIGHT - 1][WIDTH] = '\0';
    Stage *stage = open_rows(rows[0]);
    for (int i = 0; i < count; i++) {
        int column = i / HEIGHT;
        set_on_player(stage, "Hunter", (float)(WALL + 3 + column), (float)-(i % HEIGHT));
    }
    return stage;
}

static void two_hundred_hunters_share_a_heat_map_and_pass_one_door(void **state)
{
    (void)state;
    Stage *stage = open_crowd_at_a_door(200);
    const World *world = &stage->sim->world;
    vec2s last_steps[201] = {0};
    int waiting = 200, steps = 0, reversals = 0;
    while (waiting > 0 && world->tick < 60 * TICK_RATE) {
        stage_wait(stage, 1);
        waiting = 0;
        for (int slot = 1; slot <= 200; slot++) {
            const Actor *actor = &world->actors.items[slot];
            if (stage_offset(stage, actor).x < 23.5f) continue;
            vec2s step = v3_xy(glms_vec3_sub(actor->position, actor->previous));
            waiting++, steps++;
            /* Half a hundredth of a tile each way is about the least that shows. */
            reversals += glms_vec2_dot(step, last_steps[slot]) < -0.005f * 0.005f;
            last_steps[slot] = step;
        }
    }
    assert_int_equal(waiting, 0);
    assert_true(reversals < steps / 50);
    assert_int_equal(world->lures.count, 1);
}

static void hunting_does_not_depend_on_what_is_cached(void **state)
{
    (void)state;
    uint64_t hashes[2];
    for (int run = 0; run < 2; run++) {
        Stage *stage = open_crowd_at_a_door(30);
        stage_spawn(stage, "Searcher", v3(40, -16, 0), 0);
        for (int tick = 0; tick < 5 * TICK_RATE; tick++) {
            stage_wait(stage, 1);
            if (run == 0 || tick % 50 != 0) continue;
            nav_graphs_free(&stage->sim->graphs);
            stage->sim->kind_graphs.count = 0;
        }
        World *world = &stage->sim->world;
        hashes[run] = world_hash(world);
        world->lures.items[0].heat.finished.cells.items[0].link++;
        assert_true(world_hash(world) != hashes[run]);
    }
    assert_true(hashes[0] == hashes[1]);
}

static void a_patroller_finds_a_player_who_hides(void **state)
{
    (void)state;
    Stage *stage = open_rows(HAIRPIN);
    assert_true(arrives_within(stage, stage_spawn(stage, "Searcher", v3(0, -2, 0), 0), 12));
}

static void a_patroller_in_ambush_lies_still(void **state)
{
    (void)state;
    Stage *stage = open_rows(HAIRPIN);
    Actor *searcher = stage_spawn(stage, "Searcher", v3(0, -2, 0), 0);
    actor_set(searcher, ACTOR_IN_AMBUSH, true);
    stage_wait(stage, 3 * TICK_RATE);
    assert_near(searcher->travelled, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_demon_gives_up_where_a_hunter_comes_round_the_corner),
        cmocka_unit_test(a_hunter_goes_straight_in_the_open_and_needs_no_heat_map),
        cmocka_unit_test(a_hunter_follows_a_target_that_moves),
        cmocka_unit_test(a_far_hunter_makes_the_heat_map_reach_it),
        cmocka_unit_test(a_wide_hunter_passes_by_the_gap_that_a_narrow_one_takes),
        cmocka_unit_test(a_hunter_opens_only_the_doors_that_monsters_may),
        cmocka_unit_test(a_hunter_waits_at_a_gate_until_it_rises),
        cmocka_unit_test(a_walker_goes_round_lava_and_a_ledge_and_a_flier_over_them),
        cmocka_unit_test(one_that_keeps_its_distance_does_not_back_into_lava),
        cmocka_unit_test(a_hunter_gets_out_from_between_a_keg_and_a_wall),
        cmocka_unit_test(a_hunter_minds_only_the_pillars_that_its_skill_has),
        cmocka_unit_test(a_hunter_takes_a_teleport),
        cmocka_unit_test(two_hundred_hunters_share_a_heat_map_and_pass_one_door),
        cmocka_unit_test(hunting_does_not_depend_on_what_is_cached),
        cmocka_unit_test(a_patroller_finds_a_player_who_hides),
        cmocka_unit_test(a_patroller_in_ambush_lies_still),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
