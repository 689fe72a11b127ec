/* session.h: the shell's part in a network game: its client and, for a host, a server on another thread. */
#pragma once
#include "app/game.h"
#include "net/client.h"
#include "net/server.h"

typedef struct Shell Shell;
typedef struct Hosting Hosting;

/* What the player last typed on the Host and Join pages. */
typedef struct {
    char name[NICKNAME_SIZE], password[PASSWORD_SIZE], address[128], port[6];
    bool is_public;
} SessionForm;

/* All zeros is none. */
typedef struct {
    Client *client;
    Shelf *shelf;
    Hosting *hosting;
    int hosted_port;
    SessionForm form;
} NetSession;

/* Starts to connect. The running game goes on until the server's has come. */
void session_join(Shell *shell, Shelf *shelf, ClientOptions options);
/* Starts a server, and joins it as the form says. False, after saying why, when it cannot start. */
bool session_host(Shell *shell, Setup setup, ServerOptions options);
/* Leaves, and stops any server. Another game must be adopted before the next frame. */
void session_end(NetSession *session);

/* Hears the server, and adopts its game whenever that is sent. */
void session_listen(Shell *shell, double seconds);
/* One tick of a shared game. */
void session_tick(Shell *shell);
/* NULL while there is no session, or it goes on. */
const Farewell *session_ending(const NetSession *session);
/* Says why the session has ended, and goes back to the menu or, in a run of a set length, quits. */
void session_conclude(Shell *shell);

/* For a shell with no window: listens in real time, until it has the server's game or the session ends. */
bool session_await_game(Shell *shell);
/* The same, and plays until the match is over. */
void session_run_headless(Shell *shell);
