/* guests.h: the inside of a server: its connections, and what it says to them and hears from them. */
#pragma once
#include "net/inbox.h"
#include "net/link.h"
#include "net/manifest.h"
#include "net/server.h"

/* There is room to tell some that the server is full. */
enum { GUEST_LIMIT = 2 * PLAYER_LIMIT };

typedef enum {
    GUEST_ABSENT,
    GUEST_CONNECTED,
    GUEST_KNOCKING, /* its hello has yet to be answered */
    GUEST_ADMITTED, /* it waits for a seat */
    GUEST_SEATED,
    GUEST_LEAVING,
} GuestStage;

typedef struct {
    GuestStage stage;
    ENetPeer *peer;
    Hello hello;
    PlayerName name;
    int player;
    Inbox inbox;
    bool wants_state;
    int state_frame;   /* of the last state that it was sent, or LONG_AGO */
    int assured_frame; /* it has, or is sure to get, all before this */
    int heard_frame;
    int packet_debt, chat_debt; /* each grows with use, and shrinks with time */
} Guest;

struct Server {
    Match *match;
    ENetHost *host;
    FILE *log;
    char password[PASSWORD_SIZE];
    Manifest manifest;
    Guest guests[GUEST_LIMIT];  /* in the order of the host's peers */
    Bytes history[KEPT_FRAMES]; /* written frames, by their numbers */
    NetFrame last;
    int frame;                   /* the number of the next */
    int state_frame, door_frame; /* when a state was last sent, and when a hello may next be answered */
    int waited_frames;           /* since the map ended */
    bool has_new_names;
};

#define guests_each(guest, server) \
    for (Guest *guest = (server)->guests; guest < (server)->guests + GUEST_LIMIT; guest++)

void guests_log(const Server *server, const char *format, ...) PRINTF_LIKE(2, 3);
/* Acts on all that has arrived, waiting that long for the first of it. */
void guests_listen(Server *server, int milliseconds);
/* Once a frame: answers a hello, and drops the silent. */
void guests_attend(Server *server);
void guest_seat(Server *server, Guest *guest, int player);
/* Says why, and disconnects. A fault is logged. */
void guest_dismiss(Server *server, Guest *guest, bool is_fault, const char *reason);
/* Sends for certain those before `end` that it may lack, or the state if they are no longer kept. */
void guest_assure(Server *server, Guest *guest, int end);
/* NULL for a seat that is empty, a bot's, or given up. */
Guest *guest_in_seat(Server *server, int player);
/* The message that holds those frames. */
Message guests_frames(const Server *server, int first, int end);
