/* Handles, factions, health, death, respawning, possession and the limit on actors. */
#include "game/life.h"
#include "support/stage.h"

static const Command FIRE = {.buttons = BUTTON_FIRE}, POSSESS = {.buttons = BUTTON_POSSESS};

static void a_handle_goes_stale_even_when_its_slot_is_used_again(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    const World *world = &stage->sim->world;
    Actor *first = stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
    ActorId old = world_id_of(world, first);
    assert_ptr_equal(world_actor(world, old), first);
    life_remove(stage->sim, first);
    assert_null(world_actor(world, old));

    Actor *second = stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
    assert_int_equal(world_id_of(world, second).slot, old.slot);
    assert_null(world_actor(world, old));
    assert_ptr_equal(world_actor(world, world_id_of(world, second)), second);
    assert_null(world_actor(world, (ActorId){0}));
    assert_null(world_actor(world, (ActorId){UINT32_MAX, 1}));
}

static void only_an_enemy_counts_as_a_kill(void **state)
{
    (void)state;
    const struct {
        const char *name;
        int kills;
    } victims[] = {{"Dummy", 1}, {"Stranger", 1}, {"Comrade", 0}, {"Barrel", 0}};
    for (int i = 0; i < COUNT_OF(victims); i++) {
        Stage *stage =
            stage_open((StagePlan){"<ActorDefinition name='Dummy' extends='Dummy' health='10'/>"

                                   "<ActorDefinition name='Stranger' extends='Dummy' faction='Trainer'/>"
                                   "<ActorDefinition name='Comrade' extends='Dummy' faction='marine'/>"
                                   "<ActorDefinition name='Barrel' extends='Dummy' faction='Neutral'/>"});
        const Actor *victim = stage_spawn(stage, victims[i].name, v3(2, 0, 0), 0);
        stage_run(stage, 1, FIRE);
        assert_false(actor_is(victim, ACTOR_ALIVE));
        assert_int_equal(stage_person(stage)->kills, victims[i].kills);
    }
}

static void an_actor_is_hurt_and_dies_once(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){"<ActorDefinition name='Dummy' extends='Dummy'><Sounds>"
                                          "<Sound sound='Hurt' name='sounds/demon_hit_1.ogg'/>"
                                          "</Sounds></ActorDefinition>"});
    Actor *dummy = stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
    Blow blow = {50, v3(3, 0, 0), stage_person(stage)->actor};
    life_hurt(stage->sim, dummy, blow);
    assert_near(dummy->health, 50, 0);
    assert_true(actor_is(dummy, ACTOR_ALIVE));

    for (int i = 0; i < 2; i++) life_hurt(stage->sim, dummy, blow);
    assert_false(actor_is(dummy, ACTOR_ALIVE));
    assert_int_equal(stage_count_events(stage, CUE_HURT), 1);
    assert_int_equal(stage_count_events(stage, CUE_DEATH), 1);
    assert_int_equal(stage_person(stage)->kills, 1);
    stage_wait(stage, 10);
    assert_near(stage_offset(stage, dummy).x, 2, 0);
}

static void a_corpse_stops_neither_shots_nor_walkers(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    life_end(stage->sim, stage_spawn(stage, "Dummy", v3(1, 0, 0), 0));
    const Actor *behind = stage_spawn(stage, "Dummy", v3(5, 0, 0), 0);
    stage_run(stage, 1, FIRE);
    assert_near(behind->health, 90, 0);
    stage_run(stage, 55, (Command){.forward = COMMAND_FULL_SPEED});
    assert_int_equal(stage_count(stage, "Dummy"), 2);
    assert_true(stage_offset(stage, stage_player(stage)).x > 1.5f);
}

static void lives_and_corpses_last_as_long_as_defined(void **state)
{
    (void)state;
    Stage *stage =
        stage_open((StagePlan){"<ActorDefinition name='Moth' lifetime='0.5' corpseLifetime='1'/>"
                               "<ActorDefinition name='Bones' dieOnSpawn='true' corpseLifetime='-1'/>"});
    const Actor *moth = stage_spawn(stage, "Moth", v3(2, 0, 0), 0);
    assert_false(actor_is(stage_spawn(stage, "Bones", v3(3, 0, 0), 0), ACTOR_ALIVE));
    stage_wait(stage, 29);
    assert_true(actor_is(moth, ACTOR_ALIVE));
    stage_wait(stage, 1);
    assert_false(actor_is(moth, ACTOR_ALIVE));
    stage_wait(stage, 58);
    assert_int_equal(stage_count(stage, "Moth"), 1);
    stage_wait(stage, 2);
    assert_int_equal(stage_count(stage, "Moth"), 0);
    stage_wait(stage, 600);
    assert_int_equal(stage_count(stage, "Bones"), 1);
}

static void a_dead_player_lies_still_and_then_respawns(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){
        .rows = "........",
        .map_children =
            "<SpawnInfos><SpawnInfo actor='SpawnPoint' position='1.5,0.5,0' orientation='90,0,0'/>"
            "</SpawnInfos>"});
    Command charge = {.forward = COMMAND_FULL_SPEED, .buttons = BUTTON_FIRE};
    stage_run(stage, 60, (Command){.forward = COMMAND_FULL_SPEED});
    ActorId fallen = stage_person(stage)->actor;
    float x = stage_player(stage)->position.x;
    life_hurt(stage->sim, stage_player(stage), (Blow){.damage = 500});

    stage_run(stage, 59, charge);
    assert_true(actor_id_equals(stage_person(stage)->actor, fallen));
    assert_near(stage_player(stage)->position.x, x, 0);
    assert_int_equal(stage_count(stage, "BulletHit"), 0);

    stage_run(stage, 1, charge);
    assert_null(world_actor(&stage->sim->world, fallen));
    assert_near(stage_player(stage)->health, 100, 0);
    assert_near(stage_player(stage)->position.x, 1.5, 0);
    assert_near(actor_yaw(stage_player(stage)), 90, 0);
    assert_int_equal(stage_person(stage)->deaths, 1);
}

static void players_respawn_at_every_start(void **state)
{
    (void)state;
    Stage *stage = stage_open(
        (StagePlan){"<ActorDefinition name='Marine' extends='Marine' corpseLifetime='0'/>", .rows = "@@@"});
    int visits[3] = {0};
    for (int i = 0; i < 90; i++) {
        life_end(stage->sim, stage_player(stage));
        stage_wait(stage, 1);
        visits[(int)stage_player(stage)->position.x]++;
    }
    for (int i = 0; i < COUNT_OF(visits); i++) assert_in_range(visits[i], 15, 45);
}

static void the_rules_spare_the_player_and_leave_out_monsters(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){.rows = "@.d", .rules.is_god_mode = true});
    life_hurt(stage->sim, stage_player(stage), (Blow){.damage = 500});
    life_hurt(stage->sim, stage_find(stage, "Demon"), (Blow){.damage = 30});
    assert_near(stage_player(stage)->health, 100, 0);
    assert_near(stage_find(stage, "Demon")->health, 70, 0);

    stage = stage_open(
        (StagePlan){.rows = "@.dp",
                    .map_children = "<Legend><Glyph symbol='p' tile='Floor' actor='Pillar'/></Legend>",
                    .rules.has_no_monsters = true});
    assert_int_equal(stage_count(stage, "Demon"), 0);
    assert_int_equal(stage_count(stage, "Pillar"), 1);
}

static void at_the_actor_limit_the_game_goes_on(void **state)
{
    (void)state;
    Stage *stage =
        stage_open((StagePlan){"<ActorDefinition name='Mote'/>"
                               "<ActorDefinition name='Marine' extends='Marine' corpseLifetime='0'/>"});
    stage_spawn(stage, "Dummy", v3(2, 0, 0), 0);
    Spawn mote = {stage_spawn(stage, "Mote", v3(0, 0, 0), 0)->def, stage->start};
    while (life_spawn(stage->sim, mote)) continue;
    assert_int_equal(stage->sim->world.actors.count, ACTOR_LIMIT);

    stage_run(stage, 1, FIRE);
    assert_near(stage_find(stage, "Dummy")->health, 90, 0);
    assert_int_equal(stage_count(stage, "BloodSplatter"), 0);

    life_end(stage->sim, stage_player(stage));
    stage_wait(stage, 1);
    assert_true(actor_is(stage_player(stage), ACTOR_ALIVE));

    life_remove(stage->sim, stage_find(stage, "Mote"));
    stage_run(stage, 1, FIRE);
    assert_int_equal(stage_count(stage, "BloodSplatter"), 1);
    assert_int_equal(stage->sim->world.actors.count, ACTOR_LIMIT);
}

static void each_press_possesses_the_next_living_actor_that_allows_it(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    const Actor *marine = stage_player(stage);
    stage_spawn(stage, "Dummy", v3(0, 5, 0), 0);
    life_end(stage->sim, stage_spawn(stage, "Demon", v3(0, -5, 0), 0));
    const Actor *demon = stage_spawn(stage, "Demon", v3(3, 0, 0), 0);

    stage_run(stage, 4, POSSESS);
    assert_ptr_equal(stage_player(stage), demon);
    stage_run(stage, 20, (Command){.forward = COMMAND_FULL_SPEED});
    assert_true(stage_offset(stage, demon).x > 3.3f);
    assert_near(stage_offset(stage, marine).x, 0, 0);

    /* Facing the marine, the possessed demon stays put; let go, it attacks. */
    Command turned = {.yaw = command_angle(180)};
    stage_run(stage, 120, turned);
    assert_near(marine->health, 100, 0);
    turned.buttons = BUTTON_POSSESS;
    stage_run(stage, 120, turned);
    assert_ptr_equal(stage_player(stage), marine);
    assert_true(marine->health < 100);
}

static void an_actor_that_is_let_go_of_stands_up(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    const Actor *marine = stage_player(stage);
    stage_spawn(stage, "Demon", v3(3, 0, 0), 0);
    stage_run(stage, 30, (Command){.buttons = BUTTON_CROUCH});
    stage_run(stage, 30, (Command){.buttons = BUTTON_CROUCH | BUTTON_POSSESS});
    assert_near(marine->stance, 1, 0);
}

static void a_possessed_monster_picks_no_target_of_its_own(void **state)
{
    (void)state;
    Stage *stage = stage_open((StagePlan){0});
    Actor *demon = stage_spawn(stage, "Demon", v3(3, 0, 0), 0);
    ActorId attacker = world_id_of(&stage->sim->world, stage_spawn(stage, "Dummy", v3(4, 0, 0), 0));
    stage_run(stage, 1, POSSESS);
    life_hurt(stage->sim, demon, (Blow){1, .attacker = attacker});
    assert_null(world_actor(&stage->sim->world, demon->target));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handle_goes_stale_even_when_its_slot_is_used_again),
        cmocka_unit_test(only_an_enemy_counts_as_a_kill),
        cmocka_unit_test(an_actor_is_hurt_and_dies_once),
        cmocka_unit_test(a_corpse_stops_neither_shots_nor_walkers),
        cmocka_unit_test(lives_and_corpses_last_as_long_as_defined),
        cmocka_unit_test(a_dead_player_lies_still_and_then_respawns),
        cmocka_unit_test(players_respawn_at_every_start),
        cmocka_unit_test(the_rules_spare_the_player_and_leave_out_monsters),
        cmocka_unit_test(at_the_actor_limit_the_game_goes_on),
        cmocka_unit_test(each_press_possesses_the_next_living_actor_that_allows_it),
        cmocka_unit_test(an_actor_that_is_let_go_of_stands_up),
        cmocka_unit_test(a_possessed_monster_picks_no_target_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
