#include "net/client.h"

#include "match/save.h"
#include "net/cushion.h"
#include "net/link.h"
#include "net/manifest.h"
#include "net/prediction.h"

enum {
    MOST_UNCONFIRMED = TICK_RATE,
    DEEPEST_CUSHION = 12,
    MOST_FRAMES_AT_ONCE = TICK_RATE,
    MOST_EVENTS_AT_ONCE = 4096,
};

/* A stall of our own is no silence of the server's. A newcomer may have to wait for the next map. */
static const double LONGEST_SILENCE_SECONDS = 10.0, LONGEST_WAIT_SECONDS = 30.0, LONGEST_STEP_SECONDS = 0.25;

typedef struct {
    int number;
    Bytes bytes; /* none when it has not come */
} HeldFrame;

struct Client {
    const Library *library;
    ClientWatcher watcher;
    Hello hello;
    Manifest manifest;
    ENetHost *host;
    ENetPeer *peer; /* NULL once disconnected */
    bool has_connected, is_astray, has_ended;
    double silent_seconds;
    Farewell farewell; /* no reason until there is one */

    NetState state;
    Bytes save; /* of that state, until it is resumed */
    Match *match;
    int player;
    PlayerName names[PLAYER_LIMIT];

    HeldFrame frames[KEPT_FRAMES];
    NetFrame last;
    int played, heard, seen; /* each is the number of the frame that follows those */
    Cushion cushion;

    NetInput inputs[MOST_UNCONFIRMED]; /* those that no frame has used yet */
    int input_count;
    uint16_t next_input;
    Prediction prediction;
    ClientTally tally;
};

static void hang_up(Client *client)
{
    if (!client->peer) return;
    enet_host_flush(client->host);
    enet_peer_disconnect_now(client->peer, 0);
    client->peer = NULL;
}

static void fail(Client *client, const char *reason)
{
    if (!client->has_ended) {
        client->farewell.is_fault = true;
        plain_text_copy(client->farewell.reason, sizeof client->farewell.reason, reason);
    }
    client->has_ended = true;
    hang_up(client);
}

/* Returns NULL, or what is wrong with it. */
static const char *find_address(const char *text, ENetAddress *address)
{
    char host[LINE_SIZE], *end = NULL;
    text += strspn(text, " ");
    snprintf(host, sizeof host, "%.*s", (int)strcspn(text, ": "), text);
    const char *colon = strchr(text, ':');
    long port = colon ? strtol(colon + 1, &end, 10) : USUAL_PORT;
    if (!*host || port < 1 || port > UINT16_MAX || (end && end[strspn(end, " ")]))
        return "an address is HOST or HOST:PORT, with a port from 1 to 65535";
    address->port = (enet_uint16)port;
    return enet_address_set_host(address, host) == 0 ? NULL : "there is no host of that name";
}

Client *client_open(const Library *library, ClientOptions options, ClientWatcher watcher)
{
    Client *client = memory_new(1, sizeof *client);
    client->library = library;
    client->watcher = watcher;
    client->manifest = manifest_of(library);
    client->hello = (Hello){PROTOCOL_VERSION, RUINBOLT_VERSION, manifest_total(&client->manifest)};
    plain_text_copy(client->hello.name, NICKNAME_SIZE, options.name ? options.name : "");
    plain_text_copy(client->hello.password, PASSWORD_SIZE, options.password ? options.password : "");

    ENetAddress address;
    client->host = link_open(NULL, 1, SERVER_MESSAGE_SIZE_LIMIT);
    const char *fault = client->host ? find_address(options.address, &address) : NULL;
    if (client->host && !fault) client->peer = enet_host_connect(client->host, &address, LINK_CHANNELS, 0);
    if (!client->peer) fail(client, fault ? fault : "the network cannot be used");
    return client;
}

void client_close(Client *client)
{
    if (!client) return;
    hang_up(client);
    link_close(client->host);
    if (client->match) client->match->sim.names = NULL;
    for (int i = 0; i < KEPT_FRAMES; i++) array_free(&client->frames[i].bytes);
    prediction_free(&client->prediction);
    array_free(&client->manifest);
    array_free(&client->save);
    free(client);
}

static void hold_frames(Client *client, const NetFrames *frames)
{
    for (int i = 0; i < frames->count; i++) {
        int number = frames->first + i;
        HeldFrame *held = &client->frames[number % KEPT_FRAMES];
        if (number < client->played || (number <= held->number && held->bytes.count > 0)) continue;
        held->number = number;
        held->bytes.count = 0;
        bytes_append(&held->bytes, frames->items[i].items, (size_t)frames->items[i].count);
        client->heard = int_max(client->heard, number + 1);
    }
}

/* Returns false when it is none that a server sends. */
static bool take_message(Client *client, const Message *message)
{
    char difference[LINE_SIZE];
    switch (message->kind) {
    case MESSAGE_FRAMES: hold_frames(client, &message->frames); return true;
    case MESSAGE_NAMES: memcpy(client->names, message->names, sizeof client->names); return true;
    case MESSAGE_NEWS:
        if (client->watcher.told) client->watcher.told(client->watcher.context, message->news);
        return true;
    case MESSAGE_STATE:
        if (message->state.save.count == 0) return false;
        client->state = message->state;
        client->save.count = 0;
        bytes_append(&client->save, message->state.save.items, (size_t)message->state.save.count);
        return true;
    case MESSAGE_MANIFEST:
        if (!manifest_explain(&client->manifest, message->manifest, difference, sizeof difference))
            return false;
        fail(client, difference);
        return true;
    case MESSAGE_FAREWELL:
        client->farewell = message->farewell;
        hang_up(client);
        return true;
    default: return false;
    }
}

static void take_event(Client *client, const ENetEvent *event)
{
    Message message;
    client->silent_seconds = 0.0;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        client->has_connected = true;
        link_tune(client->peer);
        link_send(client->peer, &(Message){MESSAGE_HELLO, .hello = client->hello});
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (!message_read(&message, link_bytes(event->packet)) || !take_message(client, &message))
            fail(client, "the server has sent an unsound packet");
        enet_packet_destroy(event->packet);
    } else {
        client->peer = NULL;
        fail(client, client->has_connected ? "the server has dropped the connection" : "no server answers");
    }
}

void client_listen(Client *client, double seconds)
{
    client->silent_seconds += fmin(seconds, LONGEST_STEP_SECONDS);
    ENetEvent event;
    for (int i = 0; i < MOST_EVENTS_AT_ONCE && client->peer && enet_host_service(client->host, &event, 0) > 0;
         i++)
        take_event(client, &event);
    if (client->peer && client->has_connected) link_hasten(client->peer);
    bool waits = client->has_connected && !client->match;
    if (client->peer && client->silent_seconds > (waits ? LONGEST_WAIT_SECONDS : LONGEST_SILENCE_SECONDS))
        fail(client, client->has_connected ? "the server has stopped answering" : "no server answers");
    client->has_ended |= !client->peer && !client->match && !client_has_state(client);
}

bool client_has_state(const Client *client)
{
    return client->save.count > 0 && !client->has_ended;
}

static void predict(Client *client, bool advances, bool has_played)
{
    client->match->sim.names = client->names;
    prediction_make(&client->prediction, &client->match->sim, client->player, client->inputs,
                    client->input_count, advances, has_played);
}

bool client_resume(Client *client, Match *match, Diagnostics *diag)
{
    Save save;
    *match = (Match){0};
    bool is_resumed = save_open_bytes(&save, &client->save, "the server's game", diag) &&
                      save_join(&save, match, client->library, diag) &&
                      world_has_player(&match->sim.world, client->state.player);
    save_close(&save);
    array_free(&client->save);
    if (!is_resumed) {
        fail(client, "the server's game cannot be loaded");
        return false;
    }
    client->tally.restores += client->match != NULL;
    if (client->match) client->match->sim.names = NULL;
    client->match = match;
    client->player = client->state.player;
    client->played = client->seen = client->state.frame;
    client->heard = int_max(client->heard, client->played);
    client->is_astray = false;
    prediction_free(&client->prediction);
    predict(client, false, false);
    return true;
}

static int first_missing_frame(const Client *client)
{
    int number = client->played;
    while (client->frames[number % KEPT_FRAMES].number == number &&
           client->frames[number % KEPT_FRAMES].bytes.count > 0)
        number++;
    return number;
}

static void keep_newest_inputs(Client *client, int count)
{
    if (count >= client->input_count) return;
    memmove(client->inputs, client->inputs + client->input_count - count, (size_t)count * sizeof(NetInput));
    client->input_count = count;
}

static void send_input(Client *client, Command command)
{
    Command rest = command_at_rest(&client->prediction.view.world, client->player);
    command.yaw -= rest.yaw;
    command.pitch -= rest.pitch;
    keep_newest_inputs(client, MOST_UNCONFIRMED - 1);
    client->inputs[client->input_count++] = (NetInput){command, (uint16_t)client->seen};
    client->next_input++;

    int count = int_min(client->input_count, INPUTS_PER_MESSAGE);
    Message message = {MESSAGE_INPUTS, .inputs = {first_missing_frame(client), client->heard,
                                                  (uint16_t)(client->next_input - count), count}};
    memcpy(message.inputs.items, client->inputs + client->input_count - count,
           (size_t)count * sizeof(NetInput));
    link_send_fast(client->peer, &message);
    enet_host_flush(client->host);
}

static void compare_hash(Client *client, int number)
{
    if (client->is_astray) return;
    client->is_astray = client->last.hash != world_hash(&client->match->sim.world);
    client->tally.hashes_agreed += !client->is_astray;
    if (client->is_astray && client->peer)
        link_send(client->peer, &(Message){MESSAGE_ASTRAY, .astray_frame = number});
}

static void play_frame(Client *client)
{
    Match *match = client->match;
    NetFrame *frame = &client->last;
    int number = client->played++;
    if (!frame_read_next(frame, span_of(&client->frames[number % KEPT_FRAMES].bytes)) ||
        frame->commands[client->player].order == ORDER_LEAVE) {
        fail(client, "the server has sent an unsound frame");
        return;
    }
    frame_play(frame, match);
    if (match->has_failed || !world_has_player(&match->sim.world, client->player)) {
        fail(client, match->has_failed ? "the next map cannot be loaded" : "the map has no room for you");
        return;
    }
    if (frame->has_hash) compare_hash(client, number);
    keep_newest_inputs(client, (uint16_t)(client->next_input - frame->skews[client->player] - number));
    prediction_swap_events(&client->prediction, &match->sim, client->player);
    if (client->watcher.played) client->watcher.played(client->watcher.context);
}

void client_tick(Client *client, Command command)
{
    if (client->has_ended) return;
    bool advances = client->peer != NULL;
    if (advances) send_input(client, command);
    int depth = first_missing_frame(client) - client->played,
        count = int_min(cushion_take(&client->cushion, depth, DEEPEST_CUSHION), MOST_FRAMES_AT_ONCE);
    for (int i = 0; i < count && !client->has_ended; i++) play_frame(client);
    client->has_ended |= !client->peer && count == depth && !client_has_state(client);
    if (world_has_player(&client->match->sim.world, client->player)) predict(client, advances, count > 0);
}

const Sim *client_view(const Client *client)
{
    return &client->prediction.view;
}

void client_note_seen(Client *client)
{
    client->seen = client->played;
}

int client_player(const Client *client)
{
    return client->player;
}

void client_say(Client *client, const char *text)
{
    Message message = {MESSAGE_CHAT, .chat = ""};
    plain_text_copy(message.chat, sizeof message.chat, text);
    if (client->peer && client->match && *message.chat) link_send(client->peer, &message);
}

const Farewell *client_ending(const Client *client)
{
    return client->has_ended ? &client->farewell : NULL;
}

ClientTally client_tally(const Client *client)
{
    ClientTally tally = client->tally;
    tally.bytes_received = client->host ? client->host->totalReceivedData : 0;
    return tally;
}
