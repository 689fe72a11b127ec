#include "network.h"

#include "support/party.h"
#include "worlds.h"

enum { UDP_HEADER_SIZE = 28 };

/* Like people with mice, they turn in every tick, which is what costs the most to send. */
static void fidget(Party *party, Random *random, uint16_t buttons)
{
    for (int i = 0; i < party->count; i++) {
        Command *command = &party->members[i].command;
        command->yaw = command_angle(random_between(random, -4, 4));
        command->pitch = command_angle(random_between(random, -0.5f, 0.5f));
        if (random_below(random, TICK_RATE / 3) > 0) continue;
        command->forward = command_speed((float)(random_below(random, 3) - 1));
        command->left = command_speed((float)(random_below(random, 3) - 1));
        command->buttons = (uint16_t)(random_bits(random) & buttons);
    }
}

static void measure(const char *title, Match *match, int people, int seconds, uint16_t buttons)
{
    Party *party = party_open(match, NULL);
    for (int i = 0; i < people; i++) party_join(party, match->library, NULL, NULL);
    Client *first = party->members[0].client;
    uint32_t before = client_tally(first).bytes_received;
    party->server_seconds = 0.0;
    Random random = {1};
    for (int i = 0; i < seconds * TICK_RATE; i++) {
        fidget(party, &random, buttons);
        party_beat(party, 1);
    }
    double bytes = (double)(client_tally(first).bytes_received - before) / seconds;
    printf("%-26s server %5.1f %% of a core; %4.1f kB/s to each client; %d restores\n", title,
           100.0 * party->server_seconds / seconds, (bytes + UDP_HEADER_SIZE * TICK_RATE) / 1e3,
           client_tally(first).restores);

    for (int i = 0; i < party->count; i++) party->members[i].is_frozen = true;
    client_close(first);
    party->members[0].client = NULL;
    party_beat(party, TICK_RATE / 2);
    double start = clock_seconds();
    Client *late = party_join(party, match->library, NULL, NULL)->client;
    printf("%-26s a late join takes %.0f ms and %.0f kB\n", "", (clock_seconds() - start) * 1e3,
           client_tally(late).bytes_received / 1e3);
    fflush(stdout);
    party_close(party);
}

static void measure_arena(const char *title, int people)
{
    BenchWorld world;
    bench_open_own_map(&world, "Cloister");
    match_free(&world.match);
    Setup setup = {"Cloister", .mode = "arena", .has_bots = true, .bots = PLAYER_LIMIT - 1};
    if (!match_start(&world.match, &world.library, setup, NULL, false)) exit(EXIT_FAILURE);
    measure(title, &world.match, people, 20, BUTTON_FIRE | BUTTON_JUMP | BUTTON_SPRINT);
    bench_close(&world);
}

/* Every client plays the whole crowd, so it is kept short. */
static void measure_horde(const char *title, int monsters)
{
    BenchWorld world;
    bench_open_horde(&world, monsters);
    measure(title, &world.match, PLAYER_LIMIT, 3, BUTTON_CROUCH | BUTTON_JUMP | BUTTON_SPRINT);
    bench_close(&world);
}

void bench_network(void)
{
    measure_arena("32 people", PLAYER_LIMIT);
    measure_arena("1 person, 31 bots", 1);
    measure_horde("32 people, 10,000 monsters", 10000);
}
