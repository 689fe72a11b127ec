/* server.h: keeps a match's clock, runs its bots, and relays each tick's commands. It waits for nobody. */
#pragma once
#include "net/protocol.h"

#include <stdatomic.h>

#define LOOPBACK "127.0.0.1"

typedef struct {
    const char *address;  /* to listen on; NULL for loopback */
    int port;             /* 0 for any that is free */
    const char *password; /* NULL for none */
    FILE *log;            /* may be NULL */
} ServerOptions;

typedef struct Server Server;

/* The match must have just started, and must outlive the server. NULL, after an error, on failure. */
Server *server_open(Match *match, ServerOptions options, Diagnostics *diag);
/* Gives the clients the last frames and a farewell, for which it may wait a few seconds. Takes NULL. */
void server_close(Server *server);
int server_port(const Server *server);

/* Hears the clients, plays one frame, and sends it. */
void server_beat(Server *server);
/* Beats in real time until told to stop, or a map cannot be loaded. `frames` is a limit, or NONE. */
void server_run(Server *server, const atomic_bool *stops, int frames);
