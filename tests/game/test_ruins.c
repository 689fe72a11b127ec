#include "game/ruins.h"
#include "level/footing.h"
#include "level/move.h"
#include "support/yard.h"

#include <string.h>

static const Command FORWARDS = {COMMAND_FULL_SPEED}, FIRING = {.buttons = BUTTON_FIRE};

/* The player starts at 1.5,2.5, and the wall fills x = 4 to 5. */
static const char ROOM[] = "#########\n#...%...#\n#@..%...#\n#...%...#\n#########";
static const char HALL[] =
    "#########\n#.......#\n#.......#\n#.......#\n#.......#\n#@......#\n#.......#\n#########";

static Stage *open_with(const char *rows, const char *volumes)
{
    char children[1024];
    snprintf(children, sizeof children,
             "<Legend><Glyph symbol='%%' tile='Brittle'/></Legend><Volumes>%s</Volumes>", volumes);
    return yard_open(
        (StagePlan){.definitions = "<TileDefinition name='Brittle' isBreakable='true' tileHeight='2'/>",
                    .rows = rows,
                    .map_children = children});
}

static const Ruins *ruins_of(const Stage *stage)
{
    return &stage->sim->world.ruins;
}

static void carve(Stage *stage, vec3s centre, float radius)
{
    ruins_carve(stage->sim, centre, radius, v3(0, 0, 1), stage_person(stage)->actor);
    stage_wait(stage, 1);
}

static void wait_for_rest(Stage *stage)
{
    for (int i = 0; i < 10 * TICK_RATE && ruins_of(stage)->pieces.count > 0; i++) stage_wait(stage, 1);
    assert_int_equal(ruins_of(stage)->pieces.count, 0);
    assert_int_equal(ruins_count_unsupported(stage->sim), 0);
}

static bool is_in_voxels(const Stage *stage, const Actor *actor)
{
    Body body = actor_body(actor, actor_def(stage->sim->defs, actor));
    body.radius -= 0.01f;
    return terrain_clear_height(sim_terrain(stage->sim), body) != body.base.z;
}

static Actor *loose_hunter(Stage *stage, const char *name, vec3s offset)
{
    stage->sim->world.rules.is_god_mode = true;
    return yard_set_on_player(stage, name, offset, 180);
}

static void a_map_with_no_breakables_has_no_voxels(void **state)
{
    (void)state;
    Stage *stage = open_with(HALL, "");
    yard_draw(stage, MORTAR);
    stage_run(stage, 90, FIRING);
    assert_int_equal(voxels_memory(&ruins_of(stage)->standing), 0);
}

static void a_breakable_tile_stops_walkers_shots_and_sight_until_it_has_a_hole(void **state)
{
    (void)state;
    Stage *stage = open_with(ROOM, "");
    assert_int_equal(voxels_count(&ruins_of(stage)->standing), 3 * 2 * 4096);
    stage_run(stage, 90, FORWARDS);
    assert_near(stage_player(stage)->position.x, 3.75, 0.002);
    assert_false(level_sees(sim_terrain(stage->sim), v3(2, 2.5f, 0.6f), v3(7, 2.5f, 0.6f)));

    carve(stage, v3(4.5f, 2.5f, 0.6f), 0.8f);
    assert_true(level_sees(sim_terrain(stage->sim), v3(2, 2.5f, 0.6f), v3(7, 2.5f, 0.6f)));
    stage_run(stage, 90, FORWARDS);
    assert_true(stage_player(stage)->position.x > 6.0f);
}

static void a_walker_slides_along_a_breakable_wall_at_full_speed(void **state)
{
    (void)state;
    Stage *stage = open_with(HALL, "<Volume from='1,3,0' to='8,3.5,2'/>");
    stage_run(stage, 60, (Command){COMMAND_FULL_SPEED, .yaw = command_angle(45)});
    assert_near(stage_player(stage)->position.y, 2.75, 0.002);
    assert_near(stage_player(stage)->velocity.x, 4 * GLM_SQRT1_2, 0.02);
}

static void each_weapon_carves(void **state)
{
    (void)state;
    Stage *stage = open_with(HALL, "<Volume from='2.75,1,0' to='5,4,2'/>");
    int carved[MORTAR + 1];
    for (int slot = MACE; slot <= MORTAR; slot++) {
        yard_restart(stage, 0);
        int whole = voxels_count(&ruins_of(stage)->standing);
        yard_draw(stage, slot);
        stage_run(stage, 1, FIRING);
        int cues = stage_count_events(stage, CUE_HIT) + stage_count_events(stage, CUE_DEATH);
        for (int i = 0; i < 30;
             i++, cues += stage_count_events(stage, CUE_HIT) + stage_count_events(stage, CUE_DEATH))
            stage_wait(stage, 1);
        carved[slot] = whole - voxels_count(&ruins_of(stage)->standing);
        assert_true(carved[slot] > 20 && cues > 0);
    }
    assert_true(carved[REVOLVER] < carved[SCATTERGUN] && carved[SCATTERGUN] < carved[LANCE] &&
                carved[LANCE] < carved[MORTAR]);
}

static void the_mace_alone_digs_a_way_through(void **state)
{
    (void)state;
    Stage *stage = open_with(ROOM, "");
    yard_draw(stage, MACE);
    for (int i = 0; i < 10 && stage_player(stage)->position.x < 5.0f; i++)
        stage_run(stage, 34, (Command){COMMAND_FULL_SPEED, .buttons = BUTTON_FIRE});
    assert_true(stage_player(stage)->position.x >= 5.0f);
}

static void a_roof_falls_when_its_last_pillar_is_cut_and_its_kill_is_the_cutters(void **state)
{
    (void)state;
    Stage *stage =
        open_with(HALL, "<Volume from='4,3,0' to='4.25,3.25,2'/><Volume from='7,6,0' to='7.25,6.25,2'/>"
                        "<Volume from='4,3,2' to='7.25,6.25,2.375'/>");
    const Actor *demon = stage_spawn(stage, "Demon", v3(4, 2, 0), 0);
    carve(stage, v3(4.1f, 3.1f, 0.5f), 0.4f);
    assert_int_equal(ruins_of(stage)->pieces.count, 0);
    int before = voxels_count(&ruins_of(stage)->standing);
    carve(stage, v3(7.1f, 6.1f, 0.5f), 0.4f);
    assert_int_equal(ruins_of(stage)->pieces.count, 1);
    wait_for_rest(stage);
    assert_false(actor_is(demon, ACTOR_ALIVE));
    assert_int_equal(stage_person(stage)->kills, 1);
    assert_near((double)voxels_count(&ruins_of(stage)->standing) / before, 1.0, 0.1);
}

static void a_block_falls_as_fast_as_gravity_says_and_can_be_broken_again(void **state)
{
    (void)state;
    Stage *stage = open_with(
        HALL, "<Volume from='7,3,5' to='8,4,5.5' hangs='true'/><Volume from='5,3,5' to='7,4,5.5'/>");
    assert_int_equal(ruins_count_unsupported(stage->sim), 0);
    carve(stage, v3(7.3f, 3.5f, 5.25f), 0.8f);
    const Piece *piece = ruins_of(stage)->pieces.items;
    float start = piece->placing.position.z;
    stage_wait(stage, 30);
    assert_near(start - piece->placing.position.z, 0.5 * 14 * 0.5 * 0.5, 0.07);
    wait_for_rest(stage);

    LevelHit hit = level_trace(sim_terrain(stage->sim), (Ray){v3(5.75f, 3.5f, 4), v3(0, 0, -1), 4});
    assert_true(hit.is_breakable);
    assert_near(hit.ray.point.z, 0.5, 0.1);
    int settled = voxels_count(&ruins_of(stage)->standing);
    carve(stage, hit.ray.point, 0.3f);
    assert_true(voxels_count(&ruins_of(stage)->standing) < settled - 100);
}

static void a_walker_climbs_low_rubble_and_a_pickup_falls_with_what_it_stood_on(void **state)
{
    (void)state;
    Stage *stage =
        open_with(HALL, "<Volume from='3,2,0' to='7,3,0.25'/><Volume from='4,2,0.25' to='7,3,0.5'/>");
    const Actor *key = stage_spawn(stage, "SunKeyPickup", v3(5, 0, 0.5f), 0);
    stage_run(stage, 50, FORWARDS);
    assert_near(stage_player(stage)->position.z, 0.5, 0);
    assert_near(key->position.z, 0.5, 0);
    carve(stage, v3(6.5f, 2.5f, 0.25f), 0.6f);
    stage_wait(stage, 30);
    assert_near(key->position.z, 0, 0);
}

static void nobody_is_left_inside_rubble(void **state)
{
    (void)state;
    Stage *stage =
        open_with(HALL, "<Volume from='4,4,0' to='4.25,4.25,1.5'/><Volume from='2.5,2.5,1.5' to='6,6,2'/>");
    for (int seed = 0; seed < 12; seed++) {
        yard_restart(stage, (uint64_t)seed);
        Random random = {(uint64_t)seed};
        for (int i = 0; i < 8; i++) {
            float x = random_between(&random, 1.0f, 4.5f);
            stage_spawn(stage, i < 2 ? "SunKeyPickup" : "Demon",
                        v3(x, random_between(&random, 0.0f, 3.5f), 0), 0)
                ->health = 1e6f;
        }
        carve(stage, v3(4.1f, 4.1f, 0.7f), 0.5f);
        wait_for_rest(stage);
        stage_wait(stage, 10);
        array_each (const Actor, actor, &stage->sim->world.actors)
            if (actor_is(actor, ACTOR_ALIVE)) assert_false(is_in_voxels(stage, actor));
    }
}

static void one_who_arrives_inside_a_wall_gets_out(void **state)
{
    (void)state;
    Stage *stage = open_with(HALL, "<Volume from='4,1,0' to='8,7,12'/>");
    stage_player(stage)->position.x = 6.0f;
    stage_wait(stage, 3);
    assert_false(is_in_voxels(stage, stage_player(stage)));
}

static void no_move_among_ruins_ends_inside_them(void **state)
{
    (void)state;
    Stage *stage = open_with(HALL, "<Volume from='3,1,0' to='6,7,1.5'/>");
    Random random = {3};
    for (int i = 0; i < 22; i++) {
        float x = random_between(&random, 3.0f, 6.0f), y = random_between(&random, 1.0f, 7.0f);
        carve(stage, v3(x, y, random_between(&random, 0.3f, 1.2f)), 0.8f);
    }
    wait_for_rest(stage);
    int furthest = 0;
    for (int walker = 0; walker < 40; walker++) {
        Motion motion = {{v3(2, 1.5f + 0.12f * (float)walker, 0), 0.1f + 0.1f * (float)(walker % 3), 0.6f,
                          (Shape)(walker % 2)},
                         .step_height = 0.375f};
        for (int i = 0; i < 200; i++) {
            vec2s way = trig_heading(random_between(&random, -100.0f, 100.0f));
            level_move(sim_terrain(stage->sim), &motion,
                       v2_with_z(glms_vec2_scale(way, i % 9 ? 0.12f : 0.9f), i % 7 ? -0.1f : 0.2f));
            Body slim = {motion.body.base, motion.body.radius - 0.002f, motion.body.height,
                         motion.body.shape};
            assert_false(motion.is_buried);
            assert_near(terrain_clear_height(sim_terrain(stage->sim), slim), slim.base.z, 0);
        }
        furthest += motion.body.base.x > 6.0f;
    }
    assert_true(furthest > 5);
}

static void a_hunter_waits_behind_a_wall_and_comes_through_a_breach_wherever_it_is(void **state)
{
    (void)state;
    Stage *stage = open_with(HALL, "<Volume from='4,1,0' to='5,7,3'/>");
    for (int place = 0; place < 8; place++) {
        yard_restart(stage, (uint64_t)place);
        const Actor *spider = loose_hunter(stage, "Spider", v3(5.5f, 0, 0));
        stage_wait(stage, 60);
        assert_true(spider->position.x > 5.0f);
        carve(stage, v3(4.5f, 4.5f + 0.19f * (float)place, 0.45f), 0.78f);
        for (int i = 0; i < 6 * TICK_RATE && spider->position.x > 3.5f; i++) stage_wait(stage, 1);
        assert_true(spider->position.x <= 3.5f);
    }
}

static void a_brute_charges_through_a_wall(void **state)
{
    (void)state;
    Stage *stage = open_with(ROOM, "");
    const Actor *brute = loose_hunter(stage, "Brute", v3(5.5f, 0, 0));
    for (int i = 0; i < 5 * TICK_RATE && brute->position.x > 3.5f; i++) stage_wait(stage, 1);
    assert_true(brute->position.x <= 3.5f && actor_is(brute, ACTOR_CHARGING));
}

static void a_grimoire_goes_round_a_wall_if_it_can_and_otherwise_blows_it_up(void **state)
{
    (void)state;
    for (int has_way_round = 0; has_way_round <= 1; has_way_round++) {
        Stage *stage = open_with(HALL, has_way_round ? "<Volume from='4,1,0' to='4.5,5.9,2'/>"
                                                     : "<Volume from='4,1,0' to='4.5,7,2'/>");
        int whole = voxels_count(&ruins_of(stage)->standing);
        const Actor *book = loose_hunter(stage, "Grimoire", v3(5.5f, 0, 0));
        for (int i = 0; i < 8 * TICK_RATE && actor_is(book, ACTOR_ALIVE); i++) stage_wait(stage, 1);
        assert_false(actor_is(book, ACTOR_ALIVE));
        assert_int_equal(book->position.x < 4.0f, has_way_round);
        stage_wait(stage, 30);
        assert_int_equal(voxels_count(&ruins_of(stage)->standing) == whole, has_way_round);
    }
}

static void the_wounded_archivist_brings_down_a_pillar(void **state)
{
    (void)state;
    Stage *stage = yard_open((StagePlan){
        .rows = HALL,
        .map_children = "<Volumes><Volume from='4,5,0' to='5,6,5'/></Volumes>"
                        "<SpawnInfos><SpawnInfo actor='Keystone' position='4.5,4.9,1.2'/></SpawnInfos>"});
    loose_hunter(stage, "Archivist", v3(5.5f, 0, 0))->health = 1000;
    for (int i = 0; i < 6 * TICK_RATE && ruins_of(stage)->pieces.count == 0; i++) stage_wait(stage, 1);
    assert_true(ruins_of(stage)->pieces.count > 0);
}

static void the_wounded_archivist_throws_at_each_keystone_and_still_summons(void **state)
{
    (void)state;
    Stage *stage =
        yard_open((StagePlan){.rows = HALL,
                              .map_children = "<SpawnInfos><SpawnInfo actor='Keystone' position='2,2,2'/>"
                                              "<SpawnInfo actor='Keystone' position='2,6,2'/>"
                                              "<SpawnInfo actor='Keystone' position='7,2,2'/>"
                                              "<SpawnInfo actor='Keystone' position='7,6,2'/></SpawnInfos>"});
    stage->sim->world.rules.is_god_mode = true;
    loose_hunter(stage, "Archivist", v3(5.5f, 0, 0));
    int bolt = defs_find(stage->sim->defs, DEF_ACTOR, "RuinousBolt"), corners = 0, bolts = 0, helpers = 0;
    for (int i = 0; i < 40 * TICK_RATE && bolts < 4; i++) {
        stage_find(stage, "Archivist")->health = 1000;
        stage_wait(stage, 1);
        array_each (const Actor, actor, &stage->sim->world.actors) {
            if (!actor_is(actor, ACTOR_EXISTS) || actor->spawn_tick != stage->sim->world.tick - 1) continue;
            helpers += i > 0 && actor_def(stage->sim->defs, actor)->is_monster;
            if (actor->def != bolt) continue;
            vec3s end = v3_along(actor->position, actor->velocity,
                                 (float)(actor->end_tick - actor->spawn_tick) * TICK_SECONDS);
            corners |= 1 << (2 * (end.x > 4.5f) + (end.y > 4.0f));
            bolts++;
        }
    }
    assert_int_equal(corners, 15);
    assert_true(helpers > 0);
}

static void the_pieces_are_bounded(void **state)
{
    (void)state;
    char volumes[900] = "<Volume from='1,1,3' to='8,7,3.5'/>";
    for (int i = 1; i < 8; i++)
        snprintf(
            volumes + strlen(volumes), sizeof volumes - strlen(volumes),
            "<Volume from='%d.5,1,3' to='%d.9,7,4' isHollow='true'/><Volume from='1,%g,3' to='8,%g,4' isHollow='true'/>",
            i, i, 0.75 * i + 0.7, 0.75 * i + 1);
    Stage *stage = open_with(HALL, volumes);
    ruins_shake(stage->sim, ruins_of(stage)->standing.bounds, (ActorId){0});
    assert_int_equal(ruins_of(stage)->pieces.count, PIECE_LIMIT);
    wait_for_rest(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_with_no_breakables_has_no_voxels),
        cmocka_unit_test(a_breakable_tile_stops_walkers_shots_and_sight_until_it_has_a_hole),
        cmocka_unit_test(a_walker_slides_along_a_breakable_wall_at_full_speed),
        cmocka_unit_test(each_weapon_carves),
        cmocka_unit_test(the_mace_alone_digs_a_way_through),
        cmocka_unit_test(a_roof_falls_when_its_last_pillar_is_cut_and_its_kill_is_the_cutters),
        cmocka_unit_test(a_block_falls_as_fast_as_gravity_says_and_can_be_broken_again),
        cmocka_unit_test(a_walker_climbs_low_rubble_and_a_pickup_falls_with_what_it_stood_on),
        cmocka_unit_test(nobody_is_left_inside_rubble),
        cmocka_unit_test(one_who_arrives_inside_a_wall_gets_out),
        cmocka_unit_test(no_move_among_ruins_ends_inside_them),
        cmocka_unit_test(a_hunter_waits_behind_a_wall_and_comes_through_a_breach_wherever_it_is),
        cmocka_unit_test(a_brute_charges_through_a_wall),
        cmocka_unit_test(a_grimoire_goes_round_a_wall_if_it_can_and_otherwise_blows_it_up),
        cmocka_unit_test(the_wounded_archivist_brings_down_a_pillar),
        cmocka_unit_test(the_wounded_archivist_throws_at_each_keystone_and_still_summons),
        cmocka_unit_test(the_pieces_are_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
