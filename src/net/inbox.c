#include "net/inbox.h"

/* A player whose inputs stop goes on as before for this long, and then rests. */
enum { COASTING_TICKS = TICK_RATE / 4, DEEPEST_INBOX = 12 };

/* One that does the work of both, so that no turn or press is lost. */
static NetInput merged(NetInput first, NetInput second)
{
    Command *command = &second.command;
    command->yaw += first.command.yaw;
    command->pitch += first.command.pitch;
    command->buttons |= first.command.buttons;
    if (!command->weapon) command->weapon = first.command.weapon;
    if (!command->choice) command->choice = first.command.choice;
    return second;
}

static void merge_oldest(Inbox *inbox)
{
    inbox->waiting[1] = merged(inbox->waiting[0], inbox->waiting[1]);
    memmove(inbox->waiting, inbox->waiting + 1, (size_t)--inbox->count * sizeof(NetInput));
}

void inbox_add(Inbox *inbox, const Inputs *inputs)
{
    for (int i = 0; i < inputs->count; i++) {
        uint16_t number = (uint16_t)(inputs->first + i);
        if ((uint16_t)(number - inbox->next) > INT16_MAX) continue;
        if (inbox->count == INBOX_SIZE) merge_oldest(inbox);
        inbox->waiting[inbox->count++] = inputs->items[i];
        inbox->next = (uint16_t)(number + 1);
    }
}

static NetInput coast(Inbox *inbox)
{
    Command last = inbox->last.command;
    inbox->dry_ticks += inbox->dry_ticks < COASTING_TICKS;
    if (inbox->dry_ticks == COASTING_TICKS) return (NetInput){0};
    return (NetInput){{.forward = last.forward, .left = last.left, .buttons = last.buttons}};
}

Command inbox_take(Inbox *inbox, const World *world, int player, int frame)
{
    int count = cushion_take(&inbox->cushion, inbox->count, DEEPEST_INBOX);
    for (int i = 1; i < count; i++) merge_oldest(inbox);
    if (count > 0) {
        inbox->last = inbox->waiting[0];
        inbox->lag = int_min((uint16_t)(frame - inbox->last.seen), LAG_LIMIT);
        inbox->dry_ticks = 0;
        memmove(inbox->waiting, inbox->waiting + 1, (size_t)--inbox->count * sizeof(NetInput));
    }
    Command command = input_command(count > 0 ? inbox->last : coast(inbox), world, player);
    command.lag = (uint8_t)inbox->lag;
    return command;
}
