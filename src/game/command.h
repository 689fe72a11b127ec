/* command.h: all that a player can do in one tick. Keyboards and scripts fill the same few bytes. */
#pragma once
#include "base/trig.h"

#include <stdint.h>

enum { TICK_RATE = 60 };
#define TICK_SECONDS (1.0f / TICK_RATE)

typedef enum {
    BUTTON_FIRE = 1 << 0,
    BUTTON_ALT_FIRE = 1 << 1,
    BUTTON_USE = 1 << 2,
    BUTTON_JUMP = 1 << 3,
    BUTTON_CROUCH = 1 << 4,
    BUTTON_SPRINT = 1 << 5,
    BUTTON_SPELL_1 = 1 << 6,
    BUTTON_SPELL_2 = 1 << 7,
    BUTTON_SPELL_3 = 1 << 8,
    BUTTON_SPELL_4 = 1 << 9,
    BUTTON_POSSESS = 1 << 10,
    BUTTON_NEXT_WEAPON = 1 << 11,
    BUTTON_PREVIOUS_WEAPON = 1 << 12,
    BUTTON_RELOAD = 1 << 13,
    BUTTON_LAST_WEAPON = 1 << 14,
    BUTTON_KEEP_WEAPON = 1 << 15, /* while it is held, a weapon that is found is not taken up */
} Button;

typedef enum { ORDER_NONE, ORDER_JOIN, ORDER_JOIN_AS_BOT, ORDER_LEAVE } Order;

enum { COMMAND_FULL_SPEED = 127, LAG_LIMIT = 30 };
#define STEEPEST_PITCH 90.0f

typedef struct {
    int8_t forward, left; /* up to COMMAND_FULL_SPEED either way */
    uint16_t yaw, pitch;  /* absolute, in 65536ths of a turn */
    uint16_t buttons;     /* those held */
    uint8_t weapon;       /* the slot to switch to, from 1; 0 to keep the one in hand */
    uint8_t order;        /* an Order; a command that has one does nothing else */
    uint8_t choice;       /* of those that the mode offers, from 1; on joining, a team; 0 for none */
    uint8_t lag;          /* by how many ticks its player's view trailed the world; up to LAG_LIMIT */
} Command;

static inline uint16_t command_angle(float degrees)
{
    return (uint16_t)int_round(trig_wrap(degrees) * (65536.0f / 360.0f));
}

/* From -180 to 180. */
static inline float command_degrees(uint16_t angle)
{
    return (float)(angle > 32768 ? angle - 65536 : angle) * (360.0f / 65536.0f);
}

static inline int8_t command_speed(float fraction)
{
    return (int8_t)copysignf((float)int_round(glm_min(fabsf(fraction), 1.0f) * COMMAND_FULL_SPEED), fraction);
}

static inline int ticks_in(float seconds)
{
    return int_round(seconds * TICK_RATE);
}
