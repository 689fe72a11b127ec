#include "net/frame.h"

/* Those that change most often come first, so that their bits share a byte. */
enum { YAW, PITCH, FORWARD, LEFT, BUTTONS, LAG, SKEW, WEAPON, CHOICE, ORDER, PART_COUNT };
enum { TURN_BITS = 1 << YAW | 1 << PITCH };

typedef struct {
    uint16_t of[PART_COUNT];
} Parts;

static Parts parts_of(const NetFrame *frame, int seat)
{
    Command command = frame->commands[seat];
    return (Parts){{command.yaw, command.pitch, (uint16_t)command.forward, (uint16_t)command.left,
                    command.buttons, command.lag, frame->skews[seat], command.weapon, command.choice,
                    command.order}};
}

static void set_parts(NetFrame *frame, int seat, const uint16_t *parts)
{
    frame->commands[seat] = (Command){(int8_t)parts[FORWARD], (int8_t)parts[LEFT],    parts[YAW],
                                      parts[PITCH],           parts[BUTTONS],         (uint8_t)parts[WEAPON],
                                      (uint8_t)parts[ORDER],  (uint8_t)parts[CHOICE], (uint8_t)parts[LAG]};
    frame->skews[seat] = parts[SKEW];
}

static int changed_parts(Parts now, Parts before)
{
    int bits = 0;
    for (int i = 0; i < PART_COUNT; i++) bits |= (now.of[i] != before.of[i]) << i;
    return bits;
}

static void pass_seat(Wire *wire, NetFrame *frame, int seat, Parts parts, bool only_turns)
{
    Parts now = parts_of(frame, seat);
    int changed =
        only_turns ? TURN_BITS : wire_number(wire, changed_parts(now, parts), (1 << PART_COUNT) - 1);
    for (int i = 0; i < PART_COUNT; i++)
        if (changed >> i & 1) parts.of[i] += wire_change(wire, (uint16_t)(now.of[i] - parts.of[i]));
    set_parts(frame, seat, parts.of);
}

static void pass_frame(Wire *wire, NetFrame *frame, const NetFrame *before)
{
    static const NetFrame blank;
    int head = wire_number(wire, (int)frame->beat << 2 | frame->stands_alone << 1 | frame->has_hash,
                           BEAT_GO_ON << 2 | 3);
    frame->beat = (Beat)(head >> 2);
    frame->stands_alone = head & 2;
    frame->has_hash = head & 1;
    if (frame->has_hash) frame->hash = wire_bits(wire, frame->hash, 8);
    if (frame->stands_alone) before = &blank;

    /* Two bits for each seat: whether it has changed, and whether by no more than the usual turn. */
    uint64_t seats = 0;
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        int changed = changed_parts(parts_of(frame, i), parts_of(before, i));
        seats |= (uint64_t)((changed != 0) | !(changed & ~TURN_BITS) << 1) << 2 * i;
    }
    seats = wire_bits(wire, seats, PLAYER_LIMIT / 4);
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        if (seats >> 2 * i & 1)
            pass_seat(wire, frame, i, parts_of(before, i), seats >> 2 * i & 2);
        else
            set_parts(frame, i, parts_of(before, i).of);
    }
}

void frame_write(const NetFrame *frame, const NetFrame *before, Bytes *bytes)
{
    NetFrame copy = *frame;
    bytes->count = 0;
    pass_frame(&(Wire){bytes}, &copy, before);
}

bool command_is_sound(Command command)
{
    return command.forward >= -COMMAND_FULL_SPEED && command.left >= -COMMAND_FULL_SPEED &&
           command.order <= ORDER_LEAVE && command.lag <= LAG_LIMIT &&
           (!command.order || command.choice <= PLAYER_LIMIT);
}

bool frame_read_next(NetFrame *frame, Span bytes)
{
    NetFrame before = *frame;
    Wire wire = {.in = bytes};
    pass_frame(&wire, frame, &before);
    for (int i = 0; i < PLAYER_LIMIT; i++) wire.has_failed |= !command_is_sound(frame->commands[i]);
    return wire_is_done(&wire);
}

void frame_play(const NetFrame *frame, Match *match)
{
    match->sim.events.count = 0;
    if (frame->beat == BEAT_TICK) match_play(match, frame->commands);
    if (frame->beat == BEAT_GO_ON) match_go_on(match);
}
