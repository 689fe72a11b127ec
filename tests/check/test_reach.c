/* What the check says can be reached. The player steps 0.375, jumps 0.46, crouches to 0.41 and runs at 6. */
#include "check/check.h"
#include "machinery/corridor.h"

// clang-format off
#define GOAL {"", "<Trigger on='cross' action='Exit'/>"}
#define GATE {SHUT " tag='Gate'"}
#define OPENS(on) "<Trigger on='" on "' action='OpenDoor' target='Gate'/>"
// clang-format on

static Diagnostics check_stage(const Stage *stage)
{
    MapSource source;
    assert_true(map_source_load(&source, stage->sim->map->def, stage->library.defs, stage->library.content));
    Diagnostics found = check_map_source(&stage->library, &source);
    map_source_free(&source);
    assert_int_equal(stage->diag.messages.count, 0);
    return found;
}

static bool reaches_exit(const Stage *stage)
{
    Diagnostics found = check_stage(stage);
    bool is_reached = true;
    array_each (const Finding, finding, &found.findings) is_reached &= !strstr(finding->cause, "the exit");
    diag_free(&found);
    return is_reached;
}

#define can_win(...) reaches_exit(corridor_open(state, (Corridor){__VA_ARGS__}))

static void ledges_and_low_ceilings(void **state)
{
    assert_true(can_win({{""}, {"floorHeight='0.8'"}, GOAL}));
    assert_false(can_win({{""}, {"floorHeight='0.9'"}, GOAL}));
    assert_false(can_win({{""}, {"floorHeight='0.5'"}, GOAL}, .config = "allowsJumping='false'"));
    assert_true(can_win({{""}, {"ceilingHeight='0.5'"}, GOAL}));
    assert_false(can_win({{""}, {"ceilingHeight='0.4'"}, GOAL}));
    assert_true(can_win({{"ceilingHeight='0.4'"}, GOAL}));
}

static void a_pit_is_leapt_if_it_is_short(void **state)
{
    assert_true(can_win({{""}, {"floorHeight='-5'", .length = 3}, {""}, GOAL}));
    assert_false(can_win({{""}, {"floorHeight='-5'", .length = 7}, {""}, GOAL}));
}

static void a_blast_jump_needs_its_weapon(void **state)
{
    const char *mortar = "<WeaponDefinition name='Kick'><Blast range='2' lift='4'/></WeaponDefinition>"
                         "<ActorDefinition name='KickPickup'><Pickup weapon='Kick'/></ActorDefinition>";
    Corridor corridor = {
        {{"ceilingHeight='4'"}, {"floorHeight='2' ceilingHeight='4'"}, {"ceilingHeight='4'"}, GOAL}, mortar};
    assert_false(reaches_exit(corridor_open(state, corridor)));
    corridor.spawns = SPAWN("KickPickup", 0.7, "");
    assert_true(reaches_exit(corridor_open(state, corridor)));
}

static void a_switch_must_be_on_the_near_side(void **state)
{
    assert_true(can_win({{SOLID, OPENS("use")}, {""}, GATE, GOAL}, .start = 1.5f));
    assert_false(can_win({{""}, GATE, GOAL, {SOLID, OPENS("use")}}));
}

static void a_switch_beyond_a_ledge_is_used_from_near_or_shot_from_far(void **state)
{
    assert_true(can_win({{SOLID, OPENS("use")}, {"floorHeight='1'"}, {""}, GATE, GOAL}, .start = 2.5f));
    assert_false(
        can_win({{SOLID, OPENS("use")}, {"floorHeight='1'", .length = 3}, {""}, GATE, GOAL}, .start = 4.5f));
    assert_true(can_win({{SOLID, OPENS("shoot")}, {"floorHeight='1'", .length = 3}, {""}, GATE, GOAL},
                        .start = 4.5f));
}

static void a_lift_carries_the_player_up(void **state)
{
    Corridor corridor = {{{"ceilingHeight='5'"},
                          {"floorHeight='3' ceilingHeight='5'"},
                          {"floorHeight='3' ceilingHeight='5'", "<Trigger on='cross' action='Exit'/>"}}};
    assert_false(reaches_exit(corridor_open(state, corridor)));
    corridor.cells[1].triggers = "<Trigger action='Lift' repeats='true'/>";
    assert_true(reaches_exit(corridor_open(state, corridor)));
}

static void a_floor_rises_again_only_if_its_trigger_repeats(void **state)
{
    Corridor corridor = {{{"ceilingHeight='9'"},
                          {"ceilingHeight='9'", "<Trigger on='cross' action='Rise'/>"},
                          {"floorHeight='3' ceilingHeight='9'", "<Trigger on='cross' action='Exit'/>"}},
                         "<ActionDefinition name='Rise'><Move offset='0.5'/></ActionDefinition>"};
    assert_false(reaches_exit(corridor_open(state, corridor)));
    corridor.cells[1].triggers = "<Trigger on='cross' action='Rise' repeats='true'/>";
    assert_true(reaches_exit(corridor_open(state, corridor)));
}

static void a_teleport_leads_past_a_wall(void **state)
{
    Corridor corridor = {
        {{""}, {"", "<Trigger on='cross' action='Teleport' target='Far'/>"}, {SOLID}, {""}, GOAL},
        .spawns = SPAWN("TeleportSpot", 3.5, "group='Far'")};
    assert_true(reaches_exit(corridor_open(state, corridor)));
    corridor.spawns = SPAWN("TeleportSpot", 0.5, "group='Far'");
    assert_false(reaches_exit(corridor_open(state, corridor)));
}

static void the_last_guard_must_be_within_reach(void **state)
{
    Corridor corridor = {{{"", .length = 3}, GATE, {""}, GOAL},
                         .spawns = SPAWN("Dummy", 2.5, "group='G'"),
                         .triggers = "<Trigger on='lastDeath' group='G' action='OpenDoor' target='Gate'/>"};
    assert_true(reaches_exit(corridor_open(state, corridor)));
    corridor.spawns = SPAWN("Dummy", 2.5, "group='G'") SPAWN("Dummy", 4.5, "group='G'");
    assert_false(reaches_exit(corridor_open(state, corridor)));
}

static bool wins_hall(const char *sectors, const char *lines)
{
    char all[1024], rest[512];
    snprintf(all, sizeof all, "<Sector tile='Floor' ceilingHeight='5' points='0,0 9,0 9,4 0,4'/>%s", sectors);
    snprintf(rest, sizeof rest, "<Lines>%s</Lines><SpawnInfos>" SPAWN("SpawnPoint", 1, "") "</SpawnInfos>",
             lines);
    return reaches_exit(
        stage_open((StagePlan){.sectors = all, .map_children = rest, .has_stock_actions = true}));
}

#define FAR_LINE(more) "<Line from='8,0' to='8,4'><Trigger on='cross' action='Exit' " more "/></Line>"

static void bars_and_slits_part_a_room(void **state)
{
    (void)state;
    assert_false(wins_hall("", "<Line from='4,0' to='4,4' blocks='bodies'/>" FAR_LINE("")));
    assert_true(wins_hall("", "<Line from='4,0' to='4,3' blocks='bodies'/>" FAR_LINE("")));
    const char *wall =
        "<Sector tile='Wall' points='4,0 5,0 5,4 4,4'/><Sector tile='Floor' points='4,1 5,1 5,%g 4,%g'/>";
    char sectors[256];
    snprintf(sectors, sizeof sectors, wall, 1.4, 1.4);
    assert_false(wins_hall(sectors, FAR_LINE("")));
    snprintf(sectors, sizeof sectors, wall, 1.51, 1.51);
    assert_true(wins_hall(sectors, FAR_LINE("")));
}

#define GALLERY \
    "<Sector tile='Floor' ceilingHeight='5' points='6,0 9,0 9,4 6,4'><Slab bottom='1.25' top='1.5'/></Sector>"

static void a_gallery_needs_a_way_up(void **state)
{
    (void)state;
    assert_true(wins_hall(GALLERY, FAR_LINE("")));
    assert_false(wins_hall(GALLERY, FAR_LINE("heights='1.5~3'")));
    assert_true(wins_hall(GALLERY "<Sector floorHeight='0.75' ceilingHeight='5' points='5,0 6,0 6,1 5,1'/>",
                          FAR_LINE("heights='1.5~3'")));
}

static void a_breakable_wall_is_no_bar_and_may_be_a_step(void **state)
{
    assert_true(can_win({{""}, {SOLID " isBreakable='true'"}, {""}, GOAL}));
    assert_true(can_win({{""}, {SOLID " isBreakable='true' tileHeight='0.6'"}, {"floorHeight='1.2'"}, GOAL}));
}

static Corridor random_corridor(Random *random, Arena *arena)
{
    static const char *const actions[] = {"Lift", "Door", "RaiseFloor", "LowerFloor", "Stairs"};
    static const char *const events[] = {"use", "cross", "bump"};
    Corridor corridor = {{{"ceilingHeight='9' tag='1'", .length = 3}}};
    for (int i = 1; i < CORRIDOR_CELL_LIMIT; i++) {
        double floor = random_between(random, -1.2f, 1.0f);
        double height = random_below(random, 5) == 0 ? random_between(random, 0.0f, 0.9f) : 4.0f;
        const char *action = actions[random_below(random, COUNT_OF(actions))];
        const char *event = events[random_below(random, COUNT_OF(events))];
        int target = 1 + random_below(random, CORRIDOR_CELL_LIMIT), repeats = random_below(random, 3);
        corridor.cells[i] =
            (Cell){arena_format(arena, "isSecret='true' tag='%d' floorHeight='%g' ceilingHeight='%g'", i + 1,
                                floor, floor + height),
                   arena_format(arena, "<Trigger on='%s' action='%s' target='%d' repeats='%s'/>", event,
                                action, target, repeats == 0 ? "true" : "false")};
        corridor.cells[i].length = 1 + random_below(random, 3);
    }
    return corridor;
}

static void romp(Stage *stage, Random *random)
{
    static const uint16_t buttons[] = {0, BUTTON_JUMP, BUTTON_JUMP, BUTTON_USE, BUTTON_CROUCH};
    for (int i = 0; i < 400; i++) {
        float yaw = random_below(random, 5) == 0 ? 180.0f : 0.0f;
        uint16_t held = BUTTON_SPRINT | buttons[random_below(random, COUNT_OF(buttons))];
        stage_run(stage, 2 + random_below(random, 20),
                  (Command){COMMAND_FULL_SPEED, .yaw = command_angle(yaw), .buttons = held});
    }
}

static void no_secret_that_a_player_finds_is_said_to_be_out_of_reach(void **state)
{
    Random random = {9};
    int alarms = 0, finds = 0;
    for (int trial = 0; trial < 60; trial++) {
        Arena arena = {0};
        Stage *stage = corridor_open(state, random_corridor(&random, &arena));
        romp(stage, &random);
        Diagnostics found = check_stage(stage);
        array_each (const Finding, finding, &found.findings) {
            assert_true(finding->has_position);
            if (!stage->sim->world.plays.items[sector_index(stage, finding->position.x)].is_secret)
                fail_msg("trial %d: %s", trial, finding->cause);
        }
        alarms += found.findings.count;
        finds += stage->sim->world.tally.secrets.found;
        diag_free(&found);
        arena_free(&arena);
    }
    assert_true(alarms > 100 && finds > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_BOTH_FORMS(ledges_and_low_ceilings),
        IN_BOTH_FORMS(a_pit_is_leapt_if_it_is_short),
        IN_BOTH_FORMS(a_blast_jump_needs_its_weapon),
        IN_BOTH_FORMS(a_switch_must_be_on_the_near_side),
        IN_BOTH_FORMS(a_switch_beyond_a_ledge_is_used_from_near_or_shot_from_far),
        IN_BOTH_FORMS(a_lift_carries_the_player_up),
        IN_BOTH_FORMS(a_floor_rises_again_only_if_its_trigger_repeats),
        IN_BOTH_FORMS(a_teleport_leads_past_a_wall),
        IN_BOTH_FORMS(the_last_guard_must_be_within_reach),
        cmocka_unit_test(a_breakable_wall_is_no_bar_and_may_be_a_step),
        cmocka_unit_test(bars_and_slits_part_a_room),
        cmocka_unit_test(a_gallery_needs_a_way_up),
        cmocka_unit_test(no_secret_that_a_player_finds_is_said_to_be_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
