/* Pickups, and what a player does with them. */
#include "game/life.h"
#include "support/stage.h"

#define PICKUP(name, attributes, items)                                                       \
    "<ActorDefinition name='" name "'><Collision radius='0.2'/><Pickup " attributes ">" items \
    "</Pickup></ActorDefinition>"

enum { SHELLS, PACK, SHIELD };
enum { CLUB, RIFLE, CARBINE };

// clang-format off
static const char DEFINITIONS[] =
    "<ItemDefinition name='Shells' isAmmo='true' limit='10' raisedBy='Pack' raisedLimit='20'/>"
    "<ItemDefinition name='Pack'/>"
    "<ItemDefinition name='Shield' seconds='2' damageTaken='0'/>"
    "<WeaponDefinition name='Rifle' extends='Rifle' ammo='Shells' preference='1'/>"
    "<WeaponDefinition name='Carbine' extends='Rifle' ammoUse='2' preference='2'/>"
    "<ActorDefinition name='Marine' extends='Marine'><Inventory>"
    "  <Weapon name='Club'/><Weapon name='Rifle' isOwned='false'/>"
    "  <Weapon name='Carbine' slot='2' isOwned='false'/>"
    "</Inventory></ActorDefinition>"
    "<ActorDefinition name='Guard' extends='Dummy' drops='Box'/>"
    PICKUP("Kit", "health='25'", "")
    PICKUP("Elixir", "health='60' healthLimit='200' isAlwaysTaken='true' isTreasure='true'", "")
    PICKUP("Mail", "armor='100' absorption='0.25'", "")
    PICKUP("Shard", "armor='5' armorLimit='200' absorption='0.75'", "")
    PICKUP("Box", "", "<Item name='Shells' amount='4'/>")
    PICKUP("Backpack", "", "<Item name='Pack'/><Item name='Shells' amount='4'/>")
    PICKUP("Orb", "", "<Item name='Shield'/>")
    PICKUP("RiflePickup", "weapon='Rifle'", "<Item name='Shells' amount='3'/>")
    PICKUP("CarbinePickup", "weapon='Carbine'", "");
// clang-format on

static Stage *open_hall(void)
{
    return stage_open((StagePlan){DEFINITIONS});
}

/* Offers it for one tick. */
static bool takes_at(Stage *stage, const char *name, vec3s offset)
{
    Actor *item = stage_spawn(stage, name, offset, 0);
    stage_wait(stage, 1);
    if (!actor_is(item, ACTOR_EXISTS)) return true;
    life_remove(stage->sim, item);
    return false;
}

static bool takes(Stage *stage, const char *name)
{
    return takes_at(stage, name, v3(0.4f, 0, 0));
}

static float hurt(Stage *stage, float damage)
{
    life_hurt(stage->sim, stage_player(stage), (Blow){damage});
    return stage_player(stage)->health;
}

static void health_stops_at_its_limit(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    assert_false(takes(stage, "Kit"));
    hurt(stage, 30);
    assert_true(takes(stage, "Kit"));
    assert_near(stage_player(stage)->health, 95, 0);
    assert_true(takes(stage, "Kit"));
    assert_near(stage_player(stage)->health, 100, 0);
    for (int i = 0; i < 3; i++) assert_true(takes(stage, "Elixir"));
    assert_false(takes(stage, "Kit"));
    assert_near(stage_player(stage)->health, 200, 0);
    assert_int_equal(stage->sim->world.tally.treasures.found, 3);
}

static void a_pickup_needs_the_touch_of_a_living_player(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    assert_false(takes_at(stage, "Elixir", v3(0.5f, 0, 0)));
    assert_false(takes_at(stage, "Elixir", v3(0, 0, 0.8f)));
    stage_spawn(stage, "Dummy", v3(3, 0, 0), 0);
    assert_false(takes_at(stage, "Elixir", v3(3, 0, 0)));
    hurt(stage, 100);
    assert_false(takes(stage, "Elixir"));
}

static void no_speed_skips_a_pickup(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    stage_player(stage)->velocity.x = 300;
    assert_true(takes_at(stage, "Elixir", v3(2, 0, 0)));
}

static void armour_takes_its_share_until_it_is_gone(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    assert_true(takes(stage, "Mail"));
    assert_false(takes(stage, "Mail"));
    assert_true(takes(stage, "Shard"));
    assert_near(hurt(stage, 40), 70, 0);
    assert_near(stage_person(stage)->loadout.armor, 95, 0);
    stage_person(stage)->loadout.armor = 2;
    assert_near(hurt(stage, 20), 52, 0);
    assert_true(takes(stage, "Shard"));
    assert_near(hurt(stage, 4), 51, 0);
}

static void ammunition_has_a_limit_that_a_pack_raises(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    for (int i = 0; i < 3; i++) assert_true(takes(stage, "Box"));
    assert_false(takes(stage, "Box"));
    assert_int_equal(stage_person(stage)->loadout.items[SHELLS], 10);
    for (int i = 0; i < 3; i++) assert_true(takes(stage, "Backpack"));
    assert_int_equal(stage_person(stage)->loadout.items[SHELLS], 20);
    assert_int_equal(stage_person(stage)->loadout.items[PACK], 1);
}

static void what_is_dropped_gives_half(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    life_end(stage->sim, stage_spawn(stage, "Guard", v3(0.4f, 0, 0), 0));
    stage_wait(stage, 2);
    assert_int_equal(stage_person(stage)->loadout.items[SHELLS], 2);
}

static int in_hand_after_choosing(Stage *stage, int slot)
{
    stage_run(stage, 1, (Command){.weapon = (uint8_t)slot});
    stage_wait(stage, TICK_RATE);
    return stage_player(stage)->weapon_slot;
}

static void a_new_weapon_is_taken_up_and_a_slot_goes_round_those_owned(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    assert_int_equal(in_hand_after_choosing(stage, 2), CLUB);
    assert_true(takes(stage, "RiflePickup"));
    assert_int_equal(stage_player(stage)->weapon_slot, RIFLE);
    assert_true(takes(stage, "CarbinePickup"));
    assert_false(takes(stage, "CarbinePickup"));
    assert_true(takes(stage, "RiflePickup"));
    assert_int_equal(stage_player(stage)->weapon_slot, CARBINE);
    assert_int_equal(in_hand_after_choosing(stage, 1), CLUB);
    assert_int_equal(in_hand_after_choosing(stage, 2), CARBINE);
    assert_int_equal(in_hand_after_choosing(stage, 2), RIFLE);
}

static void an_emptied_weapon_gives_way_but_may_still_be_chosen(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    takes(stage, "RiflePickup");
    takes(stage, "CarbinePickup");
    const int next[] = {RIFLE, CLUB};
    for (int i = 0; i < 2; i++) {
        stage_run(stage, 1, (Command){.buttons = BUTTON_FIRE});
        stage_wait(stage, TICK_RATE);
        assert_int_equal(stage_person(stage)->loadout.items[SHELLS], 1 - i);
        assert_int_equal(stage_player(stage)->weapon_slot, next[i]);
    }
    stage_run(stage, 1, (Command){.buttons = BUTTON_NEXT_WEAPON});
    assert_int_equal(stage_player(stage)->weapon_slot, CLUB);
    assert_int_equal(in_hand_after_choosing(stage, 2), CARBINE);
}

static void a_power_lasts_its_time_from_the_last_pickup(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    assert_true(takes(stage, "Orb"));
    stage_wait(stage, TICK_RATE);
    assert_true(takes(stage, "Orb"));
    stage_wait(stage, 2 * TICK_RATE - 1);
    assert_near(hurt(stage, 10), 100, 0);
    stage_wait(stage, 1);
    assert_near(hurt(stage, 10), 90, 0);
    assert_int_equal(stage_person(stage)->loadout.items[SHIELD], 0);
}

static void a_pickup_is_taken_at_the_very_edge_of_the_footprint(void **state)
{
    (void)state;
    Stage *stage = open_hall();
    stage_spawn(stage, "Box", v3(0.25f + 0.2f + 0.01f, 0, 0), 0);
    stage_spawn(stage, "Box", v3(-0.25f - 0.2f - 0.05f, 0, 0), 0);
    stage_wait(stage, 2);
    assert_int_equal(stage_person(stage)->loadout.items[SHELLS], 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(health_stops_at_its_limit),
        cmocka_unit_test(a_pickup_needs_the_touch_of_a_living_player),
        cmocka_unit_test(no_speed_skips_a_pickup),
        cmocka_unit_test(a_pickup_is_taken_at_the_very_edge_of_the_footprint),
        cmocka_unit_test(armour_takes_its_share_until_it_is_gone),
        cmocka_unit_test(ammunition_has_a_limit_that_a_pack_raises),
        cmocka_unit_test(what_is_dropped_gives_half),
        cmocka_unit_test(a_new_weapon_is_taken_up_and_a_slot_goes_round_those_owned),
        cmocka_unit_test(an_emptied_weapon_gives_way_but_may_still_be_chosen),
        cmocka_unit_test(a_power_lasts_its_time_from_the_last_pickup),
    };
    return cmocka_run_group_tests(tests, NULL, stage_close);
}
