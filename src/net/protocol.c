#include "net/protocol.h"

static void pass_hello(Wire *wire, Hello *hello)
{
    hello->protocol = wire_number(wire, hello->protocol, INT32_MAX);
    wire_text(wire, hello->version, sizeof hello->version);
    if (hello->protocol != PROTOCOL_VERSION) {
        wire->in.count = 0;
        return;
    }
    hello->content = wire_bits(wire, hello->content, 8);
    wire_text(wire, hello->name, sizeof hello->name);
    wire_text(wire, hello->password, sizeof hello->password);
}

static void pass_input(Wire *wire, NetInput *input)
{
    Command *command = &input->command;
    command->forward = (int8_t)wire_bits(wire, (uint8_t)command->forward, 1);
    command->left = (int8_t)wire_bits(wire, (uint8_t)command->left, 1);
    command->yaw = wire_change(wire, command->yaw);
    command->pitch = wire_change(wire, command->pitch);
    command->buttons = (uint16_t)wire_number(wire, command->buttons, UINT16_MAX);
    command->weapon = (uint8_t)wire_number(wire, command->weapon, INVENTORY_LIMIT);
    command->choice = (uint8_t)wire_number(wire, command->choice, MOST_UPGRADE_OFFERS);
    input->seen = (uint16_t)wire_bits(wire, input->seen, 2);
    wire->has_failed |= !command_is_sound(*command);
}

static void pass_inputs(Wire *wire, Inputs *inputs)
{
    inputs->needed = wire_number(wire, inputs->needed, LAST_FRAME);
    inputs->heard = inputs->needed + wire_number(wire, inputs->heard - inputs->needed, LAST_FRAME);
    inputs->first = (uint16_t)wire_bits(wire, inputs->first, 2);
    inputs->count = wire_number(wire, inputs->count, INPUTS_PER_MESSAGE);
    for (int i = 0; i < inputs->count; i++) pass_input(wire, &inputs->items[i]);
}

static void pass_state(Wire *wire, NetState *state)
{
    state->player = wire_number(wire, state->player, PLAYER_LIMIT - 1);
    state->frame = wire_number(wire, state->frame, LAST_FRAME);
    state->save = wire_span(wire, state->save);
}

static void pass_frames(Wire *wire, NetFrames *frames)
{
    frames->first = wire_number(wire, frames->first, LAST_FRAME);
    frames->count = wire_number(wire, frames->count, int_min(FRAMES_PER_MESSAGE, LAST_FRAME - frames->first));
    for (int i = 0; i < frames->count; i++) {
        frames->items[i] = wire_span(wire, frames->items[i]);
        wire->has_failed |= frames->items[i].count == 0 || frames->items[i].count > FRAME_SIZE_LIMIT;
    }
}

static void pass_message(Wire *wire, Message *message)
{
    message->kind = (MessageKind)wire_number(wire, (int)message->kind, MESSAGE_KIND_COUNT - 1);
    switch (message->kind) {
    case MESSAGE_HELLO: pass_hello(wire, &message->hello); break;
    case MESSAGE_FAREWELL:
        message->farewell.is_fault = wire_number(wire, message->farewell.is_fault, 1);
        wire_text(wire, message->farewell.reason, sizeof message->farewell.reason);
        break;
    case MESSAGE_INPUTS: pass_inputs(wire, &message->inputs); break;
    case MESSAGE_ASTRAY: message->astray_frame = wire_number(wire, message->astray_frame, LAST_FRAME); break;
    case MESSAGE_CHAT: wire_text(wire, message->chat, sizeof message->chat); break;
    case MESSAGE_MANIFEST: message->manifest = wire_span(wire, message->manifest); break;
    case MESSAGE_STATE: pass_state(wire, &message->state); break;
    case MESSAGE_FRAMES: pass_frames(wire, &message->frames); break;
    case MESSAGE_NAMES:
        for (int i = 0; i < PLAYER_LIMIT; i++) wire_text(wire, message->names[i].text, sizeof(PlayerName));
        break;
    case MESSAGE_NEWS: wire_text(wire, message->news, sizeof message->news); break;
    case MESSAGE_KIND_COUNT: break;
    }
}

void message_write(const Message *message, Bytes *bytes)
{
    Message copy = *message;
    bytes->count = 0;
    pass_message(&(Wire){bytes}, &copy);
}

bool message_read(Message *message, Span packet)
{
    memset(message, 0, sizeof *message);
    Wire wire = {.in = packet};
    pass_message(&wire, message);
    return wire_is_done(&wire);
}

Command input_command(NetInput input, const World *world, int player)
{
    Command rest = command_at_rest(world, player);
    input.command.yaw += rest.yaw;
    input.command.pitch += rest.pitch;
    return input.command;
}
