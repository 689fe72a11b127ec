/* targets.h: gives any bytes to a reader of packets, and aborts if it accepts what it should not. Each
 * returns whether they were accepted. */
#pragma once
#include "net/inbox.h"
#include "net/manifest.h"

static inline void require(bool holds)
{
    if (!holds) abort();
}

static inline void require_plain(const char *text)
{
    for (; *text; text++) require((unsigned char)*text >= ' ' && *text != 0x7f);
}

static inline void require_harmless(const Inputs *inputs)
{
    Inbox inbox = {0};
    for (int i = 0; i < INBOX_SIZE; i++) {
        Inputs later = *inputs;
        later.first += (uint16_t)(i * inputs->count);
        inbox_add(&inbox, &later);
    }
    for (int frame = 0; frame < INBOX_SIZE; frame++) {
        Command command = inbox_take(&inbox, &(World){0}, 0, frame);
        require(command_is_sound(command) && command.order == ORDER_NONE);
    }
}

static inline bool fuzz_message(Span bytes)
{
    Message message, again;
    if (!message_read(&message, bytes)) return false;
    if (message.kind == MESSAGE_INPUTS) require_harmless(&message.inputs);
    if (message.kind == MESSAGE_CHAT) require_plain(message.chat);
    if (message.kind == MESSAGE_HELLO) require_plain(message.hello.name);
    Bytes first = {0}, second = {0};
    message_write(&message, &first);
    require(message_read(&again, span_of(&first)));
    message_write(&again, &second);
    require(first.count == second.count && memcmp(first.items, second.items, (size_t)first.count) == 0);
    array_free(&first);
    array_free(&second);
    return true;
}

static inline bool fuzz_frame(Span bytes)
{
    NetFrame frame = {0};
    if (!frame_read_next(&frame, bytes)) return false;
    NetFrame before = frame, again = frame;
    if (!frame_read_next(&frame, bytes)) return true;
    Bytes written = {0};
    frame_write(&frame, &before, &written);
    require(written.count <= FRAME_SIZE_LIMIT && frame_read_next(&again, span_of(&written)));
    for (int i = 0; i < PLAYER_LIMIT; i++)
        require(memcmp(&frame.commands[i], &again.commands[i], sizeof(Command)) == 0 &&
                frame.skews[i] == again.skews[i]);
    array_free(&written);
    return true;
}

static inline bool fuzz_manifest(Span bytes)
{
    ManifestEntry own[] = {{"the actor 'Demon'", 1}, {"the map 'Crypt'", 2}};
    char text[LINE_SIZE];
    if (!manifest_explain(&(Manifest){own, COUNT_OF(own)}, bytes, text, sizeof text)) return false;
    require_plain(text);
    return true;
}
