/* client.h: one player's end of a network game. It plays the server's frames on a match that its caller owns.
 *
 * Call client_listen often, and client_resume whenever client_has_state. Once there is a match, call
 * client_tick 60 times a second, until it has an ending. */
#pragma once
#include "net/protocol.h"

typedef struct {
    const char *address;         /* HOST or HOST:PORT */
    const char *name, *password; /* either may be NULL */
} ClientOptions;

typedef struct Client Client;

/* What a client tells its caller as it plays. Either may be NULL. */
typedef struct {
    void (*played)(void *context); /* after each frame, for the match's events */
    void (*told)(void *context, const char *news);
    void *context;
} ClientWatcher;

/* Starts to connect. The library must outlive it. A bad address gives one that has ended. */
Client *client_open(const Library *library, ClientOptions options, ClientWatcher watcher);
/* Tells the server, without waiting. Its last match may outlive it. Takes NULL. */
void client_close(Client *client);

/* `seconds` have passed since the last call. */
void client_listen(Client *client, double seconds);

/* Whether the server has sent the whole game: on joining, or to restore one that differs. */
bool client_has_state(const Client *client);
/* Starts `match` from that, to be played in place of the last, which must not have been freed yet. False
 * when it is refused, which ends the client. The match must be freed either way. */
bool client_resume(Client *client, Match *match, Diagnostics *diag);

/* Sends the player's command, whose angles go with the view, and plays the frames that are due. */
void client_tick(Client *client, Command command);
/* The match as its player should see it, until the next tick. */
const Sim *client_view(const Client *client);
/* Call on drawing the view. Shots are then tested against what it showed. */
void client_note_seen(Client *client);
int client_player(const Client *client);
void client_say(Client *client, const char *text);

/* NULL until the game is over for this client, which has then played all that it was sent. */
const Farewell *client_ending(const Client *client);

typedef struct {
    int hashes_agreed, restores;
    uint32_t bytes_received; /* as UDP carried them, without its headers */
} ClientTally;

ClientTally client_tally(const Client *client);
