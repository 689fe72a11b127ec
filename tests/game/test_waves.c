#include "game/life.h"
#include "game/routes.h"
#include "game/ruins.h"
#include "game/spells.h"
#include "game/upgrades.h"
#include "game/waves.h"
#include "support/stage.h"

/* The tome is at 2.5,3.5, and the gate at 12.5,3.5. The player is out of the way. */
static const char HALL[] =
    "@#############\n##############\n#............#\n#............#\n#.T.........G#\n#............#\n#............#\n##############";

static Stage *open_siege(const char *attributes, const char *waves, const char *volumes)
{
    char map_attributes[256], children[1024];
    snprintf(map_attributes, sizeof map_attributes,
             "ceilingHeight='3' ward='Tome' waveGate='WaveGate' waveRest='1' %s", attributes);
    snprintf(
        children, sizeof children,
        "<Legend><Glyph symbol='T' tile='Floor' actor='Tome'/><Glyph symbol='G' tile='Floor' actor='WaveGate'/></Legend>"
        "<Waves>%s</Waves><Volumes>%s</Volumes>",
        waves, volumes);
    return stage_open((StagePlan){.game = RUINBOLT_HOME "/data",
                                  .config = "playerActor='Keeper'",
                                  .rows = HALL,
                                  .map_attributes = map_attributes,
                                  .map_children = children});
}

static const char ONE_BOOK[] = "<Wave><Actor name='MarchingGrimoire'/></Wave>";
static const char STATUES[] = "<Wave><Actor name='DemonExhibit' num='2'/></Wave>";

static void kill_all(Stage *stage)
{
    array_each (Actor, actor, &stage->sim->world.actors)
        if (actor_is(actor, ACTOR_COUNTED)) life_end(stage->sim, actor);
    stage_wait(stage, 1);
}

static void wait_for_wave(Stage *stage, int wave)
{
    for (int i = 0; i < 5 * TICK_RATE && stage->sim->world.siege.wave < wave; i++) stage_wait(stage, 1);
    assert_int_equal(stage->sim->world.siege.wave, wave);
}

static Actor *wait_for_blast(Stage *stage)
{
    wait_for_wave(stage, 1);
    Actor *book = stage_find(stage, "MarchingGrimoire");
    for (int i = 0; i < 20 * TICK_RATE && actor_is(book, ACTOR_ALIVE); i++) stage_wait(stage, 1);
    assert_false(actor_is(book, ACTOR_ALIVE));
    stage_wait(stage, 30);
    return book;
}

static void a_grimoire_marches_on_the_tome_along_a_curve_and_explodes_on_it(void **state)
{
    (void)state;
    Stage *stage = open_siege("", ONE_BOOK, "<Volume from='7,1,0' to='7.5,4.8,2'/>");
    int whole = voxels_count(&stage->sim->world.ruins.standing);
    wait_for_wave(stage, 1);
    stage_wait(stage, 10);
    const NavPath *curve = &stage->sim->world.marches.items[0].curve;
    assert_true(curve->count > 30);
    for (const NavPoint *point = curve->items + 1; point < array_last(curve); point++) {
        vec3s before = glms_vec3_sub(point->position, point[-1].position),
              after = glms_vec3_sub(point[1].position, point->position);
        assert_true(glms_vec3_dot(glms_vec3_normalize(before), glms_vec3_normalize(after)) > 0.7f);
    }
    wait_for_blast(stage);
    assert_true(waves_ward(stage->sim)->health < 590);
    assert_int_equal(voxels_count(&stage->sim->world.ruins.standing), whole);
}

static void it_attacks_the_wall_when_there_is_no_way_round(void **state)
{
    (void)state;
    Stage *stage = open_siege("", ONE_BOOK, "<Volume from='7,1,0' to='7.5,6,2'/>");
    int whole = voxels_count(&stage->sim->world.ruins.standing);
    assert_true(wait_for_blast(stage)->position.x > 7.5f);
    assert_true(voxels_count(&stage->sim->world.ruins.standing) < whole - 1000);
    assert_near(waves_ward(stage->sim)->health, 600, 0);
}

static void it_turns_to_a_new_way_when_a_wall_goes_up_or_comes_down(void **state)
{
    (void)state;
    for (int goes_up = 0; goes_up <= 1; goes_up++) {
        Stage *stage = open_siege("", ONE_BOOK,
                                  goes_up ? "<Volume from='1,1,0' to='1.1,1.1,0.1'/>"
                                          : "<Volume from='6,1,0' to='6.5,5,2'/>");
        Sim *sim = stage->sim;
        wait_for_wave(stage, 1);
        stage_wait(stage, 10);
        if (goes_up)
            array_push(&sim->world.ruins.rising_walls,
                       (RisingWall){v3(6.25f, 3, 0), v3(0.5f, 4, 1.25f), v2(1, 0)});
        else
            ruins_carve(sim, v3(6.25f, 3.5f, 0.3f), 1.2f, v3(0, 0, 1), (ActorId){0});
        const Actor *book = stage_find(stage, "MarchingGrimoire");
        for (int i = 0; i < 10 * TICK_RATE && book->position.x > 6.25f; i++) stage_wait(stage, 1);
        assert_true(book->position.x <= 6.25f);
        assert_int_equal(book->position.y > 5.0f, goes_up);
    }
}

static void a_marcher_of_any_width_opens_a_door_one_tile_wide(void **state)
{
    (void)state;
    static const char *const kinds[] = {"MarchingGrimoire", "MarchingDemon", "Spider", "Brute"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        char children[512];
        snprintf(
            children, sizeof children,
            "<Legend><Glyph symbol='T' tile='Floor' actor='Tome'/><Glyph symbol='G' tile='Floor' actor='WaveGate'/>"
            "<Glyph symbol='D' tile='Door'/></Legend><Waves><Wave><Actor name='%s'/></Wave></Waves>",
            kinds[i]);
        Stage *stage = stage_open(
            (StagePlan){.game = RUINBOLT_HOME "/data",
                        .rows = "@#########\n##########\n#......#..\n#T.....D..\n#......#.G",
                        .map_attributes = "ceilingHeight='2' ward='Tome' waveGate='WaveGate' waveRest='0'",
                        .map_children = children});
        stage_wait(stage, 7 * TICK_RATE);
        assert_true(waves_ward(stage->sim)->health < 600 || stage_find(stage, kinds[i])->position.x < 7.0f);
    }
}

static void waves_follow_when_beaten_or_out_of_time_and_the_last_wins(void **state)
{
    (void)state;
    Stage *stage = open_siege("lastWave='3' waveGrowth='1'",
                              "<Wave seconds='2' interval='0.5'><Actor name='DemonExhibit' num='3'/></Wave>"
                              "<Wave><Actor name='DemonExhibit' num='2'/></Wave>",
                              "");
    wait_for_wave(stage, 1);
    assert_int_equal(stage_count(stage, "DemonExhibit"), 1);
    wait_for_wave(stage, 2);
    Actor *native = stage_spawn(stage, "DemonExhibit", v3(8, -3, 0), 0);
    native->thing = 0;
    actor_set(native, ACTOR_COUNTED, true);
    assert_int_equal(waves_count_enemies(stage->sim), 5);
    stage_wait(stage, 5 * TICK_RATE);
    assert_int_equal(stage->sim->world.siege.wave, 2);

    kill_all(stage);
    wait_for_wave(stage, 3);
    assert_int_equal(waves_count_enemies(stage->sim), 4);
    kill_all(stage);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_WON);
    assert_int_equal(stage->sim->world.siege.score, 3 * 100);
}

static void the_tome_takes_no_harm_from_a_player_and_its_end_loses(void **state)
{
    (void)state;
    Stage *stage = open_siege("", STATUES, "");
    life_hurt(stage->sim, waves_ward(stage->sim), (Blow){1000, .attacker = stage_person(stage)->actor});
    stage_wait(stage, 1);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_PLAYING);
    const Actor *chicken = stage_spawn(stage, "Chicken", v3(3, -3, 0), 0);
    life_hurt(stage->sim, waves_ward(stage->sim),
              (Blow){1000, .attacker = world_id_of(&stage->sim->world, chicken)});
    assert_near(waves_ward(stage->sim)->health, 600, 0);
    life_hurt(stage->sim, waves_ward(stage->sim), (Blow){1000});
    stage_wait(stage, 1);
    assert_int_equal(stage->sim->world.outcome, OUTCOME_LOST);
}

static void an_upgrade_is_taken_by_number_or_by_marking_it(void **state)
{
    (void)state;
    Stage *stage = open_siege("upgradeChoices='3' firstWave='3'", STATUES, "");
    const Player *player = stage_person(stage);
    stage_wait(stage, 1);
    assert_int_equal(upgrades_count_offers(player), 3);
    int third = player->offers[2] - 1;
    stage_run(stage, 1, (Command){.weapon = 3});
    assert_int_equal(player->loadout.upgrades[third], 1);

    stage_run(stage, 3, (Command){.buttons = BUTTON_NEXT_WEAPON});
    int second = player->offers[1] - 1, before = player->loadout.upgrades[second];
    stage_run(stage, 3, (Command){.buttons = BUTTON_USE});
    assert_int_equal(player->loadout.upgrades[second], before + 1);
    assert_int_equal(upgrades_count_offers(player), 0);
}

static void upgrades_change_a_spell_and_its_cooldown(void **state)
{
    (void)state;
    Stage *stage = open_siege("", STATUES, "");
    Player *player = stage_person(stage);
    player->loadout.upgrades[defs_find(stage->sim->defs, DEF_UPGRADE, "Kindling")] = 2;
    player->loadout.upgrades[defs_find(stage->sim->defs, DEF_UPGRADE, "Forked flame")] = 1;
    stage_run(stage, 1, (Command){.buttons = BUTTON_SPELL_1});
    assert_int_equal(stage_count(stage, "WardensFireball"), 3);
    assert_int_equal(player->spell_ticks[0], ticks_in(2.5f * 0.75f * 0.75f));
    assert_int_equal(spells_cooldown_ticks(stage->sim, player, 1), 9 * TICK_RATE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grimoire_marches_on_the_tome_along_a_curve_and_explodes_on_it),
        cmocka_unit_test(it_attacks_the_wall_when_there_is_no_way_round),
        cmocka_unit_test(it_turns_to_a_new_way_when_a_wall_goes_up_or_comes_down),
        cmocka_unit_test(a_marcher_of_any_width_opens_a_door_one_tile_wide),
        cmocka_unit_test(waves_follow_when_beaten_or_out_of_time_and_the_last_wins),
        cmocka_unit_test(the_tome_takes_no_harm_from_a_player_and_its_end_loses),
        cmocka_unit_test(an_upgrade_is_taken_by_number_or_by_marking_it),
        cmocka_unit_test(upgrades_change_a_spell_and_its_cooldown),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
