/* game.h: a match and all that it needs, on the heap, so that a new one can be made ready beside the one that
 * is running, and take its place only if that works. */
#pragma once
#include "match/match.h"

/* An open library, with what it has had to say. Games share one. */
typedef struct {
    Library library;
    Diagnostics diag; /* echoes to standard error */
    int reported;     /* how many of its messages the player has been shown */
    int users;
} Shelf;

/* It has one user, and must be released even when `is_open` says that it failed. */
Shelf *shelf_open(const Sources *sources, bool *is_open);
/* The same, but that it echoes nothing until told to. On failure its library has no definitions. */
Shelf *shelf_open_quietly(const Sources *sources);
/* Adds a user, and returns it. */
Shelf *shelf_share(Shelf *shelf);
/* Closes it when its last user has gone. Takes NULL. */
void shelf_release(Shelf *shelf);

typedef enum {
    GAME_PLAYED,
    GAME_WATCHED,  /* a script or the bot plays it */
    GAME_BACKDROP, /* the scene behind the title */
} GameKind;

typedef struct {
    Shelf *shelf;
    GameKind kind;
    bool is_shared; /* a server keeps its clock */
    int player;     /* the seat that is shown */
    Script script;  /* empty unless the match has it */
    Match match;
} Game;

/* Becomes a user of the shelf. The match is still to be started. */
Game *game_create(Shelf *shelf, GameKind kind);
/* Takes NULL. */
void game_destroy(Game *game);
