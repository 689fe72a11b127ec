/* frame.h: one beat of the server's clock: all that a client needs to play the same tick. It is written as
 * its changes from the frame before. */
#pragma once
#include "match/match.h"
#include "net/wire.h"

enum {
    KEPT_FRAMES = 2048, /* by each end, so a client that falls further behind needs the whole state */
    LAST_FRAME = 1000000000,
    FRAME_SIZE_LIMIT = 1024,
};

/* A map that has been won or lost is followed by a wait, and then by the next. */
typedef enum { BEAT_TICK, BEAT_WAIT, BEAT_GO_ON } Beat;

typedef struct {
    Beat beat;
    bool stands_alone; /* it can be read without the frame before */
    bool has_hash;
    uint64_t hash; /* of the world, once the frame has been played */
    Command commands[PLAYER_LIMIT];
    /* How many of each seat's inputs have been used, less the frame's number: that seldom changes. */
    uint16_t skews[PLAYER_LIMIT];
} NetFrame;

void frame_write(const NetFrame *frame, const NetFrame *before, Bytes *bytes);
/* Makes `frame` the one that follows it. False when the bytes are unsound. */
bool frame_read_next(NetFrame *frame, Span bytes);
void frame_play(const NetFrame *frame, Match *match);

/* Whether each part is within its range. */
bool command_is_sound(Command command);
