/* couch.h: the one to four people at the screen: a station for each, and who holds which device.
 *
 * One who plays alone is heard on every device. With more, a seat hears only the device that has claimed it,
 * and stands idle while it has none. */
#pragma once
#include "app/game.h"
#include "app/station.h"
#include "audio/hearing.h"

/* It points into itself, so it must not be moved once it has seated a game. */
typedef struct {
    Station stations[LOCAL_PLAYER_LIMIT];
    Device devices[LOCAL_PLAYER_LIMIT]; /* by seat. They last from one split game to the next */
    int count;
} Couch;

Couch couch_create(const Settings *settings);
void couch_free(Couch *couch);

/* Call when a game has been started or loaded, or has gone on to a map. */
void couch_seat(Couch *couch, Game *game);

/* The seat that the device holds, or NONE. With no device, it finds the first vacant one. */
int couch_find(const Couch *couch, Device device);
/* Whether a seat of the game that is being played has no device. */
bool couch_has_vacancy(const Couch *couch);
/* If the event is a free device asking to join, gives it the first vacancy among that many seats, and returns
 * true. */
bool couch_admit(Couch *couch, const SDL_Event *event, int seats);
/* Call with every event, in menus too. Returns whether it has unplugged a gamepad that was being played with.
 */
bool couch_notice_unplugging(Couch *couch, const SDL_Event *event);

/* Call with each event during play. */
void couch_handle(Couch *couch, const SDL_Event *event);
/* Call on pausing and on resuming. Nothing stays held, and no view moves. */
void couch_release(Couch *couch);

/* Each is as its twin in station.h, for all of them. Any other people in the match are left at rest. */
void couch_advance(Couch *couch, const Sim *sim, float seconds);
void couch_take_commands(Couch *couch, const Sim *sim, Command commands[PLAYER_LIMIT]);
void couch_follow(Couch *couch, Match *match, const Sim *sim);

/* A scene for each station. It has no viewer if a script has made that player leave. */
typedef struct {
    Scene items[LOCAL_PLAYER_LIMIT];
    int count;
} Scenes;

Scenes couch_scenes(const Couch *couch, const Sim *sim, float blend, bool is_live);
Audience couch_audience(const Scenes *scenes);
