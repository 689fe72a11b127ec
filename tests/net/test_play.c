/* A server and its clients, a beat at a time. cli_network does the same through a bad network. */
#include "net/link.h"
#include "support/party.h"
#include "support/stage.h"

#include "game/contest.h"

static const char MODES[] =
    "<ModeDefinition name='duel'><Arena timeLimit='%d'/></ModeDefinition>"
    "<WeaponDefinition name='Club' extends='Club' meleeRange='6' meleeArc='6'/>"
    "<WeaponDefinition name='Launcher'><Blast damage='100' range='8' selfDamage='0'/></WeaponDefinition>";

static Stage *stage;
static Party *party;

static void serve(const char *password, int bots, int seconds)
{
    char definitions[sizeof MODES + 16];
    snprintf(definitions, sizeof definitions, MODES, seconds);
    stage = stage_open((StagePlan){definitions, .rows = ".........\n.........\n.........\n.........\n"
                                                        "..@...@..\n"
                                                        ".........\n.........\n.........\n........."});
    stage_start_match(stage, (Setup){"Stage", .mode = "duel", .has_bots = true, .bots = bots});
    party = party_open(&stage->match, password);
}

static int finish(void **state)
{
    party_close(party);
    return stage_close(state);
}

static Partygoer *join(const char *name)
{
    return party_join(party, &stage->library, name, NULL);
}

static Actor *in_truth(const Partygoer *member)
{
    return world_player_actor(&stage->sim->world, client_player(member->client));
}

static const Actor *as_seen_by(const Partygoer *viewer, const Partygoer *member)
{
    return world_player_actor(&client_view(viewer->client)->world, client_player(member->client));
}

static int count_seats(bool are_bots)
{
    int count = 0;
    array_each (const Player, player, &stage->sim->world.players)
        count += player->seat.is_taken && player->seat.is_bot == are_bots;
    return count;
}

static void assert_in_step(const Partygoer *member, int restores)
{
    int agreed = client_tally(member->client).hashes_agreed;
    party_beat(party, 5 * TICK_RATE);
    assert_null(client_ending(member->client));
    assert_true(client_tally(member->client).hashes_agreed >= agreed + 2);
    assert_int_equal(client_tally(member->client).restores, restores);
}

static void assert_refused(const Partygoer *member, const char *words)
{
    assert_non_null(client_ending(member->client));
    assert_true(client_ending(member->client)->is_fault);
    assert_non_null(strstr(client_ending(member->client)->reason, words));
}

/* Takes a beat. */
static void aim(Partygoer *shooter, const Partygoer *target, uint16_t buttons)
{
    const Actor *own = as_seen_by(shooter, shooter);
    float yaw = trig_yaw_of(v3_xy(glms_vec3_sub(as_seen_by(shooter, target)->position, own->position)));
    shooter->command = (Command){.yaw = command_angle(yaw - actor_yaw(own)), .buttons = buttons};
    party_beat(party, 1);
    shooter->command = (Command){0};
}

static void moves_turns_and_shots_show_before_the_server_answers(void **state)
{
    (void)state;
    serve(NULL, 0, 0);
    Partygoer *ada = join("Ada");
    party_beat(party, 2 * TICK_RATE);
    Actor start = *as_seen_by(ada, ada);
    ada->is_deaf = true;
    party_beat(party, 3);
    uint64_t hash = world_hash(&ada->match->sim.world);
    ada->command = (Command){.forward = COMMAND_FULL_SPEED, .yaw = command_angle(5), .buttons = BUTTON_FIRE};
    party_beat(party, 1);
    assert_int_equal(as_seen_by(ada, ada)->strike_tick, client_view(ada->client)->world.tick - 1);
    party_beat(party, 8);

    Actor foreseen = *as_seen_by(ada, ada);
    assert_true(glms_vec3_distance(foreseen.position, start.position) > 0.1f);
    assert_near(trig_wrap(actor_yaw(&foreseen) - actor_yaw(&start)), 45, 0.1);
    assert_int_equal(world_hash(&ada->match->sim.world), hash);
    server_beat(party->server);
    assert_near(glms_vec3_distance(foreseen.position, in_truth(ada)->position), 0, 1e-5);
    ada->is_deaf = false;
    assert_in_step(ada, 0);
}

/* Returns the harm done, and sets how far off the runner seemed. */
static float attack_a_runner(uint8_t weapon, float *distance)
{
    serve(NULL, 0, 0);
    Partygoer *ada = join("Ada"), *bo = join("Bo");
    ada->command.weapon = weapon;
    party_beat(party, 4 * TICK_RATE);
    aim(bo, ada, 0);
    bo->command = (Command){.left = COMMAND_FULL_SPEED, .buttons = BUTTON_SPRINT};
    party_beat(party, 10);
    ada->is_deaf = true;
    party_beat(party, 12);
    assert_true(glms_vec3_distance(as_seen_by(ada, bo)->position, in_truth(bo)->position) > 0.6f);
    *distance = glms_vec3_distance(as_seen_by(ada, bo)->position, in_truth(ada)->position);
    aim(ada, bo, BUTTON_FIRE);
    party_beat(party, 3);
    float harm = 100 - in_truth(bo)->health;
    ada->is_deaf = false;
    assert_in_step(ada, 0);
    return harm;
}

static void a_ray_meets_a_runner_where_the_shooter_saw_them(void **state)
{
    (void)state;
    assert_near(attack_a_runner(1, &(float){0}), 10, 0);
}

static void so_does_a_blow(void **state)
{
    (void)state;
    assert_near(attack_a_runner(3, &(float){0}), 5, 0);
}

static void so_does_a_blast_round_the_attacker(void **state)
{
    (void)state;
    float distance, harm = attack_a_runner(2, &distance);
    assert_near(harm, 100 * (1 - (distance - 0.25f) / 8), 0.5);
}

static void a_client_that_differs_is_restored_and_no_other(void **state)
{
    (void)state;
    serve(NULL, 3, 0);
    Partygoer *ada = join("Ada"), *bo = join("Bo");
    ada->match->sim.world.random.state++;
    assert_in_step(bo, 0);
    assert_in_step(ada, 1);
}

static void a_frozen_client_holds_nobody_up_and_catches_up(void **state)
{
    (void)state;
    serve(NULL, 2, 0);
    Partygoer *ada = join("Ada"), *bo = join("Bo");
    ada->is_frozen = true;
    assert_in_step(bo, 0);
    assert_in_step(bo, 0);
    ada->is_frozen = false;
    assert_in_step(ada, 0);
    assert_in_range(stage->sim->world.tick - ada->match->sim.world.tick, 0, 2);
}

static void people_replace_bots_and_one_who_drops_comes_back(void **state)
{
    (void)state;
    serve(NULL, 3, 0);
    Partygoer *ada = join("Ada"), *twin = join("ada");
    assert_int_equal(count_seats(true), 2);
    party_beat(party, 2);
    assert_string_equal(contest_name(client_view(ada->client), client_player(twin->client)).text, "ada 2");
    ada->is_frozen = true;
    party_beat(party, 2 * TICK_RATE);
    assert_int_equal(client_player(join("Ada")->client), client_player(ada->client));
    assert_string_equal(twin->news, "Ada has come back");
    twin->is_frozen = true;
    party_beat(party, 31 * TICK_RATE);
    assert_int_equal(count_seats(false), 1);
    assert_int_equal(count_seats(true), 3);
}

static void everyone_goes_on_to_the_next_map(void **state)
{
    (void)state;
    serve(NULL, 1, 7);
    Partygoer *ada = join("Ada");
    party_beat(party, 15 * TICK_RATE);
    assert_in_step(ada, 0);
    assert_int_equal(ada->match->maps_entered, 2);
}

static void a_thirty_third_player_is_refused(void **state)
{
    (void)state;
    serve(NULL, 0, 0);
    for (int i = 0; i < PLAYER_LIMIT; i++) join(NULL)->is_frozen = true;
    assert_int_equal(count_seats(false), PLAYER_LIMIT);
    assert_refused(join(NULL), "full");
}

static void a_password_is_asked_for(void **state)
{
    (void)state;
    serve("sésame", 0, 0);
    assert_refused(join("Ada"), "asks for a password");
    assert_refused(party_join(party, &stage->library, "Ada", "sésam"), "wrong");
    assert_in_step(party_join(party, &stage->library, "Ada", "sésame"), 0);
}

static void chat_is_plain_and_rationed(void **state)
{
    (void)state;
    serve(NULL, 0, 0);
    Partygoer *ada = join("A\033[2Jda"), *bo = join("Bo");
    int before = bo->news_count;
    /* NOLINTNEXTLINE(misc-misleading-bidirectional): the server must take it out */
    for (int i = 0; i < 20; i++) client_say(ada->client, "%s\n<b>é\xff\xe2\x80\xae!");
    party_beat(party, 10);
    assert_string_equal(bo->news, "A[2Jda: %s<b>é!");
    assert_int_equal(bo->news_count - before, 5);
}

static void a_server_that_vanishes_is_given_up_on(void **state)
{
    (void)state;
    serve(NULL, 0, 0);
    Partygoer *ada = join("Ada");
    for (int second = 0; second < 11; second++) {
        assert_true(second > 9 || !client_ending(ada->client));
        for (int i = 0; i < TICK_RATE; i++) client_listen(ada->client, 1.0 / TICK_RATE);
    }
    assert_refused(ada, "stopped answering");
}

/* Connects, sends it, and returns the server's farewell. */
static Farewell answer_to(Message message)
{
    ENetAddress address = {.port = (enet_uint16)server_port(party->server)};
    enet_address_set_host_ip(&address, LOOPBACK);
    ENetHost *host = link_open(NULL, 1, SERVER_MESSAGE_SIZE_LIMIT);
    ENetPeer *peer = enet_host_connect(host, &address, LINK_CHANNELS, 0);
    Message answer = {0};
    for (int i = 0; i < 10 * TICK_RATE && answer.kind != MESSAGE_FAREWELL; i++) {
        party_beat(party, 1);
        ENetEvent event;
        if (enet_host_service(host, &event, 1) <= 0) continue;
        if (event.type == ENET_EVENT_TYPE_CONNECT) link_send(peer, &message);
        if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
        assert_true(message_read(&answer, link_bytes(event.packet)));
        enet_packet_destroy(event.packet);
    }
    enet_peer_disconnect_now(peer, 0);
    link_close(host);
    assert_int_equal(answer.kind, MESSAGE_FAREWELL);
    return answer.farewell;
}

static void another_version_or_a_message_out_of_place_is_refused(void **state)
{
    (void)state;
    serve(NULL, 0, 0);
    Partygoer *ada = join("Ada");
    Farewell farewell = answer_to((Message){MESSAGE_HELLO, .hello = {PROTOCOL_VERSION + 1, "9.9"}});
    assert_non_null(strstr(farewell.reason, "you have 9.9"));
    farewell = answer_to((Message){MESSAGE_INPUTS, .inputs = {.count = 1}});
    assert_string_equal(farewell.reason, "a packet is unsound");
    assert_in_step(ada, 0);
}

static void a_flood_puts_its_sender_out(void **state)
{
    (void)state;
    serve(NULL, 0, 0);
    Partygoer *ada = join("Ada"), *bo = join("Bo");
    for (int beat = 0; beat < 200 && !client_ending(ada->client); beat++) {
        for (int i = 0; i < 50; i++) client_say(ada->client, "!");
        party_beat(party, 1);
    }
    assert_refused(ada, "too many packets");
    assert_in_step(bo, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(moves_turns_and_shots_show_before_the_server_answers, finish),
        cmocka_unit_test_teardown(a_ray_meets_a_runner_where_the_shooter_saw_them, finish),
        cmocka_unit_test_teardown(so_does_a_blow, finish),
        cmocka_unit_test_teardown(so_does_a_blast_round_the_attacker, finish),
        cmocka_unit_test_teardown(a_client_that_differs_is_restored_and_no_other, finish),
        cmocka_unit_test_teardown(a_frozen_client_holds_nobody_up_and_catches_up, finish),
        cmocka_unit_test_teardown(people_replace_bots_and_one_who_drops_comes_back, finish),
        cmocka_unit_test_teardown(everyone_goes_on_to_the_next_map, finish),
        cmocka_unit_test_teardown(a_thirty_third_player_is_refused, finish),
        cmocka_unit_test_teardown(a_password_is_asked_for, finish),
        cmocka_unit_test_teardown(chat_is_plain_and_rationed, finish),
        cmocka_unit_test_teardown(a_server_that_vanishes_is_given_up_on, finish),
        cmocka_unit_test_teardown(another_version_or_a_message_out_of_place_is_refused, finish),
        cmocka_unit_test_teardown(a_flood_puts_its_sender_out, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
