/* party.h: a server and its clients in one process, over loopback, a beat at a time and with no waiting. */
#pragma once
#include "net/client.h"
#include "net/server.h"

typedef struct {
    Client *client;
    Match *match;    /* NULL until it has joined */
    Command command; /* that it sends in each beat; its angles are turns */
    bool is_deaf;    /* it sends, and hears nothing */
    bool is_frozen;
    int news_count;
    char news[LINE_SIZE]; /* the latest */
} Partygoer;

typedef struct {
    Match *match;
    Server *server;
    char address[32];
    Partygoer members[PLAYER_LIMIT + 2];
    int count;
    double server_seconds; /* of processor time */
    Diagnostics diag;
} Party;

/* Serves a match that has just started, on a port that is free. Failure ends the program. */
Party *party_open(Match *match, const char *password);
void party_close(Party *party);

/* Beats until the newcomer has the game, or has been refused. */
Partygoer *party_join(Party *party, const Library *library, const char *name, const char *password);
void party_beat(Party *party, int count);
