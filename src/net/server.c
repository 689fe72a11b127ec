#include "net/server.h"

#include "match/pacer.h"
#include "match/save.h"
#include "net/guests.h"

enum {
    FRAMES_BETWEEN_HASHES = TICK_RATE,
    FRAMES_BETWEEN_STATES = TICK_RATE / 4,
    FRAMES_BETWEEN_RESTORES = 2 * TICK_RATE,
    FRAMES_BETWEEN_MAPS = 8 * TICK_RATE,
    /* A packet repeats earlier frames, so that losing it costs no round trip. */
    FEWEST_COPIES = 2,
    MOST_COPIES = 8,
    COPIES_BUDGET = 240,
};

static const double LONGEST_FAREWELL_SECONDS = 5.0;

Server *server_open(Match *match, ServerOptions options, Diagnostics *diag)
{
    const char *name = options.address ? options.address : LOOPBACK;
    ENetAddress address = {.port = (enet_uint16)options.port};
    if (enet_address_set_host_ip(&address, name) != 0) {
        diag_error(diag, COMMAND_LINE, "cannot listen on '%s', which is no IPv4 address", name);
        return NULL;
    }
    ENetHost *host = link_open(&address, GUEST_LIMIT, CLIENT_MESSAGE_SIZE_LIMIT);
    if (!host) {
        diag_error(diag, COMMAND_LINE, "cannot listen on %s:%d: it is in use, or is not this machine's", name,
                   options.port);
        return NULL;
    }
    Server *server = memory_new(1, sizeof *server);
    server->match = match;
    server->host = host;
    server->log = options.log;
    server->manifest = manifest_of(match->library);
    server->state_frame = LONG_AGO;
    plain_text_copy(server->password, sizeof server->password, options.password ? options.password : "");
    guests_log(server, "Serving %s on %s:%d", match->setup.map, name, server_port(server));
    return server;
}

int server_port(const Server *server)
{
    return server->host->address.port;
}

static int count_guests(Server *server, GuestStage stage)
{
    int count = 0;
    guests_each (guest, server) count += guest->stage == stage;
    return count;
}

static bool has_unsent_farewells(Server *server)
{
    guests_each (guest, server)
        if (guest->stage == GUEST_LEAVING && guest->peer->state == ENET_PEER_STATE_DISCONNECT_LATER)
            return true;
    return false;
}

void server_close(Server *server)
{
    if (!server) return;
    guests_each (guest, server) {
        if (guest->stage == GUEST_SEATED) guest_assure(server, guest, server->frame);
        if (guest->stage != GUEST_ABSENT && guest->stage != GUEST_LEAVING)
            guest_dismiss(server, guest, false, "the server has closed");
    }
    double deadline = clock_seconds() + LONGEST_FAREWELL_SECONDS;
    while (has_unsent_farewells(server) && clock_seconds() < deadline) guests_listen(server, 10);
    enet_host_flush(server->host);
    guests_log(server, "Stopped");
    link_close(server->host);
    for (int i = 0; i < KEPT_FRAMES; i++) array_free(&server->history[i]);
    array_free(&server->manifest);
    free(server);
}

/* One of the largest team, so that the newcomer who replaces it keeps them even. */
static int spare_bot(const World *world)
{
    int sizes[PLAYER_LIMIT + 1] = {0}, spare = NONE;
    array_each (const Player, player, &world->players) sizes[player->seat.team] += player->seat.is_taken;
    for (int i = 0; i < world->players.count; i++) {
        Seat seat = world->players.items[i].seat;
        if (seat.is_bot &&
            (spare == NONE || sizes[seat.team] >= sizes[world->players.items[spare].seat.team]))
            spare = i;
    }
    return spare;
}

/* Each person after the first takes the place of a bot. One seat changes hands in a tick. */
static void order_seats(Server *server, Command *inputs)
{
    const World *world = &server->match->sim.world;
    int people = count_guests(server, GUEST_SEATED) + count_guests(server, GUEST_ADMITTED),
        bots_short = int_max(server->match->setup.bots - int_max(people - 1, 0), 0), vacant = NONE;
    for (int i = PLAYER_LIMIT - 1; i >= 0; i--) {
        if (!world_has_player(world, i)) {
            vacant = i;
        } else if (world->players.items[i].seat.is_bot) {
            bots_short--;
        } else if (!guest_in_seat(server, i)) {
            inputs[i] = (Command){.order = ORDER_LEAVE};
            return;
        }
    }
    if (bots_short < 0) inputs[spare_bot(world)] = (Command){.order = ORDER_LEAVE};
    if (bots_short < 0 || vacant == NONE) return;
    guests_each (guest, server) {
        if (guest->stage != GUEST_ADMITTED) continue;
        inputs[vacant] = (Command){.order = ORDER_JOIN};
        guest_seat(server, guest, vacant);
        return;
    }
    if (bots_short > 0) inputs[vacant] = (Command){.order = ORDER_JOIN_AS_BOT};
}

static Beat next_beat(Server *server)
{
    if (server->match->sim.world.outcome == OUTCOME_PLAYING) return BEAT_TICK;
    server->waited_frames = (server->waited_frames + 1) % FRAMES_BETWEEN_MAPS;
    return server->waited_frames == 0 ? BEAT_GO_ON : BEAT_WAIT;
}

static NetFrame compose_frame(Server *server)
{
    NetFrame frame = {next_beat(server), server->state_frame == server->frame,
                      server->frame % FRAMES_BETWEEN_HASHES == 0};
    Command inputs[PLAYER_LIMIT] = {0};
    guests_each (guest, server) {
        if (guest->stage != GUEST_SEATED) continue;
        inputs[guest->player] =
            inbox_take(&guest->inbox, &server->match->sim.world, guest->player, server->frame);
        frame.skews[guest->player] = (uint16_t)(inbox_used(&guest->inbox) - server->frame);
    }
    if (frame.beat != BEAT_TICK) return frame;
    order_seats(server, inputs);
    match_gather_commands(server->match, inputs, frame.commands);
    return frame;
}

static void send_frames(Server *server)
{
    int first = server->frame, size = 0;
    while (first > 0 && server->frame - first < MOST_COPIES) {
        size += server->history[(first - 1) % KEPT_FRAMES].count;
        if (size > COPIES_BUDGET && server->frame - first >= FEWEST_COPIES) break;
        first--;
    }
    Message message = guests_frames(server, first, server->frame);
    guests_each (guest, server)
        if (guest->stage == GUEST_SEATED && guest->state_frame != LONG_AGO)
            link_send_fast(guest->peer, &message);
}

static void send_names(Server *server)
{
    Message message = {MESSAGE_NAMES, .names = {0}};
    guests_each (guest, server)
        if (guest->stage == GUEST_SEATED) message.names[guest->player] = guest->name;
    guests_each (guest, server)
        if (guest->stage == GUEST_SEATED) link_send(guest->peer, &message);
    server->has_new_names = false;
}

/* Making one takes a while, so all who are waiting share it. */
static void send_states(Server *server)
{
    if (server->frame - server->state_frame < FRAMES_BETWEEN_STATES) return;
    Bytes save = {0};
    Diagnostics diag = {0};
    bool fits = false;
    guests_each (guest, server) {
        if (guest->stage != GUEST_SEATED || !guest->wants_state ||
            server->frame - guest->state_frame < FRAMES_BETWEEN_RESTORES)
            continue;
        if (server->state_frame != server->frame)
            fits = save_encode(server->match, "", NULL, &save, &diag) &&
                   save.count < SERVER_MESSAGE_SIZE_LIMIT - LINE_SIZE;
        server->state_frame = guest->state_frame = guest->assured_frame = server->frame;
        guest->wants_state = false;
        if (!fits)
            guest_dismiss(server, guest, true, "the game is past the limit of 32 MB that can be sent");
        else if (!world_has_player(&server->match->sim.world, guest->player))
            guest_dismiss(server, guest, true, "the map has no room for another actor");
        else
            link_send(guest->peer,
                      &(Message){MESSAGE_STATE, .state = {guest->player, server->frame, span_of(&save)}});
    }
    diag_free(&diag);
    array_free(&save);
}

void server_beat(Server *server)
{
    Match *match = server->match;
    guests_listen(server, 0);
    guests_attend(server);

    NetFrame frame = compose_frame(server);
    frame_play(&frame, match);
    if (frame.beat == BEAT_GO_ON) guests_log(server, "The map is now %s", match->setup.map);
    if (frame.has_hash) frame.hash = world_hash(&match->sim.world);
    frame_write(&frame, &server->last, &server->history[server->frame++ % KEPT_FRAMES]);
    server->last = frame;

    send_frames(server);
    if (server->has_new_names) send_names(server);
    send_states(server);
    enet_host_flush(server->host);
}

void server_run(Server *server, const atomic_bool *stops, int frames)
{
    int end = frames == NONE ? LAST_FRAME : int_min(frames, LAST_FRAME);
    double due = clock_seconds();
    while (!*stops && !server->match->has_failed && server->frame < end) {
        server_beat(server);
        due = fmax(due + 1.0 / TICK_RATE, clock_seconds() - (double)PACER_MOST_TICKS / TICK_RATE);
        clock_sleep_until(due);
    }
}
