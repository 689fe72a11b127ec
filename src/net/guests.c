#include "net/guests.h"

#include <time.h>

enum {
    LONGEST_SILENCE = 30 * TICK_RATE,
    SILENCE_OF_THE_DROPPED = TICK_RATE, /* after which another connection may come back to the seat */
    WRONG_PASSWORD_PAUSE = TICK_RATE / 2,
    PACKETS_PER_FRAME = 4,
    MOST_PACKET_DEBT = 2000,
    CHAT_COST = TICK_RATE,
    MOST_CHAT_DEBT = 5 * CHAT_COST,
    MOST_EVENTS_AT_ONCE = 4096,
};

void guests_log(const Server *server, const char *format, ...)
{
    if (!server->log) return;
    char stamp[32], line[2 * LINE_SIZE];
    strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M:%S", localtime(&(time_t){time(NULL)}));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(server->log, "%s %s\n", stamp, line);
    fflush(server->log);
}

/* For the log and for every player. */
static void announce(Server *server, const Guest *about, const char *joint, const char *words)
{
    Message message = {MESSAGE_NEWS};
    snprintf(message.news, sizeof message.news, "%s%s%.*s", about->name.text, joint, CHAT_SIZE, words);
    guests_log(server, "%s", message.news);
    guests_each (guest, server)
        if (guest->stage == GUEST_SEATED) link_send(guest->peer, &message);
}

static void log_address(const Server *server, const Guest *guest, const char *what, const char *detail)
{
    char address[32] = "";
    enet_address_get_host_ip(&guest->peer->address, address, sizeof address);
    guests_log(server, "%s:%d %s %s", address, guest->peer->address.port, what, detail);
}

static void unseat(Server *server, Guest *guest, GuestStage stage, const char *how)
{
    bool was_seated = guest->stage == GUEST_SEATED;
    guest->stage = stage;
    guest->heard_frame = server->frame;
    server->has_new_names |= was_seated;
    if (was_seated && how) announce(server, guest, " ", how);
}

void guest_dismiss(Server *server, Guest *guest, bool is_fault, const char *reason)
{
    Message message = {MESSAGE_FAREWELL, .farewell = {is_fault}};
    plain_text_copy(message.farewell.reason, sizeof message.farewell.reason, reason);
    link_send(guest->peer, &message);
    enet_peer_disconnect_later(guest->peer, 0);
    if (is_fault) log_address(server, guest, "is refused:", reason);
    unseat(server, guest, GUEST_LEAVING, is_fault ? "was put out" : NULL);
}

static void cut_off(Server *server, Guest *guest, const char *how)
{
    enet_peer_disconnect_now(guest->peer, 0);
    unseat(server, guest, GUEST_ABSENT, how);
}

Guest *guest_in_seat(Server *server, int player)
{
    guests_each (guest, server)
        if (guest->stage == GUEST_SEATED && guest->player == player) return guest;
    return NULL;
}

static void give_seat(Server *server, Guest *guest, int player, const char *how)
{
    guest->stage = GUEST_SEATED;
    guest->player = player;
    guest->wants_state = server->has_new_names = true;
    announce(server, guest, " ", how);
}

void guest_seat(Server *server, Guest *guest, int player)
{
    give_seat(server, guest, player, "has joined");
}

Message guests_frames(const Server *server, int first, int end)
{
    Message message = {MESSAGE_FRAMES, .frames = {first, end - first}};
    for (int i = first; i < end; i++)
        message.frames.items[i - first] = span_of(&server->history[i % KEPT_FRAMES]);
    return message;
}

void guest_assure(Server *server, Guest *guest, int end)
{
    guest->wants_state |= guest->assured_frame < server->frame - KEPT_FRAMES;
    while (guest->assured_frame < end && !guest->wants_state) {
        Message message = guests_frames(server, guest->assured_frame,
                                        int_min(end, guest->assured_frame + FRAMES_PER_MESSAGE));
        link_send(guest->peer, &message);
        guest->assured_frame += message.frames.count;
    }
}

static bool is_inside(const Guest *guest)
{
    return guest->stage == GUEST_ADMITTED || guest->stage == GUEST_SEATED;
}

static Guest *guest_named(Server *server, const char *name)
{
    guests_each (guest, server)
        if (is_inside(guest) && name_equals(guest->name.text, name)) return guest;
    return NULL;
}

/* Gives a free name, or the name of one who has dropped, whom it then returns. */
static Guest *give_name(Server *server, Guest *guest)
{
    const char *wanted = guest->hello.name + strspn(guest->hello.name, " ");
    if (!*wanted) wanted = "Player";
    for (int number = 1;; number++) {
        snprintf(guest->name.text, sizeof guest->name.text, number == 1 ? "%s" : "%s %d", wanted, number);
        Guest *namesake = guest_named(server, guest->name.text);
        if (!namesake || (*guest->hello.name && namesake->stage == GUEST_SEATED &&
                          server->frame - namesake->heard_frame >= SILENCE_OF_THE_DROPPED))
            return namesake;
    }
}

static void admit(Server *server, Guest *guest)
{
    int inside = 0;
    guests_each (other, server) inside += is_inside(other);
    Guest *dropped = give_name(server, guest);
    if (!dropped && inside == PLAYER_LIMIT) {
        guest_dismiss(server, guest, true, "the server is full");
        return;
    }
    log_address(server, guest, "is", guest->name.text);
    guest->stage = GUEST_ADMITTED;
    if (!dropped) return;
    cut_off(server, dropped, NULL);
    give_seat(server, guest, dropped->player, "has come back");
}

/* It takes as long for any guess. */
static bool has_password(const Server *server, const Hello *hello)
{
    int difference = 0;
    for (int i = 0; i < PASSWORD_SIZE; i++) difference |= server->password[i] ^ hello->password[i];
    return difference == 0 || !*server->password;
}

static void answer_hello(Server *server, Guest *guest)
{
    const Hello *hello = &guest->hello;
    if (hello->protocol != PROTOCOL_VERSION || strcmp(hello->version, RUINBOLT_VERSION) != 0) {
        char reason[LINE_SIZE];
        snprintf(reason, sizeof reason,
                 "the server has version %s (protocol %d), and you have %s (protocol %d)", RUINBOLT_VERSION,
                 PROTOCOL_VERSION, hello->version, hello->protocol);
        guest_dismiss(server, guest, true, reason);
    } else if (!has_password(server, hello)) {
        server->door_frame = server->frame + WRONG_PASSWORD_PAUSE;
        guest_dismiss(server, guest, true,
                      *hello->password ? "the password is wrong" : "the server asks for a password");
    } else if (hello->content != manifest_total(&server->manifest)) {
        Bytes bytes = {0};
        manifest_write(&server->manifest, &bytes);
        link_send(guest->peer, &(Message){MESSAGE_MANIFEST, .manifest = span_of(&bytes)});
        array_free(&bytes);
        guest_dismiss(server, guest, true, "the content differs");
    } else {
        admit(server, guest);
    }
}

void guests_attend(Server *server)
{
    guests_each (guest, server) {
        if (guest->stage == GUEST_ABSENT) continue;
        link_hasten(guest->peer);
        guest->packet_debt = int_max(guest->packet_debt - PACKETS_PER_FRAME, 0);
        guest->chat_debt = int_max(guest->chat_debt - 1, 0);
        if (server->frame - guest->heard_frame > LONGEST_SILENCE)
            cut_off(server, guest, "has timed out");
        else if (guest->stage == GUEST_KNOCKING && server->frame >= server->door_frame)
            answer_hello(server, guest);
    }
}

/* Returns false when they tell of frames that have yet to be sent. */
static bool take_inputs(Server *server, Guest *guest, const Inputs *inputs)
{
    if (inputs->heard > server->frame) return false;
    inbox_add(&guest->inbox, inputs);
    guest->assured_frame = int_max(guest->assured_frame, inputs->needed);
    guest_assure(server, guest, inputs->heard);
    return true;
}

/* Returns false when it has no place at this stage. */
static bool take_message(Server *server, Guest *guest, const Message *message)
{
    if (guest->stage == GUEST_CONNECTED && message->kind == MESSAGE_HELLO) {
        guest->hello = message->hello;
        guest->stage = GUEST_KNOCKING;
        return true;
    }
    if (guest->stage != GUEST_SEATED) return false;
    guest->heard_frame = server->frame;
    switch (message->kind) {
    case MESSAGE_INPUTS: return take_inputs(server, guest, &message->inputs);
    case MESSAGE_ASTRAY:
        if (!guest->wants_state)
            guests_log(server, "%s differs at frame %d, and will be restored", guest->name.text,
                       message->astray_frame);
        guest->wants_state = true;
        return true;
    case MESSAGE_CHAT:
        if (guest->chat_debt + CHAT_COST > MOST_CHAT_DEBT) return true;
        guest->chat_debt += CHAT_COST;
        announce(server, guest, ": ", message->chat);
        return true;
    default: return false;
    }
}

static void take_packet(Server *server, Guest *guest, Span packet)
{
    Message message;
    if (guest->stage == GUEST_ABSENT || guest->stage == GUEST_LEAVING) return;
    if (++guest->packet_debt > MOST_PACKET_DEBT)
        guest_dismiss(server, guest, true, "too many packets");
    else if (!message_read(&message, packet) || !take_message(server, guest, &message))
        guest_dismiss(server, guest, true, "a packet is unsound");
}

void guests_listen(Server *server, int milliseconds)
{
    ENetEvent event;
    for (int i = 0; i < MOST_EVENTS_AT_ONCE; i++) {
        if (enet_host_service(server->host, &event, i == 0 ? (enet_uint32)milliseconds : 0) <= 0) return;
        Guest *guest = &server->guests[event.peer - server->host->peers];
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            take_packet(server, guest, link_bytes(event.packet));
            enet_packet_destroy(event.packet);
            continue;
        }
        unseat(server, guest, GUEST_ABSENT, "has left");
        if (event.type != ENET_EVENT_TYPE_CONNECT) continue;
        *guest = (Guest){GUEST_CONNECTED, event.peer, .state_frame = LONG_AGO, .heard_frame = server->frame};
        link_tune(event.peer);
    }
}
