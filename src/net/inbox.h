/* inbox.h: one client's inputs, as they wait on the server for their ticks. */
#pragma once
#include "net/cushion.h"
#include "net/protocol.h"

enum { INBOX_SIZE = 64 };

/* All zeros is a fresh start. */
typedef struct {
    NetInput waiting[INBOX_SIZE];
    int count;
    uint16_t next; /* the number of the input that follows them */
    NetInput last; /* to be used */
    int lag, dry_ticks;
    Cushion cushion;
} Inbox;

/* Takes those that are new. */
void inbox_add(Inbox *inbox, const Inputs *inputs);
/* The player's one command for that frame, however many inputs have come, or few. */
Command inbox_take(Inbox *inbox, const World *world, int player, int frame);

static inline uint16_t inbox_used(const Inbox *inbox)
{
    return (uint16_t)(inbox->next - inbox->count);
}
